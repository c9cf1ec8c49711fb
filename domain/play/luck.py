"""What a ruleset is given, and gives back, to weigh the luck in a report."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Generic, NamedTuple

from domain.events import Event
from domain.play.bench import State
from domain.values import Side


class Seen(NamedTuple, Generic[State]):
    """An event, with the state that it met."""

    state: State
    event: Event
    is_fair: bool
    """It leads up to a contest that was settled with no call."""


class Chance(NamedTuple):
    """One side's part in a contest: whether it won, and how likely it was to."""

    side: Side
    won: bool
    chance: Fraction


def share(wins: Iterable[bool]) -> Fraction:
    """The chance of a win, given whether each of all the equally likely cases is one."""
    cases = list(wins)
    return Fraction(sum(cases), len(cases))
