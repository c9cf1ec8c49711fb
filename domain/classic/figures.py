"""The sheet after a classic match: each line's harm, figures and star player points."""

from domain.classic.actions import earn
from domain.classic.casualties import wounds_named
from domain.classic.endings import award_mvp
from domain.classic.events.clock import PointsForfeited
from domain.classic.events.players import CasualtySuffered
from domain.classic.fitness import known, object_to_absence
from domain.classic.objections import grounds
from domain.classic.roster import edition_of
from domain.classic.state import ClassicBench
from domain.classic.wounds import WOUND_OF_HEALTH, no_such_wound
from domain.play.events import FiguresEntered
from domain.play.figures import RULE
from domain.play.reports import PlayerFigures, Result
from domain.values import Json, opponent, side_of

_DEEDS = {
    "scores": "touchdown",
    "casualties": "casualty",
    "completions": "completion",
    "interceptions": "interception",
}


def wound_names(settings: Json) -> list[str]:
    return list(edition_of(settings).wounds)


def enter_figures(bench: ClassicBench, result: Result) -> None:
    for line in result.players:
        known(bench, line.player)
        for player in line.taking_part:
            if known(bench, player).place == "missing":
                object_to_absence(bench, player)
    for line in result.players:
        _credit(bench, line)
        _harm(bench, line)
        if line.mvp:
            _award(bench, line.player, result)
    if result.players and result.conceded and bench.state.edition.conceding_loses_points:
        bench.emit(PointsForfeited(rule="match.concession", team=result.conceded))


def _credit(bench: ClassicBench, line: PlayerFigures) -> None:
    if line.counts:
        bench.emit(FiguresEntered(rule=RULE, player=line.player, counts=line.counts))
    for stat, times in line.counts.items():
        earn(bench, line.player, _DEEDS[stat], times=times)


def _harm(bench: ClassicBench, line: PlayerFigures) -> None:
    if line.harm is None:
        return
    edition, his = bench.state.edition, bench.state.players[line.player]
    if line.wound and line.wound not in edition.wounds:
        raise no_such_wound(edition, line.wound)
    name = line.wound or WOUND_OF_HEALTH.get(line.harm, line.harm)
    wounds = wounds_named(edition, his, his.wounds, [name])
    # Its cause has the casualty among his own figures, so it is not credited again.
    suffered = CasualtySuffered(
        rule=RULE, player=line.player, by=line.by, cause="unrecorded", credited=False, wounds=wounds
    )
    bench.emit(suffered)


def _award(bench: ClassicBench, player: str, result: Result) -> None:
    """A side's second is the award that its opponent gave up."""
    side = side_of(player)
    if side == result.conceded:
        bench.object("match.concession", grounds("mvp_forfeited", side=side, player=player))
    second = bench.state.dugouts[side].mvp is not None
    award_mvp(bench, player, conceded=second and result.conceded == opponent(side))
