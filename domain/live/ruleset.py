"""The live game, as a `domain.play.ruleset.Ruleset`."""

from collections.abc import Callable
from typing import Any

from domain.live import ball, brawls, breaks, cards, harm, leaps, posture, rounds, sheets, stops
from domain.live.aftermath import aftermath, raised_form
from domain.live.evolve import evolve
from domain.live.figures import enter_figures, wound_names
from domain.live.luck import chances
from domain.live.phases import phase_missed, phase_reached
from domain.live.presentation import PRESENTATION, SCOREBOARD
from domain.live.reports import plays, sideline
from domain.live.roster import ROSTER_SETTINGS, Player, Settings, edition_outline, player_shape
from domain.live.rules import RULES, reworded_rules
from domain.live.state import LiveBench, start
from domain.live.summary import REMARKS, summary
from domain.live.view import OwnFields, glance, position, view
from domain.play.reports import Finish, Report, Result

__all__ = [
    "PRESENTATION",
    "REMARKS",
    "REPORTS",
    "ROSTER_SETTINGS",
    "RULES",
    "SCOREBOARD",
    "OwnFields",
    "Player",
    "Settings",
    "aftermath",
    "chances",
    "decide",
    "edition_outline",
    "evolve",
    "glance",
    "phase_missed",
    "phase_reached",
    "player_shape",
    "position",
    "raised_form",
    "reworded_rules",
    "start",
    "summary",
    "view",
    "wound_names",
]

_JUDGES: dict[type[Report], Callable[[LiveBench, Any], None]] = {
    plays.Kickoff: rounds.kickoff,
    plays.EndRound: rounds.end_round,
    plays.Leap: leaps.leap,
    plays.Mutation: leaps.mutation,
    plays.Tackle: leaps.tackle,
    plays.Brawl: brawls.brawl,
    plays.Kick: brawls.kick,
    plays.ArmourTest: harm.armour_test,
    plays.Crowd: harm.crowd,
    plays.Fall: posture.fall,
    plays.StandUp: posture.stand_up,
    plays.Stop: stops.stop,
    plays.Ball: ball.ball,
    plays.Pass: ball.pass_,
    plays.BallReturn: ball.ball_return,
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
    elif isinstance(report, Result):
        enter_figures(bench, report)
    elif judge := _JUDGES.get(type(report)):
        judge(bench, report)
