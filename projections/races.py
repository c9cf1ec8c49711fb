"""How each race has fared."""

from collections import Counter, defaultdict

from domain.league.competition import Season
from domain.values import SIDES, Model
from projections.fixtures import SeasonReader


class RaceRow(Model):
    """A race's finished matches, with play-offs and without byes or forfeits."""

    race: str
    teams: int
    played: int
    won: int
    drawn: int
    lost: int


class Races(SeasonReader):
    def of(self, league: str) -> list[RaceRow]:
        """The most popular first. A match within one race counts for both its teams."""
        self._ledger.check_exists(league)
        season = self._season(league)
        races = _races(season)
        results: defaultdict[str | None, Counter[str]] = defaultdict(Counter)
        for fixture in season.fixtures:
            if (outcome := fixture.outcome) and not outcome.forfeited:
                for side in SIDES:
                    result = {side: "won", None: "drawn"}.get(outcome.winner, "lost")
                    results[races.get(getattr(fixture, side))][result] += 1
        rows = [
            RaceRow(
                race=race,
                teams=teams,
                played=results[race].total(),
                **{result: results[race][result] for result in ("won", "drawn", "lost")},
            )
            for race, teams in Counter(races.values()).items()
        ]
        return sorted(rows, key=lambda row: (-row.teams, row.race.casefold()))


def _races(season: Season) -> dict[str, str]:
    """By team. Races that differ only in case are one, spelt as its first team has it."""
    spellings: dict[str, str] = {}
    return {
        team: spellings.setdefault(race.casefold(), race)
        for team, profile in season.profiles.items()
        if (race := (profile.race or "").strip())
    }
