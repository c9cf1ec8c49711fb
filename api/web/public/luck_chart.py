"""The chart of each side's running total of luck, as coordinates for an SVG."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from domain.match.luck import Luck, SideLuck, Weighed
from domain.structs import Struct
from domain.values import SIDES, Side

_LEFT, _RIGHT, _LEVEL, _REACH = 44, 470, 110, 95


class LuckChart(NamedTuple):
    luck: Luck
    lines: dict[Side, str]
    """The points of a path."""
    marks: dict[int, int]
    """The y of each total on the axis."""
    halves: list[float]
    """The x at which each later half begins."""
    left: int
    right: int


class RunningLuck(Struct):
    steps: tuple[tuple[int, float, float], ...] = ()
    """For each report that had luck in it: its half, and each side's total after it."""
    sides: tuple[tuple[int, int, float], ...] = ((0, 0, 0), (0, 0, 0))
    """Each side's `contests`, `won` and `expected`."""

    def after(self, reports: Sequence[Weighed]) -> "RunningLuck":
        steps, sides = list(self.steps), dict(zip(SIDES, self.sides, strict=True))
        for report in reports:
            for side, wins, chance in report.chances:
                contests, won, expected = sides[side]
                sides[side] = (contests + 1, won + wins, expected + float(chance))
            # Rounded, or a whole total could come out a hair above itself.
            home, away = (round(won - expected, 9) for _, won, expected in sides.values())
            steps.append((report.half, home, away))
        return RunningLuck(tuple(steps), tuple(sides.values()))


def luck_chart(running: RunningLuck) -> LuckChart | None:
    """A step to the right for each report that had luck in it."""
    if not running.steps:
        return None
    halves, *of_sides = zip(*running.steps, strict=True)
    totals = {side: [0, *its] for side, its in zip(SIDES, of_sides, strict=True)}
    most = max(1, *(ceil(abs(total)) for line in totals.values() for total in line))
    xs = [round(_LEFT + (_RIGHT - _LEFT) * n / len(halves), 1) for n in range(len(halves) + 1)]
    ys = {side: [round(_LEVEL - _REACH * t / most) for t in totals[side]] for side in SIDES}
    home, away = (SideLuck(contests=n, won=won, expected=due) for n, won, due in running.sides)
    return LuckChart(
        luck=Luck(home=home, away=away),
        lines={side: "L".join(map("{} {}".format, xs, ys[side])) for side in SIDES},
        marks={most: _LEVEL - _REACH, 0: _LEVEL, -most: _LEVEL + _REACH},
        halves=[xs[n] for n, (a, b) in enumerate(pairwise(halves), 1) if a != b],
        left=_LEFT,
        right=_RIGHT,
    )
