"""The leagues, and the teams of each."""

from collections.abc import Iterator

from domain.league.league import League
from domain.league.scoring import Scoring, WithdrawalRule
from domain.league.team import Team
from domain.rulesets import RulesetName
from domain.values import Json, Model
from projections.projection import Projection, Source
from projections.reader import Page, Reader


class ListedLeague(Model):
    id: str
    name: str
    ruleset: RulesetName


class LeagueView(ListedLeague):
    settings: Json
    scoring: Scoring
    withdrawn: dict[str, WithdrawalRule]


class ListedTeam(Model):
    id: str
    name: str


def _league_rows(source: Source) -> Iterator[Json]:
    if isinstance(league := source.state, League):
        listed = ListedLeague(id=source.id, name=league.name, ruleset=league.ruleset)
        yield {"json": listed.model_dump_json()}


def _team_rows(source: Source) -> Iterator[Json]:
    if isinstance(team := source.state, Team):
        yield {"json": ListedTeam(id=source.id, name=team.name).model_dump_json()}


LEAGUES = Projection("projected_leagues", _league_rows)
TEAMS = Projection("projected_teams", _team_rows)


class Leagues(Reader):
    def page(self, after: int, limit: int) -> Page[ListedLeague]:
        return self._page(ListedLeague, LEAGUES, after, limit)

    def teams(self, league: str, after: int, limit: int) -> Page[ListedTeam]:
        return self._page(ListedTeam, TEAMS, after, limit, league)

    def one(self, league: str) -> LeagueView:
        state = self._league(league)
        return LeagueView(
            id=league,
            name=state.name,
            ruleset=state.ruleset,
            settings=state.settings,
            scoring=state.table_rules.scoring,
            withdrawn=dict(state.table_rules.withdrawals),
        )
