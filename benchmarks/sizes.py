"""What a large league and a large store cost."""

import itertools
import random
from collections.abc import Iterator
from contextlib import ExitStack, closing
from statistics import median
from tempfile import NamedTemporaryFile

from benchmarks import load
from benchmarks.commands import command, peak_megabytes
from benchmarks.figures import Figure, ms, seconds
from benchmarks.matches import LEAGUE, Ground, NewStore, script
from servers.node import Node

TEAMS, MATCHES, READS = 200, 10_000, 30
STORE_EVENTS = 1_000_000


def large_league(new_store: NewStore) -> Iterator[Figure]:
    """A result comes before each read, so that none is answered from a cache."""
    rng = random.Random(1)
    pairs = rng.sample(list(itertools.permutations(range(TEAMS), 2)), MATCHES + READS)
    rows = [
        f"t{home},t{away},{rng.randrange(4)},{rng.randrange(4)}," for home, away in pairs[READS:]
    ]
    rows += [f"t{home},t{away},,,last{n}" for n, (home, away) in enumerate(pairs[:READS])]
    result = {"id": "r1", "type": "result", "score": {"home": 2, "away": 1}}
    with closing(Ground(new_store())) as ground, NamedTemporaryFile("w") as file:
        print("home,away,home_score,away_score,id", *rows, sep="\n", file=file, flush=True)
        command("import", "results", file.name, "--league", LEAGUE, "--db", ground.db)
        command("rebuild", "--db", ground.db)
        with Node(ground.db) as node:
            load.latencies(node.port, [load.STANDINGS])
            reads = []
            for n in range(READS):
                entered = load.reports(f"{LEAGUE}/matches/last{n}", ground.token, [result])
                reads.append(load.latencies(node.port, [*entered, load.STANDINGS])[-1])
    yield Figure(
        f"Standings after a result, among {TEAMS} teams and {MATCHES:,} matches", ms(median(reads))
    )


def large_store(new_store: NewStore) -> Iterator[Figure]:
    with ExitStack() as stack:
        new, large = grounds = [stack.enter_context(closing(Ground(new_store()))) for _ in range(2)]
        _fill(large)
        rebuild = command("rebuild", "--db", large.db)
        start_up = median(_start_up(large.db) for _ in range(3))
        nodes = [stack.enter_context(Node(ground.db)) for ground in (new, large)]
        times: list[list[float]] = [[], []]
        for played in map(script, range(4)):
            for ground, node, taken in zip(grounds, nodes, times, strict=True):
                requests = load.reports(ground.match(played), ground.token, played.reports)
                taken += load.latencies(node.port, requests)
        # Enough matches to fill the cache twice over.
        read = b"GET /v1/leagues/bench/matches/m%d HTTP/1.1\r\nHost: bench\r\n\r\n"
        load.latencies(nodes[1].port, [load.STANDINGS, *(read % n for n in range(1, 301))])
        served = peak_megabytes(nodes[1].process.pid)
    in_new, in_large = map(median, times)
    yield Figure(
        f"A report in a store of {STORE_EVENTS:,} events",
        f"{ms(in_large)}, {in_large / in_new:.2f} of one in a new store",
    )
    yield Figure("Start-up there", f"{start_up:.1f} s")
    yield Figure("Rebuilding its projections", f"{rebuild.seconds:.0f} s")
    yield Figure(
        "Peak memory there", f"{served:.0f} MB serving, {rebuild.megabytes:.0f} MB rebuilding"
    )


def _fill(ground: Ground) -> None:
    scripts, events = itertools.cycle(map(script, range(16))), 0
    while events < STORE_EVENTS:
        played = next(scripts)
        ground.match(played, len(played.reports))
        events += played.versions[-1]


def _start_up(db: str) -> float:
    with Node(db, wait=False) as node:
        return seconds(node.wait_until_ready)
