"""The leagues, and the teams of each."""

from collections.abc import Iterator

from domain.league.coaches import Coach
from domain.league.league import League
from domain.league.scoring import Scoring, WithdrawalRule
from domain.league.team import Team
from domain.rulesets import RulesetName
from domain.structs import asdict
from domain.values import Json, Model
from ledger.coaches import coaches_of_teams
from projections.moves import Depth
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


class _Entrant(Model):
    id: str
    name: str
    race: str | None
    club: str | None
    rating: int | None


class ListedTeam(_Entrant):
    coach: Coach | None = None


class TeamLine(_Entrant):
    coach: str | None = None
    naf_number: int | None = None


def team_line(team: ListedTeam) -> TeamLine:
    coach: Json = (
        {"coach": team.coach.name, "naf_number": team.coach.naf_number} if team.coach else {}
    )
    return TeamLine(**team.model_dump(exclude={"coach"}), **coach)


def _league_rows(source: Source) -> Iterator[Json]:
    if isinstance(league := source.state, League):
        listed = ListedLeague(id=source.id, name=league.name, ruleset=league.ruleset)
        yield {"json": listed.model_dump_json()}


def _team_rows(source: Source) -> Iterator[Json]:
    if isinstance(team := source.state, Team) and not team.removed:
        yield {
            "id": source.id,
            "json": _Entrant(
                id=source.id, name=team.name, **asdict(team.profile)
            ).model_dump_json(),
        }


LEAGUES = Projection("projected_leagues", _league_rows)
TEAMS = Projection(
    "projected_teams", _team_rows, ("id TEXT", "revision BIGINT"), ("league, revision",)
)


class Leagues(Reader):
    def page(self, after: int, limit: int) -> Page[ListedLeague]:
        return self._page(ListedLeague, LEAGUES, after, limit, depth=Depth.RESULTS)

    def teams(self, league: str, after: int, limit: int) -> Page[ListedTeam]:
        teams, after = self._page(ListedTeam, TEAMS, after, limit, league, depth=Depth.RESULTS)
        coaches = coaches_of_teams(self._store, league, [team.id for team in teams])
        return Page(
            [team.model_copy(update={"coach": coaches.get(team.id)}) for team in teams], after
        )

    def one(self, league: str) -> LeagueView:
        state = self._league(league)
        return LeagueView(
            id=league,
            name=state.name,
            ruleset=state.ruleset,
            settings=state.settings,
            scoring=state.table_rules.scoring,
            withdrawn=state.withdrawn,
        )
