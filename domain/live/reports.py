"""The reports of the live game, as a referee submits them."""

from typing import Annotated, ClassVar, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, model_validator

from domain.limits import TEAM_PLAYERS_MAX
from domain.live.events.clock import KickResult
from domain.live.events.plays import Blow, PassResult
from domain.live.roster import (
    LEVEL_MAX,
    Colour,
    Form,
    Hand,
    Harm,
    Health,
    Level,
    Traits,
    Verdict,
    trait_name,
)
from domain.play.reports import Report, example
from domain.values import Model, Name, PlayerId, ShirtNumber, Side, Text, number_of

T = TypeVar("T")

# Well above what the rules can call for, so that they get to say what is wrong.
THROWS_MAX = 16
MELEE_MAX = 2 * TEAM_PLAYERS_MAX
FACETS = ("health", "form", "card", "stunned", "prone", "in_crowd")


def _distinct(items: tuple[T, ...]) -> tuple[T, ...]:
    if len(set(items)) < len(items):
        raise ValueError("The same one is listed twice")
    return items


def _mutation(spelling: str) -> str:
    if (trait := trait_name(spelling)) not in ("hypnotic_gaze", "tentacles"):
        raise ValueError("A mutation is 'hypnotic_gaze' or 'tentacles'")
    return trait


Players = Annotated[tuple[PlayerId, ...], Field(max_length=MELEE_MAX), AfterValidator(_distinct)]
Throws = Annotated[
    tuple[Annotated[dict[PlayerId, Hand], Field(max_length=MELEE_MAX)], ...],
    Field(max_length=THROWS_MAX, description="The first throw, then the tied pairs' rethrow."),
]
Duel = Annotated[
    tuple[tuple[Hand, Hand], ...],
    Field(max_length=THROWS_MAX, description="[the attacker's hand, the victim's] for each throw."),
]
Repeat = Annotated[int, Field(ge=1, le=LEVEL_MAX, description="Which repeat of the leap phase.")]


class Beating(Model):
    """The hands of an armour test and its injury tests, or the call on them."""

    victim: PlayerId
    armour: Duel = ()
    injury: Duel = ()
    called: Harm | None = None


class HarmEntry(Beating):
    """One armour test after a fall. `by` may be left out when there is no choice."""

    by: PlayerId | None = None


HarmEntries = Annotated[tuple[HarmEntry, ...], Field(max_length=MELEE_MAX)]


class Kickoff(Report):
    """`team` kicks off. After a bad kick, `ball_to` is the receiver who is handed the ball."""

    model_config = example(type="kickoff", team="home")
    belongs_to = "break"
    may_be_late = False

    type: Literal["kickoff"]
    team: Side
    result: KickResult = "good"
    ball_to: PlayerId | None = None


class EndRound(Report):
    """The end of a round. A `goal` by that player, or a `stoppage`, also ends the drive."""

    model_config = example(type="end_round", goal="home:7")
    may_be_late = False

    type: Literal["end_round"]
    goal: PlayerId | None = None
    stoppage: bool = False


class Tackle(Report):
    """One or more tacklers against a leaper."""

    model_config = example(
        type="tackle",
        leaper="home:7",
        tacklers=["away:2"],
        throws=[{"home:7": "rock", "away:2": "paper"}],
    )

    type: Literal["tackle"]
    leaper: PlayerId
    tacklers: Annotated[Players, Field(min_length=1)]
    throws: Throws = ()
    harm: HarmEntries = ()
    repeat: Repeat = 1
    landing: bool = False
    called: Literal["tackled", "evaded"] | None = None


class Brawl(Report):
    """One melee, with the armour and injury tests of those who fall. `called` lists the fallen."""

    model_config = example(
        type="brawl",
        blows=[{"by": "home:4", "target": "away:2"}],
        throws=[{"home:4": "paper", "away:2": "rock"}],
        harm=[{"victim": "away:2", "armour": [["rock", "paper"]]}],
    )

    type: Literal["brawl"]
    blows: Annotated[
        tuple[Blow, ...], Field(min_length=1, max_length=MELEE_MAX), AfterValidator(_distinct)
    ]
    throws: Throws = ()
    harm: HarmEntries = ()
    called: Players | None = None


class Kick(Beating, Report):
    """A kick at a prone opponent."""

    model_config = example(type="kick", by="home:4", victim="away:2", armour=[["rock", "paper"]])

    type: Literal["kick"]
    by: PlayerId
    phase: Literal["brawl", "leap"] = "brawl"
    repeat: Repeat = 1


class ArmourTest(Beating, Report):
    """An armour test for any other cause. `by` may be a team-mate, or null."""

    model_config = example(
        type="armour_test", by=None, victim="away:2", cause="A trapdoor", called="stunned"
    )

    type: Literal["armour_test"]
    by: PlayerId | None = None
    cause: Text | None = None


