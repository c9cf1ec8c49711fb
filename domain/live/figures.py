"""The sheet after a live match: each line's figures and harm."""

from typing import get_args

from domain.errors import Refusal
from domain.live.events.players import InjurySuffered
from domain.live.fitness import require_fit, require_on_sheet
from domain.live.roster import Health
from domain.live.state import LiveBench
from domain.messages import _
from domain.play.events import FiguresEntered
from domain.play.figures import RULE
from domain.play.reports import PlayerFigures, Result
from domain.values import Json


def wound_names(settings: Json) -> list[str]:
    """A serious injury has no name, and does not last."""
    return []


def enter_figures(bench: LiveBench, result: Result) -> None:
    for line in result.players:
        require_on_sheet(bench.state, [line.player, *line.taking_part])
        require_fit(bench, actors=(), targets=line.taking_part)
    for line in result.players:
        if counts := line.counts | ({"mvps": 1} if line.mvp else {}):
            bench.emit(FiguresEntered(rule=RULE, player=line.player, counts=counts))
        _harm(bench, line)


def _harm(bench: LiveBench, line: PlayerFigures) -> None:
    if line.wound:
        raise Refusal(RULE, _("The live game has no lasting injuries. Give his health alone."))
    if line.harm:
        before = bench.state.players[line.player].health
        suffered = InjurySuffered(
            rule=RULE,
            player=line.player,
            by=line.by,
            cause="unrecorded",
            injury=line.harm,
            before=before,
            health=max(before, line.harm, key=get_args(Health).index),
        )
        bench.emit(suffered)
