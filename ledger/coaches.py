"""Where a league's coaches are kept: beside its events, by team."""

from domain.league.coaches import Coach
from ledger.draft import Draft
from ledger.store.database import Store


def coach_shelf(league: str) -> str:
    return f"{league}/coaches"


def coaches_of(source: Store | Draft, league: str) -> dict[str, Coach]:
    """Never put them in a projection, where an erasure would not reach."""
    kept = source.kept(coach_shelf(league))
    return {team: Coach(**fields) for team, fields in kept.items() if fields}