class Crowd(Report):
    """A player runs off the pitch, and the crowd makes the injury tests."""

    model_config = example(type="crowd", player="home:7", injury=[["rock", "paper"]])

    type: Literal["crowd"]
    player: PlayerId
    injury: Duel = ()
    called: Harm | None = None


class Leap(Report):
    """A leap."""

    model_config = example(type="leap", player="home:7")

    type: Literal["leap"]
    player: PlayerId


class Fall(Report):
    """A player goes down by himself, with no test."""

    model_config = example(type="fall", player="home:7")

    type: Literal["fall"]
    player: PlayerId


class StandUp(Report):
    """A prone player gets up."""

    model_config = example(type="stand_up", player="home:7")

    type: Literal["stand_up"]
    player: PlayerId


class Ball(Report):
    """Who holds the ball, or null for a loose ball."""

    model_config = example(type="ball", player="home:7")

    type: Literal["ball"]
    player: PlayerId | None = None


class Pass(Report):
    """A pass. One that is caught names its `catcher`, of either team."""

    model_config = example(type="pass", thrower="home:1", result="caught", catcher="home:7")

    type: Literal["pass"]
    thrower: PlayerId
    result: PassResult
    catcher: PlayerId | None = None


class Mutation(Report):
    """`hypnotic_gaze` or `tentacles`, used before a tackle. It is only recorded."""

    model_config = example(type="mutation", player="away:2", target="home:7", mutation="tentacles")

    type: Literal["mutation"]
    player: PlayerId
    target: PlayerId
    mutation: Annotated[str, Field(max_length=64), AfterValidator(_mutation)]


class Card(Report):
    """A yellow or red card, in a drive or a break."""

    model_config = example(type="card", player="home:4", colour="red", reason="A secret weapon")
    belongs_to = "either"

    type: Literal["card"]
    player: PlayerId
    colour: Colour
    reason: Text | None = None


class AgainstReferee(Report):
    """One throw against the referee, for a player."""

    belongs_to: ClassVar[Literal["drive", "break", "either"]] = "break"

    player: PlayerId
    hands: Annotated[tuple[Hand, ...], Field(max_length=2)] = Field(
        (), description="[the challenger's hand, the referee's]"
    )
    called: Verdict | None = None


class Protest(AgainstReferee):
    """An assistant challenges the player's latest card, at once."""

    model_config = example(type="protest", player="home:4", hands=["rock", "scissors"])
    belongs_to = "either"

    type: Literal["protest"]


class Loophole(AgainstReferee):
    """An attempt in a break to have a red card lifted."""

    model_config = example(type="loophole", player="home:4", hands=["rock", "scissors"])

    type: Literal["loophole"]


class Treat(AgainstReferee):
    """An attempt in a break to heal a seriously injured player."""

    model_config = example(type="treat", player="away:2", hands=["rock", "rock"])

    type: Literal["treat"]


class Regenerate(AgainstReferee):
    """The one throw of a dead player who has `regeneration`."""

    model_config = example(type="regenerate", player="away:2", hands=["paper", "rock"])

    type: Literal["regenerate"]


class Raise(AgainstReferee):
    """An attempt in a break to raise a dead player."""

    model_config = example(type="raise", player="away:2", hands=["paper", "rock"])

    type: Literal["raise"]
    as_: Literal["zombie", "mummy", "vampire"] | None = Field(None, alias="as")


class SheetChange(Report):
    """A late substitute, who needs a `name`, or roster fields changed for this match."""

    model_config = example(type="sheet", player="home:12", name="Late Lasse", traits=["dodger"])
    belongs_to = "either"
    kind = "sheet"

    type: Literal["sheet"]
    player: PlayerId
    number: ShirtNumber | None = None
    name: Name | None = None
    traits: Traits | None = None
    strength: Level | None = None
    leaps: Level | None = None
    form: Form | None = None

    @model_validator(mode="after")
    def _keeps_his_number(self) -> Self:
        if self.number not in (None, number_of(self.player)):
            raise ValueError(f"The number {self.number} is not that of {self.player}")
        return self


class Decree(Report):
    """A panel sets a player's facets outright. `card: null` clears his cards."""

    model_config = example(type="decree", player="away:2", health="healthy", reason="Wrong man.")
    belongs_to = "either"
    kind = "sheet"
    panel_only = True

    type: Literal["decree"]
    player: PlayerId
    reason: Text
    health: Health | None = None
    form: Form | None = None
    card: Colour | None = None
    stunned: bool | None = None
    prone: bool | None = None
    in_crowd: bool | None = None

    @property
    def clears_cards(self) -> bool:
        return self.card is None and "card" in self.model_fields_set

    @model_validator(mode="after")
    def _sets_a_facet(self) -> Self:
        if not self.clears_cards and all(getattr(self, facet) is None for facet in FACETS):
            raise ValueError(f"A decree sets at least one of {', '.join(FACETS)}")
        return self


Attempt = Loophole | Treat | Regenerate | Raise
