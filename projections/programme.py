"""A league's matches in playing order, of which a page reads in full only those it shows."""

import threading
from collections.abc import Iterable, Sequence

from cachetools import LRUCache, cached

from ledger.store.database import marks
from ledger.streams import Address, Stream, match_stream
from projections.fixtures import (
    Fixtures,
    ListedMatch,
    MatchFilter,
    SeasonReader,
    Slot,
    listed_match,
)
from projections.follower import Follower, Progress
from projections.match_state import match_state, summary_of
from projections.moves import Depth
from projections.reader import Page
from projections.revisions import Revisions
from projections.under_way import UNDER_WAY

_LISTED_MAX = 4_000


class Programme(SeasonReader):
    def __init__(self, follower: Follower, fixtures: Fixtures, revisions: Revisions) -> None:
        super().__init__(follower, fixtures, revisions)
        self._listed = cached(
            LRUCache[object, ListedMatch](_LISTED_MAX),
            key=lambda stream, counted: (stream.hash, counted),
            lock=threading.Lock(),
        )(_listed)

    def of(self, league: str, team: str | None = None) -> list[Slot]:
        """By round, with the play-offs last."""
        return self._in_order(league, team) if team else self._shared(self._in_order, league)

    def page(self, league: str, after: int, limit: int, only: MatchFilter) -> Page[ListedMatch]:
        """In the order that they were scheduled."""
        items: list[ListedMatch] = []
        while room := limit - len(items):
            found, after = self._fixtures.page(league, after, room, only)
            now = self.up_to_date(league, found, counted=True)
            items += (match for match in now if only.stage in (None, match.stage))
            if len(found) < room:
                break
        return Page(items, after)

    def up_to_date(
        self, league: str, projected: Sequence[ListedMatch], *, counted: bool = False
    ) -> list[ListedMatch]:
        under_way = (match.id for match in projected if match.stage in UNDER_WAY)
        now = self.matches(league, under_way, counted=counted)
        return [now.get(match.id, match) for match in projected]

    def matches(
        self, league: str, ids: Iterable[str | None], *, counted: bool = False
    ) -> dict[str, ListedMatch]:
        """In the order asked for. Unless `counted`, one under way has no `completions` yet."""
        wanted = [match_stream(league, id) for id in ids if id]
        if not wanted:
            return {}
        self._shared(self._projected, league)
        rows = self._store.query(
            "SELECT stream, json, stage, ledger_streams.version FROM projected_matches "
            f"JOIN ledger_streams USING (stream) WHERE stream IN ({marks(wanted)})",
            wanted,
        )
        found = {
            stream: self._listed(self._ledger.repository.at_least(stream, version), counted)
            if stage in UNDER_WAY
            else ListedMatch.model_validate_json(json)
            for stream, json, stage, version in rows
        }
        return {found[stream].id: found[stream] for stream in wanted if stream in found}

    def _projected(self, league: str) -> Progress:
        return self._ready(league, depth=Depth.RESULTS)

    def _in_order(self, league: str, team: str | None = None) -> list[Slot]:
        slots = self._fixtures.slots(league, team)
        return sorted(slots, key=lambda slot: (slot.playoff, slot.league_round or 0))


def _listed(stream: Stream, counted: bool) -> ListedMatch:
    """From the match itself, at a fraction of what projecting it would cost."""
    match, state = stream.state, match_state(Address.of(stream.id).id, stream.state)
    return listed_match(match, state, summary_of(match) if counted else None)
