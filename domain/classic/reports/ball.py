"""The reports that move the ball."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from domain.classic.edition import PassOutcome
from domain.classic.pitch import AimedSquare, Direction, PitchSquare, Range
from domain.classic.reports.dice import (
    CatchRoll,
    Deviation,
    Die,
    Harm,
    Interception,
    Roll,
    Scatter,
    Step,
    ThrowIn,
)
from domain.classic.reports.plays import Play, Players
from domain.limits import LISTED_PLAYERS_MAX, ROLLS_OF_A_KIND_MAX
from domain.play.reports import example
from domain.values import PlayerId, Side, side_of

_Bounded = Field(max_length=ROLLS_OF_A_KIND_MAX)
Holder = Annotated[str, Field(pattern=r"^((home|away):(0|[1-9][0-9]{0,2})|nobody)$")]


class BallAction(Play):
    """An action that ends with the ball leaving a player's hands: his move, and its way after."""

    model_config = ConfigDict(serialize_by_alias=True)

    thrower: PlayerId
    receiver: PlayerId | None = Field(None, description="Who stands in the target square.")
    origin: PitchSquare | None = Field(None, alias="from", description="Where the action starts.")
    to: AimedSquare | None = None

    squares: Annotated[dict[PlayerId, PitchSquare], Field(max_length=LISTED_PLAYERS_MAX)] = Field(
        {}, description="Where the other players are, as far as they matter."
    )
    down: Players | None = Field(
        None, description="Who is prone or stunned; as last reported, if left out."
    )
    distracted: Players = Field((), description="Who stands, but has lost his tackle zone.")
    ball: PitchSquare | None = Field(None, description="Where the ball lies, if it is loose.")

    stand_up: Roll | None = Field(None, description="Rolled only with MA under 3.")
    steps: Annotated[tuple[Step, ...], _Bounded] = ()
    harm: Harm | None = Field(None, description="The dice against him, if he falls on the way.")

    catches: Annotated[tuple[CatchRoll, ...], _Bounded] = ()
    bounces: Annotated[tuple[Direction, ...], _Bounded] = ()
    throw_ins: Annotated[tuple[ThrowIn, ...], _Bounded] = ()
    held_by: Holder | None = Field(
        None, description="The call on who has the ball at rest: a player, or `nobody`."
    )

    def turn_of(self) -> Side | None:
        return self.turn or side_of(self.thrower)


class Pass(Die, BallAction):
    """A Pass action, from squares and dice, from counts, or from the outcome alone."""

    model_config = example(
        **{"type": "pass", "thrower": "home:1", "from": [10, 7], "to": [14, 7], "d6": 4},
        receiver="home:2",
        catches=[{"d6": 4, "tackle_zones": 1}],
    )

    type: Literal["pass"]
    range: Range | None = Field(None, description="In place of `from` and `to`.")
    hail_mary: bool = False
    dump_off: bool = Field(False, description="Thrown in the opponents' turn, as no action.")
    interception: Interception | None = None
    scatter: Scatter = ()
    deviation: Deviation | None = None
    called: PassOutcome | None = None
    completion: bool | None = Field(None, description="The call on whether it is a completion.")

    def turn_of(self) -> Side | None:
        return self.turn if self.dump_off else super().turn_of()


class HandOff(BallAction):
    """A Hand-off action: a move, and the receiver's catch."""

    model_config = example(
        type="hand_off", thrower="home:1", receiver="home:2", catches=[{"d6": 3}]
    )

    type: Literal["hand_off"]
    receiver: PlayerId


class LooseBallRoll(Roll, Play):
    """A pick-up, or a catch of a kick or a bounce, outside a Pass or Hand-off action."""

    model_config = example(type="pick_up", player="home:1", d6=3, tackle_zones=1)

    type: Literal["pick_up", "catch"]
    player: PlayerId
    after: Literal["bounce", "kickoff", "throw_in", "scatter"] = Field(
        "bounce", description="What brought the ball to a catcher."
    )
    secure: bool = Field(False, description="The pick-up is a Secure the Ball action.")


class Ball(Play):
    """Who has the ball now: a player, or null for a loose ball."""

    model_config = example(type="ball", player="home:1")

    type: Literal["ball"]
    player: PlayerId | None
