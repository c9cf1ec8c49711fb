"""Whoever knows his way about one ruleset knows it about the other."""

from importlib import import_module

import pytest

from domain.events import EVENT_TYPES
from domain.rulesets import RULESETS

HOMES = {
    "aftermath": ["aftermath", "raised_form"],
    "evolve": ["evolve"],
    "luck": ["chances"],
    "roster": ["player_shape", "Settings"],
    "rules": ["RULES"],
    "state": ["start"],
    "summary": ["summary", "REMARKS"],
    "view": ["position", "view"],
}
SHARED_FILES = [
    *("fitness", "harm", "objections", "sheets"),
    *("events.clock", "events.players", "events.plays"),
    *("reports.plays", "reports.sideline"),
]


@pytest.mark.parametrize("name", RULESETS)
def test_the_same_job_is_in_the_same_file(name):
    for file in SHARED_FILES:
        import_module(f"domain.{name}.{file}")
    for file, parts in HOMES.items():
        home = import_module(f"domain.{name}.{file}")
        for part in parts:
            assert getattr(RULESETS[name], part) is getattr(home, part)


@pytest.mark.parametrize("name", RULESETS)
def test_reports_and_events_are_in_their_rooms(name):
    def rooms(kinds):
        paths = [kind.__module__.split(".") for kind in kinds]
        return {path[2] for path in paths if path[1] == name}

    assert rooms(RULESETS[name].REPORTS) == {"reports"}
    assert rooms(EVENT_TYPES.values()) == {"events"}
