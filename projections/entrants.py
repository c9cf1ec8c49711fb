"""Who a league's teams are. It is kept in memory, so that a read pays only for those it names."""

from dataclasses import dataclass, field

import orjson

from domain.league.coaches import Coach
from domain.league.team_events import Profile
from domain.values import Json
from ledger.coaches import coaches_of, coaches_of_teams
from projections.follower import Follower
from projections.leagues import TEAMS
from projections.mirrors import Mirrors
from projections.moves import Depth
from projections.reader import Reader
from projections.revisions import KEPT_SECONDS_MAX

_LEAGUES_CACHED_MAX = 32
_TEAMS_MENDED_MAX = 1_000


@dataclass
class Entered:
    """By team, in order of entry. Its teams never change, though what it says of them may."""

    names: dict[str, str] = field(default_factory=dict)
    profiles: dict[str, Profile] = field(default_factory=dict)
    coaches: dict[str, Coach | None] = field(default_factory=dict)
    places: dict[str, int] = field(default_factory=dict)


class Entrants(Reader):
    def __init__(self, follower: Follower) -> None:
        super().__init__(follower)
        self._mirrors = Mirrors(Entered, self._mended, _LEAGUES_CACHED_MAX, KEPT_SECONDS_MAX)

    def of(self, league: str) -> Entered:
        """A coach changes only with an event of his team, so an erasure reaches it too."""
        with self._mirrors.of(league, self._ready(None, depth=Depth.RESULTS)) as entered:
            return entered

    def _mended(self, league: str, entered: Entered, revision: int) -> Entered:
        """A new one if any team has come or gone, since pages may be reading the old."""
        teams = list(map(orjson.loads, self._since(TEAMS, league, revision)))
        ids = [team["id"] for team in teams]
        [(count,)] = self._store.query(
            "SELECT COUNT(*) FROM projected_teams WHERE league = ?", [league]
        )
        are_known = count == len(entered.names) and all(id in entered.names for id in ids)
        if are_known and len(ids) <= _TEAMS_MENDED_MAX:
            return _noted(entered, teams, coaches_of_teams(self._store, league, ids))
        every = map(orjson.loads, self._since(TEAMS, league, 0)) if revision else teams
        return _noted(Entered(), list(every), coaches_of(self._store, league))


def _noted(entered: Entered, teams: list[Json], coaches: dict[str, Coach]) -> Entered:
    for team in teams:
        id = team["id"]
        entered.names[id] = team["name"]
        entered.profiles[id] = Profile(team["race"], team["club"], team["rating"])
        entered.coaches[id] = coaches.get(id)
        entered.places.setdefault(id, len(entered.places))
    return entered
