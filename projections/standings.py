"""The table, now and round by round."""

from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass
from itertools import islice, starmap

from pydantic import Field, TypeAdapter

from domain.league.coaches import Coach
from domain.league.competition import Season
from domain.league.knock_on import Competition
from domain.league.ranking import Place, Ranking
from domain.league.scoring import TableRules, TieBreak
from domain.league.standings import Figures, figures, ranks_by_round
from domain.league.table import Table
from domain.values import Json, Model
from projections.fixtures import Fixtures, SeasonReader
from projections.follower import Follower
from projections.forerunners import Forerunners
from projections.revisions import Revisions

_NO_GROUP = (None, None)


class StandingsRow(Figures):
    name: str
    race: str | None
    coach: str | None = Field(description="His name.")
    byes: int = Field(description="How many of `won` were byes.")
    group: str | None = Field(description="Its latest.")
    group_rank: int | None = Field(description="Its rank in that group.")


_ROWS = TypeAdapter(list[StandingsRow])


class Standings(Model):
    tie_breaks: tuple[TieBreak, ...] = Field(description="In the order that they apply.")
    groups: list[str] = Field(description="Those that the league has.")
    rows: list[StandingsRow]


class RankHistory(Model):
    rounds: dict[int, dict[str, int]] = Field(description="Each team's rank after each round.")


class RankLine(Model):
    league_round: int
    rank: int
    team: str


def rank_lines(history: RankHistory) -> Iterator[RankLine]:
    for league_round, ranks in history.rounds.items():
        for team, rank in ranks.items():
            yield RankLine(league_round=league_round, rank=rank, team=team)


@dataclass(frozen=True)
class Rows:
    """A table's rows. Each is made when it is asked for, so that a page pays for its own."""

    table: Table
    ranking: Ranking
    league_round: int | None
    season: Season
    coaches: Mapping[str, Coach | None]
    disputing_annulment: Set[str]

    def __len__(self) -> int:
        return len(self.ranking)

    def __getitem__(self, span: slice) -> list[StandingsRow]:
        start, stop, _step = span.indices(len(self))
        placed = islice(self.ranking.placed(start), stop - start)
        return _ROWS.validate_python(starmap(self._fields, placed))

    def of(self, team: str) -> StandingsRow:
        return StandingsRow(**self._fields(team, self.ranking.place_of(team)))

    def whole(self) -> Standings:
        table = self.table
        return Standings(tie_breaks=table.rules.tie_breaks, groups=table.groups.names, rows=self[:])

    def _fields(self, team: str, place: Place) -> Json:
        fields = figures(self.table, self.ranking, team, place)
        fields["provisional"] |= team in self.disputing_annulment
        profile, coach = self.season.profiles.get(team), self.coaches.get(team)
        fields["name"] = self.season.teams.get(team, team)
        fields["race"], fields["coach"] = profile and profile.race, coach and coach.name
        grouped = self.table.group_rank(team, self.league_round)
        fields["group"], fields["group_rank"] = grouped or _NO_GROUP
        return fields


class Tables(SeasonReader):
    def __init__(self, follower: Follower, fixtures: Fixtures, revisions: Revisions) -> None:
        super().__init__(follower, fixtures, revisions)
        self._forerunners = Forerunners[Table]()

    def of(self, league: str, group: str | None = None, league_round: int | None = None) -> Rows:
        return self._shared(self._current, league, group, league_round)

    def supposing(self, league: str, competition: Competition, group: str | None) -> Rows:
        """The table of a league that stood so."""
        season, rules = competition.season, competition.league.table_rules
        return self._rows(league, Table(season.teams, season.fixtures, rules, group), season, None)

    def history(self, league: str, group: str | None = None) -> RankHistory:
        return RankHistory(rounds=ranks_by_round(self.of(league, group).table))

    def _current(self, league: str, group: str | None, league_round: int | None) -> Rows:
        rules, season = self._league(league).table_rules, self._season(league)
        table = self._forerunners.succeed(
            (league, group),
            Table((), (), TableRules(), group),
            lambda last: last.updated(season.teams, season.fixtures, rules),
        )
        return self._rows(league, table, season, league_round)

    def _rows(self, league: str, table: Table, season: Season, league_round: int | None) -> Rows:
        coaches = self._fixtures.entrants.of(league).coaches
        disputing = self._fixtures.disputing_annulment(league)
        return Rows(table, table.ranking(league_round), league_round, season, coaches, disputing)
