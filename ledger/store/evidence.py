"""A dispute's evidence. It names real people, so it is on a shelf and no event speaks of it."""

from domain.errors import IdTaken, NotFound, TooLarge
from domain.limits import DISPUTE_EVIDENCE_MAX
from domain.match.evidence import Evidence, NewEvidence
from domain.values import Role
from ledger.clock import now
from ledger.store.database import Store

_ITEM = "FROM ledger_erasable WHERE shelf = ? AND item = ?"


class EvidenceShelf:
    def __init__(self, store: Store, match_stream: str, dispute: str) -> None:
        self._store, self._shelf = store, f"{match_stream}/disputes/{dispute}/evidence"

    def all(self) -> list[Evidence]:
        pieces = (Evidence(**fields) for fields in self._store.kept(self._shelf).values())
        return sorted(pieces, key=lambda piece: (piece.recorded_at, piece.id))

    def earlier(self, new: NewEvidence) -> Evidence | None:
        """The piece of which this is a retry. An erased one keeps its id, so none comes back."""
        rows = self._store.query(f"SELECT json {_ITEM}", [self._shelf, new.id])
        if not rows:
            return None
        if rows[0][0] is None:
            raise IdTaken(f"The evidence {new.id!r} has been erased.", id=new.id)
        piece = Evidence.model_validate_json(rows[0][0])
        if (piece.text, piece.url) != (new.text, new.url):
            raise IdTaken(f"The id {new.id!r} is taken by other evidence.", id=new.id)
        return piece

    def add(self, new: NewEvidence, role: Role) -> Evidence | None:
        """None if its id was taken meanwhile."""
        if len(self._store.kept(self._shelf)) >= DISPUTE_EVIDENCE_MAX:
            raise TooLarge(f"A dispute holds {DISPUTE_EVIDENCE_MAX} pieces of evidence at most.")
        piece = Evidence(**dict(new), role=role, recorded_at=now())
        with self._store.transaction() as transaction:
            transaction.execute(
                "INSERT INTO ledger_erasable VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
                [self._shelf, new.id, json := piece.model_dump_json()],
            )
            [(kept,)] = transaction.execute(f"SELECT json {_ITEM}", [self._shelf, new.id])
        return piece if kept == json else None

    def erase(self, piece: str) -> None:
        """Harmless to repeat, which also finishes a scrub that failed."""
        with self._store.transaction() as transaction:
            if not transaction.execute(f"SELECT 1 {_ITEM}", [self._shelf, piece]):
                raise NotFound(f"The dispute has no evidence {piece!r}.")
            transaction.execute(
                "UPDATE ledger_erasable SET json = NULL WHERE shelf = ? AND item = ?",
                [self._shelf, piece],
            )
        self._store.scrub()
