"""A round's pairings beside the standings, for a hall's screen and for paper."""

from typing import Annotated, Literal

from fastapi import APIRouter, Response

from api.web.public import wording
from api.web.public.visit import LEAGUE, BlankIsNone, Visit
from domain.values import Json, LeagueRound
from projections.fixtures import ListedMatch

router = APIRouter()


@router.get(f"{LEAGUE}/hall")
async def hall(
    visit: Visit,
    round: Annotated[LeagueRound | None, BlankIsNone] = None,
    only: Literal["pairings", "standings"] | None = None,
) -> Response:
    """With no `round`, the earliest that is not over, or else the last."""

    def read() -> Json:
        league, read = visit.league, visit.services.read
        matches = [match for match in visit.matches() if not match.annulled]
        tables = _pairings([match for match in matches if round in (None, match.league_round)])
        rounds = {match.league_round for match in tables if not match.playoff}
        return {
            "only": only,
            "title": wording.billing(tables[0]) if tables else "Pairings",
            "tables": tables,
            "byes": [bye.team for bye in read.draws.of(league).byes if bye.league_round in rounds],
            "rows": read.standings.of(league).rows,
        }

    return await visit.show("hall", read)


def _pairings(matches: list[ListedMatch]) -> list[ListedMatch]:
    def when(match: ListedMatch) -> tuple[bool, int]:
        return match.playoff, match.league_round or 0

    unfinished = (when(match) for match in matches if match.stage != "finished")
    now = min(unfinished, default=None) or max(map(when, matches), default=None)
    return sorted((m for m in matches if when(m) == now), key=lambda match: match.table or 0)
