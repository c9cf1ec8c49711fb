"""Paged lists: leagues, teams, matches, disputes and the audit trail."""

from typing import Generic, NamedTuple, TypeVar

from domain.values import Model
from ledger.application import Journal
from ledger.streams import match_stream
from projections.follower import Follower, Progress
from projections.models import AuditEntry, ListedDispute, ListedLeague, ListedMatch, ListedTeam

Item = TypeVar("Item")
Listed = TypeVar("Listed", bound=Model)


class Page(NamedTuple, Generic[Item]):
    items: list[Item]
    next: int
    """The `after` of the following page. An empty page is the end."""


class Reader:
    """Reads the projections, always after they have caught up with the log."""

    def __init__(self, ledger: Journal, follower: Follower) -> None:
        self._ledger = ledger
        self._store = ledger.store
        self._follower = follower

    def _ready(self, league: str | None, match: str | None = None) -> Progress:
        if league is not None:
            self._ledger.check_exists(match_stream(league, match) if match else league)
        return self._follower.catch_up()


class Lists(Reader):
    def leagues(self, after: int, limit: int) -> Page[ListedLeague]:
        return self._page(ListedLeague, "projected_leagues", after, limit)

    def teams(self, league: str, after: int, limit: int) -> Page[ListedTeam]:
        return self._page(ListedTeam, "projected_teams", after, limit, league)

    def matches(self, league: str, after: int, limit: int) -> Page[ListedMatch]:
        return self._page(ListedMatch, "projected_matches", after, limit, league)

    def disputes(
        self,
        league: str,
        after: int,
        limit: int,
        match: str | None = None,
        open: bool | None = None,
    ) -> Page[ListedDispute]:
        flag = None if open is None else int(open)
        return self._page(
            ListedDispute, "projected_disputes", after, limit, league, match, open=flag
        )

    def audit(
        self, league: str, after: int, limit: int, match: str | None = None, kind: str | None = None
    ) -> Page[AuditEntry]:
        return self._page(AuditEntry, "projected_audit", after, limit, league, match, kind=kind)

    def _page(
        self,
        model: type[Listed],
        table: str,
        after: int,
        limit: int,
        league: str | None = None,
        match: str | None = None,
        **filters: object,
    ) -> Page[Listed]:
        # A stream may be projected ahead of the rest; paging into that would skip others' rows.
        complete_to = self._ready(league, match).position
        named = {"league": league, "match_id": match, **filters}
        wanted = {column: value for column, value in named.items() if value is not None}
        rows = self._store.query(
            f"SELECT position, json FROM {table} WHERE position > ? AND position <= ? "
            f"{''.join(f'AND {column} = ? ' for column in wanted)}ORDER BY position LIMIT ?",
            [after, complete_to, *wanted.values(), limit],
        )
        items = [model.model_validate_json(json) for _, json in rows]
        return Page(items, rows[-1][0] if rows else after)
