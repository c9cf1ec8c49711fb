"""A dispute's evidence, for the league's tokens alone."""

from fastapi import APIRouter, Response

from api.http.callers import ByAnyToken, ByCommissioner
from api.http.parameters import MATCH, PathId
from api.http.route_docs import documented
from domain.match.corrections import dispute_of
from domain.match.evidence import Evidence, NewEvidence
from domain.values import Json, Model
from ledger.commands import evidence as commands
from ledger.streams import match_stream

router = APIRouter(tags=["panel"])

_EVIDENCE = f"{MATCH}/disputes/{{dispute}}/evidence"
_RETRY: Json = {
    "responses": {200: {"model": Evidence, "description": "A retry: the same piece again."}}
}


class EvidenceList(Model):
    evidence: list[Evidence]


@router.post(_EVIDENCE, **documented(NewEvidence, Evidence) | _RETRY)
async def give_evidence(
    league: PathId, match: PathId, dispute: PathId, caller: ByAnyToken, response: Response
) -> Evidence:
    """While the dispute is open."""
    piece, is_new = await caller.submit(commands.give, match_stream(league, match), dispute)
    response.status_code = 201 if is_new else 200
    return piece


@router.get(_EVIDENCE, **documented(None, EvidenceList, status=200))
def list_evidence(
    league: PathId, match: PathId, dispute: PathId, caller: ByAnyToken, response: Response
) -> EvidenceList:
    """Oldest first."""
    response.headers["Cache-Control"] = "no-store"
    dispute_of(caller.services.match(league, match), dispute)
    kept = caller.services.ledger.store.kept(
        commands.shelf_of(match_stream(league, match), dispute)
    )
    pieces = (Evidence(**fields) for fields in kept.values() if fields)
    return EvidenceList(evidence=sorted(pieces, key=lambda piece: (piece.recorded_at, piece.id)))


@router.delete(
    f"{_EVIDENCE}/{{evidence}}", status_code=204, openapi_extra={"security": [{"token": []}]}
)
async def erase_evidence(
    league: PathId, match: PathId, dispute: PathId, evidence: PathId, caller: ByCommissioner
) -> None:
    """For good, from the database's files too. Its id stays taken."""
    stream = match_stream(league, match)
    await caller.commit(lambda draft, _: commands.erase(draft, stream, dispute, evidence))
    await caller.services.writers.run(caller.services.ledger.store.scrub)
