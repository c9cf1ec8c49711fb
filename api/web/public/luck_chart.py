"""The chart of each side's running total of luck, as coordinates for an SVG."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import ceil
from typing import NamedTuple

from domain.match.luck import Luck, Weighed, luck_of
from domain.values import SIDES, Side

_LEFT, _RIGHT, _LEVEL, _REACH = 44, 470, 110, 95


class LuckChart(NamedTuple):
    luck: Luck
    lines: dict[Side, list[tuple[float, float]]]
    marks: dict[int, int]
    """The y of each total on the axis."""
    halves: list[float]
    """The x at which each later half begins."""
    left: int
    right: int


def luck_chart(reports: Sequence[Weighed]) -> LuckChart | None:
    """A step to the right for each report that had luck in it."""
    if not reports:
        return None
    totals = {
        side: list(accumulate((report.surplus(side) for report in reports), initial=Fraction()))
        for side in SIDES
    }
    most = max(1, *(ceil(abs(total)) for line in totals.values() for total in line))
    xs = [round(_LEFT + (_RIGHT - _LEFT) * n / len(reports), 1) for n in range(len(reports) + 1)]
    ys = {side: [round(_LEVEL - _REACH * t / most) for t in totals[side]] for side in SIDES}
    return LuckChart(
        luck=luck_of(reports),
        lines={side: list(zip(xs, ys[side], strict=True)) for side in SIDES},
        marks={most: _LEVEL - _REACH, 0: _LEVEL, -most: _LEVEL + _REACH},
        halves=[xs[n] for n, (a, b) in enumerate(pairwise(reports), 1) if a.half != b.half],
        left=_LEFT,
        right=_RIGHT,
    )
