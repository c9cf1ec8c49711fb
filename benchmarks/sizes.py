"""Whether a large league or a large store costs more than a small one."""

import itertools
import random
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks import load
from benchmarks.figures import Figure, ms, seconds
from benchmarks.matches import ACTOR, LEAGUE, Ground, script
from benchmarks.writes import NewStore
from domain.league.competition import Season
from ledger.imports import import_results
from ledger.streams import match_stream
from projections.follower import Follower
from tests.processes import TUOMARI, Node

TEAMS, FINISHES = 200, 30


class Run(NamedTuple):
    seconds: float
    megabytes: float


def command(*arguments: object) -> Run:
    """Run `tuomari` to its end, and give its time and its peak resident memory."""
    started = time.perf_counter()
    with subprocess.Popen([TUOMARI, *map(str, arguments)], stdout=subprocess.DEVNULL) as process:
        peak = 0.0
        while process.poll() is None:
            peak = max(peak, _peak_megabytes(process.pid))
            time.sleep(0.02)
    if process.returncode:
        raise RuntimeError(f"tuomari {arguments[0]} failed")
    return Run(time.perf_counter() - started, peak)


def _peak_megabytes(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].partition("kB")[0] or 0) / 1024


def large_league(new_store: NewStore) -> Iterator[Figure]:
    (small, _), (large, read) = (_finishing(new_store(), matches) for matches in (100, 10_000))
    yield Figure(
        f"Standings, first read after a result, {TEAMS} teams and 10,000 matches",
        ms(read),
        "",
        "under 50 ms",
        read < 0.050,
    )
    yield Figure(
        "Finishing and projecting a match there",
        f"{ms(large)}, {large / small:.2f} times",
        f"{ms(small)}, among 100 matches",
        "2 times at most",
        large / small <= 2,
    )


def _finishing(db: str, matches: int) -> tuple[float, float]:
    """Seconds to take a `finish` and project it; and for a table's first read after a result."""
    rng = random.Random(1)
    pairs = rng.sample(list(itertools.permutations(range(TEAMS), 2)), matches + 2 * FINISHES)
    rows = [
        f"t{home},t{away},{rng.randrange(4)},{rng.randrange(4)}," for home, away in pairs[:matches]
    ]
    rows += [f"t{home},t{away},,,last{n}" for n, (home, away) in enumerate(pairs[matches:])]
    file = "\n".join(["home,away,home_score,away_score,id", *rows]).encode()
    result = {"id": "r1", "type": "result", "score": {"home": 2, "away": 1}}
    projected = f"GET /v1/leagues/{LEAGUE}/disputes HTTP/1.1\r\nHost: bench\r\n\r\n".encode()
    with closing(Ground(db)) as ground:
        import_results(ground.ledger, LEAGUE, file, ACTOR, Season({}, []))
        Follower(ground.ledger).catch_up(seconds_max=600)
        results = (
            load.reports(match_stream(LEAGUE, f"last{n}"), ground.token, [result])[0]
            for n in itertools.count()
        )
        with Node(db) as node:
            load.latencies(node.port, [load.STANDINGS])
            finishes = [
                load.latencies(node.port, [next(results), projected]) for _ in range(FINISHES)
            ]
            reads = [
                load.latencies(node.port, [next(results), load.STANDINGS]) for _ in range(FINISHES)
            ]
    return median(map(sum, finishes)), median(read for _, read in reads)


def large_store(new_store: NewStore) -> Iterator[Figure]:
    with ExitStack() as stack:
        empty, *grounds = (stack.enter_context(closing(Ground(new_store()))) for _ in range(3))
        events = [_fill(ground, n) for ground, n in zip(grounds, (100_000, 1_000_000), strict=True)]
        idle, *rebuilds = _rebuilds([empty, *grounds])
        starts = [median(_start_up(ground.db) for _ in range(3)) for ground in grounds]
        nodes = [stack.enter_context(Node(ground.db)) for ground in grounds]
        times: list[list[float]] = [[], []]
        for played in map(script, range(4)):
            for ground, node, taken in zip(grounds, nodes, times, strict=True):
                requests = load.reports(ground.match(played), ground.token, played.reports)
                taken += load.latencies(node.port, requests)
        # Enough matches to fill the cache twice over.
        read = b"GET /v1/leagues/bench/matches/m%d HTTP/1.1\r\nHost: bench\r\n\r\n"
        load.latencies(nodes[1].port, [load.STANDINGS, *(read % n for n in range(1, 301))])
        served = _peak_megabytes(nodes[1].process.pid)
    # Starting the command would be half of the small store's rebuild, and flatter the large.
    per_event = [
        (run.seconds - idle.seconds) / count * 1000
        for run, count in zip(rebuilds, events, strict=True)
    ]
    for name, (small, large) in {
        "A report": [median(taken) for taken in times],
        "Start-up": starts,
        "Rebuild, for each 1,000 events": per_event,
    }.items():
        yield Figure(
            f"{name}, in a store of 1,000,000 events",
            f"{ms(large)}, {large / small:.2f} times",
            f"{ms(small)}, in one of 100,000",
            "the same (1.2 times)",
            large / small <= 1.2,
        )
    yield Figure(
        "Peak resident memory there",
        f"{served:.0f} MB serving, {rebuilds[1].megabytes:.0f} MB rebuilding",
        "",
        "under 250 MB",
        max(served, rebuilds[1].megabytes) < 250,
    )


def _fill(ground: Ground, events: int) -> int:
    for played in itertools.cycle(map(script, range(16))):
        if ground.ledger.store.head() >= events:
            break
        ground.match(played, len(played.reports))
    return ground.ledger.store.head()


def _rebuilds(grounds: list[Ground]) -> list[Run]:
    """Each store's median time and highest peak, taken in turns."""
    turns = [[command("rebuild", "--db", ground.db) for ground in grounds] for _ in range(5)]
    return [
        Run(median(run.seconds for run in runs), max(run.megabytes for run in runs))
        for runs in zip(*turns, strict=True)
    ]


def _start_up(db: str) -> float:
    with Node(db, wait=False) as node:
        return seconds(node.wait_until_ready)
