"""What a Swiss round costs, in a small field and in one ten times as large."""

from collections.abc import Iterator
from contextlib import closing
from statistics import median

from benchmarks import load
from benchmarks.figures import Figure
from benchmarks.matches import LEAGUE, Ground, NewStore
from benchmarks.tournament import LARGE, ROUNDS, SMALL, Tournament
from servers.node import Node


def swiss_draw(new_store: NewStore) -> Iterator[Figure]:
    small, large = (list(_rounds(new_store, size)) for size in (SMALL, LARGE))
    yield Figure(f"A Swiss round of {SMALL} teams", _told(small))
    times = median(large) / median(small)
    yield Figure(f"A Swiss round of {LARGE:,} teams", f"{_told(large)}; {times:.1f} times as long")


def _told(seconds: list[float]) -> str:
    return f"median {median(seconds):.2f} s, slowest {max(seconds):.2f} s"


def _rounds(new_store: NewStore, size: int) -> Iterator[float]:
    """From the request until its matches are stored, with clubs and races kept apart."""
    with closing(Ground(new_store())) as ground:
        tournament = Tournament(ground, size)
        with Node(ground.db) as node:
            for _ in range(ROUNDS):
                draw, streams = tournament.next_draw()
                request = load.post(f"/v1/leagues/{LEAGUE}/draws", ground.token, draw)
                yield load.latencies(node.port, [load.STANDINGS, request])[-1]
                tournament.finish(streams)
