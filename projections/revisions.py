"""A league's revision: what tells that an answer about it still holds, without projecting."""

import threading
from collections.abc import Callable, Hashable, Iterator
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

KEPT_SECONDS_MAX = 300
"""An erased coach is never shown again, and after this is not held either."""
_NOTED_MAX = 100_000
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
    """Notes each league's last move at each depth. A coach changes only with an event of his team.

    Where it cannot tell what has moved, it makes a new outset, and so every revision is new.
    """

    def __init__(self, follower: Follower) -> None:
        self._follower, self._ledger = follower, follower.ledger
        self._looking = threading.Lock()
        self._era, self._last = "", list[Notification]()
        self._noted: tuple[int, dict[tuple[str | None, Depth], int]] = (0, {})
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
                    league = Address.of(move.stream).league
                    shown = (at for at in Depth if at >= move.depth)
                    positions |= dict.fromkeys(product((league, None), shown), move.position)
                    positions[move.stream, Depth.PLAYS] = move.position
            else:  # It was rebuilt, has gone back in time, or has moved too much to tell.
                page = log.select(self._ledger.store.head(), 1)
                self._noted = (outset + 1, {})
            self._era, self._last = era, list(page[-1:])

    def of(self, league: str | None, depth: Depth) -> Revision:
        """As of the last look. None is every league, and a match's stream is that match alone."""
        outset, positions = self._noted
        return Revision(outset, positions.get((league, depth), 0))

    @property
    def position(self) -> int:
        """The log's head at the last look."""
        return next((last.id for last in self._last), 0)

    def shared(self, work: Callable[..., T], league: str, *args: Hashable) -> T:
        """`work(league, *args)`, done once for the league's results. Nobody may change it."""
        if not _has_looked.get():
            self.look()
        with self._looking:
            revision, held = self.of(league, Depth.RESULTS), self._memos.get(league)
            if held is None or held[0] != revision:
                memo = cached(LRUCache(_SHARED_MAX), condition=threading.Condition())(call)
                held = self._memos[league] = (revision, memo)
        done: T = held[1](work, league, *args)
        return done
