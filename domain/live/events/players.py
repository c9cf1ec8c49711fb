"""What happens to players: harm, cards, mending, and changes made off the pitch."""

from typing import Literal

from domain.events import Event, Names
from domain.live.events.phrases import CROWD, because, who
from domain.live.roster import Challenge, Colour, Form, Health, Offence, Verdict
from domain.messages import Message, _, joined, listed, words
from domain.values import Json, Side

Cause = Literal["brawl", "tackle", "kick", "armour_test", "crowd", "unrecorded"]

_OFFENCES: dict[Offence, Message] = {
    "weapon_carried": _("{player} brings a secret weapon to the pitch."),
    "ball_kicked": _("{player} kicks the ball in play."),
    "minor": _("{player} commits a minor offence."),
    "weapon_used": _("{player} uses a secret weapon."),
    "excessive_kicking": _("{player} kicks a fallen player to excess."),
    "dugout": _("{player} goes into the other team's dugout."),
    "scuffle": _("{player} scuffles with the other team."),
}
_INJURIES = {  # By whether it kills, and whether anyone caused it.
    (False, False): _("{player} is {health}."),
    (False, True): _("{player} is {health} by {by}."),
    (True, False): _("{player} is killed."),
    (True, True): _("{player} is killed by {by}."),
}
_ATTEMPTS: dict[Challenge, Message] = {
    "protest": _("The protest for {player}"),
    "loophole": _("The search for a loophole for {player}"),
    "treat": _("The attempt to treat {player}"),
    "regenerate": _("The attempt to regenerate {player}"),
    "raise": _("The attempt to raise {player}"),
}
_VERDICTS: dict[Verdict, Message] = {
    "won": _("{attempt} succeeds."),
    "tied": _("{attempt} half succeeds."),
    "lost": _("{attempt} fails."),
}
_FLAGS = {
    "stunned": (_("not stunned"), words("stunned")),
    "prone": (_("not prone"), words("prone")),
    "in_crowd": (_("not in the crowd"), _("in the crowd")),
}


class StunBegan(Event, name="stun_began"):
    """A player is stunned to the end of the given round, or to the break."""

    player: str
    until_half: int
    until_round: int

    def tell(self, names: Names) -> Message:
        return _("{player} is stunned to the end of the next round.", player=names(self.player))


class StunEnded(Event, name="stun_ended"):
    """A stun wears off."""

    player: str

    def tell(self, names: Names) -> Message:
        return _("{player} is no longer stunned.", player=names(self.player))


class InjurySuffered(Event, name="injury_suffered"):
    """The injury tests gave `injury`, and the victim's health went from `before` to `health`."""

    player: str
    by: str | None
    cause: Cause
    injury: Health
    before: Health
    health: Health

    def tell(self, names: Names) -> Message:
        values = {"player": names(self.player), "health": words(self.health)}
        if self.health == self.before:
            return _("{player} is hurt again, but no worse: he stays {health}.", **values)
        by = self.by or (CROWD if self.cause == "crowd" else None)
        sentence = _INJURIES[self.health == "dead", by is not None]
        return sentence.filled(**values, by=by and who(by, names))


class CasualtyCounted(Event, name="casualty_counted"):
    """A serious injury or a death counts for the opponent who caused it, and for his team."""

    player: str
    team: Side
    victim: str
    kill: bool

    def tell(self, names: Names) -> Message:
        return _(
            "That is a casualty for {player} and {team}.",
            player=names(self.player),
            team=names(self.team),
        )


class CrowdEntered(Event, name="crowd_entered"):
    """A player leaves the pitch and is out until the break."""

    player: str

    def tell(self, names: Names) -> Message:
        return _(
            "{player} runs into the crowd and is out until the break.", player=names(self.player)
        )


class CardShown(Event, name="card_shown"):
    """A yellow or red card. A `moot` one is a yellow on top of a red."""

    player: str
    colour: Colour
    reason: str | None
    moot: bool = False
    offence: Offence | None = None

    def tell(self, names: Names) -> Message:
        player = names(self.player)
        card = (
            _("{player} is shown a {colour} card on top of his red")
            if self.moot
            else _("{player} is shown a {colour} card")
        )
        shown = because(card.filled(player=player, colour=words(self.colour)), self.reason)
        if self.offence is None:
            return shown
        return joined([_OFFENCES[self.offence].filled(player=player), shown])


class CardLifted(Event, name="card_lifted"):
    """A player's `latest` card is lifted, or `every` card of that colour."""

    player: str
    colour: Colour
    which: Literal["latest", "every"]

    def tell(self, names: Names) -> Message:
        return _(
            "The {colour} card of {player} is lifted.",
            colour=words(self.colour),
            player=names(self.player),
        )


class RefereeChallenged(Event, name="referee_challenged"):
    """A protest, or an attempt to find a loophole, treat, regenerate or raise."""

    challenge: Challenge
    player: str
    outcome: Verdict

    def tell(self, names: Names) -> Message:
        attempt = _ATTEMPTS[self.challenge].filled(player=names(self.player))
        return _VERDICTS[self.outcome].filled(attempt=attempt)


class HealthRestored(Event, name="health_restored"):
    """A player recovers, is treated or regenerates."""

    player: str
    health: Health

    def tell(self, names: Names) -> Message:
        if self.health == "healthy":
            return _("{player} is healthy again.", player=names(self.player))
        return _("{player} is now {health}.", player=names(self.player), health=words(self.health))


class DeadRaised(Event, name="dead_raised"):
    """A dead player returns healthy, in this form."""

    player: str
    form: Form

    def tell(self, names: Names) -> Message:
        return _(
            "{player} rises from the dead as a {form}.",
            player=names(self.player),
            form=words(self.form),
        )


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

    def tell(self, names: Names) -> Message:
        given = self.line | ({"form": words(self.form)} if self.form else {})
        if self.traits is not None:
            given["traits"] = joined(map(words, self.traits or ["none"]), ", ")
        fields = joined((joined([words(field), value]) for field, value in given.items()), "; ")
        values = {"player": names(self.player), "fields": fields or _("nothing new")}
        if self.added:
            return _("{player} joins the sheet: {fields}.", **values)
        return _("{player} has his line on the sheet changed: {fields}.", **values)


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
    def facets(self) -> Message:
        """What was set, in words."""
        told = [words(facet) for facet in (self.health, self.form) if facet]
        if self.card == "none":
            told.append(_("without a card"))
        elif self.card:
            told.append(_("on a {colour} card", colour=words(self.card)))
        return listed(told + [_FLAGS[flag][on] for flag, on in self.given(*_FLAGS).items()])

    def tell(self, names: Names) -> Message:
        return _(
            "The panel decrees that {player} is {facets}: {reason}",
            player=names(self.player),
            facets=self.facets,
            reason=self.reason,
        )
