"""A league's matches in playing order, so lightly that a page reads in full only those it shows."""

import threading
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from cachetools import LRUCache, cached

from ledger.store.database import marks
from ledger.streams import Address, Stream, match_stream
from projections.fixtures import HAS_TEAM, ListedMatch, listed_match
from projections.follower import Follower, Progress
from projections.match_state import match_state
from projections.moves import Depth
from projections.reader import Reader
from projections.revisions import Revisions

_LEAGUES_CACHED_MAX, _LISTED_MAX = 32, 2_000
_UNDER_WAY = ("drive", "break")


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
    under_way: int


class _Known(NamedTuple):
    progress: Progress
    slots: dict[str, Slot]
    """In the order that they were scheduled."""


class Programme(Reader):
    def __init__(self, follower: Follower, revisions: Revisions) -> None:
        super().__init__(follower)
        self._shared = revisions.shared
        self._known: LRUCache[str, _Known] = LRUCache(_LEAGUES_CACHED_MAX)
        self._lock = threading.Lock()
        self._listed = cached(
            LRUCache[str, ListedMatch](_LISTED_MAX), key=attrgetter("hash"), lock=threading.Lock()
        )(_listed)

    def of(self, league: str, team: str | None = None) -> list[Slot]:
        """By round, with the play-offs last."""
        if team is None:
            return self._shared(self._all, league)
        self._ready(league, depth=Depth.RESULTS)
        return _in_order(self._slots(league, HAS_TEAM, *[league, team] * 2))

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
            if stage in _UNDER_WAY
            else ListedMatch.model_validate_json(json)
            for stream, json, stage, version in rows
        }
        return {found[stream].id: found[stream] for stream in wanted if stream in found}

    def _projected(self, league: str) -> Progress:
        return self._ready(league, depth=Depth.RESULTS)

    def _all(self, league: str) -> list[Slot]:
        """Only the matches that changed since the last read are fetched."""
        progress = self._projected(league)
        with self._lock:
            known = self._known.get(league)
            if known is None or known.progress.era != progress.era:
                known = _Known(Progress(0, 0, progress.era), {})
            changed = self._slots(league, "revision > ?", known.progress.revision)
            known.slots.update((slot.id, slot) for slot in changed)
            self._known[league] = _Known(progress, known.slots)
            return _in_order(known.slots.values())

    def _slots(self, league: str, condition: str, *values: object) -> list[Slot]:
        rows = self._store.query(
            "SELECT id, home, away, league_round, group_name, table_number, playoff, annulled, "
            "stage = 'finished', stage IN ('drive', 'break') FROM projected_matches "
            f"WHERE league = ? AND {condition} "
            "ORDER BY position + 0",  # The sum steers the planner to the other index.
            [league, *values],
        )
        return list(map(Slot._make, rows))


def _in_order(slots: Iterable[Slot]) -> list[Slot]:
    return sorted(slots, key=lambda slot: (slot.playoff, slot.league_round or 0))


def _listed(stream: Stream) -> ListedMatch:
    """From the match itself, at a tenth of what projecting it would cost."""
    return listed_match(stream.state, match_state(Address.of(stream.id).id, stream.state), None)
