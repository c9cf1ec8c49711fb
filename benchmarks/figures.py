"""A measured figure, and the clock that measures it."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    measured: str


def row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def seconds(work: Callable[[], object]) -> float:
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def ms(duration: float) -> str:
    return f"{duration * 1000:.{0 if duration >= 0.01 else 2}f} ms"
