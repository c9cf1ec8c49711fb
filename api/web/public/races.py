"""Results by race."""

from fastapi import APIRouter, Response

from api.web.public.visit import LEAGUE, PageNumber, Visit, leaf

router = APIRouter(prefix=LEAGUE)


@router.get("/races")
async def races(visit: Visit, page: PageNumber = 1) -> Response:
    races = visit.services.read.races
    return await visit.show("races", lambda: {"leaf": leaf(races.of(visit.league), page)})
