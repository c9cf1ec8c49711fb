"""A dispute's evidence, for the league's tokens alone."""

from fastapi import APIRouter, Response

from api.http.callers import ByAnyToken, ByCommissioner, Caller
from api.http.reading import MATCH, PathId, match_at
from api.http.route_docs import documented
from domain.errors import AlreadyRuled
from domain.match.aggregate import Dispute
from domain.match.corrections import dispute_of
from domain.match.evidence import Evidence, NewEvidence
from domain.parsing import parse
from domain.values import Actor, Json, Model
from ledger.store.evidence import EvidenceShelf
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
) -> Evidence | None:
    """While the dispute is open."""

    def give(raw: object, actor: Actor) -> Evidence | None:
        case, shelf = _case(caller, league, match, dispute)
        new = parse(NewEvidence, raw)
        if shelf.earlier(new) is None:
            if case.ruling:
                raise AlreadyRuled("The panel has ruled on this dispute, and hears no more.")
            if piece := shelf.add(new, actor.role):
                return piece
        response.status_code = 200
        return shelf.earlier(new)

    return await caller.run(give)


@router.get(_EVIDENCE, **documented(None, EvidenceList, status=200))
def list_evidence(
    league: PathId, match: PathId, dispute: PathId, caller: ByAnyToken, response: Response
) -> EvidenceList:
    """Oldest first."""
    response.headers["Cache-Control"] = "no-store"
    _, shelf = _case(caller, league, match, dispute)
    return EvidenceList(evidence=shelf.all())


@router.delete(
    f"{_EVIDENCE}/{{evidence}}", status_code=204, openapi_extra={"security": [{"token": []}]}
)
def erase_evidence(
    league: PathId, match: PathId, dispute: PathId, evidence: PathId, caller: ByCommissioner
) -> None:
    """For good, from the database's files too. Its id stays taken."""
    _, shelf = _case(caller, league, match, dispute)
    shelf.erase(evidence)


def _case(caller: Caller, league: str, match: str, dispute: str) -> tuple[Dispute, EvidenceShelf]:
    case = dispute_of(match_at(caller.services, league, match), dispute)
    return case, EvidenceShelf(caller.services.ledger.store, match_stream(league, match), dispute)
