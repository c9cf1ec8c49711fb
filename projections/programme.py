"""A league's matches in playing order, of which a page reads in full only those it shows."""

import threading
from collections.abc import Iterable
from operator import attrgetter

from cachetools import LRUCache, cached

from ledger.store.database import marks
from ledger.streams import Address, Stream, match_stream
from projections.fixtures import UNDER_WAY, Fixtures, ListedMatch, SeasonReader, Slot, listed_match
from projections.follower import Follower, Progress
from projections.match_state import match_state
from projections.moves import Depth
from projections.revisions import Revisions

_LISTED_MAX = 2_000


class Programme(SeasonReader):
    def __init__(self, follower: Follower, fixtures: Fixtures, revisions: Revisions) -> None:
        super().__init__(follower, fixtures, revisions)
        self._listed = cached(
            LRUCache[str, ListedMatch](_LISTED_MAX), key=attrgetter("hash"), lock=threading.Lock()
        )(_listed)

    def of(self, league: str, team: str | None = None) -> list[Slot]:
        """By round, with the play-offs last."""
        return self._in_order(league, team) if team else self._shared(self._in_order, league)

    def matches(self, league: str, ids: Iterable[str | None]) -> dict[str, ListedMatch]:
        """A page's worth, in the order asked for. One under way may have no `completions` yet."""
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
            stream: self._listed(self._ledger.repository.at_least(stream, version))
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


def _listed(stream: Stream) -> ListedMatch:
    """From the match itself, at a tenth of what projecting it would cost."""
    return listed_match(stream.state, match_state(Address.of(stream.id).id, stream.state), None)
