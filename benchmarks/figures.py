"""A measured figure, and the clock that measures it."""

import time
from collections.abc import Callable, Sequence
from typing import NamedTuple


class Figure(NamedTuple):
    name: str
    measured: str
    baseline: str
    target: str
    met: bool

    def row(self, store: str) -> str:
        cells = (self.name, store, self.measured, self.baseline, self.target)
        return f"| {' | '.join(cells)} | {'yes' if self.met else '**no**'} |"


HEADING = "| Figure | Store | Measured | Baseline | Target | Met |\n|---|---|---|---|---|---|"


def seconds(work: Callable[[], object]) -> float:
    """Until the result is there. Freeing it is no part of the work."""
    started = time.perf_counter()
    _result = work()
    return time.perf_counter() - started


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(len(values) * share))]


def ms(duration: float) -> str:
    return f"{duration * 1000:.{0 if duration >= 0.01 else 2}f} ms"
