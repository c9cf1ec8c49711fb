"""What every chapter of the rules asks first: who is he, may he play, and where are the dice?"""

from typing import Literal

from domain.classic.ball_events import ActionDeclared, BallHeld, words
from domain.classic.match_events import PointsEarned, Supply, SupplySpent, Turnover, TurnoverCause
from domain.classic.player_events import StoodUp
from domain.classic.state import PlayerState, State
from domain.errors import Refusal
from domain.play.bench import Bench
from domain.values import Side, number_of, side_of

ClassicBench = Bench[State]
Path = tuple[str | int, ...]
DiceKind = Literal["d6", "2d6", "d68", "direction", "throw_in"]
Action = Literal["pass", "hand_off", "foul"]

_POINTS = {"completion": 1, "interception": 2, "casualty": 2, "touchdown": 3, "MVP": 5}
_ONCE_A_TURN = {"pass": "pass.once_per_turn", "hand_off": "catch.hand_off", "foul": "foul.action"}
_ABSENCES = {
    "reserves": "is in the reserves",
    "knocked_out": "is knocked out",
    "exhausted": "sits this drive out, exhausted by the heat",
    "casualty": "is a casualty",
    "missing": "misses this match through injury",
    "sent_off": "is sent off",
    "dead": "is dead",
}


class DiceMissing(Refusal):
    """A roll is needed. `awaiting` says what to roll and where in the report it goes."""

    def __init__(self, contest: str, player: str | None, dice: DiceKind, path: Path) -> None:
        whose = f" for {player}" if player else ""
        players = [player] if player else []
        super().__init__(
            "contest.throws",
            f"The {words(contest)} roll{whose} is missing. Give the dice, or call the outcome.",
            awaiting={"contest": contest, "players": players, "dice": dice, "path": list(path)},
        )


def object_to_spare(bench: ClassicBench, what: str) -> None:
    bench.object("contest.throws", f"The report has {what}, which the play does not call for.")


def known(bench: ClassicBench, player: str) -> PlayerState:
    if his := bench.state.players.get(player):
        return his
    mates = [mate for mate in bench.state.players if side_of(mate) == side_of(player)]
    nearest = sorted(mates, key=lambda mate: abs(number_of(mate) - number_of(player)))[:3]
    hint = f" The nearest numbers are {', '.join(nearest)}." if nearest else ""
    raise Refusal("sheet.player", f"{player} is not on the sheet.{hint}")


def object_to_absence(bench: ClassicBench, player: str) -> None:
    absence = _ABSENCES[bench.state.players[player].status]
    bench.object("sheet.available", f"{player} {absence}.")


def playing(bench: ClassicBench, player: str) -> PlayerState:
    his = known(bench, player)
    if his.status != "playing":
        object_to_absence(bench, player)
    return his


def awake(bench: ClassicBench, player: str) -> PlayerState:
    his = playing(bench, player)
    if his.stunned:
        bench.object("injury.table", f"{player} is stunned.")
    return his


def on_his_feet(bench: ClassicBench, player: str) -> PlayerState:
    """He did something that takes standing, so he stood up, whether or not that was reported."""
    his = awake(bench, player)
    if his.prone:
        bench.emit(StoodUp(rule="move.stand_up", player=player))
    return his


def in_drive(bench: ClassicBench) -> None:
    if bench.state.stage != "drive":
        bench.object("match.turns", "No drive is being played. It takes a kick-off first.")


def is_active(bench: ClassicBench, player: str) -> bool:
    return side_of(player) == bench.state.turn.side


def before_turnover(bench: ClassicBench) -> None:
    if cause := bench.state.turn.turnover:
        bench.object("turnover.list", f"The turn has ended in a turnover: {words(cause)}.")


def declare(bench: ClassicBench, player: str, action: Action) -> None:
    used, rule = bench.state.turn.used, _ONCE_A_TURN[action]
    if not is_active(bench, player):
        bench.object("match.turns", f"It is not the turn of {player}'s side.")
    before_turnover(bench)
    if (side_of(player), action) in used:
        bench.object(rule, f"The side has had its {action.replace('_', '-')} action this turn.")
    if (player, "action") in used:
        bench.object("match.turns", f"{player} has already acted this turn.")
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
        none = words(supply.removesuffix("_left"))
        bench.object(rule, f"The {side} side has no {none} left in its dugout.")
    bench.emit(SupplySpent(rule=rule, team=side, supply=supply))


def earn(bench: ClassicBench, player: str, deed: str, rule: str = "spp.awards") -> None:
    bench.emit(PointsEarned(rule=rule, player=player, points=_POINTS[deed], deed=deed))
