"""A round's pairings beside the standings, for a hall's screen and for paper."""

from collections.abc import Callable
from typing import Annotated, Literal

from fastapi import APIRouter, Response

from api.web.public.visit import LEAGUE, BlankIsNone, Visit
from domain.messages import _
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
        matches = [m for m in visit.matches() if round in (None, m.league_round) and not m.annulled]
        tables = _pairings(matches, visit.knockouts.billing)
        rounds = {match.league_round for match in tables if not match.playoff}
        return {
            "only": only,
            "title": visit.knockouts.billing(tables[0]) if tables else _("Pairings"),
            "tables": tables,
            "byes": [bye.team for bye in read.draws.of(league).byes if bye.league_round in rounds],
            "rows": read.standings.of(league).rows,
        }

    return await visit.show("hall", read)


def _pairings(
    matches: list[ListedMatch], billing: Callable[[ListedMatch], str]
) -> list[ListedMatch]:
    in_order = sorted(matches, key=lambda match: (match.playoff, match.league_round or 0))
    unfinished = [match for match in in_order if match.stage != "finished"]
    now = set(map(billing, unfinished[:1] or in_order[-1:]))
    return sorted((m for m in matches if billing(m) in now), key=lambda match: match.table or 0)
