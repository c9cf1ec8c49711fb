"""The state of a live match. Nothing in it grows with the match's length."""

from collections.abc import Mapping
from typing import Literal

from domain.live.roster import SKILLS, Challenge, Colour, Form, Health, Settings
from domain.play.bench import Bench
from domain.play.phases import Phase
from domain.play.ruleset import Stage
from domain.play.sheets import Sheet, SheetLine
from domain.structs import Struct, replace
from domain.values import NIL, Json, Score, Side, player_id

RECENT_CARDS_MAX = 32

Status = Literal[
    Health,
    "banned",
    "sent_off",
    "suspended",
    "in_crowd",
    "stunned",
    "mummified",
    "zombified",
    "ready",
]
_UNDEAD: dict[Form, Status] = {"mummy": "mummified", "zombie": "zombified"}


class Card(Struct):
    colour: Colour
    period: int
    """The `State.period` in which it was shown."""
    phase: Phase | None = None
    protested: bool = False
    moot: bool = False
    """A yellow on top of a red: it can be protested, but keeps nobody out."""


def with_card(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    """One more card. Of those before the recent ones, only their colours are remembered."""
    cards = (*cards, card)
    old, recent = cards[:-RECENT_CARDS_MAX], cards[-RECENT_CARDS_MAX:]
    colours = dict.fromkeys(past.colour for past in old if not past.moot)
    return (*(Card(colour, period=0, protested=True) for colour in colours), *recent)


class PlayerState(Struct):
    name: str
    traits: tuple[str, ...] = ()
    strength: int = 0
    leaps: int = 0
    form: Form = "living"
    health: Health = "healthy"
    cards: tuple[Card, ...] = ()
    stunned_until: tuple[int, int] | None = None
    """The half and round at whose end the stun wears off."""
    prone: bool = False
    in_crowd: bool = False
    regeneration_spent: bool = False
    came: Health = "healthy"
    """His health when he came to the match."""
    carried: bool = False
    """His health is still what an earlier match left him with."""
    crossed_over: bool = False
    """He has died or come back to life in this match."""
    banned: bool = False
    position: str | None = None
    lasting_form: Form | None = None
    """A form that he takes with him, unlike one given on this match's sheet."""

    @property
    def stunned(self) -> bool:
        return self.stunned_until is not None

    @property
    def card(self) -> Colour | None:
        colours = [card.colour for card in self.cards if not card.moot]
        if not colours:
            return None
        return "red" if "red" in colours else "yellow"

    @property
    def available(self) -> bool:
        kept_out = self.card or self.in_crowd or self.banned
        return self.health == "healthy" and not kept_out

    @property
    def lies_injured(self) -> bool:
        """He was injured in this drive and is still on the pitch."""
        injured = self.health in ("lightly_injured", "seriously_injured")
        return injured and self.prone and self.card is None and not self.in_crowd

    @property
    def sits_out(self) -> bool:
        """An injury from his last match keeps him out of all of this one."""
        return self.carried and self.health == "seriously_injured"

    @property
    def status(self) -> Status:
        if self.banned and self.health != "dead":
            return "banned"
        if self.health != "healthy":
            return self.health
        if self.card:
            return "sent_off" if self.card == "red" else "suspended"
        if self.in_crowd:
            return "in_crowd"
        if self.stunned:
            return "stunned"
        return _UNDEAD.get(self.form, "ready")

    def has(self, trait: str) -> bool:
        """Whether the trait counts now: a stunned player has his body but not his skills."""
        return trait in self.traits and not (self.stunned and trait in SKILLS)


class Flight(Struct):
    """A player's leaps in a round. Each is known by a `leap` report, evaded tackles, or both."""

    landings: int = 0
    unreported: bool = False
    """The latest is known by an evaded tackle only, so a `leap` report now is the same one."""
    evaded_in: int = 0
    """The latest repeat in which he evaded a tackle as he took off."""
    tackled_in: int = 0
    """The repeat of the latest tackle on him, or 0 if it met his landing."""

    def reported(self) -> "Flight":
        return replace(self, landings=self.landings + (not self.unreported), unreported=False)

    def evaded(self) -> "Flight":
        if self.tackled_in <= self.evaded_in:
            return self
        return replace(self, landings=self.landings + 1, unreported=True, evaded_in=self.tackled_in)


class Deeds(Struct):
    """What a player has done in the present round or break."""

    fell: bool = False
    rose: bool = False
    stopped: bool = False
    kicked_prone: bool = False
    """He was kicked where he lay."""
    leapt: bool = False
    leaps: int = 0
    """His `leap` reports."""
    flight: Flight = Flight()
    tackled: bool = False
    landing_tackles: tuple[str, ...] = ()
    """The leaper of each."""
    repeats: frozenset[int] = frozenset()
    """The repeats of the leap phase in which he has tackled or kicked."""
    struck: bool = False
    brawled: bool = False
    attempts: frozenset[Challenge] = frozenset()


NO_DEEDS = Deeds()


class State(Struct):
    settings: Settings
    players: Mapping[str, PlayerState]
    deeds: Mapping[str, Deeds]
    stage: Stage = "scheduled"
    half: int = 0
    round: int = 0
    phase: Phase | None = None
    """The latest that the round has reached; None outside a drive."""
    period: int = 0
    """Counts the rounds and breaks that have begun."""
    half_over: bool = False
    closing: bool = False
    finished: bool = False
    score: Score = NIL
    casualties: Score = NIL
    ball: str | None = None
    ball_period: int = 0
    ball_out: bool = False
    ball_dead: bool = False
    """It came loose after this round's movement phase, and nobody has caught it since."""

    @property
    def bound_holder(self) -> str | None:
        """Unless play is strict, the ball changes hands unreported between rounds."""
        return self.ball if self.settings.strict or self.ball_period == self.period else None

    def deeds_of(self, player: str) -> Deeds:
        return self.deeds.get(player, NO_DEEDS)

    def is_down(self, player: str) -> bool:
        """He is prone and may not get up yet."""
        return self.is_felled(player) or self.is_kept_down(player)

    def is_felled(self, player: str) -> bool:
        man = self.players[player]
        return man.prone and (man.stunned or self.deeds_of(player).fell)

    def is_kept_down(self, player: str) -> bool:
        """A kick has shown that he did not get up in this round's movement phase."""
        strict = self.settings.strict
        return strict and self.players[player].prone and self.deeds_of(player).kicked_prone

    def label(self, player: str) -> str:
        """The player as a refusal names him."""
        return f"{self.players[player].name} ({player})"


LiveBench = Bench[State]


def start(settings: Json, sheets: Mapping[Side, Sheet]) -> State:
    players = {
        player_id(side, line.player["number"]): _arriving(line)
        for side, sheet in sheets.items()
        for line in sheet.lines
    }
    return State(Settings.model_validate(settings), players, deeds={})


def _arriving(line: SheetLine) -> PlayerState:
    roster = line.player
    health: Health = "dead" if line.dead else "seriously_injured" if line.missing else "healthy"
    return PlayerState(
        name=roster["name"],
        position=roster.get("position"),
        traits=tuple(roster.get("traits", ())),
        strength=roster.get("strength", 0),
        leaps=roster.get("leaps", 0),
        form=roster.get("form", "living"),
        health=health,
        regeneration_spent=line.dead,
        came=health,
        carried=health != "healthy",
        banned=line.banned,
    )
