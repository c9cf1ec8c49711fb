"""A dispute's evidence. It names real people, so it is on a shelf and no event speaks of it."""

from domain.errors import AlreadyRuled, IdTaken, NotFound, TooLarge, quoted
from domain.limits import DISPUTE_EVIDENCE_MAX
from domain.match.corrections import dispute_of
from domain.match.evidence import Evidence, NewEvidence
from domain.messages import _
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
            raise IdTaken(_("The evidence {id} has been erased.", id=quoted(new.id)), id=new.id)
        if (earlier["text"], earlier["url"]) != (new.text, new.url):
            raise IdTaken(
                _("The id {id} is taken by other evidence.", id=quoted(new.id)), id=new.id
            )
        return Evidence(**earlier), False
    if case.ruling:
        raise AlreadyRuled(_("The panel has ruled on this dispute, and hears no more."))
    if sum(map(bool, kept.values())) >= DISPUTE_EVIDENCE_MAX:
        raise TooLarge(
            _("A dispute holds {most} pieces of evidence at most.", most=DISPUTE_EVIDENCE_MAX)
        )
    piece = Evidence(**dict(new), role=actor.role, recorded_at=now())
    draft.keep(shelf, new.id, piece.model_dump())
    return piece, True


def erase(draft: Draft, stream: str, dispute: str, piece: str) -> None:
    """Harmless to repeat. The store is to be scrubbed afterwards."""
    dispute_of(draft.match(stream), dispute)
    if piece not in draft.kept(shelf := shelf_of(stream, dispute)):
        raise NotFound(_("The dispute has no evidence {piece}.", piece=quoted(piece)))
    draft.keep(shelf, piece, None)
