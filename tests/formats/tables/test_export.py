import csv
import io
import re
from datetime import UTC, datetime

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from domain.values import ID_PATTERN
from formats.tables import read_results, team_id, to_csv
from tests.formats.tables.files import rows_of

AWKWARD = st.text("=+-@'\";,\t\r\n aä", min_size=1, max_size=8)


def test_a_file_is_marked_utf8_with_windows_line_ends():
    file = to_csv(["team", "points"], [{"team": "Hämeen Örkit", "points": -3, "other": 1}, {}])
    assert file == "\ufeffteam,points\r\nHämeen Örkit,-3\r\n,\r\n".encode()


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        (-1.5, "-1.5"),
        ("-1", "'-1"),
        (float("-inf"), "'-inf"),
        ("=1+1", "'=1+1"),
        (" @SUM(A1)", "' @SUM(A1)"),
        ("\uff1d1", "'\uff1d1"),
        ("\tx", "'\tx"),
        ("'Ard Boyz", "'Ard Boyz"),
        ("a-b", "a-b"),
        (None, ""),
        (True, "true"),
        (["=a", "b"], "'=a, b"),
        ({"wins": -1}, '{"wins":-1}'),
        ([{"a": None}], '[{"a":null}]'),
        (datetime(2026, 6, 1, 17, tzinfo=UTC), "2026-06-01T17:00:00+00:00"),
    ],
)
def test_numbers_stay_numbers_and_text_stays_text(value, cell):
    assert rows_of(to_csv(["a"], [{"a": value}]).decode())[1] == [cell]


@pytest.mark.parametrize("separator", ",;\t")
@given(text=AWKWARD)
@example(text="a;=1+1")
@example(text='a\n"=1+1')
def test_no_cell_is_a_formula_whichever_separator_a_spreadsheet_assumes(separator, text):
    file = to_csv(["first", text], [{"first": text, text: text}]).decode("utf-8-sig")
    rows = csv.reader(io.StringIO(file, newline=""), delimiter=separator)
    assert not [cell for row in rows for cell in row if cell.lstrip().startswith(tuple("=+-@"))]


@given(AWKWARD.map(lambda name: " ".join(name.split())).filter(bool))
@example("'=a;'+b")
@example("'Ard Boyz")
@example("#N/A")
def test_an_exported_name_reads_back_the_same(name):
    row = {"home": name, "away": "other", "home_score": 1, "away_score": 0}
    assert read_results(to_csv(list(row), [row]))[0][0].home.team == name


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("Orcs_2", "Orcs_2"),
        ("Hämeen Örkit", "hameen-orkit"),
        ("Ha\u0308meen  O\u0308rkit", "hameen-orkit"),
        ("Bjørn’s Straße, Inc.", "bjorns-strasse-inc"),
        ("Orcs\n", "orcs"),
        ("狼", "team-dc5e4269"),
    ],
)
def test_a_team_id_is_the_name_or_a_readable_slug(name, expected):
    assert team_id(name) == expected


def test_names_that_a_slug_cannot_tell_apart_get_different_ids():
    names = ["狼", "熊", "FC 狼", "FC 熊", "FC 🐺", "FC 🐻", "!", "?", "a" * 70, "a" * 71]
    assert len(set(map(team_id, names))) == len(names)


@given(st.text() | st.text("aä -", min_size=60))
def test_any_name_gives_a_valid_id(name):
    assert re.fullmatch(ID_PATTERN, team_id(name))
