"""Reading a league: its teams, table, players and audit trail."""

from functools import partial
from operator import attrgetter
from typing import Annotated

from fastapi import APIRouter, Path, Query, Request, Response

from api.http.answers import AS_CSV, Formatted, Listing, Paged, share
from api.http.parameters import LEAGUE, TEAM, PathId, QueryId
from api.http.sharing import Subject, plays_of, results_of
from api.services import Using
from domain.values import LeagueRound, Model, ShirtNumber
from projections.audit import AuditEntry, AuditLine, audit_line
from projections.brackets import BracketView, TieLine, tie_lines
from projections.draws import DrawList
from projections.exports import roster_lines
from projections.graveyard import Grave
from projections.head_to_head import HeadToHead
from projections.leagues import LeagueView, ListedLeague, ListedTeam, TeamLine, team_line
from projections.moves import Depth
from projections.players import CareerView, PlayerRow, Ranking
from projections.races import RaceRow
from projections.rosters import RosterLine, TeamView
from projections.standings import RankHistory, RankLine, Standings, StandingsRow, rank_lines

router = APIRouter(tags=["stat sites"])

_LEAGUES = Listing("leagues", ListedLeague)
_TEAMS = Listing("teams", ListedTeam, (TeamLine, partial(map, team_line)))
_PLAYERS = Listing("rows", PlayerRow)
_GRAVES = Listing("graves", Grave)
_AUDIT = Listing("entries", AuditEntry, (AuditLine, partial(map, audit_line)))
_ROWS = attrgetter("rows")


class Brackets(Model):
    brackets: list[BracketView]


class HeadToHeads(Model):
    rows: list[HeadToHead]


class RaceTable(Model):
    rows: list[RaceRow]


@router.get("/v1/leagues", **_LEAGUES.documented())
async def list_leagues(services: Using, paged: Paged) -> Response:
    return await paged.respond(results_of(None), _LEAGUES, services.read.leagues.page)


@router.get(LEAGUE, response_model=LeagueView)
async def read_league(league: PathId, request: Request, services: Using) -> Response:
    subject = Subject(league, Depth.RESULTS, for_console=True)
    return await share(request, subject, partial(services.read.leagues.one, league))


@router.get(f"{LEAGUE}/teams", **_TEAMS.documented())
async def list_teams(league: PathId, services: Using, paged: Paged) -> Response:
    return await paged.respond(
        results_of(league), _TEAMS, partial(services.read.leagues.teams, league)
    )


@router.get(TEAM, response_model=TeamView, responses=AS_CSV)
async def read_team(
    league: PathId, team: PathId, services: Using, formatted: Formatted
) -> Response:
    read = partial(services.read.rosters.of, league, team)
    return await formatted.respond(results_of(league), read, RosterLine, roster_lines)


@router.get(f"{TEAM}/players/{{number}}", response_model=CareerView, responses=AS_CSV)
async def read_career(
    league: PathId,
    team: PathId,
    number: Annotated[ShirtNumber, Path()],
    services: Using,
    formatted: Formatted,
    career: Annotated[int | None, Query(description="By default, the latest wearer.")] = None,
) -> Response:
    read = partial(services.read.players.career, league, team, number, career)
    return await formatted.respond(plays_of(league, team), read, PlayerRow, attrgetter("matches"))


@router.get(f"{TEAM}/head-to-head", response_model=HeadToHeads, responses=AS_CSV)
async def read_head_to_head(
    league: PathId, team: PathId, services: Using, formatted: Formatted
) -> Response:
    def read() -> HeadToHeads:
        return HeadToHeads(rows=services.read.head_to_head.of(league, team))

    return await formatted.respond(results_of(league), read, HeadToHead, _ROWS)


@router.get(f"{LEAGUE}/standings", response_model=Standings, responses=AS_CSV)
async def read_standings(
    league: PathId,
    services: Using,
    formatted: Formatted,
    group: str | None = None,
    league_round: Annotated[LeagueRound | None, Query(description="As of this round.")] = None,
) -> Response:
    def read() -> Standings:
        return services.read.standings.of(league, group, league_round).whole()

    return await formatted.respond(results_of(league), read, StandingsRow, _ROWS)


@router.get(f"{LEAGUE}/standings/history", response_model=RankHistory, responses=AS_CSV)
async def read_rank_history(
    league: PathId, services: Using, formatted: Formatted, group: str | None = None
) -> Response:
    read = partial(services.read.standings.history, league, group)
    return await formatted.respond(results_of(league), read, RankLine, rank_lines)


@router.get(f"{LEAGUE}/races", response_model=RaceTable, responses=AS_CSV)
async def read_races(league: PathId, services: Using, formatted: Formatted) -> Response:
    def read() -> RaceTable:
        return RaceTable(rows=services.read.races.of(league))

    return await formatted.respond(results_of(league), read, RaceRow, _ROWS)


@router.get(f"{LEAGUE}/draws", response_model=DrawList)
async def list_draws(league: PathId, request: Request, services: Using) -> Response:
    return await share(request, results_of(league), partial(services.read.draws.of, league))


@router.get(f"{LEAGUE}/brackets", response_model=Brackets, responses=AS_CSV)
async def read_brackets(league: PathId, services: Using, formatted: Formatted) -> Response:
    def read() -> Brackets:
        return Brackets(brackets=services.read.brackets.of(league))

    return await formatted.respond(
        results_of(league), read, TieLine, lambda it: tie_lines(it.brackets)
    )


@router.get(f"{LEAGUE}/players", **_PLAYERS.documented())
async def list_players(
    league: PathId,
    services: Using,
    paged: Paged,
    match: QueryId = None,
    team: QueryId = None,
    sort: Annotated[Ranking | None, Query(description="Makes it a leaderboard.")] = None,
) -> Response:
    read = partial(services.read.players.page, league, match=match, team=team, sort=sort)
    return await paged.respond(
        Subject(league, Depth.RESULTS, match) if match else plays_of(league, team), _PLAYERS, read
    )


@router.get(f"{LEAGUE}/graveyard", **_GRAVES.documented())
async def list_graves(league: PathId, services: Using, paged: Paged) -> Response:
    return await paged.respond(
        plays_of(league), _GRAVES, partial(services.read.graveyard.page, league)
    )


@router.get(f"{LEAGUE}/audit", **_AUDIT.documented())
async def list_audit(
    league: PathId, services: Using, paged: Paged, match: QueryId = None, kind: QueryId = None
) -> Response:
    """Oldest first. Nothing is removed: what no longer holds has `superseded` set."""
    read = partial(services.read.audit.page, league, match=match, kind=kind)
    subject = Subject(league, Depth.RESULTS, match) if match else plays_of(league)
    return await paged.respond(subject, _AUDIT, read)
