"""A much corrected match: its history is exact, and costs what it holds."""

import random
from contextlib import suppress
from functools import cache

import pytest

from cli.demo.play import play_match
from cli.demo.teams import TEAMS
from domain.errors import Problem
from domain.match import history
from domain.match.aggregate import fold
from domain.match.audit import audit
from domain.match.corrections import correct, reverse
from domain.values import Actor
from tests.domain.live.test_interleaving import scheduled, take
from tests.plays import insert, replace, restore, strike
from tests.work import lines_run

PANEL = Actor("panel", "panel")
NOTE = {"type": "note", "text": "Noted."}


def corrected(match, id, *changes):
    correction = {"id": id, "reason": "A slip.", "changes": list(changes)}
    return fold(match, correct(match, correction, PANEL, None))


def whole_replay(match):
    return list(history.replay(match, lambda *_: True))


@cache
def full_of_slips(count):
    """Each note is replaced, and then the last correction is reversed to and fro."""
    match = scheduled(*TEAMS[:2])
    for n in range(count):
        match = take(match, NOTE | {"id": f"n{n}"})
    for n in range(count):
        match = corrected(match, f"c{n}", replace(f"n{n}", f"m{n}", NOTE))
    for n in range(count, 2 * count):
        match = fold(
            match, reverse(match, {"id": f"c{n}", "of": f"c{n - 1}", "reason": "No."}, PANEL, None)
        )
    return match


@pytest.mark.parametrize(
    "read", [lambda match: match.docket(), whole_replay, lambda match: list(audit("m", match))]
)
def test_corrections_cost_their_number(read):
    read(full_of_slips(10))
    small, large = (lines_run(read, full_of_slips(count)) for count in (10, 40))
    assert large < 4.2 * small


@cache
def played_and_corrected():
    """The match at each version that a correction made."""
    match, rng = scheduled(*TEAMS[:2], rounds_per_half=1), random.Random(3)
    for report in play_match(match.game, rng):
        match = take(match, report)
    versions = {match.version: match}
    for n in range(40):
        one, other = (entry.id for entry in rng.sample(match.docket().entries, 2))
        decree = {"type": "decree", "player": "home:9", "health": "dead", "reason": "So."}
        changes = [
            strike(one),
            restore(one),
            insert(None, f"n{n}", NOTE),
            insert(one, f"n{n}", decree),
        ]
        with suppress(Problem):
            match = corrected(match, f"c{n}", rng.choice(changes), *[strike(other)] * (n % 2))
            versions[match.version] = match
    return match, versions


def test_a_struck_report_shows_what_it_did_in_its_last_version():
    match, versions = played_and_corrected()
    struck = [step for step in whole_replay(match) if step.then]
    assert len(struck) > 3
    for step in struck:
        [was] = history.replay(versions[step.then.version], lambda _, e, id=step.id: e.id == id)
        assert (step.then.diff, step.then.statuses) == (was.diff, was.statuses)


def test_the_timeline_is_the_notable_steps_and_pays_for_no_others():
    def is_notable(step):
        facets = {facet for changed in step.diff["players"].values() for facet in changed}
        changed = {*step.diff} & {"stage", "played_score"} or facets & {"health", "form", "card"}
        return step.counts and (changed or step.type == "note")

    match, _ = played_and_corrected()
    steps = whole_replay(match)
    notable = list(filter(is_notable, steps))
    assert list(history.timeline(match)) == notable
    share = lines_run(list, history.timeline(match)) / lines_run(whole_replay, match)
    assert share < 2.2 * len(notable) / len(steps) < 1
