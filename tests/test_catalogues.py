"""Each catalogue has every message of the source, with the placeholders of its English."""

import pytest
from babel.messages import Catalog

from api.languages.catalogue import FOLDER, Catalogue
from msggen.checks import faults
from tests.web.made_up import source

GOALS = ("{team} score once", "{team} score {count:n} times")


@pytest.mark.parametrize("file", sorted(FOLDER.glob("*.po")), ids=lambda file: file.stem)
def test_a_catalogue_is_whole(file):
    assert list(faults(Catalogue(file.stem, file).messages, source())) == []


def test_messages_are_found_in_python_templates_and_scripts():
    kinds = {file.rpartition(".")[2] for entry in source() for file, _ in entry.locations}
    assert kinds == {"py", "html", "js"}


@pytest.mark.parametrize(
    ("english", "finnish", "fault"),
    [
        ("{player} leaps.", "{player} harppaa.", None),
        ("{player} leaps.", None, "Not translated"),
        ("{player} leaps.", "", "Not translated"),
        ("{player} leaps.", "Hän harppaa.", "Other placeholders"),
        ("{player} leaps.", "{pelaaja} harppaa.", "Other placeholders"),
        ("{player} leaps.", "{player harppaa.", "Other placeholders"),
        ("{player} leaps.", "{player:n} harppaa.", "Other placeholders"),
        (GOALS, ("{team}: maali", "{team}: {count:n} maalia"), None),
        (GOALS, ("{team}: maali", ""), "Not translated"),
        (GOALS, ("{team}: maali", "{count} maalia"), "Other placeholders"),
        (GOALS, ("{team}: maali", "{team}: maaleja"), "Other placeholders"),
    ],
)
def test_what_a_volunteer_may_get_wrong_is_found(english, finnish, fault):
    ours, his = Catalog(), Catalog("fi")
    ours.add(english)
    if finnish is not None:
        his.add(english, finnish)
    found = list(faults(his, ours))
    assert len(found) == bool(fault)
    assert all(each.startswith(fault) for each in found)
