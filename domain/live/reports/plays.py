"""The reports of play on the pitch, as a referee submits them."""

from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, model_validator

from domain.limits import MELEE_MAX, THROWS_MAX, WORD_CHARS_MAX
from domain.live.events.clock import KickResult
from domain.live.events.plays import PassResult
from domain.live.reports.left_out import OptionalText, null_means
from domain.live.roster import LEVEL_MAX, Hand, Harm, trait_name
from domain.messages import _
from domain.play.phases import Phase
from domain.play.reports import Report, example
from domain.values import Model, PlayerId, Side

T = TypeVar("T")


def _distinct(items: tuple[T, ...]) -> tuple[T, ...]:
    if len(set(items)) < len(items):
        raise ValueError(_("The same one is listed twice"))
    return items


def _mutation(spelling: str) -> str:
    if (trait := trait_name(spelling)) not in ("hypnotic_gaze", "tentacles"):
        raise ValueError(_("A mutation is 'hypnotic_gaze' or 'tentacles'"))
    return trait


Players = Annotated[tuple[PlayerId, ...], Field(max_length=MELEE_MAX), AfterValidator(_distinct)]
Throws = Annotated[
    tuple[Annotated[dict[PlayerId, Hand], Field(max_length=MELEE_MAX)], ...],
    Field(max_length=THROWS_MAX, description="The first throw, then the tied pairs' rethrow."),
    null_means(()),
]
Duel = Annotated[
    tuple[tuple[Hand, Hand], ...],
    Field(max_length=THROWS_MAX, description="[the attacker's hand, the victim's] for each throw."),
    null_means(()),
]
Repeat = Annotated[
    int, Field(ge=1, le=LEVEL_MAX, description="Which repeat of the leap phase."), null_means(1)
]
Flag = Annotated[bool, null_means(False)]


class Beating(Model):
    """The hands of an armour test and its injury tests, or the call on them."""

    victim: PlayerId
    armour: Duel = ()
    injury: Duel = ()
    called: Harm | None = None


class HarmEntry(Beating):
    """One armour test after a fall. `by` is needed only if several could make it."""

    by: PlayerId | None = None


HarmEntries = Annotated[tuple[HarmEntry, ...], Field(max_length=MELEE_MAX), null_means(())]


class Kickoff(Report):
    """`team` kicks off. After a bad kick, `ball_to` is the receiver who is handed the ball."""

    model_config = example(type="kickoff", team="home")
    belongs_to = "break"
    may_be_late = False

    type: Literal["kickoff"]
    team: Side
    result: Annotated[KickResult, null_means("good")] = "good"
    ball_to: PlayerId | None = None


class EndRound(Report):
    """The end of a round. A `goal` by that player, or a `stoppage`, also ends the drive."""

    model_config = example(type="end_round", goal="home:7")
    may_be_late = False

    type: Literal["end_round"]
    goal: PlayerId | None = None
    stoppage: Flag = False


class Tackle(Report):
    """One or more tacklers against a leaper."""

    model_config = example(
        type="tackle",
        leaper="home:7",
        tacklers=["away:2"],
        throws=[{"home:7": "rock", "away:2": "paper"}],
    )
    in_phase = "leap"

    type: Literal["tackle"]
    leaper: PlayerId
    tacklers: Annotated[Players, Field(min_length=1)]
    throws: Throws = ()
    harm: HarmEntries = ()
    repeat: Repeat = 1
    landing: Flag = False
    called: Literal["tackled", "evaded"] | None = None


class Blow(Model):
    """One player strikes another."""

    by: PlayerId
    target: PlayerId


class Brawl(Report):
    """One melee, with the armour and injury tests of those who fall. `called` lists the fallen."""

    model_config = example(
        type="brawl",
        blows=[{"by": "home:4", "target": "away:2"}],
        throws=[{"home:4": "paper", "away:2": "rock"}],
        harm=[{"victim": "away:2", "armour": [["rock", "paper"]]}],
    )
    in_phase = "brawl"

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
    phase: Annotated[Literal["brawl", "leap"], null_means("brawl")] = "brawl"
    repeat: Repeat = 1

    def phase_of(self) -> Phase:
        return self.phase


class ArmourTest(Beating, Report):
    """An armour test for any other cause. `by` may be a team-mate, or null."""

    model_config = example(
        type="armour_test", by=None, victim="away:2", cause="A trapdoor", called="stunned"
    )

    type: Literal["armour_test"]
    by: PlayerId | None = None
    cause: OptionalText = None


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
    in_phase = "leap"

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
    in_phase = "movement"

    type: Literal["stand_up"]
    player: PlayerId


class Stop(Report):
    """SEIS: a player stops another with a touch and a shout."""

    model_config = example(type="stop", by="away:2", target="home:7")
    in_phase = "movement"

    type: Literal["stop"]
    by: PlayerId
    target: PlayerId


class Ball(Report):
    """Who holds the ball, or null for a loose ball, which is `out` if it left the pitch."""

    model_config = example(type="ball", player="home:7")

    type: Literal["ball"]
    player: PlayerId | None = None
    out: Flag = False

    @model_validator(mode="after")
    def _held_or_out(self) -> Self:
        if self.out and self.player:
            raise ValueError(_("Nobody holds a ball that is out"))
        return self

    def phase_of(self) -> Phase | None:
        return "movement" if self.player else None


class Pass(Report):
    """A pass. One that is caught names its `catcher`, of either team."""

    model_config = example(type="pass", thrower="home:1", result="caught", catcher="home:7")
    in_phase = "pass"

    type: Literal["pass"]
    thrower: PlayerId
    result: PassResult
    catcher: PlayerId | None = None


class BallReturn(Report):
    """The referees throw back a ball that went out. It may go out again."""

    model_config = example(type="ball_return", result="caught", catcher="home:7")
    in_phase = "pass"

    type: Literal["ball_return"]
    result: PassResult
    catcher: PlayerId | None = None


class Mutation(Report):
    """`hypnotic_gaze` or `tentacles`, used before a tackle. It is only recorded."""

    model_config = example(type="mutation", player="away:2", target="home:7", mutation="tentacles")
    in_phase = "leap"

    type: Literal["mutation"]
    player: PlayerId
    target: PlayerId
    mutation: Annotated[str, Field(max_length=WORD_CHARS_MAX), AfterValidator(_mutation)]
