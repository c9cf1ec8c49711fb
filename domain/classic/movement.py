"""The move before a pass or a hand-off: standing up, going for it, dodging, picking up."""

from typing import Literal

from domain.classic.actions import turn_over
from domain.classic.agility import Athlete, dodge_modifiers, pick_up_modifiers
from domain.classic.board import Board
from domain.classic.events.players import StoodUp, WentProne
from domain.classic.events.plays import BallHeld, PlayerMoved
from domain.classic.harm import Blow, suffer
from domain.classic.missing_dice import Path, object_to_spare
from domain.classic.objections import grounds
from domain.classic.pitch import END_ZONE_X, Square, distance
from domain.classic.reports.ball import BallAction
from domain.classic.reports.dice import Dodge, Harm, Roll, Step
from domain.classic.rolls import Trial, agility_trial, plain_trial, succeeds
from domain.classic.state import ClassicBench
from domain.errors import Refusal
from domain.messages import _
from domain.values import side_of

Ending = Literal["ready", "still_prone", "fell", "failed_pick_up", "in_end_zone"]

_STANDING_COST = 3


def pick_up_trial(bench: ClassicBench, player: str, athlete: Athlete) -> Trial:
    modifiers = pick_up_modifiers(athlete)
    return agility_trial(bench, "pickup.roll", "pick_up", player, modifiers, "sure_hands")


class Move:
    """One player's move. If the play is `called`, a roll that is left out was made."""

    def __init__(self, bench: ClassicBench, board: Board, report: BallAction, called: bool) -> None:
        self._bench, self._board, self._report, self._called = bench, board, report, called
        self._player = report.thrower
        self._ma_left: int = bench.state.players[report.thrower].roster["ma"]
        self.has_ball = report.ball is None and not any(step.pick_up for step in report.steps)

    def run(self) -> Ending:
        if not self._stands():
            return "still_prone"
        for index, step in enumerate(self._report.steps):
            path = ("steps", index)
            if not self._enters(step, path):
                self._board.down.add(self._player)
                blow = Blow(self._player, cause="fall")
                suffer(self._bench, blow, self._report.harm or Harm(), ("harm",))
                return "fell"
            if not self._collects(step, path):
                turn_over(self._bench, side_of(self._player), "failed_pick_up", "pickup.roll")
                return "failed_pick_up"
            if self.has_ball and step.to[0] == END_ZONE_X[side_of(self._player)]:
                return "in_end_zone"
        if self._report.harm:
            object_to_spare(self._bench, "spare_fall")
        return "ready"

    def _has(self, skill: str) -> bool:
        return self._board.has(self._player, skill)

    def _passes(self, trial: Trial, roll: Roll | None, path: Path) -> bool:
        unrecorded = roll is None and self._bench.call(trial.contest, trial.player, None) is None
        return (self._called and unrecorded) or succeeds(self._bench, trial, roll, path)

    def _stands(self) -> bool:
        prone = self._player in self._board.down
        cost = _STANDING_COST if prone and not self._has("jump_up") else 0
        if cost > self._ma_left:
            trial = plain_trial("move.stand_up_slow", "stand_up", self._player, 4)
            if not self._passes(trial, self._report.stand_up, ("stand_up",)):
                return False
        elif self._report.stand_up:
            object_to_spare(self._bench, "spare_stand_up")
        if prone or self._bench.state.players[self._player].prone:
            self._bench.emit(StoodUp(rule="move.stand_up", player=self._player))
        self._board.down.discard(self._player)
        self._ma_left = max(0, self._ma_left - cost)
        return True

    def _enters(self, step: Step, path: Path) -> bool:
        """Take the step, and say whether he is still standing."""
        bench, board, player = self._bench, self._board, self._player
        if (here := board.squares.get(player)) is None:
            raise Refusal("move.allowance", _("A move starts from a square. Give it as `from`."))
        if distance(here, step.to) != 1:
            bench.object("move.allowance", grounds("step_too_long", square=step.to, origin=here))
        elif occupant := board.at(step.to):
            bench.object("move.allowance", grounds("square_taken", player=occupant, square=step.to))
        self._ma_left -= 1
        if self._ma_left < (-3 if self._has("sprint") else -2):
            bench.object("move.go_for_it", grounds("too_far", player=player, square=step.to))
        markers = board.markers(player)
        board.squares[player] = step.to
        bench.emit(PlayerMoved(rule="move.allowance", player=player, origin=here, to=step.to))
        return self._goes_for_it(step, path) and self._dodges(step, here, markers, path)

    def _goes_for_it(self, step: Step, path: Path) -> bool:
        if self._ma_left >= 0:
            if step.go_for_it:
                object_to_spare(self._bench, "spare_go_for_it", square=step.to)
            return True
        snow = {"weather.blizzard": -1} if self._bench.state.weather == "blizzard" else {}
        trial = plain_trial("move.go_for_it", "go_for_it", self._player, 2, snow, "sure_feet")
        return self._passes(trial, step.go_for_it, (*path, "go_for_it"))

    def _dodges(self, step: Step, left: Square, markers: list[str], path: Path) -> bool:
        if not markers and step.dodge is None:
            return True
        board, roll = self._board, step.dodge or Dodge()
        tails = roll.prehensile_tails
        if tails is None:
            tails = sum(board.has(marker, "prehensile_tail") for marker in markers)
        divers = [marker for marker in markers if board.has(marker, "diving_tackle")]
        if roll.diving_tackle and markers and not divers:
            self._bench.object("skill.diving_tackle", grounds("no_diving_tackle"))
        dodger = board.athlete(self._player, roll, dodging=True)
        modifiers = dodge_modifiers(dodger, tails, roll.diving_tackle)
        skill = None if any(board.has(marker, "tackle") for marker in markers) else "dodge"
        trial = agility_trial(self._bench, "move.dodge", "dodge", self._player, modifiers, skill)
        dodged = self._passes(trial, step.dodge, (*path, "dodge"))
        # He dives once the die is cast, so his tackle zone still counted.
        if roll.diving_tackle and divers:
            board.down.add(divers[0])
            board.squares[divers[0]] = left
            self._bench.emit(WentProne(rule="skill.diving_tackle", player=divers[0]))
        return dodged

    def _collects(self, step: Step, path: Path) -> bool:
        """Pick the ball up if it lies here, and say whether all is still well."""
        lies_here = step.to == self._report.ball if self._report.ball else bool(step.pick_up)
        if self.has_ball or not lies_here:
            if step.pick_up:
                object_to_spare(self._bench, "spare_pick_up", square=step.to)
            return True
        if self._has("no_hands"):
            return False
        athlete = self._board.athlete(self._player, step.pick_up)
        trial = pick_up_trial(self._bench, self._player, athlete)
        self.has_ball = self._passes(trial, step.pick_up, (*path, "pick_up"))
        if self.has_ball:
            rule = "pass.pick_up_en_route"
            self._bench.emit(BallHeld(rule=rule, player=self._player, square=step.to))
        return self.has_ball
