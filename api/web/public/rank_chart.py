"""The chart of rank by round, as coordinates for an SVG."""

from itertools import islice
from typing import NamedTuple

from domain.league.table import Table

TEAMS_MAX = 10
ROUNDS_MAX = 12

_LEFT, _RIGHT, _TOP, _ROW = 40, 260, 16, 32


class Line(NamedTuple):
    team: str
    ranks: list[int]
    points: list[tuple[int, int]]
    label_y: int


class Chart(NamedTuple):
    rounds: dict[int, int]
    """Each league round's x."""
    ranks: dict[str, int]
    """Each rank's y. The last may stand for all lower ones."""
    lines: list[Line]
    left: int
    right: int
    height: int


def rank_chart(table: Table) -> Chart | None:
    """The leaders' ranks in the latest rounds, once there are two rounds to join."""
    rounds = table.rounds[-ROUNDS_MAX:]
    if len(rounds) < 2:
        return None
    rankings = list(map(table.ranking, rounds))
    leaders = list(islice(rankings[-1], TEAMS_MAX))
    labels = [str(rank) for rank in range(1, len(leaders) + 1)]
    if len(table.teams) > len(leaders):
        labels.append(f"{len(leaders) + 1}+")
    xs = [_LEFT + (_RIGHT - _LEFT) * nth // (len(rounds) - 1) for nth in range(len(rounds))]
    ys = [_TOP + _ROW * nth for nth in range(len(labels))]

    def line(team: str, label_y: int) -> Line:
        ranks = [ranking[team] for ranking in rankings]
        points = [(x, ys[min(rank, len(ys)) - 1]) for x, rank in zip(xs, ranks, strict=True)]
        return Line(team, ranks, points, label_y)

    return Chart(
        rounds=dict(zip(rounds, xs, strict=True)),
        ranks=dict(zip(labels, ys, strict=True)),
        lines=list(map(line, leaders, ys)),
        left=_LEFT,
        right=_RIGHT,
        height=ys[-1] + _ROW + 4,
    )
