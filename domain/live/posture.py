"""Falling and getting up."""

from collections.abc import Iterable

from domain.live.events.plays import BallLoosed, PlayerFell, PlayerRose
from domain.live.fitness import admit
from domain.live.reports import plays
from domain.live.state import LiveBench


def fall(bench: LiveBench, report: plays.Fall) -> None:
    admit(bench, targets=[report.player])
    fell(bench, report.player, "prone.down")


def stand_up(bench: LiveBench, report: plays.StandUp) -> None:
    admit(bench, actors=[report.player])
    _rise(bench, report.player)


def fell(bench: LiveBench, player: str, rule: str) -> None:
    bench.emit(PlayerFell(rule=rule, player=player))
    drop_ball(bench, player, "prone.down")


def seen_standing(bench: LiveBench, players: Iterable[str]) -> None:
    """The report shows these players on their feet, so any who were prone have got up."""
    for player in players:
        if bench.state.players[player].prone:
            _rise(bench, player)


def drop_ball(bench: LiveBench, player: str, rule: str) -> None:
    if bench.state.ball == player:
        bench.emit(BallLoosed(rule=rule, dropped_by=player))


def _rise(bench: LiveBench, player: str) -> None:
    rule = "rise.slow" if bench.state.players[player].has("slow") else "prone.rises"
    bench.emit(PlayerRose(rule=rule, player=player))
