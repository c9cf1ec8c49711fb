"""The small values that everything else is made of."""

from contextlib import suppress
from datetime import date, datetime
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from domain.limits import (
    MATCH_EVENTS_MAX,
    MATCH_EVENTS_RESERVED,
    NAME_CHARS_MAX,
    OBJECT_FIELDS_MAX,
    TEXT_CHARS_MAX,
    WORD_CHARS_MAX,
)
from domain.messages import _

ID_PATTERN = r"^[A-Za-z0-9_-]{1,64}$"

Json = dict[str, Any]
Fields = Annotated[Json, Field(max_length=OBJECT_FIELDS_MAX)]
"""An object in a request that another model reads next, once the ruleset is known."""
Id = Annotated[str, Field(pattern=ID_PATTERN)]
Name = Annotated[str, Field(min_length=1, max_length=NAME_CHARS_MAX, pattern=r"\S")]
Text = Annotated[str, Field(min_length=1, max_length=TEXT_CHARS_MAX, pattern=r"\S")]
Count = Annotated[int, Field(ge=0, le=999)]
# Each goal and casualty is an event, so no match can count more.
MatchCount = Annotated[int, Field(ge=0, le=MATCH_EVENTS_MAX + MATCH_EVENTS_RESERVED)]
ShirtNumber = Annotated[int, Field(ge=0, le=999)]
LeagueRound = Annotated[int, Field(ge=0, le=100_000)]
PlayerId = Annotated[str, Field(pattern=r"^(home|away):(0|[1-9][0-9]{0,2})$", examples=["home:7"])]
Side = Literal["home", "away"]
Role = Literal["commissioner", "referee", "panel", "coach"]

SIDES: tuple[Side, Side] = ("home", "away")
_OTHER_SIDE = {"home": "away", "away": "home"}


def is_instant(text: str) -> bool:
    """A time with its offset. Pydantic's own type would take "1700000000" for one as well."""
    with suppress(ValueError):
        return datetime.fromisoformat(text.upper()).tzinfo is not None
    return False


def _day_or_instant(text: str) -> str:
    with suppress(ValueError):
        return date.fromisoformat(text).isoformat()
    if is_instant(text):
        return text
    raise ValueError(
        _("A date is a day, like '2026-05-01', or a time and offset, like '2026-05-01T19:00+02:00'")
    )


MatchDate = Annotated[str, Field(max_length=WORD_CHARS_MAX), AfterValidator(_day_or_instant)]
TableNumber = Annotated[int, Field(ge=0, le=100_000)]


class Model(BaseModel):
    """A frozen value that refuses fields it does not know."""

    model_config = ConfigDict(frozen=True, extra="forbid")


def example(**fields: Any) -> ConfigDict:
    """A model's example for the OpenAPI document: `model_config = example(id=..., ...)`."""
    return ConfigDict(json_schema_extra={"examples": [fields]})


class Score(Model):
    """A count for each side."""

    home: MatchCount
    away: MatchCount

    def of(self, side: Side) -> int:
        return self.home if side == "home" else self.away

    def plus(self, side: Side) -> "Score":
        return self.model_copy(update={side: self.of(side) + 1})

    @property
    def leader(self) -> Side | None:
        if self.home == self.away:
            return None
        return "home" if self.home > self.away else "away"

    def __str__(self) -> str:
        return f"{self.home}–{self.away}"


NIL = Score(home=0, away=0)


def is_panel(role: Role) -> bool:
    """Whether the role has a panel's rights. The others have a referee's."""
    return role in ("panel", "commissioner")


class Actor(NamedTuple):
    """Who writes: a token's id, never a person's name, since events are public for ever."""

    id: str
    role: Role
    team: str | None = None
    """A coach's."""

    @property
    def is_panel(self) -> bool:
        return is_panel(self.role)


def opponent(side: Side) -> Side:
    return "away" if side == "home" else "home"


def player_id(side: Side, number: int) -> str:
    return f"{side}:{number}"


def side_of(player: str) -> Side:
    return "home" if player.startswith("home") else "away"


def number_of(player: str) -> int:
    return int(player.partition(":")[2])


def ends_changed(value: Any) -> Any:
    """With home for away and away for home: in fields, in sides, and in players like `home:7`."""
    match value:
        case dict():
            return {ends_changed(name): ends_changed(item) for name, item in value.items()}
        case list():
            return list(map(ends_changed, value))
        case str():
            side, colon, number = value.partition(":")
            return _OTHER_SIDE.get(side, side) + colon + number
        case _:
            return value
