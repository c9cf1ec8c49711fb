"""How fast a match is folded, tried out and followed."""

import asyncio
import re
import resource
import time
from collections.abc import Iterator
from contextlib import closing
from operator import truediv
from statistics import median
from typing import Any, cast

import uvloop

from benchmarks import load
from benchmarks.baselines import textbook, textbook_envelopes, textbook_writes
from benchmarks.figures import Figure, ms, percentile, seconds
from benchmarks.load import Connection
from benchmarks.matches import Ground, script
from benchmarks.writes import LONG_MATCH_EVENTS, NewStore
from ledger.store.database import EventRow
from ledger.streams import Stream, project
from tests.processes import Node

READERS = 1_000


def folding(new_store: NewStore) -> Iterator[Figure]:
    """The same events and the same fold. Only the way from the store to events differs."""
    played = script(0, rounds_per_half=40)
    with closing(Ground(new_store())) as ground, closing(textbook(new_store(), "text")) as other:
        ledger = ground.ledger
        stream = ground.match(played, played.reports_until(LONG_MATCH_EVENTS))
        rows = ledger.store.events(stream)
        envelopes: list[Any] = list(textbook_envelopes(stream, rows))
        other.save(*envelopes)

        def ours() -> Stream:
            return project(Stream(stream), ledger.store.events(stream))

        def by_the_book() -> Stream:
            return Stream(stream).fold(textbook_writes(other.events.get(stream)))

        def with_the_library_s_reading() -> Stream:
            return project(Stream(stream), cast("Iterator[EventRow]", ledger.events.get(stream)))

        ways = (ours, by_the_book, with_the_library_s_reading)
        games = [way().state.game for way in ways]
        assert games[0] == games[1] == games[2]
        times = [[seconds(way) for way in ways] for _ in range(100)]
    fast, slow, mixed = zip(*times, strict=True)
    ratio, of_mixed = (median(map(truediv, slow, way)) for way in (fast, mixed))
    rate, their_rate = (len(envelopes) / median(way) for way in (fast, slow))
    yield Figure(
        "Folding a match from the store",
        f"{rate:,.0f} events/s, {ratio:.2f} times ({of_mixed:.2f} with its row reader)",
        f"{their_rate:,.0f} events/s, the default transcoder",
        "3 times",
        ratio >= 3,
    )


def what_if(new_store: NewStore) -> Iterator[Figure]:
    """A note goes in after the kick-off, so every later report is judged again."""
    played = script(0, rounds_per_half=40)
    note = {"id": "new", "type": "note", "text": "What if?"}
    changes = {"changes": [{"op": "insert", "after": "r1", "with": note}]}
    with closing(Ground(new_store())) as ground, Node(ground.db) as node:
        tried = ground.match(played, played.reports_until(LONG_MATCH_EVENTS))
        question = load.post(f"/v1/leagues/{tried}/what-if", ground.token, changes)
        others = load.reports(ground.match(played), ground.token, played.reports)
        answer = median(load.latencies(node.port, [question] * 15))
        alone = load.latencies(node.port, others[:300])[5:]
        _, beside = uvloop.run(load.run_all(node.port, [[question] * 40, others[300:600]]))
    yield Figure(
        f"What-if at the start of a {LONG_MATCH_EVENTS:,}-event match",
        ms(answer),
        "",
        "under 150 ms",
        answer < 0.150,
    )
    slowest = percentile(beside, 0.99)
    yield Figure(
        "Another match's reports during what-ifs",
        f"median {ms(median(beside))}, p99 {ms(slowest)}",
        f"median {ms(median(alone))}, p99 {ms(percentile(alone, 0.99))}, with none",
        "p99 under half a what-if",
        slowest < answer / 2,
    )


def fan_out(new_store: NewStore) -> Iterator[Figure]:
    played = script(0)
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(4 * READERS, most), most))
    with closing(Ground(new_store())) as ground, Node(ground.db) as node:
        requests = load.reports(ground.match(played, 1), ground.token, played.reports[1:41])
        expected = played.versions[40] - played.versions[0]
        delays, missed = uvloop.run(
            _broadcast(node.port, ground.ledger.store.head(), requests, expected)
        )
    p99 = percentile(delays, 0.99)
    yield Figure(
        f"A report reaching {READERS:,} stream readers",
        f"p99 {ms(p99)}, {missed} missed",
        "",
        "p99 under 250 ms, none missed",
        p99 < 0.250 and not missed,
    )


async def _broadcast(
    port: int, head: int, requests: list[bytes], expected: int
) -> tuple[list[float], int]:
    """From sending a report until each reader has its last event, at five reports a second."""
    sent: list[float] = []
    delays: list[float] = []
    seen: list[list[bytes]] = [[] for _ in range(READERS)]

    async def read(reader: Connection, positions: list[bytes]) -> None:
        writes = 0
        while writes < len(requests):
            chunk = await reader.reader.readuntil(b"\n\n\r\n")
            positions += re.findall(rb"(?m)^id: (\d+)$", chunk)
            for _ in range(chunk.count(b'"last":true')):
                delays.append(time.perf_counter() - sent[writes])
                writes += 1
        reader.close()

    readers = [await Connection.to(port) for _ in range(READERS)]
    for reader in readers:
        reader.writer.write(b"GET /v1/feed/stream?after=%d HTTP/1.1\r\nHost: bench\r\n\r\n" % head)
        await reader.reader.readuntil(b": open\n\n\r\n")
    reading = asyncio.gather(*map(read, readers, seen))
    referee = await Connection.to(port)
    for request in requests:
        sent.append(time.perf_counter())
        await referee.send(request)
        await asyncio.sleep(0.2)
    referee.close()
    await asyncio.wait_for(reading, 30)
    return delays, sum(expected - len(set(positions)) for positions in seen)
