"""The tie-breaks. Each gives a value to every one of some level teams; higher ranks first."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping
from operator import attrgetter
from typing import NamedTuple

from domain.league.coin_tosses import Tosses
from domain.league.scoring import TieBreak
from domain.league.tallies import Ending, Share, Tally

Value = int | float
"""Whole, but for the halves of `sonneborn_berger`."""
Values = Mapping[str, Value]


class Basis(NamedTuple):
    """What a tie-break may look at."""

    tallies: Mapping[str, Tally]
    worth: Mapping[Ending, int]
    tosses: Tosses


Measure = Callable[[set[str], Basis], Values]

_PLAYED_MARGIN: Mapping[Ending, int] = {"win": 1, "loss": -1, "narrow_loss": -1, "concession": -1}
_HALVES: Mapping[Ending, int] = {"win": 2, "walkover": 2, "draw": 1}


def sweep(level: set[str], basis: Basis) -> Values:
    """+1 for beating every other level team on the pitch, −1 for being beaten by them all."""
    values = {}
    for team in level:
        margins = Counter[str | None]()
        for met in _meetings(basis.tallies[team], level):
            margins[met.opponent] += _PLAYED_MARGIN.get(met.ending, 0)
        beat_all = min(margins.values(), default=0) > 0
        beaten_by_all = max(margins.values(), default=0) < 0
        values[team] = beat_all - beaten_by_all if len(margins) == len(level) - 1 else 0
    return values


def mini_league(level: set[str], basis: Basis) -> Values:
    """The points, without bonuses, from the matches among the level teams."""
    return {
        team: sum(basis.worth[met.ending] for met in _meetings(basis.tallies[team], level))
        for team in level
    }


def strength_of_schedule(level: set[str], basis: Basis) -> Values:
    """The points that a team's opponents earned, once for each meeting."""
    tallies = basis.tallies
    return {
        team: sum([tallies[met.opponent].earned for met in tallies[team].shares if met.opponent])
        for team in level
    }


def sonneborn_berger(level: set[str], basis: Basis) -> Values:
    """The points of the opponents that a team beat, and half of those that it drew with."""
    tallies, values = basis.tallies, dict[str, Value]()
    for team in level:
        halves = sum(
            tallies[met.opponent].earned * _HALVES.get(met.ending, 0)
            for met in tallies[team].shares
            if met.opponent
        )
        values[team] = halves / 2 if halves % 2 else halves // 2
    return values


def _meetings(tally: Tally, others: Collection[str]) -> list[Share]:
    return [share for share in tally.shares if share.opponent in others]


def _own(value: Callable[[Tally], int]) -> Measure:
    """A tie-break that looks at nothing but the team's own tally."""
    return lambda level, basis: {team: value(basis.tallies[team]) for team in level}


_MEASURES: Mapping[TieBreak, Measure] = {
    "sweep": sweep,
    "mini_league": mini_league,
    "score_difference": _own(attrgetter("score_difference")),
    "score_for": _own(attrgetter("score_for")),
    "casualty_difference": _own(attrgetter("casualty_difference")),
    "casualties_for": _own(attrgetter("casualties_for")),
    "wins": _own(attrgetter("won")),
    "strength_of_schedule": strength_of_schedule,
    "coin_toss": lambda level, basis: basis.tosses.left_behind(level),
    "sonneborn_berger": sonneborn_berger,
    "score_against": _own(lambda tally: -tally.score_against),
    "score_and_casualty_difference": _own(
        lambda tally: tally.score_difference + tally.casualty_difference
    ),
}
# For a team that is level with nobody these are 0, and measuring would only cost time.
_AMONG_LEVEL_TEAMS = {"sweep", "mini_league", "coin_toss"}


def measure(name: TieBreak, level: set[str], basis: Basis) -> Values:
    """The value of one tie-break for each of the teams that are still level."""
    if len(level) == 1 and name in _AMONG_LEVEL_TEAMS:
        return dict.fromkeys(level, 0)
    return _MEASURES[name](level, basis)
