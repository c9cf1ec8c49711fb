"""The largest event that there is: its referees alone, and then with its spectators."""

import asyncio
import random
import resource
import time
from collections.abc import Iterator
from contextlib import closing
from statistics import median

import uvloop

from benchmarks import load
from benchmarks.commands import peak_megabytes
from benchmarks.crowd import SIGHTS, Browser, Referees, Timings, spectate
from benchmarks.figures import Figure, ms, percentile
from benchmarks.matches import Ground, NewStore, script
from benchmarks.tournament import LARGE, Tournament
from domain.values import Json
from servers.node import Node

SPECTATORS = 2_000
SECONDS = 40
_SCRIPTS = 16
_COMPARISONS = 9


def hall(new_store: NewStore) -> Iterator[Figure]:
    with closing(Ground(new_store())) as ground:
        to_come = set_up(ground)
    with Node(ground.db) as node:
        yield from uvloop.run(measure(node, ground.token, to_come))


def set_up(ground: Ground) -> dict[str, list[Json]]:
    """Five rounds, and a sixth whose matches are anywhere along. Gives their further reports."""
    tournament, rng, to_come = Tournament(ground, LARGE), random.Random(1), {}
    tournament.play()
    for stream in tournament.draw():
        reports = script(rng.randrange(_SCRIPTS), mirrored=True).reports
        played = rng.randrange(1, len(reports))
        ground.enter(stream, reports[:played])
        to_come[stream] = reports[played:]
    tournament.readers.follower.catch_up(seconds_max=600)
    return to_come


async def measure(node: Node, token: str, to_come: dict[str, list[Json]]) -> list[Figure]:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(4 * SPECTATORS, most), most))
    streams, referees = list(to_come), Referees(node.port, token, to_come)
    await _warm_up(node.port, streams)
    alone = await referees.report(SECONDS)
    beside, reads = await asyncio.gather(
        referees.report(SECONDS), spectate(node.port, SPECTATORS, streams, SECONDS)
    )
    every_read = Timings.together(reads.values())
    p99s = (f"{sight} {ms(percentile(its.seconds, 0.99))}" for sight, its in reads.items())
    times = median(beside.seconds) / median(alone.seconds)
    return [
        Figure("A report in the hall, with no spectators", _told(alone)),
        Figure(f"With {SPECTATORS:,} spectators", f"{_told(beside)}; {times:.1f} times the median"),
        Figure("Their reads", f"{_told(every_read)}; p99 of {', '.join(p99s)}"),
        Figure("Peak memory in the hall", f"{peak_megabytes(node.process.pid):.0f} MB"),
        Figure("A 304 against a fresh answer", await _compare(node.port, token, referees)),
    ]


def _told(timings: Timings) -> str:
    middle, p99 = ms(median(timings.seconds)), ms(percentile(timings.seconds, 0.99))
    return f"median {middle}, p99 {p99}, {timings.refused} of {len(timings.seconds):,} refused"


async def _warm_up(port: int, streams: list[str]) -> None:
    """The server is new, and a real one would have seen each match and page since the kick-off."""
    browser = Browser(port)
    for path in dict.fromkeys(sight(stream) for sight in SIGHTS.values() for stream in streams):
        await browser.get(path)
    browser.close()


async def _compare(port: int, token: str, referees: Referees) -> str:
    """Each is read twice after a result, on a server that has nothing else to do."""
    browser, told = Browser(port), []
    concession = {"id": "concession", "type": "concede", "team": "home"}
    for name, sight in SIGHTS.items():
        taken: dict[int, list[float]] = {200: [], 304: []}
        for _ in range(_COMPARISONS):
            stream = referees.dismiss_one()
            await load.run_all(port, [load.reports(stream, token, [concession])])
            for _ in range(2):
                began = time.perf_counter()
                taken[await browser.get(sight(stream))].append(time.perf_counter() - began)
        told.append(f"{name} {median(taken[304]) / median(taken[200]):.3f}")
    browser.close()
    return ", ".join(told)
