"""The audit trail: every call, ruling and sanction, and whether it still holds."""

from collections.abc import Callable, Iterator
from itertools import chain

from pydantic import Field

from domain.audit import AuditNote
from domain.league import league_audit, panel_audit, team_audit
from domain.league.league import League
from domain.league.team import Team
from domain.match import audit as match_audit
from domain.match.aggregate import Match
from domain.messages import Message
from domain.values import Json
from projections.moves import Depth
from projections.projection import Projection, Source
from projections.reader import Page, Reader
from projections.versions import Standing


class AuditLine(AuditNote):
    """An entry as a table has it."""

    position: int = Field(description="Of its event, in the feed.")
    recorded_at: str


class AuditEntry(Standing, AuditLine):
    """`dispute` is the one that it belongs to, if any. A ruling adds `sanctions` and `table`."""

    model_config = AuditNote.model_config

    account: Message = Field(description="The `sentence`, told by plays and names and with no ids.")


def audit_line(entry: AuditEntry) -> AuditLine:
    """Without what serves a page. Each kind's own columns come last, and more would move them."""
    links = {"account", "sanctions", "table", *Standing.model_fields}
    unruled = {"dispute"} if entry.kind != "ruling" else set()
    return AuditLine(**entry.model_dump(exclude=links | unruled))


_AUDITS: dict[type, Callable[..., Iterator[AuditNote]]] = {
    League: lambda _, league: chain(league_audit.audit(league), panel_audit.audit(league)),
    Team: team_audit.audit,
    Match: match_audit.audit,
}


def _rows(source: Source) -> Iterator[Json]:
    notes = list(_AUDITS[type(source.state)](source.id, source.state))
    stamps = source.stamps(note.seq for note in notes)
    for note in notes:
        fields = dict(note) | stamps[note.seq]._asdict()
        fields.setdefault("account", note.sentence)
        fields.setdefault("dispute", None)
        if "stands" in fields:
            fields |= source.span(str(note.report))
        entry = AuditEntry(**fields)
        where = {"position": entry.position, "match_id": entry.match, "kind": entry.kind}
        yield {"json": entry.model_dump_json(round_trip=True), **where}


AUDIT = Projection(
    "projected_audit",
    _rows,
    ("match_id TEXT", "kind TEXT"),
    ("league, match_id, position", "league, kind, position"),
)


class AuditTrail(Reader):
    def page(
        self,
        league: str,
        after: int,
        limit: int,
        match: str | None = None,
        kind: str | None = None,
        depth: Depth = Depth.PLAYS,
    ) -> Page[AuditEntry]:
        return self._page(AuditEntry, AUDIT, after, limit, league, match, depth=depth, kind=kind)
