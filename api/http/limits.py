"""Bounds on how fast, and how many at once."""

import asyncio
import math
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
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
    """Threads for work that must stay off the event loop, with a bounded queue.

    Each job waits for a lull in the pool that it `yields_to`, since all share one interpreter lock.
    """

    def __init__(self, threads: int, waiting_max: int, yields_to: "Pool | None" = None) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self._admitted_max, self._yields_to = threads + waiting_max, yields_to
        self._admitted = 0
        self._lull = threading.Event()
        self._lull.set()

    async def run(self, work: Callable[[], T]) -> T:
        return await self.admit(self._threads.submit, work)

    async def admit(self, submit: Callable[..., Future[T]], work: Callable[..., T]) -> T:
        """For work that runs elsewhere, and counts against the same bound."""
        if self._admitted >= self._admitted_max:
            raise TooMany(_("The server has too much of such work waiting."))
        self._admitted += 1
        if self._admitted == 1:
            self._lull.clear()
        try:
            return await asyncio.wrap_future(submit(partial(self._call, work)))
        finally:
            self._admitted -= 1
            if not self._admitted:
                self._lull.set()

    def _call(self, work: Callable[..., T], *args: object) -> T:
        if self._yields_to:
            self._yields_to._lull.wait(_YIELD_SECONDS_MAX)
        try:
            return work(*args)
        except StopIteration as bug:
            raise RuntimeError("Python 3.11 would never wake who awaits a StopIteration") from bug
