"""What happens to players: harm, cards, mending, and changes made off the pitch."""

from typing import Literal

from domain.events import Event, Names
from domain.live.events.phrases import because, listed, spaced
from domain.live.roster import Challenge, Colour, Form, Health, Offence, Verdict
from domain.values import Json, Side

Cause = Literal["brawl", "tackle", "kick", "armour_test", "crowd", "unrecorded"]

_OFFENCES: dict[Offence, str] = {
    "weapon_carried": "{player} brings a secret weapon to the pitch.",
    "ball_kicked": "{player} kicks the ball in play.",
    "minor": "{player} commits a minor offence.",
    "weapon_used": "{player} uses a secret weapon.",
    "excessive_kicking": "{player} kicks a fallen player to excess.",
    "dugout": "{player} goes into the other team's dugout.",
    "scuffle": "{player} scuffles with the other team.",
}


class StunBegan(Event, name="stun_began"):
    """A player is stunned to the end of the given round, or to the break."""

    player: str
    until_half: int
    until_round: int

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} is stunned to the end of the next round."


class StunEnded(Event, name="stun_ended"):
    """A stun wears off."""

    player: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} is no longer stunned."


class InjurySuffered(Event, name="injury_suffered"):
    """The injury tests gave `injury`, and the victim's health went from `before` to `health`."""

    player: str
    by: str | None
    cause: Cause
    injury: Health
    before: Health
    health: Health

    def tell(self, names: Names) -> str:
        victim = names(self.player)
        if self.health == self.before:
            return f"{victim} is hurt again, but no worse: he stays {spaced(self.health)}."
        by = f" by {names(self.by)}" if self.by else " by the crowd" * (self.cause == "crowd")
        return f"{victim} is {'killed' if self.health == 'dead' else spaced(self.health)}{by}."


class CasualtyCounted(Event, name="casualty_counted"):
    """A serious injury or a death counts for the opponent who caused it, and for his team."""

    player: str
    team: Side
    victim: str
    kill: bool

    def tell(self, names: Names) -> str:
        return f"That is a casualty for {names(self.player)} and {names(self.team)}."


class CrowdEntered(Event, name="crowd_entered"):
    """A player leaves the pitch and is out until the break."""

    player: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} runs into the crowd and is out until the break."


class CardShown(Event, name="card_shown"):
    """A yellow or red card. A `moot` one is a yellow on top of a red."""

    player: str
    colour: Colour
    reason: str | None
    moot: bool = False
    offence: Offence | None = None

    def tell(self, names: Names) -> str:
        moot = " on top of his red" if self.moot else ""
        shown = because(f"{names(self.player)} is shown a {self.colour} card{moot}", self.reason)
        if self.offence is None:
            return shown
        return f"{_OFFENCES[self.offence].format(player=names(self.player))} {shown}"


class CardLifted(Event, name="card_lifted"):
    """A player's `latest` card is lifted, or `every` card of that colour."""

    player: str
    colour: Colour
    which: Literal["latest", "every"]

    def tell(self, names: Names) -> str:
        return f"The {self.colour} card of {names(self.player)} is lifted."


class RefereeChallenged(Event, name="referee_challenged"):
    """A protest, or an attempt to find a loophole, treat, regenerate or raise."""

    challenge: Challenge
    player: str
    outcome: Verdict

    def tell(self, names: Names) -> str:
        what = {"protest": "The protest for", "loophole": "The search for a loophole for"}.get(
            self.challenge, f"The attempt to {self.challenge}"
        )
        end = {"won": "succeeds", "tied": "half succeeds", "lost": "fails"}[self.outcome]
        return f"{what} {names(self.player)} {end}."


class HealthRestored(Event, name="health_restored"):
    """A player recovers, is treated or regenerates."""

    player: str
    health: Health

    def tell(self, names: Names) -> str:
        state = "healthy again" if self.health == "healthy" else f"now {spaced(self.health)}"
        return f"{names(self.player)} is {state}."


class DeadRaised(Event, name="dead_raised"):
    """A dead player returns healthy, in this form."""

    player: str
    form: Form

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} rises from the dead as a {self.form}."


class SheetLineSet(Event, name="sheet_line_set"):
    """A late substitute, or a changed line, for this match. Null fields stay as they were."""

    player: str
    added: bool
    name: str | None = None
    plays_as: str | None = None
    """His position, under another name than the envelope's."""
    traits: tuple[str, ...] | None = None
    strength: int | None = None
    leaps: int | None = None
    form: Form | None = None

    @property
    def line(self) -> Json:
        line = self.given("name", "traits", "strength", "leaps", "form")
        return line | ({"position": self.plays_as} if self.plays_as else {})

    def tell(self, names: Names) -> str:
        given = self.line
        if self.traits is not None:
            given["traits"] = ", ".join(map(spaced, self.traits)) or "none"
        fields = "; ".join(f"{field} {value}" for field, value in given.items())
        change = "joins the sheet" if self.added else "has his line on the sheet changed"
        return f"{names(self.player)} {change}: {fields or 'nothing new'}."


class FacetsDecreed(Event, name="facets_decreed"):
    """A panel sets a player's facets. Null ones stay as they were; card `none` clears his cards."""

    player: str
    reason: str
    health: Health | None = None
    form: Form | None = None
    card: Colour | Literal["none"] | None = None
    stunned: bool | None = None
    stunned_until: tuple[int, int] | None = None
    prone: bool | None = None
    in_crowd: bool | None = None
    if_alive: bool = False
    """It was made ahead of the match, and lapses if he has died before the sheets are fixed."""

    @property
    def facets(self) -> str:
        """What was set, in words."""
        words = [spaced(word) for word in (self.health, self.form) if word]
        if self.card:
            words.append("without a card" if self.card == "none" else f"on a {self.card} card")
        flags = {"stunned": self.stunned, "prone": self.prone, "in the crowd": self.in_crowd}
        words += [word if on else f"not {word}" for word, on in flags.items() if on is not None]
        return listed(words)

    def tell(self, names: Names) -> str:
        return f"The panel decrees that {names(self.player)} is {self.facets}: {self.reason}"
