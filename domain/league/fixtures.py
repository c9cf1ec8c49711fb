"""A match as the table and the draw see it."""

from domain.structs import Struct
from domain.values import Side


class Outcome(Struct):
    """How a match ended. Casualties are those that a side inflicted."""

    home_score: int
    away_score: int
    home_casualties: int = 0
    away_casualties: int = 0
    winner: Side | None = None
    """Not always the side ahead: one that concedes loses whatever the score."""
    conceded: Side | None = None
    forfeited: tuple[Side, ...] = ()


class Fixture(Struct):
    """A match of the league. Annulled matches are no fixtures."""

    id: str
    home: str
    away: str
    outcome: Outcome | None = None
    """None until the match is finished."""
    league_round: int | None = None
    group: str | None = None
    playoff: bool = False
    disputed: bool = False
    version: int = 0
