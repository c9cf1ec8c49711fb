"""One follower of the log for all of this process's stream readers."""

import asyncio
import logging
from bisect import bisect_right
from collections import deque
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from anyio import to_thread
from fastapi.sse import format_sse_event

from api.http.problems import TooMany
from domain.errors import Problem, UnknownPosition
from domain.limits import PAGE_ROWS_MAX
from ledger.application import Ledger
from ledger.feed import FeedEvent, read_feed

HEARTBEAT_SECONDS = 10.0
_POLL_SECONDS = 0.05
_BUFFERED_BYTES_MAX = 8 * 1024 * 1024

log = logging.getLogger(__name__)


class _Batch(NamedTuple):
    """The events in (after, upto], encoded once for each league and, under None, for all."""

    after: int
    upto: int
    events: list[FeedEvent]
    encoded: dict[str | None, bytes]


class Hub:
    """Readers share one bounded buffer. One who falls out of it reads on from the store."""

    def __init__(self, ledger: Ledger, readers_max: int) -> None:
        self.readers = 0
        self._ledger = ledger
        self._readers_max = readers_max
        self._batches: deque[_Batch] = deque()
        self._buffered_bytes = 0
        self._position = 0
        self._news = asyncio.Event()
        self._committed = asyncio.Event()
        self._pump: asyncio.Task[None] | None = None
        self._closed = False
        ledger.committer.on_commit.append(self._wake)

    @contextmanager
    def seat(self) -> Iterator[None]:
        if self.readers >= self._readers_max:
            raise TooMany(f"This node has its {self._readers_max:,} streams open.")
        self.readers += 1
        try:
            yield
        finally:
            self.readers -= 1

    def close(self) -> None:
        """End every stream. Its reader resumes, here or on another node."""
        self._closed = True
        self._announce()

    async def follow(self, after: int, head: int, league: str | None) -> AsyncIterator[bytes]:
        """Server-sent events from `after` on, with no gap or repeat, for a reader with a seat."""
        if self._pump is None:
            self._batches.clear()
            self._position, self._buffered_bytes = head, 0
            self._pump = asyncio.create_task(self._run())
        pump = self._pump
        try:
            yield format_sse_event(retry=1_000) + format_sse_event(comment="open")
            clock = asyncio.get_running_loop().time
            spoke = clock()
            while self._pump is pump and not self._closed:
                # Even one who is behind gives way, so that his catching up holds up nobody.
                await (self._news.wait() if after >= self._position else asyncio.sleep(0))
                chunk, after = await self._since(after, league)
                if chunk or clock() - spoke >= HEARTBEAT_SECONDS:
                    yield chunk or format_sse_event(comment="heartbeat")
                    spoke = clock()
        except Problem as problem:
            log.warning("A stream ends: %s", problem.detail)

    async def _since(self, after: int, league: str | None) -> tuple[bytes, int]:
        if after >= self._position:
            return b"", after
        if not self._batches or after < self._batches[0].after:
            page = await to_thread.run_sync(read_feed, self._ledger, after, PAGE_ROWS_MAX, league)
            return _encode(page.events), page.next
        batch = self._batches[bisect_right(self._batches, after, key=lambda b: b.after) - 1]
        if batch.after == after:
            return batch.encoded.get(league, b""), batch.upto
        rest = (e for e in batch.events if e.position > after and league in (None, e.league))
        return _encode(rest), batch.upto

    async def _run(self) -> None:
        clock = asyncio.get_running_loop().time
        announced = clock()
        try:
            while self.readers and not self._closed:
                self._committed.clear()
                moved = await self._pull()
                # Readers are also woken when nothing happens, to send their heartbeats.
                if moved or clock() - announced >= HEARTBEAT_SECONDS / 2:
                    self._announce()
                    announced = clock()
                if moved < PAGE_ROWS_MAX:
                    # The timeout is for other nodes' commits, of which nobody tells us.
                    with suppress(TimeoutError):
                        await asyncio.wait_for(self._committed.wait(), _POLL_SECONDS)
        except UnknownPosition:
            log.warning("The store has gone back in time, so every stream ends.")
        finally:
            self._pump = None
            self._announce()

    async def _pull(self) -> int:
        try:
            page = await to_thread.run_sync(read_feed, self._ledger, self._position, PAGE_ROWS_MAX)
        except UnknownPosition:
            raise
        except Exception as failure:
            log.warning("The feed waits for the store: %s", failure)
            await asyncio.sleep(1)
            return 0
        if page.events:
            encoded: dict[str | None, bytes] = {None: _encode(page.events)}
            for league in {event.league for event in page.events}:
                encoded[league] = _encode(e for e in page.events if e.league == league)
            self._batches.append(_Batch(self._position, page.next, page.events, encoded))
            self._position = page.next
            self._buffered_bytes += len(encoded[None])
            while self._buffered_bytes > _BUFFERED_BYTES_MAX:
                self._buffered_bytes -= len(self._batches.popleft().encoded[None])
        return len(page.events)

    def _announce(self) -> None:
        news, self._news = self._news, asyncio.Event()
        news.set()

    def _wake(self, *_: object) -> None:
        if (pump := self._pump) is not None:
            with suppress(RuntimeError):  # The loop has closed.
                pump.get_loop().call_soon_threadsafe(self._committed.set)


def _encode(events: Iterable[FeedEvent]) -> bytes:
    """The id's line is put first, where those who read a line at a time look for it."""
    return b"".join(
        format_sse_event(id=str(position))[:-1] + format_sse_event(data_str=json.decode())
        for position, _, json in events
    )
