"""The live game, as a `domain.play.ruleset.Ruleset`."""

from collections.abc import Callable
from typing import Any

from domain.live import (
    ball,
    brawls,
    breaks,
    cards,
    harm,
    leaps,
    posture,
    reports,
    rounds,
    sheets,
    sideline,
)
from domain.live.evolve import evolve
from domain.live.roster import Player, Settings
from domain.live.rules import RULES
from domain.live.sheets import aftermath, raised_form
from domain.live.state import LiveBench, start
from domain.live.summary import REMARKS, summary
from domain.live.view import position, view
from domain.play.reports import Finish, Report

__all__ = [
    "REMARKS",
    "REPORTS",
    "RULES",
    "Player",
    "Settings",
    "aftermath",
    "decide",
    "evolve",
    "position",
    "raised_form",
    "start",
    "summary",
    "view",
]

_JUDGES: dict[type[Report], Callable[[LiveBench, Any], None]] = {
    reports.Kickoff: rounds.kickoff,
    reports.EndRound: rounds.end_round,
    reports.Leap: leaps.leap,
    reports.Mutation: leaps.mutation,
    reports.Tackle: leaps.tackle,
    reports.Brawl: brawls.brawl,
    reports.Kick: brawls.kick,
    reports.ArmourTest: harm.armour_test,
    reports.Crowd: harm.crowd,
    reports.Fall: posture.fall,
    reports.StandUp: posture.stand_up,
    reports.Ball: ball.ball,
    reports.Pass: ball.pass_,
    sideline.Card: cards.card,
    sideline.Protest: cards.protest,
    sideline.Loophole: breaks.attempt,
    sideline.Treat: breaks.attempt,
    sideline.Regenerate: breaks.attempt,
    sideline.Raise: breaks.attempt,
    sideline.SheetChange: sheets.change_sheet,
    sideline.Decree: sheets.decree,
}

REPORTS = tuple(_JUDGES)


def decide(bench: LiveBench, report: Report) -> None:
    if isinstance(report, Finish):
        rounds.finish(bench)
    elif judge := _JUDGES.get(type(report)):
        judge(bench, report)
