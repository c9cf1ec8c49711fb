"""The manual's reference says what the code does."""

import pytest

from docgen.limits import constants
from docgen.markdown import summary
from docgen.pages import PAGES
from domain.events import ENVELOPE_FIELDS
from tests.manual.pages import page, quoted, rows


@pytest.mark.parametrize("name", PAGES)
def test_a_generated_page_is_not_stale(name):
    assert page(name) == PAGES[name](), "Run `make docs`."


def test_a_limit_is_read_with_the_docstring_under_it():
    source = 'A_MAX = 1\n"""Teams."""\n_OWN_MAX = 2\nB_MAX: int = 3\n'
    assert list(constants(source)) == [("A_MAX", "Teams."), ("B_MAX", None)]


def test_what_has_no_description_stops_the_generator():
    with pytest.raises(ValueError, match="B_MAX needs a docstring"):
        summary("B_MAX", None)


def test_every_field_of_the_envelope_is_listed():
    envelope = rows("programmers/stat-sites.md", "The feed")
    assert {name for names, _ in envelope for name in quoted(names)} == {"rule", *ENVELOPE_FIELDS}
