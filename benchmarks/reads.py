"""How fast a match is tried out and followed."""

import asyncio
import re
import resource
import time
from collections.abc import Iterator
from contextlib import closing
from statistics import median

import uvloop

from benchmarks import load
from benchmarks.figures import Figure, ms, percentile
from benchmarks.load import Connection
from benchmarks.matches import Ground, NewStore, script
from servers.node import Node

LONG_MATCH_EVENTS = 2_000
READERS = 1_000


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
        load.latencies(node.port, others[:300])
        _, beside = uvloop.run(load.run_all(node.port, [[question] * 40, others[300:600]]))
    yield Figure(f"What-if at the start of a {LONG_MATCH_EVENTS:,}-event match", ms(answer))
    yield Figure(
        "Another match's report meanwhile",
        f"median {ms(median(beside))}, p99 {ms(percentile(beside, 0.99))}",
    )


def fan_out(new_store: NewStore) -> Iterator[Figure]:
    played = script(0)
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(4 * READERS, most), most))
    with closing(Ground(new_store())) as ground, Node(ground.db) as node:
        requests = load.reports(ground.match(played, 1), ground.token, played.reports[1:41])
        expected = played.versions[40] - played.versions[0]
        with node.client() as http:
            head = http.get("/v1/feed/head").json()["position"]
        delays, missed = uvloop.run(_broadcast(node.port, head, requests, expected))
    yield Figure(
        f"A report reaching {READERS:,} stream readers",
        f"p99 {ms(percentile(delays, 0.99))}, {missed} missed",
    )


async def _broadcast(
    port: int, head: int, requests: list[bytes], expected: int
) -> tuple[list[float], int]:
    """From sending a report until each reader has its last event, at five reports a second."""
    sent: list[float] = []
    delays: list[float] = []
    seen: list[list[bytes]] = [[] for _ in range(READERS)]

    async def read(reader: Connection, positions: list[bytes]) -> None:
        writes, unended = 0, b""
        while writes < len(requests) and (data := await reader.reader.read(2**16)):
            events, _blank, unended = (unended + data).rpartition(b"\n\n")
            positions += re.findall(rb"(?m)^id: (\d+)$", events)
            for _ in re.findall(rb'"last": ?true', events):
                delays.append(time.perf_counter() - sent[writes])
                writes += 1
        reader.close()

    readers = [await Connection.to(port) for _ in range(READERS)]
    for reader in readers:
        reader.writer.write(b"GET /v1/feed/stream?after=%d HTTP/1.1\r\nHost: bench\r\n\r\n" % head)
        await reader.reader.readuntil(b"\r\n\r\n")
    reading = asyncio.gather(*map(read, readers, seen))
    referee = await Connection.to(port)
    for request in requests:
        sent.append(time.perf_counter())
        await referee.send(request)
        await asyncio.sleep(0.2)
    referee.close()
    await asyncio.wait_for(reading, 30)
    return delays, sum(expected - len(set(positions)) for positions in seen)
