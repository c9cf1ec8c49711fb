"""The table, now and round by round."""

from collections.abc import Iterator

from pydantic import Field

from domain.league import table
from domain.league.competition import Season
from domain.league.fixtures import Fixture
from domain.league.knock_on import Competition
from domain.league.scoring import TableRules, TieBreak
from domain.league.table import group_ranks, ranks_by_round, standings
from domain.league.team_events import Profile
from domain.structs import replace
from domain.values import Model
from projections.fixtures import ListedMatch, SeasonReader

_NO_GROUP = (None, None)


class StandingsRow(table.Figures):
    name: str
    race: str | None
    coach: str | None = Field(description="His name.")
    byes: int = Field(description="How many of `won` were byes.")
    group: str | None = Field(description="Its latest.")
    group_rank: int | None = Field(description="Its rank in that group.")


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


def _unplayed(fixture: Fixture) -> Fixture:
    return replace(fixture, outcome=None, provisional=False, version=0, begun=False)


class Tables(SeasonReader):
    _earlier: tuple[object, dict[int, dict[str, int]]] | None = None

    def of(
        self, league: str, group: str | None = None, league_round: int | None = None
    ) -> Standings:
        return self._shared(self._table, league, group, league_round)

    def supposing(self, league: str, competition: Competition, group: str | None) -> Standings:
        """The table of a league that stood so."""
        rules = competition.league.table_rules
        return self._standings(league, competition.season, rules, group, None)

    def history(self, league: str, group: str | None = None) -> RankHistory:
        return self._shared(self._history, league, group)

    def _table(self, league: str, group: str | None, league_round: int | None) -> Standings:
        rules = self._league(league).table_rules
        return self._standings(league, self._season(league), rules, group, league_round)

    def _history(self, league: str, group: str | None) -> RankHistory:
        teams, fixtures, _ = self._season(league)
        rules = self._league(league).table_rules
        played = (it.league_round or 0 for it in fixtures if it.outcome and not it.playoff)
        latest = max(played, default=0)
        # A result in the latest round leaves the ranks after the earlier ones as they were.
        settled = [it if (it.league_round or 0) < latest else _unplayed(it) for it in fixtures]
        asked, known = (list(teams), settled, rules, group), self._earlier
        if known is None or known[0] != asked:
            known = self._earlier = (asked, ranks_by_round(*asked[:3], group=group))
        earlier = {number: ranks for number, ranks in known[1].items() if number < latest}
        now = ranks_by_round(list(teams), fixtures, rules, group=group, from_round=latest)
        return RankHistory(rounds=earlier | now)

    def _standings(
        self,
        league: str,
        season: Season,
        rules: TableRules,
        group: str | None,
        league_round: int | None,
    ) -> Standings:
        teams, fixtures, profiles = season
        rows = standings(list(teams), fixtures, rules, group=group, up_to_round=league_round)
        disputed = self._disputing_annulment(league)
        coaches = self._fixtures.entrants.of(league).coaches
        grouped = group_ranks(fixtures, rules, league_round)
        return Standings(
            tie_breaks=rules.tie_breaks,
            groups=sorted({fixture.group for fixture in fixtures if fixture.group is not None}),
            rows=[
                StandingsRow(
                    **vars(row) | {"provisional": row.provisional or row.team in disputed},
                    name=teams.get(row.team, row.team),
                    race=profiles.get(row.team, Profile()).race,
                    coach=coach.name if (coach := coaches.get(row.team)) else None,
                    group=grouped.get(row.team, _NO_GROUP)[0],
                    group_rank=grouped.get(row.team, _NO_GROUP)[1],
                )
                for row in rows
            ],
        )

    def _disputing_annulment(self, league: str) -> set[str]:
        """An annulled match is no fixture, yet an open dispute may bring it back."""
        rows = self._store.query(
            "SELECT json FROM projected_matches WHERE stream IN "
            "(SELECT stream FROM projected_disputes WHERE league = ? AND open = 1)",
            [league],
        )
        matches = (ListedMatch.model_validate_json(json) for (json,) in rows)
        return {team for match in matches if match.annulled for team in (match.home, match.away)}
