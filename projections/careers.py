"""A league's careers in any order, mended team by team."""

from bisect import bisect_left, insort
from collections.abc import Callable, Iterable, Set
from itertools import chain
from typing import Any

from ledger.store.database import Row

Career = tuple[Any, ...]
"""Its team comes first, and it sorts as the list of players does."""


class Careers:
    def __init__(self) -> None:
        self._of_team: dict[str, set[Career]] = {}
        self._sorted: dict[int | None, list[Career]] = {}

    def by(self, column: int | None) -> list[Career]:
        """The highest in that column first, or with None by team and number."""
        if column not in self._sorted:
            self._sorted[column] = sorted(chain(*self._of_team.values()), key=_rank(column))
        return self._sorted[column]

    def keep(self, teams: Set[str]) -> None:
        """Any other was removed."""
        self.replace(self._of_team.keys() - teams, ())

    def replace(self, teams: Iterable[str], careers: Iterable[Row]) -> None:
        """These are now all the careers of these teams."""
        new = {team: set[Career]() for team in teams}
        for career in careers:
            new[career[0]].add(tuple(career))
        for team, now in new.items():
            were, self._of_team[team] = self._of_team.get(team, set()), now
            for column, listed in self._sorted.items():
                rank = _rank(column)
                for career in were - now:
                    del listed[bisect_left(listed, rank(career), key=rank)]
                for career in now - were:
                    insort(listed, career, key=rank)


def _rank(column: int | None) -> Callable[[Career], Career]:
    return lambda career: career if column is None else (-career[column], career)
