"""A match's part of the audit trail. What a correction undoes stays, marked superseded."""

from collections.abc import Iterator, Sequence
from typing import cast

from domain.audit import AuditNote
from domain.events import Event, Filed, Record
from domain.match.aggregate import Match
from domain.match.events import (
    DisputeOpened,
    DisputeRuled,
    MatchAmended,
    MatchCorrected,
    Revised,
    Voided,
)
from domain.play.events import DiscrepancyNoted, MatchAnnulled, ResultAwarded, RuleSetAside
from domain.values import Json


def audit(match_id: str, match: Match) -> Iterator[AuditNote]:
    log, names = match.log, match.names()
    revisions = log if match.revised else []
    voided = {r.report: r.event.seqs for r in revisions if isinstance(r.event, Voided)}
    superseded = {seq for seqs in voided.values() for seq in seqs} | _undone_revisions(revisions)
    superseded |= _earlier_awards(match)
    audited = {*_KINDS, *match.ruleset.REMARKS}
    filings: dict[str | None, Filed] = {}
    roles = {}
    for record in log:
        if record.event.is_filed:
            filing = filings[record.report] = cast("Filed", record.event)
            roles[filing.actor] = filing.role
        if type(record.event) not in audited:
            continue
        seq, report, event = record.seq, record.report, record.event
        fields = _fields(match, event)
        if isinstance(event, Revised):
            if not event.is_correction:
                continue
            fields["voided"] = voided.get(report, ())
        actor = getattr(event, "kept_by", None) or filings[report].actor
        yield AuditNote(
            **fields,
            seq=seq,
            match=match_id,
            report=report,
            actor=actor,
            role=roles[actor],
            rule=event.rule,
            superseded=seq in superseded,
            sentence=event.tell(names),
        )


def _fields(match: Match, event: Event) -> Json:
    if remark := match.ruleset.REMARKS.get(type(event)):
        return remark(event)._asdict()
    return {"kind": _KINDS[type(event)], **event.as_json(without=_NOT_PARTICULARS)}


_KINDS: dict[type[Event], str] = {
    RuleSetAside: "override",
    DiscrepancyNoted: "discrepancy",
    ResultAwarded: "award",
    MatchAnnulled: "annul",
    MatchAmended: "amendment",
    DisputeOpened: "dispute",
    DisputeRuled: "ruling",
    MatchCorrected: "correction",
}
_NOT_PARTICULARS = {"rule", "actor", "role", "digest", "kept_by", "wording"}


def _earlier_awards(match: Match) -> set[int]:
    if match.game.ending.awarded is None:
        return set()
    counted = (
        record for entry in match.docket().entries if entry.counts for record in entry.records
    )
    awards = [record.seq for record in counted if isinstance(record.event, ResultAwarded)]
    return set(awards[:-1])


def _undone_revisions(log: Sequence[Record]) -> set[int]:
    """The rulings and corrections of which a later one struck, replaced or restored a report."""
    undone: set[int] = set()
    last_touched: dict[str, int] = {}
    for record in log:
        seq, event = record.seq, record.event
        if isinstance(event, Revised):
            for edit in event.edits:
                for report in edit.touched:
                    if edit.op != "keep":
                        undone |= {last_touched.get(report, seq)} - {seq}
                    last_touched[report] = seq
    return undone
