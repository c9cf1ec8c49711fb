"""A coach's page: a shell, and his games in one answer, since a whole hall asks at once."""

from fastapi import APIRouter, Request, Response

from api.http.answers import Content, share
from api.http.parameters import PathId
from api.http.sharing import plays_of
from api.services import Using
from api.web.rendering import render
from projections.match_state import match_state

router = APIRouter()


@router.get("/leagues/{league}/coach")
def coach_page(league: PathId, request: Request, services: Using) -> Response:
    return render(request, "coach.html", league=services.read.leagues.one(league))


@router.get("/leagues/{league}/coach/{team}")
async def games_of(league: PathId, team: PathId, request: Request, services: Using) -> Response:
    def games() -> Content:
        own = services.read.fixtures.of_team(league, team)
        entered = services.read.entrants.of(league)
        met = {team, *(side for fixture in own for side in (fixture.home, fixture.away))}
        return {
            "league": services.read.leagues.one(league),
            "matches": [match_state(f.id, services.match(league, f.id)) for f in own],
            "byes": services.read.draws.byes_of(league, team),
            "teams": {
                id: {
                    "name": entered.names[id],
                    "race": entered.profiles[id].race,
                    "coach": entered.coaches[id],
                }
                for id in sorted(entered.places.keys() & met, key=entered.places.__getitem__)
            },
        }

    return await share(request, plays_of(league, team), games)
