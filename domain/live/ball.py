"""The ball: who holds it, and the pass phase."""

from domain.errors import Refusal
from domain.live.events.plays import BallHeld, BallLoosed, PassMade
from domain.live.fitness import admit, require_hands, require_trait
from domain.live.posture import seen_standing
from domain.live.reports import plays
from domain.live.state import LiveBench


def ball(bench: LiveBench, report: plays.Ball) -> None:
    admit(bench, actors=[report.player] if report.player else [])
    if report.player is None:
        bench.emit(BallLoosed(rule="ball.holder"))
        return
    require_hands(bench, report.player)
    hand_to(bench, report.player, "ball.holder")


def pass_(bench: LiveBench, report: plays.Pass) -> None:
    thrower, catcher = report.thrower, report.catcher
    players = [thrower, catcher] if catcher else [thrower]
    admit(bench, actors=players)
    for player in players:
        require_hands(bench, player)
    require_trait(bench, "pass.thrower", thrower, "thrower")
    if (report.result == "caught") != (catcher is not None):
        raise Refusal("pass.catcher", "A pass names a `catcher` if, and only if, it was caught.")
    if catcher:
        require_trait(bench, "pass.catcher", catcher, "catcher")
    seen_standing(bench, [thrower])
    bench.emit(
        PassMade(rule="pass.thrower", thrower=thrower, result=report.result, catcher=catcher)
    )
    if catcher:
        hand_to(bench, catcher, "pass.catcher")
    else:
        bench.emit(BallLoosed(rule="ball.out" if report.result == "out" else "ball.holder"))


def hand_to(bench: LiveBench, player: str, rule: str) -> None:
    seen_standing(bench, [player])
    bench.emit(BallHeld(rule=rule, player=player))
