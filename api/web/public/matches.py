"""One match, as a spectator follows it."""

from functools import partial

from fastapi import APIRouter, Response

from api.http.reading import PathId, every
from api.web.public import wording
from api.web.public.rounds import rounds
from api.web.public.timeline import MOMENTS_MAX, moments
from api.web.public.visit import LEAGUE, Visit
from domain.values import Json
from projections.match_state import match_state

router = APIRouter(prefix=f"{LEAGUE}/matches/{{match}}")


@router.get("")
async def follow_match(visit: Visit, match: PathId) -> Response:
    def read() -> Json:
        aggregate, services = visit.match(match), visit.services
        state = match_state(match, aggregate)
        lines = every(partial(services.read.players.page, visit.league, match=match))
        return {
            "match": state,
            "moments": moments(aggregate, state.players, wording.game(state.ruleset)),
            "rounds": rounds(aggregate, state.players, wording.game(state.ruleset)),
            "moments_max": MOMENTS_MAX,
            "lines": {f"{line.side}:{line.number}": line for line in lines},
            "disputes": list(
                every(partial(services.read.disputes.page, visit.league, match=match))
            ),
        }

    return await visit.show("match", read)
