"""What a page says of a team, by its id. Each is looked up only if the page shows it."""

from collections.abc import Iterator, Mapping

from api.web.public import wording
from projections.entrants import Entered


class _ByTeam(Mapping[str, str]):
    def __init__(self, entered: Entered) -> None:
        self._entered = entered

    def __iter__(self) -> Iterator[str]:
        return (team for team in self._entered.names if team in self)

    def __len__(self) -> int:
        return sum(1 for _team in self)


class Names(_ByTeam):
    def __getitem__(self, team: str) -> str:
        """A removed team is still in its annulled matches."""
        return self._entered.names.get(team, team)


class Coaches(_ByTeam):
    def __getitem__(self, team: str) -> str:
        if coach := self._entered.coaches.get(team):
            return coach.name
        raise KeyError(team)


class Arms(_ByTeam):
    def __getitem__(self, team: str) -> str:
        place = self._entered.places.get(team)
        return "" if place is None else wording.arms(place)
