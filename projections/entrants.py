"""Who a league's teams are. It is kept in memory, so that a read pays only for those it names."""

import threading
from dataclasses import dataclass, field

import orjson
from cachetools import TTLCache

from domain.league.coaches import Coach
from domain.league.team_events import Profile
from domain.values import Json
from ledger.coaches import coaches_of, coaches_of_teams
from projections.follower import Follower
from projections.moves import Depth
from projections.reader import Reader
from projections.revisions import KEPT_SECONDS_MAX

_LEAGUES_CACHED_MAX = 32
_TEAMS_MENDED_MAX = 1_000


@dataclass
class Entered:
    """By team, in order of entry. Its teams never change, though what it says of them may."""

    era: str
    revision: int = 0
    names: dict[str, str] = field(default_factory=dict)
    profiles: dict[str, Profile] = field(default_factory=dict)
    coaches: dict[str, Coach | None] = field(default_factory=dict)
    places: dict[str, int] = field(default_factory=dict)


class Entrants(Reader):
    def __init__(self, follower: Follower) -> None:
        super().__init__(follower)
        self._known: TTLCache[str, Entered] = TTLCache(_LEAGUES_CACHED_MAX, KEPT_SECONDS_MAX)
        self._lock = threading.Lock()

    def of(self, league: str) -> Entered:
        """A coach changes only with an event of his team, so an erasure reaches it too."""
        progress = self._ready(None, depth=Depth.RESULTS)
        with self._lock:
            entered = self._known.get(league)
            if not (
                entered
                and entered.era == progress.era
                and self._mend(league, entered, progress.revision)
            ):
                entered = self._known[league] = Entered(progress.era, progress.revision)
                _note(entered, self._changed(league, 0), coaches_of(self._store, league))
            return entered

    def _mend(self, league: str, entered: Entered, revision: int) -> bool:
        """Take in the teams that changed. False if any has come or gone, or too many changed."""
        if entered.revision >= revision:
            return True
        rows = self._changed(league, entered.revision)
        teams = [team["id"] for team in rows]
        [(count,)] = self._store.query(
            "SELECT COUNT(*) FROM projected_teams WHERE league = ?", [league]
        )
        are_known = count == len(entered.names) and all(team in entered.names for team in teams)
        if not are_known or len(teams) > _TEAMS_MENDED_MAX:
            return False
        _note(entered, rows, coaches_of_teams(self._store, league, teams))
        entered.revision = revision
        return True

    def _changed(self, league: str, revision: int) -> list[Json]:
        rows = self._store.query(
            "SELECT json FROM projected_teams WHERE league = ? AND revision > ? "
            "ORDER BY position + 0",  # The sum steers the planner to the other index.
            [league, revision],
        )
        return [orjson.loads(json) for (json,) in rows]


def _note(entered: Entered, teams: list[Json], coaches: dict[str, Coach]) -> None:
    for team in teams:
        id = team["id"]
        entered.names[id] = team["name"]
        entered.profiles[id] = Profile(team["race"], team["club"], team["rating"])
        entered.coaches[id] = coaches.get(id)
        entered.places.setdefault(id, len(entered.places))
