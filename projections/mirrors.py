"""What a reader keeps of each league in memory, and mends from the rows that changed."""

import math
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Generic, TypeVar

from cachetools import TTLCache

from projections.follower import Progress

T = TypeVar("T")


@dataclass
class _Mirror(Generic[T]):
    content: T
    era: str
    revision: int = 0


class Mirrors(Generic[T]):
    """`mended(league, content, revision)` takes in the rows written after that revision."""

    def __init__(
        self,
        empty: Callable[[], T],
        mended: Callable[[str, T, int], T],
        leagues_max: int,
        seconds_max: float = math.inf,
    ) -> None:
        self._empty, self._mended = empty, mended
        self._by_league: TTLCache[str, _Mirror[T]] = TTLCache(leagues_max, seconds_max)
        self._lock = threading.Lock()

    @contextmanager
    def of(self, league: str, progress: Progress) -> Iterator[T]:
        """At least as new as `progress`. Nobody mends it within the block."""
        with self._lock:
            mirror = self._by_league.get(league)
            if mirror is None or mirror.era != progress.era:
                mirror = self._by_league[league] = _Mirror(self._empty(), progress.era)
            if mirror.revision < progress.revision:
                mirror.content = self._mended(league, mirror.content, mirror.revision)
                mirror.revision = progress.revision
            yield mirror.content
