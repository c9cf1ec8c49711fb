"""A dispute's evidence. It names real people, so it is on a shelf and no event speaks of it."""

from domain.errors import AlreadyRuled, IdTaken, NotFound, TooLarge
from domain.limits import DISPUTE_EVIDENCE_MAX
from domain.match.corrections import dispute_of
from domain.match.evidence import Evidence, NewEvidence
from domain.parsing import parse
from domain.values import Actor
from ledger.clock import now
from ledger.draft import Draft


def shelf_of(stream: str, dispute: str) -> str:
    return f"{stream}/disputes/{dispute}/evidence"


def give(
    draft: Draft, stream: str, dispute: str, raw: object, actor: Actor
) -> tuple[Evidence, bool]:
    """The piece, and whether it is new. An erased one keeps its id, so no retry brings it back."""
    case, new = dispute_of(draft.match(stream), dispute), parse(NewEvidence, raw)
    kept = draft.kept(shelf := shelf_of(stream, dispute))
    if new.id in kept:
        if (earlier := kept[new.id]) is None:
            raise IdTaken(f"The evidence {new.id!r} has been erased.", id=new.id)
        if (earlier["text"], earlier["url"]) != (new.text, new.url):
            raise IdTaken(f"The id {new.id!r} is taken by other evidence.", id=new.id)
        return Evidence(**earlier), False
    if case.ruling:
        raise AlreadyRuled("The panel has ruled on this dispute, and hears no more.")
    if sum(map(bool, kept.values())) >= DISPUTE_EVIDENCE_MAX:
        raise TooLarge(f"A dispute holds {DISPUTE_EVIDENCE_MAX} pieces of evidence at most.")
    piece = Evidence(**dict(new), role=actor.role, recorded_at=now())
    draft.keep(shelf, new.id, piece.model_dump())
    return piece, True


def erase(draft: Draft, stream: str, dispute: str, piece: str) -> None:
    """Harmless to repeat. The store is to be scrubbed afterwards."""
    dispute_of(draft.match(stream), dispute)
    if piece not in draft.kept(shelf := shelf_of(stream, dispute)):
        raise NotFound(f"The dispute has no evidence {piece!r}.")
    draft.keep(shelf, piece, None)
