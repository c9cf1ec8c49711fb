"""The cache of folded streams."""

import threading
from typing import Any

from cachetools import LRUCache
from eventsourcing.application import Cache

from domain.match.aggregate import Match
from domain.structs import replace
from ledger.packing import packed
from ledger.streams import Stream

MOVING_BYTES_MAX = 256 * 2**20
FINISHED_BYTES_MAX = 32 * 2**20


class StreamCache(Cache[str, Any]):
    """Bounded in bytes, where the library's counts streams, which differ a thousandfold.

    Finished matches have a shelf of their own, so that reading the archive pushes out no match
    that is being played.
    """

    def __init__(
        self, moving_max: int = MOVING_BYTES_MAX, finished_max: int = FINISHED_BYTES_MAX
    ) -> None:
        self._moving, self._finished = _shelf(moving_max), _shelf(finished_max)
        self._lock = threading.Lock()

    def get(self, key: str, *, evict: bool = False) -> Any:
        if (stream := self.peek(key)) is None:
            raise KeyError(key)
        if evict:
            self.discard(key)
        return stream

    def peek(self, key: str) -> Stream | None:
        with self._lock:
            return self._held(key)

    def put(self, key: str, value: Any) -> None:
        """A slow reader may bring an older state than a writer has left: that is dropped."""
        finished = isinstance(value.state, Match) and value.state.game.finished
        shelf, other = (
            (self._finished, self._moving) if finished else (self._moving, self._finished)
        )
        state = packed(value.state) if isinstance(value.state, Match) else value.state
        with self._lock:
            held = self._held(key)
            if held is None or held.version < value.version:
                is_lean = state is value.state and not value.unsaved
                shelf[key] = value if is_lean else replace(value, state=state, unsaved=())
                other.pop(key, None)

    def discard(self, key: str) -> None:
        with self._lock:
            self._moving.pop(key, None)
            self._finished.pop(key, None)

    def _held(self, key: str) -> Stream | None:
        return self._moving.get(key) or self._finished.get(key)


def _shelf(bytes_max: int) -> LRUCache[str, Stream]:
    # Even the longest match must fit, and leave room for its teams and league.
    heaviest = bytes_max * 3 // 4
    return LRUCache(bytes_max, lambda stream: min(_bytes_of(stream), heaviest))


def _bytes_of(stream: Stream) -> int:
    """Roughly, as measured: a match's log is packed, and a team begins with its roster."""
    if isinstance(stream.state, Match):
        return 30_000 + 130 * stream.version
    return 10_000 + 700 * stream.version
