"""What players do in a round."""

from typing import Literal

from domain.events import Event, Names
from domain.live.events.phrases import because, listed, spaced
from domain.structs import Struct, replace
from domain.values import side_of

PassResult = Literal["caught", "loose", "out"]


class Struck(Struct):
    by: str
    target: str


class LeapTaken(Event, name="leap_taken"):
    """A player leaps."""

    player: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} leaps."


class TackleAttempted(Event, name="tackle_attempted"):
    """Tacklers go for a leaper. A tackle on his `landing` is free."""

    leaper: str
    tacklers: tuple[str, ...]
    repeat: int
    landing: bool

    def tell(self, names: Names) -> str:
        verb = "tries" if len(self.tacklers) == 1 else "try"
        moment = "lands" if self.landing else "leaps"
        tacklers = listed(map(names, self.tacklers))
        return f"{tacklers} {verb} to tackle {names(self.leaper)} as he {moment}."


class TackleEvaded(Event, name="tackle_evaded"):
    """A leaper stays on his feet, and so has leapt this round."""

    player: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} leaps clear."


class BlowsStruck(Event, name="blows_struck"):
    """The blows of one brawl."""

    blows: tuple[Struck, ...]

    def tell(self, names: Names) -> str:
        return listed(f"{names(blow.by)} strikes {names(blow.target)}" for blow in self.blows) + "."


class VictimKicked(Event, name="victim_kicked"):
    """A kick at a prone player: in that `repeat` of the leap phase, or else in the brawl phase."""

    by: str
    victim: str
    repeat: int | None

    def tell(self, names: Names) -> str:
        phase = "brawl" if self.repeat is None else "leap"
        return f"{names(self.by)} kicks {names(self.victim)} in the {phase} phase."


class ArmourTested(Event, name="armour_tested"):
    """An armour test begins. `by` is null when no player makes it."""

    victim: str
    by: str | None
    cause: str | None = None

    def tell(self, names: Names) -> str:
        by = f" from {names(self.by)}" if self.by else ""
        return because(f"{names(self.victim)} takes an armour test{by}", self.cause)


class PlayerFell(Event, name="player_fell"):
    """A player is prone, and stays down for the rest of the round."""

    player: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} falls."


class PlayerRose(Event, name="player_rose"):
    """A player is on his feet. It cites `rise.slow` if he must then wait for the leap phase."""

    player: str

    def tell(self, names: Names) -> str:
        if self.rule == "rise.slow":
            return f"{names(self.player)} gets up slowly, and may not move until the leap phase."
        return f"{names(self.player)} is on his feet."

    def facts(self) -> Event:
        # The reminder changes nothing, so a rise that was stored without it is the same rise.
        return replace(self, rule="prone.rises")


class PlayerStopped(Event, name="player_stopped"):
    """SEIS: one player stops another in the movement phase."""

    by: str
    target: str

    def tell(self, names: Names) -> str:
        return f"{names(self.by)} shouts SEIS and stops {names(self.target)}."


class BallHeld(Event, name="ball_held"):
    """A player is seen to hold the ball."""

    player: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} has the ball."


class BallLoosed(Event, name="ball_loosed"):
    """Nobody holds the ball."""

    dropped_by: str | None = None

    def tell(self, names: Names) -> str:
        if self.dropped_by:
            return f"{names(self.dropped_by)} drops the ball."
        return "The ball is loose."


class BallWentOut(Event, name="ball_went_out"):
    """The ball leaves the pitch, other than by a pass."""

    def tell(self, names: Names) -> str:
        return "The ball goes out of the pitch."


class BallReturned(Event, name="ball_returned"):
    """The referees throw back a ball that went out."""

    result: PassResult
    catcher: str | None

    def tell(self, names: Names) -> str:
        if self.catcher:
            return f"The referees throw the ball back, and {names(self.catcher)} catches it."
        if self.result == "out":
            return "The referees throw the ball back, and it goes out again."
        return "The referees throw the ball back, and nobody catches it."


class PassMade(Event, name="pass_made"):
    """A pass of the live game. One that an opponent catches is an interception."""

    thrower: str
    result: PassResult
    catcher: str | None

    @property
    def intercepted(self) -> bool:
        return self.catcher is not None and side_of(self.catcher) != side_of(self.thrower)

    def tell(self, names: Names) -> str:
        if self.catcher:
            end = f"{names(self.catcher)} {'intercepts' if self.intercepted else 'catches'}"
        else:
            end = "the referees put the ball back" if self.result == "out" else "nobody catches"
        out = " out of the pitch" if self.result == "out" else ""
        return f"{names(self.thrower)} passes{out}, and {end}."


class MutationUsed(Event, name="mutation_used"):
    """A hypnotic gaze or tentacles. It changes nothing."""

    player: str
    target: str
    mutation: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} uses his {spaced(self.mutation)} on {names(self.target)}."
