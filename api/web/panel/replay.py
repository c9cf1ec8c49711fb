"""The panel's replay of a match."""

from fastapi import APIRouter, Response

from api.http.reading import PathId
from api.web.public.visit import LEAGUE, Visit
from projections.match_state import match_state

router = APIRouter()


@router.get(f"{LEAGUE}/matches/{{match}}/replay")
async def replay_match(visit: Visit, match: PathId) -> Response:
    return await visit.show("replay", lambda: {"match": match_state(match, visit.match(match))})
