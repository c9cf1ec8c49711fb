"""The order of some tallies. Level teams are separated only when one of them is asked for."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import dataclass

from domain.league.scoring import TieBreak
from domain.league.tie_breaks import Basis, Value, measure


@dataclass(slots=True)
class Place:
    """Teams that are level so far, with the tie-break values that they have in common."""

    teams: set[str]
    rank: int
    values: dict[TieBreak, Value]
    parts: "list[Place] | None" = None
    """What the next tie-break makes of it, once that is known."""


class Ranking(Mapping[str, int]):
    """Each team's rank, best first. Teams that share one are listed by id.

    Those that `left` come last. Each tie-break applies once, to the teams that those before it
    left level.
    """

    def __init__(
        self,
        basis: Basis,
        tie_breaks: Sequence[TieBreak],
        adjustments: Mapping[str, int],
        left: Set[str],
    ) -> None:
        self.basis, self.adjustments = basis, adjustments
        self._tie_breaks, self._left = tie_breaks, left
        self._levels: list[Place] | None = None

    def __len__(self) -> int:
        return len(self.basis.tallies)

    def __iter__(self) -> Iterator[str]:
        return (team for team, _place in self.placed())

    def __getitem__(self, team: str) -> int:
        return self.place_of(team).rank

    def placed(self, skipping: int = 0) -> Iterator[tuple[str, Place]]:
        for place in self._final(self._by_points(), skipping):
            for team in sorted(place.teams)[max(0, skipping + 1 - place.rank) :]:
                yield team, place

    def place_of(self, team: str) -> Place:
        if team not in self.basis.tallies:
            raise KeyError(team)
        parts = self._by_points()
        while parts:
            place = next(part for part in parts if team in part.teams)
            parts = self._parts(place)
        return place

    def listed_before(self, team: str) -> int:
        place = self.place_of(team)
        return place.rank - 1 + sum(other < team for other in place.teams)

    def is_shared(self, team: str) -> bool:
        return len(self.place_of(team).teams) > 1

    def _final(self, places: list[Place], skipping: int) -> Iterator[Place]:
        for place in places:
            if place.rank + len(place.teams) - 1 > skipping:
                parts = self._parts(place)
                yield from self._final(parts, skipping) if parts else (place,)

    def _by_points(self) -> list[Place]:
        if self._levels is None:
            points = {team: tally.earned for team, tally in self.basis.tallies.items()}
            for team in self.adjustments.keys() & points:
                points[team] += self.adjustments[team]
            last = {team: points.pop(team) for team in self._left if team in points}
            levels = (*_split(points, 1), *_split(last, 1 + len(points)))
            self._levels = [Place(teams, rank, {}) for _points, teams, rank in levels]
        return self._levels

    def _parts(self, place: Place) -> list[Place]:
        """There are none where it has one team or no tie-break is left."""
        if len(place.teams) == 1 or len(place.values) == len(self._tie_breaks):
            return []
        if place.parts is None:
            name = self._tie_breaks[len(place.values)]
            parts = _split(measure(name, place.teams, self.basis), place.rank)
            place.parts = [
                Place(teams, rank, place.values | {name: it}) for it, teams, rank in parts
            ]
        return place.parts


def _split(values: Mapping[str, Value], rank: int) -> Iterator[tuple[Value, set[str], int]]:
    """Each value, highest first, with the teams that have it and their rank from `rank` on."""
    having: defaultdict[Value, set[str]] = defaultdict(set)
    for team, value in values.items():
        having[value].add(team)
    for value, teams in sorted(having.items(), reverse=True):
        yield value, teams, rank
        rank += len(teams)
