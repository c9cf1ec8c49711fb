"""The reports from the sideline: cards, challenges to the referee, sheets and decrees."""

from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, ValidationInfo, field_validator, model_validator

from domain.live.reports.left_out import OptionalText, null_means
from domain.live.roster import (
    IN_EITHER_LANGUAGE,
    Colour,
    Hand,
    Health,
    Level,
    Offence,
    SpeltForm,
    Traits,
    Verdict,
)
from domain.messages import _
from domain.play.reports import Report, example
from domain.values import Name, PlayerId, ShirtNumber, Text, number_of

FACETS = ("health", "form", "card", "stunned", "prone", "in_crowd")


class Card(Report):
    """A yellow or red card, in a drive, in a break or before the kick-off."""

    model_config = example(type="card", player="home:4", colour="red", offence="weapon_used")
    belongs_to = "either"

    type: Literal["card"]
    player: PlayerId
    offence: Offence | None = None
    colour: Colour | None = Field(
        None,
        validate_default=True,
        description="May be left to the `offence`.",
        json_schema_extra={"x-usual": True},
    )
    reason: OptionalText = None

    @field_validator("colour")
    @classmethod
    def _given_or_implied(cls, colour: Colour | None, info: ValidationInfo) -> Colour | None:
        # An offence that is misspelt is not in `data`, and has an error of its own.
        if colour is None and info.data.get("offence", "misspelt") is None:
            raise ValueError(_("A card needs its colour, or the offence that earned it"))
        return colour

    def needs_break(self) -> bool:
        return self.offence in ("dugout", "scuffle")


class AgainstReferee(Report):
    """One throw against the referee, for a player."""

    belongs_to: ClassVar[Literal["drive", "break", "either"]] = "break"

    player: PlayerId
    hands: Annotated[tuple[Hand, ...], Field(max_length=2), null_means(())] = Field(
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
    as_: Annotated[Literal["zombie", "mummy", "vampire"], IN_EITHER_LANGUAGE] | None = Field(
        None, alias="as"
    )


class SheetChange(Report):
    """A late substitute, who needs a `name`, or roster fields changed for this match."""

    model_config = example(type="sheet", player="home:12", name="Late Lasse", traits=["dodger"])
    belongs_to = "either"
    kind = "sheet"

    type: Literal["sheet"]
    player: PlayerId
    number: ShirtNumber | None = None
    name: Name | None = None
    position: Name | None = None
    traits: Traits | None = None
    strength: Level | None = None
    leaps: Level | None = None
    form: SpeltForm | None = None

    @model_validator(mode="after")
    def _keeps_his_number(self) -> Self:
        if self.number not in (None, number_of(self.player)):
            raise ValueError(
                _(
                    "The number {number} is not that of {player}",
                    number=self.number,
                    player=self.player,
                )
            )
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
    form: SpeltForm | None = None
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
            raise ValueError(_("A decree sets at least one of {fields}", fields=", ".join(FACETS)))
        return self


Attempt = Loophole | Treat | Regenerate | Raise
