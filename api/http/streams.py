"""One follower of the log for all of this process's stream readers."""

import asyncio
import logging
from bisect import bisect_right
from collections import defaultdict, deque
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Literal, NamedTuple

from anyio import to_thread
from fastapi.sse import format_sse_event

from api.http.problems import TooMany
from domain.errors import Problem, UnknownPosition
from domain.limits import PAGE_ROWS_MAX
from domain.messages import _
from ledger.application import Ledger
from ledger.feed import FeedEvent, Selection, read_feed

HEARTBEAT_SECONDS = 10.0
_POLL_SECONDS = 0.05
_BUFFERED_BYTES_MAX = 8 * 1024 * 1024

Heartbeat = Literal["comment", "event"]

log = logging.getLogger(__name__)


class _Batch(NamedTuple):
    """The events in (after, upto], each with its frame, which is made once for all readers."""

    after: int
    upto: int
    frames: list[tuple[FeedEvent, bytes]]

    @property
    def size(self) -> int:
        return sum(len(frame) for _event, frame in self.frames)


class _News(asyncio.Event):
    quiet_until = 0
    """Up to this position there was nothing for those who waited."""


class Hub:
    """Readers share one bounded buffer. One who falls out of it reads on from the store."""

    def __init__(self, ledger: Ledger, readers_max: int) -> None:
        self.readers = 0
        self._ledger = ledger
        self._readers_max = readers_max
        self._batches: deque[_Batch] = deque()
        self._buffered_bytes = 0
        self._position = 0
        self._news = defaultdict[str | None, _News](_News)
        """By the match that they follow, so that a report wakes nobody who follows another."""
        self._committed = asyncio.Event()
        self._pump: asyncio.Task[None] | None = None
        self._closed = False
        ledger.committer.on_commit.append(self._wake)

    @contextmanager
    def seat(self) -> Iterator[None]:
        if self.readers >= self._readers_max:
            raise TooMany(_("This node has its {most:n} streams open.", most=self._readers_max))
        self.readers += 1
        try:
            yield
        finally:
            self.readers -= 1

    def close(self) -> None:
        """End every stream. Its reader resumes, here or on another node."""
        self._closed = True
        self._announce()

    async def follow(
        self, after: int, head: int, only: Selection, heartbeat: Heartbeat
    ) -> AsyncIterator[bytes]:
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
                if after < self._position:
                    await asyncio.sleep(0)
                else:
                    await (news := self._news[only.match]).wait()
                    after = max(after, news.quiet_until)
                chunk, after = await self._since(after, only)
                if chunk or clock() - spoke >= HEARTBEAT_SECONDS:
                    yield chunk or _heartbeat(heartbeat, after)
                    spoke = clock()
        except Problem as problem:
            log.warning("A stream ends: %s", problem.detail)

    async def _since(self, after: int, only: Selection) -> tuple[bytes, int]:
        if after >= self._position:
            return b"", after
        if not self._batches or after < self._batches[0].after:
            page = await to_thread.run_sync(read_feed, self._ledger, after, PAGE_ROWS_MAX, only)
            return b"".join(map(_frame, page.events)), page.next
        batch = self._batches[bisect_right(self._batches, after, key=lambda b: b.after) - 1]
        his = [frame for e, frame in batch.frames if e.position > after and only.takes(e)]
        return b"".join(his), batch.upto

    async def _run(self) -> None:
        clock = asyncio.get_running_loop().time
        announced = clock()
        try:
            while self.readers and not self._closed:
                self._committed.clear()
                moved = await self._pull()
                # Readers are also woken when nothing happens, to send their heartbeats.
                if clock() - announced >= HEARTBEAT_SECONDS / 2:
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
            batch = _Batch(self._position, page.next, [(e, _frame(e)) for e in page.events])
            self._batches.append(batch)
            self._announce({None, *(event.match for event in page.events)})
            self._position = page.next
            self._buffered_bytes += batch.size
            while self._buffered_bytes > _BUFFERED_BYTES_MAX:
                self._buffered_bytes -= self._batches.popleft().size
        return len(page.events)

    def _announce(self, matches: Iterable[str | None] = ()) -> None:
        """By default, to all."""
        for match in matches or list(self._news):
            if news := self._news.pop(match, None):
                news.quiet_until = self._position
                news.set()

    def _wake(self, *_committed: object) -> None:
        if (pump := self._pump) is not None:
            with suppress(RuntimeError):  # The loop has closed.
                pump.get_loop().call_soon_threadsafe(self._committed.set)


def _frame(event: FeedEvent) -> bytes:
    """The id's line is put first, where those who read a line at a time look for it."""
    id_line = format_sse_event(id=str(event.position))[:-1]
    return id_line + format_sse_event(data_str=event.json.decode())


def _heartbeat(kind: Heartbeat, position: int) -> bytes:
    if kind == "comment":
        return format_sse_event(comment="heartbeat")
    return format_sse_event(event="heartbeat", data_str=f'{{"position":{position}}}')
