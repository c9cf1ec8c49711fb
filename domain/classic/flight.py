"""The ball out of hand: scatter, catches, bounces and throw-ins, until it rests."""

from collections.abc import Callable
from typing import Literal

from domain.classic.agility import catch_modifiers
from domain.classic.board import Board
from domain.classic.edition import Arrival
from domain.classic.events.plays import BallHeld, BallMoved, DiceRolled
from domain.classic.fitness import on_his_feet, playing
from domain.classic.missing_dice import DiceMissing, Path, object_to_spare
from domain.classic.objections import grounds
from domain.classic.pitch import Direction, Square, distance, on_pitch, step, throw_in_direction
from domain.classic.reports.ball import BallAction
from domain.classic.reports.dice import CatchRoll, Deviation
from domain.classic.rolls import agility_trial, succeeds
from domain.classic.state import ClassicBench

_Leg = Literal["scatter", "deviation", "bounce", "throw_in"]

_SCATTERS = 3
_NOBODY = "nobody"


class Flight:
    """Follows the ball through a report's dice. Each of its ways returns who ends up with it."""

    def __init__(self, bench: ClassicBench, board: Board, report: BallAction) -> None:
        self._bench, self._board, self._report = bench, board, report
        self._square: Square | None = None
        self._used = {"catches": 0, "bounces": 0, "throw_ins": 0}
        self._guessed = False
        self.called = bench.call("possession", None, report.held_by)
        self.first_try: str | None = None
        """Who was the first to try for the ball."""
        self.spilled = False
        """Whether it has been dropped, has bounced or has left the pitch."""

    def settle(self, way: Callable[[], str | None]) -> str | None:
        """Follow the ball one way, as far as the dice go, and let the call do the rest."""
        bench, judged = self._bench, None
        try:
            judged = way() or _NOBODY
        except DiceMissing:
            if self.called is None:
                raise
        else:
            self._object_to_spare_dice()
        if self._guessed and self.called:
            judged = None
        rule = "turnover.ball_at_rest"
        outcome = bench.settle(rule, "possession", None, judged=judged, called=self.called)
        holder = None if outcome == _NOBODY else outcome
        if holder:
            on_his_feet(bench, holder)
        lies = self._square if judged == _NOBODY else None
        square = self._board.squares.get(holder) if holder else lies
        bench.emit(BallHeld(rule=rule, player=holder, square=square))
        return holder

    def dropped(self, square: Square | None) -> str | None:
        if square is None:
            return self._without_squares(None, "bounce")
        self._square = square
        return self._until_rest(self._bounce(square), "bounce")

    def delivered(self, target: Square | None, arrival: Arrival) -> str | None:
        if target is None:
            on_target = arrival in ("accurate", "hand_off")
            return self._without_squares(self._report.receiver if on_target else None, arrival)
        return self._until_rest(target, arrival)

    def deflected(self, player: str, scatter: tuple[Direction, ...]) -> str | None:
        if self._catches(player, "deflection"):
            if scatter:
                object_to_spare(self._bench, "spare_scatter")
            return player
        square = self.scatter(self._board.squares.get(player), scatter, ("interception", "scatter"))
        return self.delivered(square, "deflection")

    def scatter(
        self, target: Square | None, directions: tuple[Direction, ...], path: Path
    ) -> Square | None:
        """Where the ball comes down, or leaves the pitch. None if it has no square to go from."""
        if target is None:
            return None
        square = target
        for index in range(_SCATTERS):
            if index == len(directions):
                raise DiceMissing("scatter", None, "direction", (*path, index))
            self._square, square = square, step(square, directions[index])
            rule = "scatter.separate_rolls" if on_pitch(square) else "scatter.out_of_bounds"
            if index == _SCATTERS - 1 and square == target:
                rule = "scatter.back_on_target"
            self._moved(rule, "scatter", square, directions[index])
            if not on_pitch(square):
                if directions[index + 1 :]:
                    object_to_spare(self._bench, "spare_scatter_off_pitch")
                break
        return square

    def deviate(self, origin: Square | None, dice: Deviation) -> Square | None:
        if origin is None:
            return None
        if dice.direction is None:
            raise DiceMissing("deviation", None, "direction", ("deviation", "direction"))
        if dice.distance is None:
            raise DiceMissing("deviation", None, "d6", ("deviation", "distance"))
        self._square = origin
        return self._fly("pass.wildly_inaccurate", "deviation", dice.direction, dice.distance)

    def in_bounds(self, landing: Square | None) -> Square | None:
        """That square, or the last one on the pitch before it."""
        return self._square if landing and not on_pitch(landing) else landing

    def _until_rest(self, square: Square, arrival: Arrival) -> str | None:
        # Each round of the loop uses up one of the report's dice, so it ends.
        while True:
            if not on_pitch(square):
                square, arrival = self._throw_in(), "throw_in"
                continue
            self._square = square
            player = self._board.at(square)
            if player is None and arrival == "bounce":
                return None
            diver = None if player else self._diver(square)
            catcher = player or diver
            if catcher and self._board.can_catch(catcher):
                square = self._square = self._board.squares.get(catcher, square)
                if self._catches(catcher, arrival, diving=diver is not None):
                    return catcher
            square, arrival = self._bounce(square), "bounce"

    def _without_squares(self, receiver: str | None, arrival: Arrival) -> str | None:
        """With no squares to follow, the catches say whom the ball came to."""
        if receiver and self._board.can_catch(receiver) and self._catches(receiver, arrival):
            return receiver
        while (roll := self._next_catch()) and roll.player:
            playing(self._bench, roll.player)
            if self._catches(roll.player, "bounce" if receiver else arrival, diving=roll.diving):
                return roll.player
            arrival = "bounce"
        self._guessed = True
        return None

    def _next_catch(self) -> CatchRoll | None:
        return next(iter(self._report.catches[self._used["catches"] :]), None)

    def _diver(self, square: Square) -> str | None:
        roll = self._next_catch()
        if roll is None or not roll.diving or roll.player is None:
            return None
        playing(self._bench, roll.player)
        stands = self._board.squares.get(roll.player)
        if stands and distance(stands, square) > 1:
            return None
        if not self._board.has(roll.player, "diving_catch"):
            self._bench.object("skill.diving_catch", grounds("no_diving_catch", player=roll.player))
        return roll.player

    def _catches(self, player: str, arrival: Arrival, *, diving: bool = False) -> bool:
        roll, index = self._next_catch(), self._used["catches"]
        if roll and roll.player not in (None, player):
            self._bench.object(
                "scatter.final_square_only",
                grounds("other_catcher", player=player, reported=roll.player),
            )
        self._used["catches"] += 1
        self.first_try = self.first_try or player
        modifiers = catch_modifiers(self._board.athlete(player, roll), arrival, diving=diving)
        trial = agility_trial(self._bench, "catch.roll", "catch", player, modifiers, "catch")
        caught = succeeds(self._bench, trial, roll, ("catches", index))
        self.spilled |= not caught
        return caught

    def _bounce(self, square: Square) -> Square:
        index, self.spilled = self._used["bounces"], True
        if index == len(self._report.bounces):
            raise DiceMissing("bounce", None, "direction", ("bounces", index))
        self._used["bounces"] += 1
        direction = self._report.bounces[index]
        square = step(square, direction)
        self._moved("bounce.one_square", "bounce", square, direction)
        return square

    def _throw_in(self) -> Square:
        index, self.spilled = self._used["throw_ins"], True
        if index == len(self._report.throw_ins):
            raise DiceMissing("throw_in", None, "throw_in", ("throw_ins", index))
        self._used["throw_ins"] += 1
        dice = self._report.throw_ins[index]
        assert self._square is not None, "the ball left the pitch from some square"
        edition = self._bench.state.edition
        direction = throw_in_direction(
            self._square, dice.direction, corners=edition.corner_throw_ins
        )
        steps = sum(dice.distance) - edition.throw_in_counts_the_edge
        for rule, roll, faces, reads in (
            ("throw_in.direction", "throw_in_direction", (dice.direction,), direction),
            ("throw_in.distance", "throw_in_distance", dice.distance, f"{steps} on"),
        ):
            self._bench.emit(DiceRolled(rule=rule, roll=roll, player=None, dice=faces, reads=reads))
        return self._fly("throw_in.distance", "throw_in", direction, steps)

    def _fly(self, rule: str, how: _Leg, direction: Direction, steps: int) -> Square:
        """In a straight line from where the ball is, and no further than the crowd."""
        assert self._square is not None, "the ball flies from some square"
        square = last_in_bounds = self._square
        while steps and on_pitch(square):
            last_in_bounds, square, steps = square, step(square, direction), steps - 1
        self._moved(rule, how, square, direction)
        self._square = last_in_bounds
        return square

    def _moved(self, rule: str, how: _Leg, to: Square, way: Direction) -> None:
        out = not on_pitch(to)
        self._bench.emit(
            BallMoved(rule=rule, how=how, origin=self._square, to=to, direction=way, out=out)
        )

    def _object_to_spare_dice(self) -> None:
        for field, used in self._used.items():
            if len(getattr(self._report, field)) > used:
                object_to_spare(self._bench, "spare_entry", field=field, index=used)
