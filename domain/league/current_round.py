"""Which round is being played, whatever is left over from an old one or played early."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

_STRAGGLERS_SHARE = 1 / 4


class RoundProgress(NamedTuple):
    matches: int
    unfinished: int
    begun: int
    """Under way or finished."""


def current_round(rounds: Sequence[RoundProgress]) -> int:
    """The index of the first unfinished round that play has not moved on from, or else the last.

    `rounds` are in playing order, and there is at least one. A play-off stage is a round.
    """
    last = len(rounds) - 1
    for index, (own, following) in enumerate(pairwise(rounds)):
        # Only the next round can overtake: a far later match was just played early.
        is_overtaken = following.begun > own.unfinished or following.begun == following.matches
        # A fresh draw sends the hall to new tables. Rounds drawn in advance wait their turn.
        yields_to_draw = index + 1 == last and own.unfinished <= own.matches * _STRAGGLERS_SHARE
        if own.unfinished and not (is_overtaken or yields_to_draw):
            return index
    return last
