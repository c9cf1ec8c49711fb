"""Kick-offs, rounds and breaks."""

from typing import Literal

from domain.events import Event, Names
from domain.live.events.phrases import when
from domain.values import Side

KickResult = Literal["good", "low", "close", "out"]


class DriveKickedOff(Event, name="drive_kicked_off"):
    """A kick-off starts a drive."""

    team: Side
    result: KickResult

    def tell(self, names: Names) -> str:
        fault = {
            "good": "",
            "low": ", too low",
            "close": ", too close to the centre line",
            "out": ", outside the receivers' half",
        }[self.result]
        return f"{names(self.team)} kick off{fault}."


class RoundBegan(Event, name="round_began"):
    """A round of a drive begins. Overtime is half 3."""

    half: int
    round: int

    def tell(self, names: Names) -> str:
        return f"Play is in {when(self.half, self.round)}."


class RoundEnded(Event, name="round_ended"):
    """The referee ends a round."""

    half: int
    round: int

    def tell(self, names: Names) -> str:
        return f"The referee ends {when(self.half, self.round)}."


class BreakBegan(Event, name="break_began"):
    """A drive ends. After a `closing` break the match is finished."""

    cause: Literal["goal", "end_of_half", "stoppage"]
    half_over: bool
    closing: bool

    def tell(self, names: Names) -> str:
        if self.closing:
            return "The last round is played, and the closing break begins."
        if self.half_over:
            return "The half is over, and a break begins."
        return f"The {self.cause} ends the drive, and a break begins."


class OvertimeCalled(Event, name="overtime_called"):
    """The match is level after two halves and goes on."""

    def tell(self, names: Names) -> str:
        return "The match is level and goes to overtime."


class PitchCleared(Event, name="pitch_cleared"):
    """In a break nobody is stunned, prone or in the crowd, and nobody holds the ball."""

    def tell(self, names: Names) -> str:
        return "The pitch is cleared: nobody is stunned, prone, in the crowd or holding the ball."
