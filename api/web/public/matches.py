"""One match: as a spectator follows it, and as a panel replays it."""

from functools import partial

from fastapi import APIRouter, Response

from api.http.reading import PathId, every
from api.web.public.timeline import MOMENTS_MAX, moments
from api.web.public.visit import LEAGUE, Visit
from domain.match.aggregate import Match
from domain.values import Json
from ledger.streams import match_stream
from projections.models import match_state

router = APIRouter(prefix=f"{LEAGUE}/matches/{{match}}")


@router.get("")
async def follow_match(visit: Visit, match: PathId) -> Response:
    def read() -> Json:
        aggregate, services = _match(visit, match), visit.services
        state = match_state(match, aggregate)
        lines = every(partial(services.players.rows, visit.league, match=match))
        return {
            "match": state,
            "moments": moments(aggregate, state.players),
            "moments_max": MOMENTS_MAX,
            "lines": {f"{line.side}:{line.number}": line for line in lines},
            "disputes": list(every(partial(services.lists.disputes, visit.league, match=match))),
        }

    return await visit.show("match", read)


@router.get("/replay")
async def replay_match(visit: Visit, match: PathId) -> Response:
    return await visit.show("replay", lambda: {"match": match_state(match, _match(visit, match))})


def _match(visit: Visit, match: str) -> Match:
    state: Match = visit.services.ledger.read(match_stream(visit.league, match)).state
    return state
