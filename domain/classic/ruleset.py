"""The classic ruleset: tabletop Blood Bowl under the Competition Rules Pack."""

from collections.abc import Callable, Sequence
from typing import Any

from domain.classic import (
    ball_reports,
    care,
    endings,
    fouls,
    harm,
    loose_ball,
    passing,
    reports,
    sheets,
    turns,
)
from domain.classic.basics import ClassicBench
from domain.classic.folding import evolve
from domain.classic.readings import REMARKS, aftermath, summary, view
from domain.classic.roster import Player, Settings
from domain.classic.rules import RULES
from domain.classic.state import position, start
from domain.errors import Refusal
from domain.play.reports import Concede, Finish, Report
from domain.values import Json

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

_JUDGES: dict[type[Report], Callable[[ClassicBench, Any], None]] = {
    reports.Kickoff: turns.kick_off,
    reports.EndTurn: turns.end_turn,
    reports.SetTurn: turns.set_turn,
    reports.Touchdown: turns.touchdown,
    reports.WeatherRoll: turns.weather,
    reports.Posture: turns.posture,
    reports.TeamReroll: turns.team_reroll,
    reports.NoPlayers: turns.no_players,
    reports.ShootOut: endings.shoot_out,
    reports.Mvp: endings.name_mvp,
    ball_reports.Pass: passing.pass_action,
    ball_reports.HandOff: passing.hand_off,
    ball_reports.LooseBallRoll: loose_ball.loose_ball_roll,
    ball_reports.Ball: loose_ball.give_ball,
    reports.Injury: harm.injury,
    reports.Foul: fouls.foul,
    reports.SendOff: fouls.send_off,
    reports.Apothecary: care.apothecary,
    reports.Regenerate: care.regenerate,
    reports.Raise: care.raise_dead,
    reports.BreakRoll: care.break_roll,
    reports.Dugout: sheets.stock_dugout,
    reports.SheetChange: sheets.change_sheet,
    reports.Decree: sheets.decree,
}

REPORTS: Sequence[type[Report]] = tuple(_JUDGES)


def decide(bench: ClassicBench, report: Report) -> None:
    if isinstance(report, Finish | Concede):
        endings.finish(bench, report)
    else:
        _JUDGES[type(report)](bench, report)


def raised_form(settings: Json, player: Json, asked: str | None) -> str:
    detail = "In a classic league the dead rise only during a match, and for the other side."
    raise Refusal("casualty.raise_dead", detail)
