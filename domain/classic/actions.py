"""What any action may come to: its declaration, a turnover, a supply spent, points earned."""

from typing import Literal

from domain.classic.events.clock import PointsEarned, Supply, SupplySpent, Turnover, TurnoverCause
from domain.classic.events.plays import ActionDeclared, BallHeld
from domain.classic.objections import grounds
from domain.classic.state import ClassicBench
from domain.values import Side, side_of

Action = Literal["pass", "hand_off", "foul", "secure_ball"]
_ONCE_A_TURN = {
    "pass": "pass.once_per_turn",
    "hand_off": "catch.hand_off",
    "foul": "foul.action",
    "secure_ball": "pickup.secure",
}


def is_active(bench: ClassicBench, player: str) -> bool:
    return side_of(player) == bench.state.turn.side


def before_turnover(bench: ClassicBench) -> None:
    if cause := bench.state.turn.turnover:
        bench.object("turnover.list", grounds("after_turnover", cause=cause))


def declare(bench: ClassicBench, player: str, action: Action) -> None:
    used, rule = bench.state.turn.used, _ONCE_A_TURN[action]
    if not is_active(bench, player):
        bench.object("match.turns", grounds("not_his_turn", player=player))
    before_turnover(bench)
    if (side_of(player), action) in used:
        bench.object(rule, grounds(f"{action}_used"))
    # A skill may let a block go on to a foul, and never to a play with the ball.
    if (player, "action") in used or ((player, "block") in used and action != "foul"):
        bench.object("match.turns", grounds("has_acted", player=player))
    bench.emit(ActionDeclared(rule=rule, player=player, action=action))


def turn_over(
    bench: ClassicBench, side: Side, cause: TurnoverCause, rule: str = "turnover.list"
) -> None:
    """End the side's turn, if it is its turn and has not ended yet."""
    if bench.state.turn.side == side and bench.state.turn.turnover is None:
        bench.emit(Turnover(rule=rule, team=side, cause=cause))


def drop_ball(bench: ClassicBench, player: str) -> bool:
    """Loose the ball if he has it, and say whether he had."""
    if had := bench.state.ball == player:
        bench.emit(BallHeld(rule="bounce.one_square", player=None))
    return had


def spend(bench: ClassicBench, side: Side, supply: Supply, rule: str) -> None:
    if getattr(bench.state.dugouts[side], supply) == 0:
        bench.object(rule, grounds("supply_used", side=side, supply=supply.removesuffix("_left")))
    bench.emit(SupplySpent(rule=rule, team=side, supply=supply))


def earn(
    bench: ClassicBench, player: str, deed: str, rule: str = "spp.awards", times: int = 1
) -> None:
    edition, points = bench.state.edition, bench.state.edition.points
    team = [his for mate, his in bench.state.players.items() if side_of(mate) == side_of(player)]
    for special_rule, changed in edition.team_points.items():
        if any(special_rule in his.skills for his in team):
            points = {**points, **changed}
    bench.emit(PointsEarned(rule=rule, player=player, points=points[deed] * times, deed=deed))
