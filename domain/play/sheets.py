"""What a team brings to a match, and what the match leaves on it."""

from pydantic import Field

from domain.structs import Struct
from domain.values import Json, Model, Name, ShirtNumber


class RosterPlayer(Model):
    """A line of a roster. Each ruleset adds its own fields."""

    number: ShirtNumber
    name: Name
    position: Name | None = Field(None, exclude_if=lambda position: position is None)


class SheetLine(Struct):
    """A player as he comes to a match. `player` holds the ruleset's roster fields."""

    player: Json
    career: int = 1
    """Which wearer of the number he is."""
    dead: bool = False
    missing: bool = False
    """An injury keeps him out of this match."""
    injuries: tuple[str, ...] = ()
    """The lasting injuries of his career so far."""
    banned: bool = False

    @property
    def number(self) -> int:
        return int(self.player["number"])


class Sheet(Struct):
    """A team as it comes to a match."""

    name: str
    lines: tuple[SheetLine, ...] = ()


class Fate(Struct):
    """What a match changed for one player. One for whom nothing changed has no fate."""

    number: int
    dead: bool | None = None
    """True if he ends it dead; False if he was brought back; None if neither came up."""
    form: str | None = None
    misses_next: bool = False
    injuries: tuple[str, ...] = ()
    losses: dict[str, int] = {}
    """Roster fields that go down, and by how much. A target number worsens by going up: -1."""
    recruit: Json | None = None
    """The roster fields of a player whom the match added to the team."""
