"""Kick-offs, rounds and breaks."""

from typing import Literal

from domain.events import Event, Names
from domain.messages import Message, _
from domain.values import Side

KickResult = Literal["good", "low", "close", "out"]

_KICKS: dict[KickResult, Message] = {
    "good": _("{team} kick off."),
    "low": _("{team} kick off, too low."),
    "close": _("{team} kick off, too close to the centre line."),
    "out": _("{team} kick off, outside the receivers' half."),
}
_ROUNDS = {1: _("round {round} of the first half"), 2: _("round {round} of the second half")}


def _when(half: int, round_: int) -> Message:
    return _ROUNDS.get(half, _("round {round} of overtime")).filled(round=round_)


class DriveKickedOff(Event, name="drive_kicked_off"):
    """A kick-off starts a drive."""

    team: Side
    result: KickResult

    def tell(self, names: Names) -> Message:
        return _KICKS[self.result].filled(team=names(self.team))


class RoundBegan(Event, name="round_began"):
    """A round of a drive begins. Overtime is half 3."""

    half: int
    round: int

    def tell(self, names: Names) -> Message:
        return _("Play is in {round}.", round=_when(self.half, self.round))


class RoundEnded(Event, name="round_ended"):
    """The referee ends a round."""

    half: int
    round: int

    def tell(self, names: Names) -> Message:
        return _("The referee ends {round}.", round=_when(self.half, self.round))


class BreakBegan(Event, name="break_began"):
    """A drive ends. After a `closing` break the match is finished."""

    cause: Literal["goal", "end_of_half", "stoppage"]
    half_over: bool
    closing: bool

    def tell(self, names: Names) -> Message:
        if self.closing:
            return _("The last round is played, and the closing break begins.")
        if self.half_over:
            return _("The half is over, and a break begins.")
        if self.cause == "goal":
            return _("The goal ends the drive, and a break begins.")
        return _("The stoppage ends the drive, and a break begins.")


class OvertimeCalled(Event, name="overtime_called"):
    """The match is level after two halves and goes on."""

    def tell(self, names: Names) -> Message:
        return _("The match is level and goes to overtime.")


class PitchCleared(Event, name="pitch_cleared"):
    """In a break nobody is stunned, prone or in the crowd, and nobody holds the ball."""

    def tell(self, names: Names) -> Message:
        return _(
            "The pitch is cleared: nobody is stunned, prone, in the crowd or holding the ball."
        )
