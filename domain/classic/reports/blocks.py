"""The report of a block."""

from typing import Annotated, Literal

from pydantic import Field

from domain.classic.reports.dice import Harm, SecondTry
from domain.classic.reports.plays import Play
from domain.classic.roster import Characteristic, Few
from domain.play.reports import example
from domain.values import PlayerId, Side, side_of

_DICE_MAX = 3

Face = Literal["player_down", "both_down", "push_back", "stumble", "pow"]
Faces = Annotated[tuple[Face, ...], Field(max_length=_DICE_MAX)]
BlockOutcome = Literal[
    "blocker_down", "both_down", "target_down", "pushed", "nobody_down", "wrestled"
]


class BlockReroll(SecondTry):
    """A second roll of the block dice, whose result stands."""

    faces: Faces = Field((), description="All of them, as they then lie.")


class Block(Play):
    """One roll of the block dice, and the harm that comes of it."""

    model_config = example(
        type="block",
        by="home:4",
        target="away:2",
        assists=1,
        faces=["push_back", "pow"],
        chosen="pow",
        target_harm={"armour": [2, 3]},
    )

    type: Literal["block"]
    by: PlayerId
    target: PlayerId

    strength: Characteristic | None = Field(None, description="The blocker's, if not his ST.")
    target_strength: Characteristic | None = None
    assists: Few = 0
    defending_assists: Few = 0
    dice: Annotated[int, Field(ge=1, le=_DICE_MAX)] | None = Field(
        None, description="How many, in place of the strengths and assists."
    )
    uphill: bool = Field(False, description="With `dice`: the target is the stronger.")

    faces: Faces = ()
    reroll: BlockReroll | None = None
    chosen: Face | None = Field(None, description="Needed where the faces differ.")
    wrestle: bool | None = Field(
        None, description="Whether Wrestle is used; if left out, by an owner who lacks Block."
    )
    called: BlockOutcome | None = None

    crowd: bool = Field(False, description="The target is pushed off the pitch.")
    target_harm: Harm | None = None
    blocker_harm: Harm | None = None

    def turn_of(self) -> Side | None:
        return self.turn or side_of(self.by)
