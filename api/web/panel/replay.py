"""The panel's replay of a match. Its address names the dispute or the reversal in hand."""

from fastapi import APIRouter, Response

from api.http.parameters import At, PathId, QueryId
from api.web.public.matches import case_file
from api.web.public.visit import LEAGUE, Visit
from domain.errors import NotFound
from domain.match.corrections import dispute_of
from domain.messages import _
from domain.values import Json

router = APIRouter()


@router.get(f"{LEAGUE}/matches/{{match}}/replay")
async def replay_match(
    visit: Visit, match: PathId, dispute: QueryId = None, reverse: QueryId = None, at: At = None
) -> Response:
    def read() -> Json:
        visit.services.match(visit.league, match, at)  # Refuses a version yet to come.
        case = case_file(visit, match, at)
        if dispute:
            dispute_of(visit.match(match), dispute)
        if reverse and all(version.id != reverse for version in case["versions"]):
            raise NotFound(_("The match has no ruling, correction or reversal '{id}'.", id=reverse))
        teams = (case["match"].home, case["match"].away)
        rosters = [visit.services.read.rosters.of(visit.league, team) for team in teams]
        return case | {
            "in_hand": None if reverse else dispute,
            "reversing": reverse,
            "rosters": rosters,
        }

    return await visit.show("replay", read)
