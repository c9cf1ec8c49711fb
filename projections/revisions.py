"""A league's revision: what tells that an answer about it still holds, without projecting."""

import threading
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from itertools import product
from operator import call
from typing import Any, NamedTuple, TypeVar

from cachetools import LRUCache, TTLCache, cached
from eventsourcing.persistence import Notification

from ledger.streams import Address
from projections.follower import Follower
from projections.moves import Depth, moves

T = TypeVar("T")
Watched = tuple[str | None, Depth]
"""A league, a match's stream, or None for every league, and how closely it is looked at."""

KEPT_SECONDS_MAX = 300
"""An erased coach is never shown again, and after this a cache drops him when it is next used."""
_NOTED_MAX = 200_000
_LEAGUES_MAX, _SHARED_MAX = 8, 12

_has_looked = ContextVar("has_looked", default=False)


@contextmanager
def having_looked(*, truly: bool) -> Iterator[None]:
    """Within it, `shared` takes the last look as recent enough."""
    token = _has_looked.set(truly)
    try:
        yield
    finally:
        _has_looked.reset(token)


class Revision(NamedTuple):
    """It means nothing to another process."""

    outset: int
    position: int


class Revisions:
    """Notes the last move of each league and match. A coach changes with his team's stream.

    Where it cannot tell what has moved, it makes a new outset, and so every revision is new.
    """

    def __init__(self, follower: Follower) -> None:
        self._follower, self._ledger = follower, follower.ledger
        self.latest = Revision(0, 0)
        """The log's head at the last look."""
        self._looking = threading.Lock()
        self._era, self._last = "", list[Notification]()
        self._noted: tuple[int, dict[Watched, int]] = (0, {})
        self._memos: TTLCache[str, tuple[Revision, Callable[..., Any]]] = TTLCache(
            _LEAGUES_MAX, KEPT_SECONDS_MAX
        )

    def look(self) -> None:
        """Take in all that was committed before this call, on any node."""
        log = self._ledger.notification_log
        with self._looking:
            era = self._follower.progress().era
            page = log.select(self._last[0].id if self._last else None, log.section_size)
            goes_on = page[: len(self._last)] == self._last and len(page) < log.section_size
            outset, positions = self._noted
            if era == self._era and goes_on and len(positions) < _NOTED_MAX:
                for move in moves(self._ledger, page[len(self._last) :]):
                    names = (move.stream, Address.of(move.stream).league, None)
                    shown = (at for at in Depth if at >= move.depth)
                    positions |= dict.fromkeys(product(names, shown), move.position)
            else:  # It was rebuilt, has gone back in time, or has moved too much to tell.
                page = log.select(self._ledger.store.head(), 1)
                self._noted = (outset + 1, {})
            self._era, self._last = era, list(page[-1:])
            self.latest = Revision(self._noted[0], page[-1].id if page else 0)

    def have_moved(self, since: Revision, watched: Iterable[Watched]) -> bool:
        """As of the last look."""
        outset, positions = self._noted
        return outset != since.outset or any(
            positions.get(it, 0) > since.position for it in watched
        )

    def shared(self, work: Callable[..., T], league: str, *args: Hashable) -> T:
        """`work(league, *args)`, done once for the league's results. Nobody may change it."""
        if not _has_looked.get():
            self.look()
        with self._looking:
            held = self._memos.get(league)
            if held is None or self.have_moved(held[0], [(league, Depth.RESULTS)]):
                memo = cached(LRUCache(_SHARED_MAX), condition=threading.Condition())(call)
                held = self._memos[league] = (self.latest, memo)
        done: T = held[1](work, league, *args)
        return done
