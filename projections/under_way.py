"""The matches under way. Only their rows can be behind once the results are projected."""

from ledger.store.database import Store, marks
from ledger.streams import match_stream

UNDER_WAY = ("drive", "break")
IS_UNDER_WAY = f"stage IN ({marks(UNDER_WAY)})"
# A union, so that each side is found by its own index.
HAS_TEAM = (
    "position IN (SELECT position FROM projected_matches WHERE league = ? AND home = ? "
    "UNION ALL SELECT position FROM projected_matches WHERE league = ? AND away = ?)"
)
_IS_BEHIND = (
    "COALESCE((SELECT version FROM projected_versions WHERE stream = projected_matches.stream), 0) "
    "< (SELECT version FROM ledger_streams WHERE stream = projected_matches.stream)"
)


def unprojected(store: Store, league: str, match: str | None, team: str | None) -> list[str]:
    """The streams that have new plays: of that match, or else that team, or else the league."""
    if match:
        among, values = "stream = ?", [match_stream(league, match)]
    elif team:
        among, values = f"league = ? AND {HAS_TEAM}", [league, league, team, league, team]
    else:
        among, values = f"league = ? AND {IS_UNDER_WAY}", [league, *UNDER_WAY]
    query = f"SELECT stream FROM projected_matches WHERE {among} AND {_IS_BEHIND}"
    return [stream for (stream,) in store.query(query, values)]
