"""Where a league's coaches are kept: beside its events, by team."""

from domain.league.coaches import Coach
from domain.values import Json
from ledger.draft import Draft
from ledger.store.database import Store


def coach_shelf(league: str) -> str:
    return f"{league}/coaches"


def coaches_of(source: Store | Draft, league: str) -> dict[str, Coach]:
    """Never put them in a projection, where an erasure would not reach."""
    return _coaches(source.kept(coach_shelf(league)))


def coaches_of_teams(store: Store, league: str, teams: list[str]) -> dict[str, Coach]:
    return _coaches(store.kept(coach_shelf(league), teams)) if teams else {}


def _coaches(kept: dict[str, Json | None]) -> dict[str, Coach]:
    return {team: Coach(**fields) for team, fields in kept.items() if fields}
