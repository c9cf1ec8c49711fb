"""A report has no rounds. They are told from its times, and from who has played already."""

from collections.abc import Hashable, Sequence
from itertools import groupby
from typing import NamedTuple


class Timed(NamedTuple):
    when: str
    """In a form that sorts, or empty."""
    coaches: set[Hashable]
    """Those of the two who cannot play twice in a round."""


def rounds_of(games: Sequence[Timed]) -> list[int]:
    """Games of one time are a round until a coach comes again, since two rounds may share a time.

    Games of the next time join that round if none of their coaches is in it.
    """
    order = list(range(len(games)))
    if all(game.when for game in games):
        order.sort(key=lambda index: games[index].when)
    rounds, now, playing = [0] * len(games), 1, set[Hashable]()
    for _, same_time in groupby(order, lambda index: games[index].when):
        for indices, coaches in _until_a_repeat(games, list(same_time)):
            if not playing.isdisjoint(coaches):
                now, playing = now + 1, set()
            playing |= coaches
            for index in indices:
                rounds[index] = now
    return rounds


def _until_a_repeat(
    games: Sequence[Timed], indices: list[int]
) -> list[tuple[list[int], set[Hashable]]]:
    runs: list[tuple[list[int], set[Hashable]]] = []
    for index in indices:
        if not runs or not runs[-1][1].isdisjoint(games[index].coaches):
            runs.append(([], set()))
        runs[-1][0].append(index)
        runs[-1][1].update(games[index].coaches)
    return runs
