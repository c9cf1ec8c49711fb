"""How each race has fared."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from domain.league.competition import Season
from domain.league.fixtures import Fixture, changes
from domain.league.team_events import Profile
from domain.values import SIDES, Model
from projections.fixtures import Fixtures, SeasonReader
from projections.follower import Follower
from projections.forerunners import Forerunners
from projections.revisions import Revisions

_RESULTS = ("won", "drawn", "lost")


class RaceRow(Model):
    """A race's finished matches, with play-offs and without byes or forfeits."""

    race: str
    teams: int
    played: int
    won: int
    drawn: int
    lost: int


class _Count(NamedTuple):
    profiles: Mapping[str, Profile]
    races: Mapping[str, str]
    """By team."""
    fixtures: Sequence[Fixture]
    results: Counter[tuple[str | None, str]]
    """Of those fixtures, by race and result."""


class Races(SeasonReader):
    def __init__(self, follower: Follower, fixtures: Fixtures, revisions: Revisions) -> None:
        super().__init__(follower, fixtures, revisions)
        self._forerunners = Forerunners[_Count]()

    def of(self, league: str) -> list[RaceRow]:
        """The most popular first. A match within one race counts for both its teams."""
        self._ledger.check_exists(league)
        recount = partial(_recounted, self._season(league))
        count = self._forerunners.succeed(league, _uncounted({}), recount)
        rows = []
        for race, teams in Counter(count.races.values()).items():
            results = {result: count.results[race, result] for result in _RESULTS}
            rows.append(RaceRow(race=race, teams=teams, played=sum(results.values()), **results))
        return sorted(rows, key=lambda row: (-row.teams, row.race.casefold()))


def _uncounted(profiles: Mapping[str, Profile]) -> _Count:
    """Races that differ only in case are one, spelt as its first team has it."""
    spellings: dict[str, str] = {}
    races = {
        team: spellings.setdefault(race.casefold(), race)
        for team, profile in profiles.items()
        if (race := (profile.race or "").strip())
    }
    return _Count(profiles, races, (), Counter())


def _recounted(season: Season, count: _Count) -> _Count:
    if count.profiles != season.profiles:
        count = _uncounted(season.profiles)
    (old, new), results = changes(count.fixtures, season.fixtures), count.results.copy()
    results.subtract(_results(old, count.races))
    results.update(_results(new, count.races))
    return count._replace(fixtures=season.fixtures, results=results)


def _results(
    fixtures: Iterable[Fixture], races: Mapping[str, str]
) -> Iterator[tuple[str | None, str]]:
    for fixture in fixtures:
        if (outcome := fixture.outcome) and not outcome.forfeited:
            for side in SIDES:
                result = {side: "won", None: "drawn"}.get(outcome.winner, "lost")
                yield races.get(getattr(fixture, side)), result
