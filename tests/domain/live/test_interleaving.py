"""Several referees, one for each phase, deliver a strict match in any order."""

import random
from itertools import groupby

import pytest

from cli.demo.play import play_match
from cli.demo.teams import TEAMS
from domain.errors import Conflicts, Refusal
from domain.events import filed_by, numbered
from domain.live import ruleset as live
from domain.live.events.plays import PlayerRose
from domain.match import reporting
from domain.match.aggregate import fold
from domain.match.audit import audit
from domain.match.corrections import correct
from domain.match.docket import Docket
from domain.match.events import Reported, SheetsFixed
from domain.play.game import parse_report
from domain.play.sheets import Sheet, SheetLine
from domain.values import Actor

REFEREE = Actor("referee", "referee")


def scheduled(home, away, **settings):
    def sheet(team):
        players = (live.Player(**player).model_dump(mode="json") for player in team["players"])
        return Sheet(name=team["name"], lines=tuple(SheetLine(player=each) for each in players))

    billing = reporting.schedule("live", {"id": "m", "home": "h", "away": "a"}, REFEREE)
    sheets = {"home": sheet(home), "away": sheet(away)}
    fixed = SheetsFixed(settings={"strict": True, **settings}, sheets=sheets)
    return fold(None, numbered(0, None, [billing, fixed]))


def take(match, body):
    return fold(match, reporting.take(match, parse_report(live, body), body, REFEREE, None))


def phase_of(body):
    return parse_report(live, body).phase_of()


def interleaved(match, plays, rng):
    """A referee whose report rests on one that has not come is refused, and sends it again."""
    queues = [list(queue) for _, queue in groupby(plays, phase_of)]
    while queues:
        for queue in rng.sample(queues, len(queues)):
            try:
                after = take(match, queue[0])
            except (Refusal, Conflicts):
                continue
            # `ball.movement_only` is checked before a move, so a pick-up must precede the drop.
            unsent = [play["type"] for play in queues[0] if play is not queue[0]]
            if after.game.state.ball_dead and "ball" in unsent:
                continue
            match = after
            del queue[0]
            break
        else:
            pytest.fail(f"Nobody can send his next report: {[queue[0] for queue in queues]}")
        queues = [queue for queue in queues if queue]
    return match


def played(match):
    return [(entry.id, entry.events) for entry in match.docket().entries]


def remarks(match):
    return [(note.kind, note.report) for note in audit("m", match) if not note.superseded]


@pytest.mark.parametrize("seed", range(20))
def test_interleaved_phases_end_as_they_do_in_order(seed):
    rng = random.Random(seed)
    in_order = mixed = scheduled(*rng.sample(TEAMS, 2), rounds_per_half=2, overtime="none")
    # A report with no phase of its own, such as a card, comes when it happens.
    for phased, run in groupby(play_match(mixed.game, rng), lambda body: bool(phase_of(body))):
        bodies = list(run)
        for body in bodies:
            in_order = take(in_order, body)
            mixed = mixed if phased else take(mixed, body)
        if phased:
            mixed = interleaved(mixed, bodies, rng)
        assert mixed.game == in_order.game
    assert mixed.revised
    assert not in_order.revised
    assert played(mixed) == played(in_order)
    assert remarks(mixed) == remarks(in_order)


def test_a_slow_rise_stored_without_its_reminder_is_not_judged_anew():
    match = scheduled(*TEAMS[:2], strict=False)
    slow = {"type": "sheet", "player": "home:1", "traits": ["slow"]}
    match = take(take(match, {"id": "s", **slow}), {"id": "k", "type": "kickoff", "team": "home"})
    rise = {"id": "up", "type": "stand_up", "player": "home:1"}
    as_released = [
        Reported(**filed_by(REFEREE, rise), body=rise),
        PlayerRose(rule="prone.rises", player="home:1"),
    ]
    match = fold(match, numbered(match.version, "up", as_released))
    note = {"op": "insert", "after": "k", "with": {"id": "n", "type": "note", "text": "Rain."}}
    correction = {"id": "c", "reason": "Left out.", "changes": [note]}
    assert {record.report for record in correct(match, correction, REFEREE, None)} == {"c", "n"}


def test_a_report_that_comes_in_order_reads_no_earlier_one(monkeypatch):
    match = scheduled(*TEAMS[:2], rounds_per_half=2)
    reports = play_match(match.game, random.Random(1))
    monkeypatch.delattr(Docket, "read")
    for body in reports:
        match = take(match, body)
    assert match.game.finished
