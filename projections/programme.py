"""A league's matches in playing order, so lightly that a page reads in full only those it shows."""

from collections.abc import Iterable
from typing import NamedTuple

from ledger.streams import match_stream
from projections.fixtures import HAS_TEAM, ListedMatch
from projections.follower import Follower
from projections.moves import Depth
from projections.reader import Reader
from projections.revisions import Revisions


class Slot(NamedTuple):
    id: str
    home: str
    away: str
    league_round: int | None
    group: str | None
    table: int | None
    playoff: int
    annulled: int
    finished: int


class Programme(Reader):
    def __init__(self, follower: Follower, revisions: Revisions) -> None:
        super().__init__(follower)
        self._shared = revisions.shared

    def of(self, league: str, team: str | None = None) -> list[Slot]:
        """By round, with the play-offs last."""
        return self._slots(league, team) if team else self._shared(self._slots, league)

    def under_way(self, league: str) -> set[str]:
        self._ready(league, depth=Depth.SCORES)
        rows = self._store.query(
            "SELECT id FROM projected_matches WHERE league = ? AND stage IN ('drive', 'break')",
            [league],
        )
        return {id for (id,) in rows}

    def matches(self, league: str, ids: Iterable[str | None]) -> dict[str, ListedMatch]:
        """A page's worth, in the order asked for."""
        wanted = [match_stream(league, id) for id in ids if id]
        if not wanted:
            return {}
        self._ready(league, depth=Depth.SCORES)
        marks = ", ".join("?" * len(wanted))
        sql = f"SELECT stream, json FROM projected_matches WHERE stream IN ({marks})"
        found: dict[str, str] = dict(self._store.query(sql, wanted))
        listed = (ListedMatch.model_validate_json(found[s]) for s in wanted if s in found)
        return {match.id: match for match in listed}

    def _slots(self, league: str, team: str | None = None) -> list[Slot]:
        self._ready(league, depth=Depth.RESULTS)
        rows = self._store.query(
            "SELECT id, home, away, league_round, group_name, table_number, playoff, annulled, "
            "stage = 'finished' FROM projected_matches WHERE league = ? "
            f"{f'AND {HAS_TEAM} ' if team else ''}"
            "ORDER BY playoff, COALESCE(league_round, 0), position",
            [league, *[league, team] * 2] if team else [league],
        )
        return list(map(Slot._make, rows))
