"""How a league was governed: its audit trail and its disputes."""

from collections.abc import Iterator
from typing import Annotated

from fastapi import APIRouter, Response

from api.http.parameters import After
from api.web.public.visit import LEAGUE, PAGE_ROWS, BlankIsNone, Visit
from domain.messages import Message, _
from domain.values import Id, Json
from projections.audit import AuditEntry
from projections.moves import Depth

router = APIRouter(prefix=LEAGUE)

KINDS = (
    *("card", "protest", "loophole", "treat", "regenerate", "raise", "sheet", "override"),
    *("discrepancy", "dispute", "ruling", "correction", "reversal", "sanction", "rejoin"),
    *("decree", "award", "annul", "amendment", "adjustment", "coin_toss", "withdrawal"),
    *("contradiction", "bye", "cancellation", "removal", "erasure"),
)
_NO_PLAY = {"dispute", "ruling", "correction", "reversal", "amendment", "contradiction"}

Filter = Annotated[Id | None, BlankIsNone]


def _links(entry: AuditEntry) -> Iterator[tuple[Message, str]]:
    """Its report, its dispute and its comparison, as labels and addresses under `/matches`."""
    particulars, match = entry.model_extra or {}, entry.match
    if cause := particulars.get("because_of"):
        yield _("What upset it"), cause
    if match is None:
        return
    ruling = entry.report if entry.version else particulars.get("ruling")
    if entry.report and not ruling and entry.kind not in _NO_PLAY:
        yield _("The play"), f"{match}/replay#report={entry.report}"
    elif plays := [edit.get("new") or edit["report"] for edit in particulars.get("edits", ())]:
        yield _("The play"), f"{match}/replay#report={plays[0]}"
    if dispute := particulars.get("dispute"):
        yield _("The dispute"), f"{match}/replay?dispute={dispute}"
    if ruling:
        yield _("Before and after"), f"{match}/versions#version-{ruling}"


@router.get("/audit")
async def audit(
    visit: Visit, kind: Filter = None, match: Filter = None, after: After = 0
) -> Response:
    def read() -> Json:
        depth = Depth.PLAYS if match else visit.league_depth
        page = visit.services.read.audit.page(visit.league, after, PAGE_ROWS, match, kind, depth)
        return {
            "page": page,
            "kind": kind,
            "kinds": KINDS,
            "match": match,
            "matches": visit.matches([match, *(entry.match for entry in page.items)]),
            "links": _links,
        }

    return await visit.show("audit", read, Depth.PLAYS)


@router.get("/disputes")
async def disputes(visit: Visit, open: bool | None = None, after: After = 0) -> Response:
    def read() -> Json:
        page = visit.services.read.disputes.page(visit.league, after, PAGE_ROWS, open=open)
        matches = visit.matches(dispute.match for dispute in page.items)
        return {"page": page, "open": open, "matches": matches}

    return await visit.show("disputes", read)
