"""Bounds on how fast, and how many at once."""

import asyncio
import math
import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import TypeVar

from pydantic import BaseModel, Field

from api.http.problems import TooMany
from domain.messages import Message, _

T = TypeVar("T")

_BURST_SECONDS = 10
_YIELD_SECONDS_MAX = 0.01
_CALLERS_REMEMBERED_MAX = 10_000


class Limits(BaseModel):
    writes_per_second: float = Field(20_000, gt=0, description="For each token.")
    costly_reads_per_second: float = Field(500, gt=0, description="For each client address.")
    streams_max: int = Field(5_000, ge=0, description="Open event streams.")


@dataclass(slots=True)
class _Bucket:
    left: float = 0
    then: float = -math.inf
    """A new bucket has been filling for ever, so it is full."""


class Rate:
    """A token bucket for each caller, holding ten seconds' worth. For the event loop alone."""

    def __init__(self, per_second: float, refusal: Message) -> None:
        self._per_second = per_second
        self._burst = max(1.0, per_second * _BURST_SECONDS)
        self._refusal = refusal.filled(most=f"{per_second:g}")
        self._bucket_of = lru_cache(_CALLERS_REMEMBERED_MAX)(lambda _caller: _Bucket())

    def spend(self, caller: str) -> None:
        bucket, now = self._bucket_of(caller), time.monotonic()
        left = min(self._burst, bucket.left + (now - bucket.then) * self._per_second)
        if left < 1:
            raise TooMany(self._refusal)
        bucket.left, bucket.then = left - 1, now


class Pool:
    """Threads for work that must stay off the event loop, with a bounded queue."""

    def __init__(self, threads: int, waiting_max: int) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self._admitted_max = threads + waiting_max
        self._admitted = 0
        self._lull: asyncio.Future[None] | None = None

    async def run(self, work: Callable[[], T]) -> T:
        return await self.admit(self._threads.submit, work)

    async def admit(self, submit: Callable[..., Future[T]], work: Callable[..., T]) -> T:
        """For work that runs elsewhere, and counts against the same bound."""
        with self._place():
            return await asyncio.wrap_future(submit(partial(_call, work)))

    @contextmanager
    def _place(self) -> Iterator[None]:
        if self._admitted >= self._admitted_max:
            raise TooMany(_("The server has too much of such work waiting."))
        self._admitted += 1
        try:
            yield
        finally:
            self._admitted -= 1
            if self._lull and not self._admitted:
                self._lull.set_result(None)
                self._lull = None

    async def lull(self, seconds_max: float) -> None:
        """Wait until it has nothing in hand."""
        if self._admitted:
            self._lull = self._lull or asyncio.get_running_loop().create_future()
            await asyncio.wait([self._lull], timeout=seconds_max)


class YieldingPool(Pool):
    """Begins each job in a lull of another pool, since all threads share one interpreter lock."""

    def __init__(self, threads: int, waiting_max: int, yields_to: Pool) -> None:
        super().__init__(threads, waiting_max)
        self._yields_to, self._free = yields_to, asyncio.Semaphore(threads)

    async def run(self, work: Callable[[], T]) -> T:
        with self._place():
            async with self._free:
                await self._yields_to.lull(_YIELD_SECONDS_MAX)
                return await asyncio.wrap_future(self._threads.submit(_call, work))


def _call(work: Callable[..., T], *args: object) -> T:
    try:
        return work(*args)
    except StopIteration as bug:
        raise RuntimeError("Python 3.11 would never wake who awaits a StopIteration") from bug
