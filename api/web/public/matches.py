"""One match, as a spectator follows it: now, at any version, and before and after each ruling."""

from functools import partial

from fastapi import APIRouter, Response

from api.http.answers import every
from api.http.parameters import At, PathId
from api.web.public.luck_chart import luck_chart
from api.web.public.story import story_of
from api.web.public.timeline import MOMENTS_MAX
from api.web.public.visit import LEAGUE, Visit
from domain.match.aggregate import Match
from domain.values import Json
from ledger.streams import match_stream
from projections.match_state import match_state
from projections.players import identity_in

router = APIRouter(prefix=f"{LEAGUE}/matches/{{match}}")


@router.get("")
async def follow_match(visit: Visit, match: PathId, at: At = None) -> Response:
    def read() -> Json:
        ledger = visit.services.ledger
        stream = ledger.read(match_stream(visit.league, match), at)
        case = case_file(visit, match, at, stream.state if at is None else None)
        state = case["match"] if at is None else match_state(match, stream.state)
        then = "" if at is None else f"?at={at}"
        story = story_of(ledger, stream, state, visit.language, then)
        return case | {
            "match": state,
            "moments": story.moments[::-1],
            "rounds": story.rounds.told[::-1],
            "then": then,
            "luck": luck_chart(story.luck),
            "moments_max": MOMENTS_MAX,
            "lines": {
                id: identity_in(stream.state, id, seen.name) for id, seen in state.players.items()
            },
            "scores": story.scores,
            "disputes": [each for each in case["disputes"] if each.id in stream.state.disputes],
            "contradictions": visit.standing_entries("contradiction", match),
        }

    return await visit.show("match", read)


@router.get("/versions")
async def compare_versions(visit: Visit, match: PathId) -> Response:
    return await visit.show("versions", partial(case_file, visit, match))


def case_file(visit: Visit, match: str, at: int | None = None, now: Match | None = None) -> Json:
    """The match as it is now, all that has been before the panel, and the version asked for."""
    readers, now = visit.services.read, now or visit.match(match)
    disputes = partial(readers.disputes.page, visit.league, match=match)
    return {
        "match": match_state(match, now),
        "at": at,
        "disputes": list(every(disputes)) if now.disputes else [],
        "versions": readers.versions.of(visit.league, match) if now.revised else [],
    }
