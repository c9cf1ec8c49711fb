"""Where a player who lives after all is given a free number."""

from fastapi import APIRouter, Response

from api.http.parameters import PathId
from api.web.public.visit import LEAGUE, Visit

router = APIRouter()


@router.get(f"{LEAGUE}/teams/{{team}}/rejoin")
async def rejoin(visit: Visit, team: PathId) -> Response:
    rosters = visit.services.read.rosters
    return await visit.show("rejoin", lambda: {"team": rosters.of(visit.league, team)})
