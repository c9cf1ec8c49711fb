"""What every reader of the projections does: wait for the follower, and page."""

from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from domain.league.league import League
from domain.league.team import Team
from domain.values import Model
from ledger.streams import match_stream, not_found, team_stream
from projections.follower import Follower, Progress
from projections.moves import Depth
from projections.projection import Projection
from projections.under_way import unprojected

Item = TypeVar("Item")
Listed = TypeVar("Listed", bound=Model)


class Page(NamedTuple, Generic[Item]):
    items: list[Item]
    next: int
    """The `after` of the following page. An empty page is the end."""


class Reader:
    """Reads the projections, once what it needs of them has caught up with the log."""

    def __init__(self, follower: Follower) -> None:
        self._ledger = follower.ledger
        self._store = follower.ledger.store
        self._follower = follower

    def _ready(
        self,
        league: str | None,
        match: str | None = None,
        depth: Depth = Depth.PLAYS,
        team: str | None = None,
    ) -> Progress:
        """Project every result, and at a greater depth the plays of this match, team or league."""
        if league is not None:
            self._ledger.check_exists(match_stream(league, match) if match else league)
        progress = self._follower.catch_up(Depth.RESULTS)
        if league is None or depth is Depth.RESULTS:
            return progress
        self._follower.catch_up_with(unprojected(self._store, league, match, team))
        return self._follower.progress()._replace(position=progress.position)

    def _league(self, league: str) -> League:
        state: League = self._ledger.read(league).state
        return state

    def _team(self, league: str, team: str) -> Team:
        state: Team = self._ledger.read(stream := team_stream(league, team)).state
        if state.removed:
            raise not_found(stream)
        return state

    def _since(self, projection: Projection, league: str, revision: int) -> list[str]:
        """The `json` of the rows that were written after that revision."""
        rows = self._store.query(
            f"SELECT json FROM {projection.table} WHERE league = ? AND revision > ? "
            "ORDER BY position + 0",  # The sum steers the planner to the other index.
            [league, revision],
        )
        return [json for (json,) in rows]

    def _page(
        self,
        model: type[Listed],
        projection: Projection,
        after: int,
        limit: int,
        league: str | None = None,
        match: str | None = None,
        conditions: Mapping[str, Sequence[object]] | None = None,
        depth: Depth = Depth.PLAYS,
        **filters: object,
    ) -> Page[Listed]:
        """`filters` are columns' values. `conditions` are further SQL, each with its values."""
        # A stream may be projected ahead of the rest; paging into that would skip others' rows.
        complete_to = self._ready(league, match, depth).position
        named = {"league": league, "match_id": match, **filters}
        wanted = {f"{column} = ?": [value] for column, value in named.items() if value is not None}
        wanted |= {condition: list(values) for condition, values in (conditions or {}).items()}
        # The sum keeps the planner from walking the whole range, where a condition finds less.
        at = "position + 0" if conditions else "position"
        rows = self._store.query(
            f"SELECT position, json FROM {projection.table} "
            f"WHERE {at} > ? AND {at} <= ? "
            f"{''.join(f'AND {condition} ' for condition in wanted)}ORDER BY position LIMIT ?",
            [after, complete_to, *chain(*wanted.values()), limit],
        )
        items = [model.model_validate_json(json) for _, json in rows]
        return Page(items, rows[-1][0] if rows else after)
