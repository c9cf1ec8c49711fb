"""Answers are kept by the version of what was read, and many readers share the making of one."""

import asyncio
import hashlib
import time
from collections.abc import Callable, Collection, Coroutine
from functools import partial
from typing import Any, NamedTuple

from cachetools import TTLCache
from fastapi import Request, Response

from api.http.flights import Flight, Flights
from api.http.limits import Pool, Rate
from api.http.tagged import Tagged
from api.languages.choice import language_of
from ledger.store.database import Store
from ledger.streams import match_stream
from projections.moves import Depth
from projections.revisions import KEPT_SECONDS_MAX, Revision, Revisions, Watched, having_looked

_KEPT_BYTES_MAX = 32 * 2**20
_OVERHEAD_BYTES = 1_500
_REST_PER_WORK = 10
_REST_SECONDS_MAX = 0.3
_CROWDS_LOOK_SECONDS = 0.05


class Subject(NamedTuple):
    """All that an answer may depend on: a league at some depth, one of its matches, or both."""

    league: str | None
    """None is every league."""
    depth: Depth | None = None
    match: str | None = None
    for_console: bool = False
    """It waits for no spectator, and is not counted against the address that he shares."""
    of_every_match: bool = False
    """It looks into each match under way, which in a full hall takes seconds."""
    scoreboards: Collection[str] = ()
    """The streams of the matches whose scores it shows. Its making may add to them."""

    def watched(self) -> list[Watched]:
        own = [(self.stream, Depth.PLAYS)] if self.match else []
        shown = [(stream, Depth.SCORES) for stream in self.scoreboards]
        return [] if self.depth is None else [(self.league, self.depth), *own, *shown]

    @property
    def stream(self) -> str:
        return match_stream(str(self.league), str(self.match))


def results_of(league: str | None) -> Subject:
    return Subject(league, Depth.RESULTS)


def plays_of(league: str, team: str | None = None) -> Subject:
    return Subject(league, Depth.PLAYS, of_every_match=not team)


def match_of(league: str, match: str, *, for_console: bool = False) -> Subject:
    return Subject(league, None, match, for_console)


_Version = Revision | str | None
"""Of a match alone it is the last hash, which is quicker to ask for."""


class _Kept(NamedTuple):
    version: _Version
    watched: list[Watched]
    answer: Tagged
    rests_until: float
    """A crowd's next answer is not begun before then, so that making them leaves room."""


class Sharing:
    """For the event loop alone."""

    def __init__(self, store: Store, revisions: Revisions, rate: Rate, writers: Pool) -> None:
        self._store, self._revisions, self._rate = store, revisions, rate
        self._kept: TTLCache[object, _Kept] = TTLCache(
            _KEPT_BYTES_MAX, KEPT_SECONDS_MAX, getsizeof=_size
        )
        self._makings, self._looks = Flights[_Kept](), Flights[None]()
        self._looks_rest_until = 0.0
        self._prompt = Pool(threads=8, waiting_max=4_096)
        self._of_matches = Pool(threads=1, waiting_max=1_024, yields_to=writers)
        self._of_leagues = Pool(threads=2, waiting_max=256, yields_to=writers)
        self._of_every_match = Pool(threads=1, waiting_max=256, yields_to=writers)

    async def respond(
        self, request: Request, subject: Subject, make: Callable[[], Tagged]
    ) -> Response:
        """`make` runs only if the subject has changed. Its answer is for anyone at this address."""
        # Hashed, since the limit counts no keys, and a query may be far longer than its answer.
        query = hashlib.blake2b(request.scope["query_string"]).digest()
        key = (request.scope["path"], query, language_of(request).code)
        version, kept = await self._version(subject), self._kept.get(key)

        def start(flight: Flight[_Kept]) -> Coroutine[Any, Any, _Kept]:
            if not subject.for_console:
                self._rate.spend(request.client.host if request.client else "")
            return self._make(flight, key, subject, version, make)

        def holds(made: _Kept) -> bool:
            return made.version == version or (
                isinstance(made.version, Revision)
                and not self._revisions.have_moved(made.version, made.watched)
            )

        if kept is None or not holds(kept):
            kept = await self._makings.join(key, start, holds)
        return kept.answer.to(request)

    async def _make(
        self,
        flight: Flight[_Kept],
        key: object,
        subject: Subject,
        version: _Version,
        make: Callable[[], Tagged],
    ) -> _Kept:
        last = self._kept.get(key)
        if last and not subject.for_console and (rest := last.rests_until - time.monotonic()) > 0:
            await asyncio.sleep(rest)
            version = await self._version(subject)

        def work() -> tuple[Tagged, float]:
            flight.leave()
            began = time.thread_time()
            with having_looked(truly=subject.depth is not None):
                return make().for_many(), time.thread_time() - began

        answer, seconds = await self._pool(subject).run(work)
        rest = min(_REST_PER_WORK * seconds, _REST_SECONDS_MAX) if flight.passengers > 1 else 0
        kept = self._kept[key] = _Kept(version, subject.watched(), answer, time.monotonic() + rest)
        return kept

    def _pool(self, subject: Subject) -> Pool:
        if subject.for_console:
            return self._prompt
        if subject.of_every_match:
            return self._of_every_match
        return self._of_matches if subject.match else self._of_leagues

    async def _version(self, subject: Subject) -> _Version:
        """As the store has it now, whichever node wrote."""
        if subject.depth is None:
            return await self._prompt.run(partial(self._store.last_hash, subject.stream))
        await self._looks.join(None, self._look)
        return self._revisions.latest

    async def _look(self, flight: Flight[None]) -> None:
        if (rest := self._looks_rest_until - time.monotonic()) > 0:
            await asyncio.sleep(rest)
        flight.leave()
        await self._prompt.run(self._revisions.look)
        if flight.passengers > 1:
            self._looks_rest_until = time.monotonic() + _CROWDS_LOOK_SECONDS


def _size(kept: _Kept) -> int:
    """Even the longest export must fit."""
    size = _OVERHEAD_BYTES + len(kept.answer.body) + len(kept.answer.gzipped)
    return min(size, _KEPT_BYTES_MAX * 3 // 4)
