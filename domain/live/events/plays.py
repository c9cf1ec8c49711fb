"""What players do in a round."""

from typing import Literal

from domain.events import Event, Names
from domain.live.events.phrases import because
from domain.messages import Message, _, joined, listed, ngettext, words
from domain.structs import Struct, replace
from domain.values import side_of

PassResult = Literal["caught", "loose", "out"]


class Struck(Struct):
    by: str
    target: str


class LeapTaken(Event, name="leap_taken"):
    """A player leaps."""

    player: str

    def tell(self, names: Names) -> Message:
        return _("{player} leaps.", player=names(self.player))


class TackleAttempted(Event, name="tackle_attempted"):
    """Tacklers go for a leaper. A tackle on his `landing` is free."""

    leaper: str
    tacklers: tuple[str, ...]
    repeat: int
    landing: bool

    def tell(self, names: Names) -> Message:
        values = {"tacklers": listed(map(names, self.tacklers)), "leaper": names(self.leaper)}
        if self.landing:
            return ngettext(
                "{tacklers} tries to tackle {leaper} as he lands.",
                "{tacklers} try to tackle {leaper} as he lands.",
                len(self.tacklers),
                **values,
            )
        return ngettext(
            "{tacklers} tries to tackle {leaper} as he leaps.",
            "{tacklers} try to tackle {leaper} as he leaps.",
            len(self.tacklers),
            **values,
        )


class TackleEvaded(Event, name="tackle_evaded"):
    """A leaper stays on his feet, and so has leapt this round."""

    player: str

    def tell(self, names: Names) -> Message:
        return _("{player} leaps clear.", player=names(self.player))


class BlowsStruck(Event, name="blows_struck"):
    """The blows of one brawl."""

    blows: tuple[Struck, ...]

    def tell(self, names: Names) -> Message:
        blows = (
            _("{by} strikes {target}", by=names(blow.by), target=names(blow.target))
            for blow in self.blows
        )
        return joined([listed(blows), "."], "")


class VictimKicked(Event, name="victim_kicked"):
    """A kick at a prone player: in that `repeat` of the leap phase, or else in the brawl phase."""

    by: str
    victim: str
    repeat: int | None

    def tell(self, names: Names) -> Message:
        values = {"by": names(self.by), "victim": names(self.victim)}
        if self.repeat is None:
            return _("{by} kicks {victim} in the brawl phase.", **values)
        return _("{by} kicks {victim} in the leap phase.", **values)


class ArmourTested(Event, name="armour_tested"):
    """An armour test begins. `by` is null when no player makes it."""

    victim: str
    by: str | None
    cause: str | None = None

    def tell(self, names: Names) -> Message:
        test = _("{victim} takes an armour test", victim=names(self.victim))
        if self.by:
            test = _("{victim} takes an armour test from {by}", **test.values, by=names(self.by))
        return because(test, self.cause)


class PlayerFell(Event, name="player_fell"):
    """A player is prone, and stays down for the rest of the round."""

    player: str

    def tell(self, names: Names) -> Message:
        return _("{player} falls.", player=names(self.player))


class PlayerRose(Event, name="player_rose"):
    """A player is on his feet. It cites `rise.slow` if he must then wait for the leap phase."""

    player: str

    def tell(self, names: Names) -> Message:
        if self.rule == "rise.slow":
            return _(
                "{player} gets up slowly, and may not move until the leap phase.",
                player=names(self.player),
            )
        return _("{player} is on his feet.", player=names(self.player))

    def facts(self) -> Event:
        # The reminder changes nothing, so a rise that was stored without it is the same rise.
        return replace(self, rule="prone.rises")


class PlayerStopped(Event, name="player_stopped"):
    """SEIS: one player stops another in the movement phase."""

    by: str
    target: str

    def tell(self, names: Names) -> Message:
        return _(
            "{by} shouts SEIS and stops {target}.", by=names(self.by), target=names(self.target)
        )


class BallHeld(Event, name="ball_held"):
    """A player is seen to hold the ball."""

    player: str

    def tell(self, names: Names) -> Message:
        return _("{player} has the ball.", player=names(self.player))


class BallLoosed(Event, name="ball_loosed"):
    """Nobody holds the ball."""

    dropped_by: str | None = None

    def tell(self, names: Names) -> Message:
        if self.dropped_by:
            return _("{player} drops the ball.", player=names(self.dropped_by))
        return _("The ball is loose.")


class BallWentOut(Event, name="ball_went_out"):
    """The ball leaves the pitch, other than by a pass."""

    def tell(self, names: Names) -> Message:
        return _("The ball goes out of the pitch.")


class BallReturned(Event, name="ball_returned"):
    """The referees throw back a ball that went out."""

    result: PassResult
    catcher: str | None

    def tell(self, names: Names) -> Message:
        if self.catcher:
            return _(
                "The referees throw the ball back, and {catcher} catches it.",
                catcher=names(self.catcher),
            )
        if self.result == "out":
            return _("The referees throw the ball back, and it goes out again.")
        return _("The referees throw the ball back, and nobody catches it.")


class PassMade(Event, name="pass_made"):
    """A pass of the live game. One that an opponent catches is an interception."""

    thrower: str
    result: PassResult
    catcher: str | None

    @property
    def intercepted(self) -> bool:
        return self.catcher is not None and side_of(self.catcher) != side_of(self.thrower)

    def tell(self, names: Names) -> Message:
        thrower = names(self.thrower)
        if self.catcher is None:
            if self.result == "out":
                return _(
                    "{thrower} passes out of the pitch, and the referees put the ball back.",
                    thrower=thrower,
                )
            return _("{thrower} passes, and nobody catches.", thrower=thrower)
        values = {"thrower": thrower, "catcher": names(self.catcher)}
        if self.intercepted:
            return _("{thrower} passes, and {catcher} intercepts.", **values)
        return _("{thrower} passes, and {catcher} catches.", **values)


class MutationUsed(Event, name="mutation_used"):
    """A hypnotic gaze or tentacles. It changes nothing."""

    player: str
    target: str
    mutation: str

    def tell(self, names: Names) -> Message:
        return _(
            "{player} uses his {mutation} on {target}.",
            player=names(self.player),
            mutation=words(self.mutation),
            target=names(self.target),
        )
