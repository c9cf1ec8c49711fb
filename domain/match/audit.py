"""A match's part of the audit trail. What a correction undoes stays, marked superseded."""

from collections.abc import Iterator
from typing import cast

from domain.audit import AuditNote
from domain.events import Event, Filed, Record, Worded
from domain.match.accounts import Accounts
from domain.match.aggregate import Match
from domain.match.events import REVISIONS, DisputeOpened, MatchAmended, Voided
from domain.match.versions import Versions
from domain.play.events import (
    DiscrepancyNoted,
    MatchAnnulled,
    MatchFinished,
    ResultAwarded,
    RuleSetAside,
)
from domain.values import Json

_KINDS: dict[type[Event], str] = {
    RuleSetAside: "override",
    DiscrepancyNoted: "discrepancy",
    ResultAwarded: "award",
    MatchAnnulled: "annul",
    MatchFinished: "sanction",
    MatchAmended: "amendment",
    DisputeOpened: "dispute",
}
_NOT_PARTICULARS = {"rule", "actor", "role", "digest", "kept_by", "wording", "changes", "undoing"}
_NOT_PARTICULARS |= {"coach_of", "tie_winner", "releases_sheets"}


def audit(match_id: str, match: Match) -> Iterator[AuditNote]:
    log, names, versions = match.log, match.names(), Versions(match)
    accounts = Accounts(match, versions)
    revisions = log if match.revised else []
    voided = {r.report: r.event.seqs for r in revisions if isinstance(r.event, Voided)}
    superseded = {seq for seqs in voided.values() for seq in seqs} | _earlier_awards(match)
    superseded |= {versions[undone].seq for undone in versions.undone_by}
    # A play that only went to its phase leaves no trace, not even in the reports that it passed.
    retold = {seq for by, seqs in voided.items() if by not in versions for seq in seqs}
    disputes = _disputes_by_report(match)
    audited = {*_KINDS, *REVISIONS, *match.ruleset.REMARKS}
    filings: dict[str | None, Filed] = {}
    roles = {}
    for record in log:
        if record.event.is_filed:
            filing = filings[record.report] = cast("Filed", record.event)
            roles[filing.actor] = filing.role
        if type(record.event) not in audited or record.seq in retold:
            continue
        seq, report, event = record.seq, record.report, record.event
        actor = getattr(event, "kept_by", None) or filings[report].actor
        if type(event) in REVISIONS:
            if report not in versions:
                continue
            fields = _of_version(record, versions, accounts) | {"voided": voided.get(report, ())}
        elif isinstance(event, MatchFinished) and not _is_imposed(event, filings[report]):
            continue
        else:
            fields = _fields(match, event) | {"account": accounts.of_event(event, roles[actor])}
            fields["dispute"] = disputes.get(report)
        if isinstance(event, Worded):
            fields[event.prose] = event.said(names)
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


def _of_version(record: Record, versions: Versions, accounts: Accounts) -> Json:
    version = versions[str(record.report)]
    return {
        "kind": version.kind,
        "account": accounts.of_version(version),
        **record.event.as_json(without=_NOT_PARTICULARS),
        **versions.standing(version),
        "dispute": versions.dispute_of(version),
    }


def _is_imposed(finish: MatchFinished, filing: Filed) -> bool:
    """A forfeit or a concession that a panel enters is its sanction, and no mere result."""
    return bool(finish.gave_up) and filing.role == "panel"


def _disputes_by_report(match: Match) -> dict[str | None, str]:
    """The latest dispute that names each report. A dispute's own entry names itself."""
    cases = match.disputes.items()
    return {report: name for name, case in cases for report in (name, *case.opened.reports)}


def _earlier_awards(match: Match) -> set[int]:
    if match.game.ending.awarded is None:
        return set()
    counted = (
        record for entry in match.docket().entries if entry.counts for record in entry.records
    )
    awards = [record.seq for record in counted if isinstance(record.event, ResultAwarded)]
    return set(awards[:-1])
