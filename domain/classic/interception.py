"""An opponent's try for a pass: before the pass roll, or once it is known where the ball lands."""

from collections.abc import Callable
from functools import partial

from domain.classic.actions import earn, turn_over
from domain.classic.agility import interception_modifiers
from domain.classic.board import Board
from domain.classic.edition import Arrival
from domain.classic.events.plays import PassDeflected, PassIntercepted
from domain.classic.fitness import awake
from domain.classic.flight import Flight
from domain.classic.missing_dice import dice_optional_if, object_to_spare
from domain.classic.objections import grounds
from domain.classic.pitch import Square, under_ruler
from domain.classic.reports.ball import Pass
from domain.classic.reports.dice import Interception
from domain.classic.rolls import agility_trial, succeeds
from domain.classic.state import ClassicBench
from domain.values import side_of

_PATH = ("interception",)


class Interference:
    def __init__(
        self, bench: ClassicBench, board: Board, flight: Flight, report: Pass, roll: Interception
    ) -> None:
        self._bench, self._board, self._flight = bench, board, flight
        self._report, self._roll = report, roll
        self._rival, self._thrower = roll.player, report.thrower
        self.touched = False
        """Whether he got a hand to the ball in its flight."""

    def before_the_roll(self, target: Square | None) -> bool:
        """Say whether he takes the ball."""
        if caught := self._gets_a_hand_to_it(target, "accurate"):
            self._takes_it()
        return caught

    def in_flight(self, course: Callable[[], Square | None], arrival: Arrival) -> str | None:
        """Follow the pass on its `course` and past him, and say who ends up with it."""
        bench, flight, rival = self._bench, self._flight, self._rival
        landing = None
        with dice_optional_if(flight.called):
            landing = course()
        self.touched = self._gets_a_hand_to_it(flight.in_bounds(landing), arrival)
        if not self.touched:
            return flight.settle(partial(flight.delivered, landing, arrival))
        if not bench.state.edition.deflects:
            return self._takes_it()
        bench.emit(PassDeflected(rule="intercept.roll", player=rival, thrower=self._thrower))
        holder = flight.settle(partial(flight.deflected, rival, self._roll.scatter))
        if holder == rival and not flight.spilled:
            self._credit("intercept.deflection")
            self._turn_over()
        else:
            earn(bench, rival, "deflection")
        return holder

    def _takes_it(self) -> str | None:
        self._credit("intercept.roll")
        holder = self._flight.settle(lambda: self._rival)
        self._turn_over()
        return holder

    def _credit(self, rule: str) -> None:
        self._bench.emit(PassIntercepted(rule=rule, player=self._rival, thrower=self._thrower))
        earn(self._bench, self._rival, "interception")

    def _turn_over(self) -> None:
        turn_over(self._bench, side_of(self._thrower), "interception", "intercept.roll")

    def _gets_a_hand_to_it(self, towards: Square | None, arrival: Arrival) -> bool:
        bench, board, roll, edition = (
            self._bench,
            self._board,
            self._roll,
            self._bench.state.edition,
        )
        self._check_his_place(towards)
        modifiers = interception_modifiers(
            board.athlete(self._rival, roll), board.athlete(self._thrower, None), arrival
        )
        skill = "catch" if edition.intercepts_first else None
        trial = agility_trial(
            bench, "intercept.roll", "interception", self._rival, modifiers, skill
        )
        reached = succeeds(bench, trial, roll, _PATH)
        if roll.scatter and not (reached and edition.deflects):
            object_to_spare(bench, "spare_scatter")
        return not self._is_undone_by_safe_throw(reached) and reached

    def _check_his_place(self, towards: Square | None) -> None:
        bench, board, rival = self._bench, self._board, self._rival
        awake(bench, rival)
        if self._report.hail_mary:
            bench.object("skill.hail_mary_pass", grounds("hail_mary_intercepted"))
        if side_of(rival) == side_of(self._thrower) or not board.can_catch(rival):
            bench.object("intercept.who", grounds("cannot_intercept", player=rival))
        origin, square = board.squares.get(self._thrower), board.squares.get(rival)
        if origin and towards and square and not under_ruler(origin, towards, square):
            bench.object("intercept.geometry", grounds("not_under_ruler", player=rival))

    def _is_undone_by_safe_throw(self, caught: bool) -> bool:
        bench, board, thrower = self._bench, self._board, self._thrower
        if self._roll.safe_throw is None:
            return False
        if not (
            caught and bench.state.edition.intercepts_first and board.has(thrower, "safe_throw")
        ):
            object_to_spare(bench, "spare_safe_throw")
        elif board.has(self._rival, "very_long_legs"):
            bench.object("skill.very_long_legs", grounds("very_long_legs"))
        trial = agility_trial(bench, "skill.safe_throw", "safe_throw", thrower, {}, None)
        return caught and succeeds(bench, trial, self._roll.safe_throw, (*_PATH, "safe_throw"))
