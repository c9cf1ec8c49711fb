"""The standings, and what else is read from a league's fixtures."""

import threading
from collections.abc import Sequence
from typing import NamedTuple

from cachetools import LRUCache
from pydantic import Field

from domain.league import knockout, table
from domain.league.competition import Season
from domain.league.draws import Tie
from domain.league.fixtures import Fixture
from domain.league.league import League
from domain.league.scoring import Scoring, TableRules, TieBreak, WithdrawalRule
from domain.structs import replace
from domain.values import Json, Model
from ledger.application import Journal
from ledger.streams import team_stream
from projections.follower import Follower, Progress
from projections.lists import Reader
from projections.models import ListedLeague, ListedMatch, ListedTeam

_LEAGUES_CACHED_MAX = 32


class LeagueView(ListedLeague):
    settings: Json
    scoring: Scoring
    withdrawn: dict[str, WithdrawalRule]


class StandingsRow(table.Row):
    name: str


class Standings(Model):
    tie_breaks: tuple[TieBreak, ...] = Field(description="In the order that they apply.")
    groups: list[str] = Field(description="Those that the league has.")
    rows: list[StandingsRow]


class RankHistory(Model):
    rounds: dict[int, dict[str, int]] = Field(description="Each team's rank after each round.")


class BracketTie(Model):
    stage: int
    slot: int
    home: str | None
    away: str | None
    winner: str | None
    bye: bool
    match: str | None
    score: tuple[int, int] | None


class BracketView(Model):
    id: str
    seeds: tuple[str, ...]
    stages: list[list[BracketTie]]


class HeadToHead(Model):
    """The finished meetings of two teams, play-offs included, as `team` saw them."""

    team: str
    opponent: str
    played: int
    won: int
    drawn: int
    lost: int
    score_for: int
    score_against: int
    casualties_for: int
    casualties_against: int
    matches: list[str]


class _Known(NamedTuple):
    progress: Progress
    fixtures: dict[str, Fixture | None]


class Tables(Reader):
    def __init__(self, ledger: Journal, follower: Follower) -> None:
        super().__init__(ledger, follower)
        self._known: LRUCache[str, _Known] = LRUCache(_LEAGUES_CACHED_MAX)
        self._lock = threading.Lock()

    def league(self, league: str) -> LeagueView:
        state = self._league(league)
        return LeagueView(
            id=league,
            name=state.name,
            ruleset=state.ruleset,
            settings=state.settings,
            scoring=state.table_rules.scoring,
            withdrawn=dict(state.table_rules.withdrawals),
        )

    def season(self, league: str) -> Season:
        fixtures = self._fixtures(league, self._ready(league))
        # After the fixtures, so that each of their teams is here.
        rows = self._store.query(
            "SELECT json FROM projected_teams WHERE league = ? ORDER BY position", [league]
        )
        teams = (ListedTeam.model_validate_json(json) for (json,) in rows)
        return Season({team.id: team.name for team in teams}, fixtures)

    def standings(
        self, league: str, group: str | None = None, league_round: int | None = None
    ) -> Standings:
        return self._standings(league, self.season(league), group, league_round)

    def with_match(self, league: str, versions: Sequence[ListedMatch]) -> list[Standings]:
        """The table of a match's group, were the match to stand as in each of these versions."""
        teams, fixtures = self.season(league)
        others = [fixture for fixture in fixtures if fixture.id != versions[0].id]
        seasons = (Season(teams, [*others, *filter(None, [match.fixture()])]) for match in versions)
        return [self._standings(league, season, versions[0].group, None) for season in seasons]

    def rank_history(self, league: str, group: str | None = None) -> RankHistory:
        teams, fixtures = self.season(league)
        rules = self._league(league).table_rules
        return RankHistory(rounds=table.ranks_by_round(list(teams), fixtures, rules, group=group))

    def brackets(self, league: str) -> list[BracketView]:
        state, fixtures = self._league(league), self.season(league).fixtures
        return [
            BracketView(
                id=name,
                seeds=bracket.seeds,
                stages=[
                    [_tie(tie, fixture) for tie, fixture in stage]
                    for stage in knockout.ties_of(bracket, fixtures, state.withdrawn)
                ],
            )
            for name, bracket in state.brackets.items()
        ]

    def head_to_head(self, league: str, team: str) -> list[HeadToHead]:
        self._ledger.check_exists(team_stream(league, team))
        meetings: dict[str, list[Fixture]] = {}
        for fixture in self.season(league).fixtures:
            if fixture.outcome and team in (fixture.home, fixture.away):
                other = fixture.away if fixture.home == team else fixture.home
                meetings.setdefault(other, []).append(replace(fixture, playoff=False))
        return [_record(team, other, met) for other, met in sorted(meetings.items())]

    def _league(self, league: str) -> League:
        state: League = self._ledger.read(league).state
        return state

    def _standings(
        self, league: str, season: Season, group: str | None, league_round: int | None
    ) -> Standings:
        (teams, fixtures), rules = season, self._league(league).table_rules
        rows = table.standings(list(teams), fixtures, rules, group=group, up_to_round=league_round)
        disputed = self._disputing_annulment(league)
        return Standings(
            tie_breaks=rules.scoring.tie_breaks,
            groups=sorted({fixture.group for fixture in fixtures if fixture.group is not None}),
            rows=[
                StandingsRow(
                    **vars(row) | {"provisional": row.provisional or row.team in disputed},
                    name=teams[row.team],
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

    def _fixtures(self, league: str, progress: Progress) -> list[Fixture]:
        """Only the matches that changed since the last read are fetched."""
        with self._lock:
            known = self._known.get(league)
            if known is None or known.progress.era != progress.era:
                known = _Known(Progress(0, 0, progress.era), {})
            if known.progress.revision < progress.revision:
                for (json,) in self._store.query(
                    "SELECT json FROM projected_matches WHERE league = ? AND revision > ? "
                    "ORDER BY position + 0",  # The sum steers the planner to the other index.
                    [league, known.progress.revision],
                ):
                    match = ListedMatch.model_validate_json(json)
                    known.fixtures[match.id] = match.fixture()
                self._known[league] = _Known(progress, known.fixtures)
            return list(filter(None, known.fixtures.values()))


def _tie(tie: Tie, fixture: Fixture | None) -> BracketTie:
    outcome = fixture.outcome if fixture else None
    return BracketTie(
        **tie._asdict(),
        match=fixture.id if fixture else None,
        score=(outcome.home_score, outcome.away_score) if outcome else None,
    )


def _record(team: str, other: str, meetings: list[Fixture]) -> HeadToHead:
    rows = table.standings([team, other], meetings, TableRules())
    row = next(row for row in rows if row.team == team)
    figures = row.model_dump(include=set(HeadToHead.model_fields))
    return HeadToHead(**figures, opponent=other, matches=[fixture.id for fixture in meetings])
