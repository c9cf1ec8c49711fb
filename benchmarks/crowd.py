"""A hall's people. Each acts on time, however late others' answers are, and is timed from then."""

import asyncio
import random
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass, field
from functools import partial

from benchmarks import load
from benchmarks.load import Connection
from benchmarks.matches import LEAGUE
from domain.values import Json

REPORTS_PER_SECOND = 100
ASKING_SECONDS = 10

SIGHTS: dict[str, Callable[[str], str]] = {
    "the front page": lambda _: f"/leagues/{LEAGUE}",
    "the table": lambda _: f"/v1/leagues/{LEAGUE}/standings",
    "the pairings": lambda _: f"/leagues/{LEAGUE}/hall?only=pairings",
    "a match": lambda stream: f"/leagues/{stream}",
}
"""Each gives the path for a spectator of that match."""


@dataclass
class Timings:
    seconds: list[float] = field(default_factory=list)
    refused: int = 0

    @classmethod
    def together(cls, several: Iterable["Timings"]) -> "Timings":
        parts = list(several)
        return cls([s for part in parts for s in part.seconds], sum(p.refused for p in parts))

    async def take(self, due: float, ask: Callable[[], Awaitable[int]]) -> None:
        # The loop's timers are good to a millisecond, and may fire early.
        await asyncio.sleep(due - time.perf_counter())
        began = min(due, time.perf_counter())
        status = await ask()
        self.seconds.append(time.perf_counter() - began)
        self.refused += status not in (200, 201, 304)


class Browser:
    """It takes gzip, remembers ETags, and keeps one connection for as long as the server does."""

    def __init__(self, port: int) -> None:
        self._port, self._tags = port, dict[str, bytes]()
        self._connection: Connection | None = None
        self._turn = asyncio.Lock()

    async def get(self, path: str) -> int:
        held = b"If-None-Match: %s\r\n" % self._tags[path] if path in self._tags else b""
        request = b"GET %s HTTP/1.1\r\nHost: bench\r\nAccept-Encoding: gzip\r\n%s\r\n"
        head = await self._exchange(request % (path.encode(), held))
        if tag := load.header(head, b"etag"):
            self._tags[path] = tag
        return int(head[9:12])

    async def send(self, request: bytes) -> int:
        return int((await self._exchange(request))[9:12])

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    async def _exchange(self, request: bytes) -> bytes:
        async with self._turn:
            if self._connection is None or self._connection.reader.at_eof():
                self._connection = await Connection.to(self._port)
            return (await self._connection.exchange(request))[0]


class Referees:
    """One for each match. They report in turn, at random moments."""

    def __init__(self, port: int, token: str, to_come: dict[str, list[Json]]) -> None:
        self._rng, self._token = random.Random(2), token
        self._line = deque((name, Browser(port), deque(rest)) for name, rest in to_come.items())

    async def report(self, seconds: float) -> Timings:
        timings, start = Timings(), time.perf_counter() + 0.5
        moments = (self._rng.uniform(0, seconds) for _ in range(int(seconds * REPORTS_PER_SECOND)))
        await asyncio.gather(*(timings.take(start + at, self._next()) for at in sorted(moments)))
        return timings

    def dismiss_one(self) -> str:
        """The stream of a match under way, which gets no more reports from here."""
        return self._line.popleft()[0]

    def _next(self) -> Callable[[], Awaitable[int]]:
        stream, phone, reports = referee = self._line.popleft()
        [request] = load.reports(stream, self._token, [reports.popleft()])
        if reports:
            self._line.append(referee)
        return lambda: phone.send(request)


async def spectate(port: int, count: int, streams: list[str], seconds: float) -> dict[str, Timings]:
    """Each has a match of his own, and picks one of the sights anew each time."""
    rng, start = random.Random(3), time.perf_counter() + 0.5
    timings = {sight: Timings() for sight in SIGHTS}

    async def spectator(stream: str, first: float, sights: list[str]) -> None:
        browser = Browser(port)
        for nth, sight in enumerate(sights):
            ask = partial(browser.get, SIGHTS[sight](stream))
            await timings[sight].take(first + nth * ASKING_SECONDS, ask)
        browser.close()

    await asyncio.gather(
        *(
            spectator(
                streams[nth % len(streams)],
                start + rng.uniform(0, ASKING_SECONDS),
                rng.choices(list(SIGHTS), k=int(seconds / ASKING_SECONDS)),
            )
            for nth in range(count)
        )
    )
    return timings
