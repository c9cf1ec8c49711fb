"""How a league was governed: its audit trail and its disputes."""

from typing import Annotated

from fastapi import APIRouter, Response

from api.http.reading import After
from api.web.public.visit import LEAGUE, PAGE_ROWS, BlankIsNone, Visit
from domain.values import Id, Json

router = APIRouter(prefix=LEAGUE)

_KINDS = (
    *("card", "protest", "loophole", "treat", "regenerate", "raise", "sheet", "override"),
    *("discrepancy", "dispute", "ruling", "correction", "decree", "award", "annul"),
    *(
        "amendment",
        "adjustment",
        "coin_toss",
        "withdrawal",
        "contradiction",
        "cancellation",
        "removal",
        "erasure",
    ),
)

Filter = Annotated[Id | None, BlankIsNone]


@router.get("/audit")
async def audit(
    visit: Visit, kind: Filter = None, match: Filter = None, after: After = 0
) -> Response:
    def read() -> Json:
        page = visit.services.read.audit.page(
            visit.league, after, PAGE_ROWS, match=match, kind=kind
        )
        return {"page": page, "kind": kind, "kinds": _KINDS, "match": match}

    return await visit.show("audit", read)


@router.get("/disputes")
async def disputes(visit: Visit, open: bool | None = None, after: After = 0) -> Response:
    def read() -> Json:
        page = visit.services.read.disputes.page(visit.league, after, PAGE_ROWS, open=open)
        return {"page": page, "open": open, "matches": {m.id: m for m in visit.matches()}}

    return await visit.show("disputes", read)
