"""How fast reports go in."""

from collections.abc import Iterator
from contextlib import closing
from operator import truediv
from statistics import harmonic_mean, median

from benchmarks import load
from benchmarks.bare import EMPTY_PATH, bare_server
from benchmarks.figures import Figure, ms
from benchmarks.matches import Ground, NewStore, Script, script
from servers.node import Node

AT_ONCE = 32
ROUNDS = 7
_EXTREMES = 12


def throughput(new_store: NewStore) -> Iterator[Figure]:
    """Whole matches, from kick-off to finish, and the read that makes the projections catch up."""
    ours, empty = [], []
    # Each referee has a short match and a long one, and none an extreme, so that all end together.
    drawn = sorted(map(script, range(2 * (AT_ONCE + _EXTREMES))), key=lambda one: len(one.reports))
    scripts = drawn[_EXTREMES:-_EXTREMES]
    pairs = list(zip(scripts[:AT_ONCE], reversed(scripts), strict=False))
    idle = [
        [load.post(EMPTY_PATH, "none", body) for one in pair for body in one.reports]
        for pair in pairs
    ]
    with closing(Ground(new_store())) as ground, Node(ground.db) as node, bare_server() as bare:
        for _ in range(ROUNDS):
            queues = [_whole(ground, short) + _whole(ground, long) for short, long in pairs]
            load.latencies(node.port, [load.STANDINGS])
            # The machine's speed wanders, so the baseline is taken on both sides.
            before = load.rate(bare, idle)
            ours.append(load.rate(node.port, queues, then=[load.STANDINGS]))
            empty.append(harmonic_mean([before, load.rate(bare, idle)]))
    ratios = sorted(map(truediv, ours, empty))
    yield Figure(
        f"Reports over HTTP, {AT_ONCE} matches at once",
        f"{median(ours):,.0f}/s, {median(ratios):.2f} of a bare FastAPI route"
        f" (rounds {ratios[0]:.2f} to {ratios[-1]:.2f})",
    )


def _whole(ground: Ground, played: Script) -> list[bytes]:
    return load.reports(ground.match(played), ground.token, played.reports)


def late_report(new_store: NewStore) -> Iterator[Figure]:
    """Taken in turns, so that both meet the same machine."""
    played, early_start, late_start, count = script(0, rounds_per_half=270), 20, 5_000, 400
    with closing(Ground(new_store())) as ground, Node(ground.db) as node:
        queues = [
            load.reports(ground.match(played, start), ground.token, played.reports[start:][:count])
            for start in (early_start, late_start)
        ]
        load.latencies(node.port, [load.STANDINGS])
        times = load.latencies(
            node.port, [one for pair in zip(*queues, strict=True) for one in pair]
        )
    early, late = median(times[0::2]), median(times[1::2])
    yield Figure("The 5,000th report of a match", f"{ms(late)}, {late / early:.2f} of an early one")
