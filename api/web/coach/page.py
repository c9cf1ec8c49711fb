"""A coach's page: a shell, and his games in one answer, since a whole hall asks at once."""

from fastapi import APIRouter, Request, Response

from api.http.answers import Content, share
from api.http.parameters import PathId
from api.http.sharing import plays_of
from api.services import Using
from api.web.rendering import render
from ledger.coaches import coaches_of
from projections.match_state import match_state

router = APIRouter()


@router.get("/leagues/{league}/coach")
def coach_page(league: PathId, request: Request, services: Using) -> Response:
    return render(request, "coach.html", league=services.read.leagues.one(league))


@router.get("/leagues/{league}/coach/{team}")
async def games_of(league: PathId, team: PathId, request: Request, services: Using) -> Response:
    def games() -> Content:
        names, fixtures, profiles = services.read.fixtures.season(league)
        own = [fixture for fixture in fixtures if team in (fixture.home, fixture.away)]
        met = {team, *(side for fixture in own for side in (fixture.home, fixture.away))}
        coaches = coaches_of(services.ledger.store, league)
        return {
            "league": services.read.leagues.one(league),
            "matches": [match_state(f.id, services.match(league, f.id)) for f in own],
            "byes": [bye for bye in services.read.draws.of(league).byes if bye.team == team],
            "teams": {
                id: {"name": name, "race": profiles[id].race, "coach": coaches.get(id)}
                for id, name in names.items()
                if id in met
            },
        }

    return await share(request, plays_of(league), games)
