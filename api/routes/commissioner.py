"""Running a league: teams, fixtures, table rules and tokens."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from api.http.answers import respond
from api.http.callers import ByCommissioner, ByPanel, authenticate
from api.http.parameters import LEAGUE, MATCH, TEAM, PathId, Version
from api.http.route_docs import AnswerDocument, documented
from api.services import Services
from domain.league import requests
from domain.league.presets import PRESETS, Preset
from domain.match.requests import MatchAmendment, NewMatch
from domain.parsing import parse, stated_id
from domain.values import Actor, Id, Model, Name, Role, example
from ledger import issuing
from ledger.commands import league as leagues
from ledger.commands import match as matches
from ledger.commands import results
from ledger.commands import team as teams
from ledger.draft import Answer, Draft
from ledger.store.tokens import Grant, Token
from ledger.streams import match_stream
from projections.draws import DrawPreview
from projections.rosters import TeamView

router = APIRouter(tags=["commissioner"])


class NewToken(Model):
    model_config = example(role="referee", name="North pitch")

    role: Role
    name: Name | None = Field(None, description="Its holder. This never reaches an event.")
    team: Id | None = Field(None, description="A coach's. He is a referee in its matches alone.")


class IssuedToken(Token):
    secret: str = Field(description="Shown this once.")


class PresetList(Model):
    presets: tuple[Preset, ...]


class TokenList(Model):
    tokens: list[Token]


@router.post("/v1/leagues", **documented(requests.NewLeague))
async def found_league(caller: ByCommissioner) -> Response:
    def found(draft: Draft, raw: object, _: Actor) -> Answer:
        return leagues.found(draft, raw, caller.token.acting(stated_id(raw), ()))

    return await caller.write(found)


@router.get("/v1/scoring-presets", response_model=PresetList)
async def list_scoring_presets(request: Request) -> Response:
    return respond(request, PresetList(presets=PRESETS))


@router.post(f"{LEAGUE}/amendments", **documented(requests.LeagueAmendment))
async def amend_league(league: PathId, caller: ByCommissioner) -> Response:
    return await caller.write(leagues.amend, league)


@router.post(f"{LEAGUE}/teams", **documented(requests.NewTeam))
async def enter_team(league: PathId, caller: ByCommissioner) -> Response:
    return await caller.write(teams.enter, league)


@router.post(f"{TEAM}/amendments", **documented(requests.TeamAmendment))
async def amend_team(league: PathId, team: PathId, caller: ByCommissioner) -> Response:
    return await caller.write(teams.amend, league, team)


@router.delete(f"{TEAM}/coach", **documented(None, TeamView, status=200))
async def erase_coach(league: PathId, team: PathId, caller: ByCommissioner) -> TeamView:
    """For good, and his tokens are revoked. The team and its results stand."""
    services = caller.services
    await caller.commit(lambda draft, actor: teams.erase_coach(draft, league, team, actor))
    await services.writers.run(lambda: _forget_coach(services, league, team))
    return await services.writers.run(lambda: services.read.rosters.of(league, team))


@router.post(f"{TEAM}/removal", **documented(requests.Removal))
async def remove_team(league: PathId, team: PathId, caller: ByCommissioner) -> Response:
    """For a team entered by mistake. Its coach is erased, and his tokens are revoked."""
    services = caller.services
    answer = await caller.write(leagues.remove_team, league, team)

    def dismiss_coach() -> None:
        # A late retry may find the id entered again, for another coach.
        if not services.ledger.draft().has_team(league, team):
            _forget_coach(services, league, team)

    await services.writers.run(dismiss_coach)
    return answer


@router.post(f"{TEAM}/raises", **documented(requests.RaiseRequest))
async def raise_between_matches(league: PathId, team: PathId, caller: ByCommissioner) -> Response:
    return await caller.write(teams.raise_dead, league, team)


@router.post(f"{LEAGUE}/matches", **documented(NewMatch))
async def schedule_match(league: PathId, caller: ByCommissioner) -> Response:
    return await caller.write(matches.schedule, league)


@router.post(f"{MATCH}/amendments", **documented(MatchAmendment))
async def amend_match(
    league: PathId, match: PathId, caller: ByPanel, expect: Version = None
) -> Response:
    """Move a match, or mend, move or take off its result."""
    return await caller.write(results.amend, match_stream(league, match), expect=expect)


_DRAWING = documented(requests.Draw)
_DRAWING["responses"] = {
    200: {"model": AnswerDocument | DrawPreview, "description": "A retry, or a dry run."}
}


@router.post(f"{LEAGUE}/draws", **_DRAWING)
async def draw_fixtures(league: PathId, caller: ByCommissioner, dry_run: bool = False) -> Response:
    if not dry_run:
        return await caller.write(leagues.draw, league)
    drawn = await caller.submit(leagues.preview_draw, league)
    return JSONResponse(DrawPreview.of(drawn).model_dump())


@router.post(f"{LEAGUE}/draws/{{draw}}/cancellation", **documented(requests.Cancellation))
async def cancel_draw(league: PathId, draw: PathId, caller: ByCommissioner) -> Response:
    """Takes back a draw none of whose matches has begun, or a bye."""
    return await caller.write(leagues.cancel_draw, league, draw)


@router.post(f"{LEAGUE}/byes", **documented(requests.NewBye))
async def give_bye(league: PathId, caller: ByCommissioner) -> Response:
    return await caller.write(leagues.give_bye, league)


@router.post(f"{LEAGUE}/coin-tosses", **documented(requests.CoinToss))
async def toss_coin(league: PathId, caller: ByCommissioner) -> Response:
    return await caller.write(leagues.toss_coin, league)


@router.post(f"{LEAGUE}/adjustments", **documented(requests.NewAdjustment))
async def adjust_points(league: PathId, caller: ByCommissioner) -> Response:
    return await caller.write(leagues.adjust_points, league)


@router.post(f"{LEAGUE}/withdrawals", **documented(requests.NewWithdrawal))
async def withdraw_team(league: PathId, caller: ByCommissioner) -> Response:
    return await caller.write(leagues.withdraw_team, league)


@router.post(f"{LEAGUE}/tokens", **documented(NewToken, IssuedToken))
async def issue_token(league: PathId, caller: ByCommissioner, response: Response) -> IssuedToken:
    def issue(raw: object) -> IssuedToken:
        caller.services.ledger.check_exists(league)
        grant = parse(Grant, parse(NewToken, raw).model_dump() | {"league": league})
        token, secret = issuing.issue(caller.services.ledger, grant)
        return IssuedToken(**dict(token), secret=secret)

    response.headers["Cache-Control"] = "no-store"
    return await caller.run(issue)


@router.get(f"{LEAGUE}/tokens", **documented(None, TokenList, status=200))
def list_tokens(league: PathId, caller: ByCommissioner) -> TokenList:
    return TokenList(tokens=caller.services.tokens.all(league))


@router.delete(f"{LEAGUE}/tokens/{{token}}", **documented(None, Token, status=200))
def revoke_token(league: PathId, token: PathId, caller: ByCommissioner) -> Token:
    return caller.services.tokens.revoke(token, league)


@router.get("/v1/token", **documented(None, Token, status=200))
async def own_token(request: Request) -> Token:
    """What the token that is sent allows."""
    return await authenticate(request)


def _forget_coach(services: Services, league: str, team: str) -> None:
    services.tokens.dismiss_coach(league, team)
    services.ledger.store.scrub()
