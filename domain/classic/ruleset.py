"""The classic ruleset: tabletop Blood Bowl in any of its editions."""

from collections.abc import Callable, Sequence
from typing import Any

from domain.classic import (
    blocks,
    endings,
    fouls,
    harm,
    loose_ball,
    passing,
    sheets,
    treatment,
    turns,
)
from domain.classic.aftermath import aftermath, raised_form
from domain.classic.evolve import evolve
from domain.classic.figures import enter_figures, wound_names
from domain.classic.luck import chances
from domain.classic.outline import edition_outline
from domain.classic.presentation import PRESENTATION, SCOREBOARD
from domain.classic.reports import ball, plays, sideline
from domain.classic.reports.blocks import Block
from domain.classic.roster import ROSTER_SETTINGS, Player, Settings, player_shape
from domain.classic.rules import RULES, reworded_rules
from domain.classic.state import ClassicBench, start
from domain.classic.summary import REMARKS, summary
from domain.classic.view import OwnFields, glance, phase_missed, phase_reached, position, view
from domain.play.reports import Concede, Finish, Report, Result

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

_JUDGES: dict[type[Report], Callable[[ClassicBench, Any], None]] = {
    plays.Kickoff: turns.kick_off,
    plays.EndTurn: turns.end_turn,
    plays.SetTurn: turns.set_turn,
    plays.Touchdown: turns.touchdown,
    plays.WeatherRoll: turns.weather,
    plays.Posture: turns.posture,
    plays.TeamReroll: turns.team_reroll,
    plays.NoPlayers: turns.no_players,
    plays.ShootOut: endings.shoot_out,
    sideline.Mvp: endings.name_mvp,
    sideline.Deed: endings.credit_deed,
    ball.Pass: passing.pass_action,
    ball.HandOff: passing.hand_off,
    ball.LooseBallRoll: loose_ball.loose_ball_roll,
    ball.Ball: loose_ball.give_ball,
    Block: blocks.block,
    plays.Injury: harm.injury,
    plays.Foul: fouls.foul,
    sideline.SendOff: fouls.send_off,
    sideline.Apothecary: treatment.apothecary,
    sideline.Regenerate: treatment.regenerate,
    sideline.Raise: treatment.raise_dead,
    sideline.BreakRoll: treatment.break_roll,
    sideline.Dugout: sheets.stock_dugout,
    sideline.SheetChange: sheets.change_sheet,
    sideline.Decree: sheets.decree,
}

REPORTS: Sequence[type[Report]] = tuple(_JUDGES)


def decide(bench: ClassicBench, report: Report) -> None:
    if isinstance(report, Finish | Concede):
        endings.finish(bench, report)
    elif isinstance(report, Result):
        enter_figures(bench, report)
    else:
        _JUDGES[type(report)](bench, report)
