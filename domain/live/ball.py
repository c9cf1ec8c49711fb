"""The ball: who holds it, and the pass phase."""

from domain.errors import Refusal
from domain.live.events.plays import BallHeld, BallLoosed, BallReturned, BallWentOut, PassMade
from domain.live.fitness import admit, require_hands, require_trait
from domain.live.objections import grounds
from domain.live.posture import seen_standing
from domain.live.reports import plays
from domain.live.state import LiveBench, State
from domain.messages import _
from domain.values import Json


def ball(bench: LiveBench, report: plays.Ball) -> None:
    admit(bench, actors=[report.player] if report.player else [])
    if report.player is None:
        bench.emit(BallWentOut(rule="ball.out") if report.out else BallLoosed(rule="ball.holder"))
        return
    require_hands(bench, report.player)
    require_live_ball(bench)
    hand_to(bench, report.player, "ball.holder")


def pass_(bench: LiveBench, report: plays.Pass) -> None:
    thrower, catcher = report.thrower, report.catcher
    players = [thrower, catcher] if catcher else [thrower]
    admit(bench, actors=players)
    for player in players:
        require_hands(bench, player)
    require_trait(bench, "pass.thrower", thrower, "thrower")
    _require_catcher(bench, report)
    require_live_ball(bench)
    require_ball_on_pitch(bench)
    state = bench.state
    if state.settings.strict and state.ball and state.ball != thrower:
        why = grounds("thrower_without_ball", holder=state.ball, player=thrower)
        bench.object("pass.has_ball", why, **doubted_holder(state))
    seen_standing(bench, [thrower])
    bench.emit(
        PassMade(rule="pass.thrower", thrower=thrower, result=report.result, catcher=catcher)
    )
    if catcher:
        hand_to(bench, catcher, "pass.catcher")
    else:
        bench.emit(BallLoosed(rule="ball.out" if report.result == "out" else "ball.holder"))


def ball_return(bench: LiveBench, report: plays.BallReturn) -> None:
    catcher = report.catcher
    admit(bench, actors=[catcher] if catcher else [])
    if bench.state.settings.strict and not bench.state.ball_out:
        raise Refusal("ball.out", grounds("ball_not_out").tell())
    if catcher:
        require_hands(bench, catcher)
    _require_catcher(bench, report)
    bench.emit(BallReturned(rule="ball.out", result=report.result, catcher=catcher))
    if catcher:
        hand_to(bench, catcher, "pass.catcher")


def hand_to(bench: LiveBench, player: str, rule: str) -> None:
    seen_standing(bench, [player])
    bench.emit(BallHeld(rule=rule, player=player))


def require_live_ball(bench: LiveBench) -> None:
    if bench.state.settings.strict and bench.state.ball_dead:
        bench.object("ball.movement_only", grounds("ball_dead"))


def require_ball_on_pitch(bench: LiveBench) -> None:
    if bench.state.settings.strict and bench.state.ball_out:
        bench.object("pass.ends_in_play", grounds("ball_out"))


def doubted_holder(state: State) -> Json:
    """For a refusal that a `ball` report would lift. None would once the ball has been thrown."""
    return {"holder": state.ball} if state.settings.strict and state.phase != "pass" else {}


def _require_catcher(bench: LiveBench, report: plays.Pass | plays.BallReturn) -> None:
    if (report.result == "caught") != (report.catcher is not None):
        raise Refusal("pass.catcher", _("A pass names a `catcher` if, and only if, it was caught."))
    if report.catcher:
        require_trait(bench, "pass.catcher", report.catcher, "catcher")
