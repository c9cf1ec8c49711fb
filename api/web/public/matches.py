"""One match, as a spectator follows it: now, at any version, and before and after each ruling."""

from functools import partial

from fastapi import APIRouter, Response

from api.http.answers import every
from api.http.parameters import At, PathId
from api.web.public import wording
from api.web.public.luck_chart import luck_chart
from api.web.public.rounds import rounds
from api.web.public.timeline import MOMENTS_MAX, moments
from api.web.public.visit import LEAGUE, Visit
from domain.match.luck import weigh
from domain.values import Json
from projections.match_state import match_state, summary_of

router = APIRouter(prefix=f"{LEAGUE}/matches/{{match}}")


@router.get("")
async def follow_match(visit: Visit, match: PathId, at: At = None) -> Response:
    def read() -> Json:
        aggregate, readers = visit.services.match(visit.league, match, at), visit.services.read
        state, summary = match_state(match, aggregate), summary_of(aggregate)
        lines = every(partial(readers.players.page, visit.league, match=match))
        case = case_file(visit, match, at)
        return case | {
            "match": state,
            "moments": moments(aggregate, state.players, wording.game(state.ruleset)),
            "rounds": rounds(aggregate, state.players, wording.game(state.ruleset)),
            "luck": luck_chart(list(weigh(aggregate))),
            "moments_max": MOMENTS_MAX,
            "lines": {f"{line.side}:{line.number}": line for line in lines},
            "counts": summary.counts if summary else {},
            "disputes": [each for each in case["disputes"] if each.id in aggregate.disputes],
            "contradictions": visit.standing_entries("contradiction", match),
        }

    return await visit.show("match", read)


@router.get("/versions")
async def compare_versions(visit: Visit, match: PathId) -> Response:
    return await visit.show("versions", partial(case_file, visit, match))


def case_file(visit: Visit, match: str, at: int | None = None) -> Json:
    """The match as it is now, all that has been before the panel, and the version asked for."""
    readers = visit.services.read
    return {
        "match": match_state(match, visit.match(match)),
        "at": at,
        "disputes": list(every(partial(readers.disputes.page, visit.league, match=match))),
        "versions": readers.versions.of(visit.league, match),
    }
