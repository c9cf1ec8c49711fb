"""A match as the table and the draw see it."""

from collections.abc import Sequence
from itertools import compress
from operator import is_not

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
    completions: tuple[int, int] = (0, 0)
    played_score: tuple[int, int] | None = None
    """Where it stood when a side conceded. The score itself may be the ruleset's award."""
    awarded: bool = False
    """A panel gave the score, which outranks what the league credits for a match given up."""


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
    provisional: bool = False
    """It is under an open dispute, or a coach's result is yet to be confirmed."""
    version: int = 0
    begun: bool = False
    """It has kicked off or is finished."""


def teams_of(fixtures: Sequence[Fixture]) -> set[str]:
    return {fixture.home for fixture in fixtures} | {fixture.away for fixture in fixtures}


def changes(old: Sequence[Fixture], new: Sequence[Fixture]) -> tuple[list[Fixture], list[Fixture]]:
    """Those to take from `old`, and those to put in their places, to make it `new`."""
    differs = list(map(is_not, old, new))
    return [*compress(old, differs), *old[len(new) :]], [*compress(new, differs), *new[len(old) :]]
