"""The cache of folded streams."""

import threading
from typing import Any

from cachetools import LRUCache
from eventsourcing.application import Cache

from domain.limits import MATCH_EVENTS_MAX, MATCH_EVENTS_RESERVED

_STREAM_WEIGHT = 20
CACHED_EVENTS_MAX = MATCH_EVENTS_MAX + MATCH_EVENTS_RESERVED + 1_000


class StreamCache(Cache[str, Any]):
    """Bounded in events, where the library's counts streams, which differ a thousandfold."""

    def __init__(self, events_max: int = CACHED_EVENTS_MAX) -> None:
        self._streams: LRUCache[str, Any] = LRUCache(events_max, getsizeof=_weight)
        self._lock = threading.Lock()

    def get(self, key: str, *, evict: bool = False) -> Any:
        with self._lock:
            return self._streams.pop(key) if evict else self._streams[key]

    def peek(self, key: str) -> Any:
        with self._lock:
            return self._streams.get(key)

    def put(self, key: str, value: Any) -> None:
        """A slow reader may bring an older state than a writer has left: that is dropped."""
        with self._lock:
            held = self._streams.get(key)
            if (held is None or held.version < value.version) and self._fits(value):
                self._streams[key] = value

    def discard(self, key: str) -> None:
        with self._lock:
            self._streams.pop(key, None)

    def _fits(self, stream: Any) -> bool:
        return _weight(stream) <= self._streams.maxsize


def _weight(stream: Any) -> int:
    return int(stream.version) + _STREAM_WEIGHT
