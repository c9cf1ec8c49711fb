"""How fast reports go in."""

import time
from collections.abc import Callable, Iterator
from contextlib import closing
from operator import truediv
from statistics import harmonic_mean, median

from benchmarks import load
from benchmarks.baselines import EMPTY_PATH, TextbookMatch, bare_server, own_server, textbook
from benchmarks.figures import Figure, ms
from benchmarks.matches import Ground, Script, script
from domain.values import Json
from tests.processes import Node

NewStore = Callable[[], str]

AT_ONCE = 32
ROUNDS = 15
_EXTREMES = 12
LONG_MATCH_EVENTS = 2_000


def throughput(new_store: NewStore) -> Iterator[Figure]:
    """Whole matches, from kick-off to finish, and the read that makes the projections catch up."""
    ours, empty, framework = [], [], []
    # Each referee has a short match and a long one, and none an extreme, so that all end together.
    drawn = sorted(map(script, range(2 * (AT_ONCE + _EXTREMES))), key=lambda one: len(one.reports))
    scripts = drawn[_EXTREMES:-_EXTREMES]
    pairs = list(zip(scripts[:AT_ONCE], reversed(scripts), strict=False))
    idle = [
        [load.post(EMPTY_PATH, "none", body) for one in pair for body in one.reports]
        for pair in pairs
    ]
    with (
        closing(Ground(new_store())) as ground,
        own_server(ground.db) as port,
        bare_server() as bare,
    ):
        for _ in range(ROUNDS):
            queues = [_whole(ground, short) + _whole(ground, long) for short, long in pairs]
            load.latencies(port, [load.STANDINGS])
            framework.append(load.rate(bare, idle))
            # The machine's speed wanders, so the baseline is taken on both sides.
            before = load.rate(port, idle)
            ours.append(load.rate(port, queues, then=[load.STANDINGS]))
            empty.append(harmonic_mean([before, load.rate(port, idle)]))
    ratios = sorted(map(truediv, ours, empty))
    ratio, of_bare = median(ratios), median(map(truediv, ours, framework))
    asides = f"rounds {ratios[0]:.2f} to {ratios[-1]:.2f}; {of_bare:.2f} of the bare"
    yield Figure(
        f"Reports over HTTP, {AT_ONCE} matches at once",
        f"{median(ours):,.0f}/s, {ratio:.3f} of it ({asides})",
        f"{median(empty):,.0f}/s, an empty POST ({median(framework):,.0f}/s on a bare FastAPI)",
        "0.30, toward 0.50",
        ratio >= 0.30,
    )


def _whole(ground: Ground, played: Script) -> list[bytes]:
    return load.reports(ground.match(played), ground.token, played.reports)


def long_matches(new_store: NewStore) -> Iterator[Figure]:
    played = script(0, rounds_per_half=40)
    start = played.reports_until(LONG_MATCH_EVENTS)
    with closing(Ground(new_store())) as ground, Node(ground.db) as node:
        streams = [ground.match(played, start) for _ in range(AT_ONCE)]
        load.latencies(node.port, [load.STANDINGS])
        rest = played.reports[start : start + 200]
        queues = [load.reports(stream, ground.token, rest) for stream in streams]
        ours = load.rate(node.port, queues, then=[load.STANDINGS])
        facts = [record.event.as_json() for record in ground.ledger.read(streams[0]).state.log]
    by_the_book = _textbook_rate(new_store(), facts[:LONG_MATCH_EVENTS])
    yield Figure(
        f"The same, in matches of {LONG_MATCH_EVENTS:,} events",
        f"{ours:,.0f}/s, {ours / by_the_book:.0f} times",
        f"{by_the_book:.0f}/s, `get` and `save` with no cache",
        "40 times",
        ours / by_the_book >= 40,
    )


def _textbook_rate(db: str, facts: list[Json], writes: int = 40) -> float:
    with closing(textbook(db)) as application:
        match = TextbookMatch()
        for fields in facts:
            match.note(fields)
        application.save(match)
        started = time.perf_counter()
        for fields in facts[-writes:]:
            match = application.repository.get(match.id)
            match.note(fields)
            application.save(match)
        return writes / (time.perf_counter() - started)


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
    yield Figure(
        "The 5,000th report of a match",
        f"{ms(late)}, {late / early:.2f} times",
        f"{ms(early)}, an early one",
        "1.2 times at most",
        late / early <= 1.2,
    )
