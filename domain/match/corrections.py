"""Disputes, rulings, corrections, reversals and what-ifs: who may revise a match, and how."""

from collections.abc import Sequence

from domain.errors import AlreadyRuled, Conflicts, Forbidden, NotFound, quoted, suggestion
from domain.events import Record, filed_by, numbered
from domain.match import sanctions
from domain.match.aggregate import Dispute, LineUp, Match
from domain.match.events import (
    DisputeOpened,
    DisputeRuled,
    MatchCorrected,
    Revised,
    RevisionReversed,
)
from domain.match.requests import (
    Change,
    Correction,
    Insert,
    Mark,
    NewDispute,
    Reversal,
    Ruling,
    WhatIf,
)
from domain.match.reversal import undo
from domain.match.revision import Revision, appended, revise
from domain.messages import Message, _, joined, words
from domain.parsing import invalid, parse
from domain.play.game import parse_report
from domain.values import Actor, Json, is_panel

RULES = {
    "panel.ruling": _(
        "A panel rules once on a dispute, and may change the match if it upholds it."
    ),
    "panel.sanction": _("A ruling of either verdict may ban a player, or give or dock points."),
    "panel.reversal": _("A panel may undo all that a ruling, correction or reversal did."),
    "reversal.changed_since": _(
        "A report that has since taken a reversed one's place is a conflict."
    ),
    "correction.who": _(
        "A panel corrects at any time; a referee until the finish, "
        "and never what a panel has given or changed."
    ),
    "correction.target": _(
        "Only a report that counts is struck, replaced or kept, and only a struck one is restored."
    ),
    "outcome.changed": _("A later report whose contest would now end otherwise is a conflict."),
    "report.unreadable": _("A later report that this release cannot read is a conflict."),
}


def open_dispute(match: Match, raw: object, actor: Actor) -> list[Record]:
    dispute, docket = parse(NewDispute, raw), match.docket()
    reports = tuple(docket[report].id for report in dict.fromkeys(dispute.reports))
    changes = tuple(change.model_dump(by_alias=True) for change in dispute.changes)
    opened = DisputeOpened(
        **filed_by(actor, raw), reports=reports, reason=dispute.reason, changes=changes
    )
    return numbered(match.version, dispute.id, [opened])


def dispute_of(match: Match, dispute: str) -> Dispute:
    if dispute not in match.disputes:
        hint = suggestion(dispute, match.disputes)
        raise NotFound(
            _("The match has no dispute {dispute}.{hint}", dispute=quoted(dispute), hint=hint)
        )
    return match.disputes[dispute]


def rule(match: Match, dispute: str, raw: object, actor: Actor, line_up: LineUp) -> list[Record]:
    earlier, ruling = dispute_of(match, dispute).ruling, parse(Ruling, raw)
    if earlier:
        raise AlreadyRuled(
            _(
                "The dispute {dispute} was {verdict}. To change that, reverse the ruling or open "
                "a new dispute.",
                dispute=dispute,
                verdict=words(earlier.verdict),
            )
        )
    if ruling.verdict == "dismissed" and ruling.changes:
        raise invalid((["changes"], _("A dismissed dispute changes nothing")))
    head = DisputeRuled(
        **filed_by(actor, [dispute, raw]),
        dispute=dispute,
        verdict=ruling.verdict,
        rule=ruling.rule or "panel.ruling",
        reason=ruling.reason,
        sanctions=tuple(sanctions.named(match, ruling.sanctions, line_up)),
    )
    return appended(match, settled(match, head, ruling.changes, line_up).events(ruling.id))


def correct(match: Match, raw: object, actor: Actor, line_up: LineUp) -> list[Record]:
    correction = parse(Correction, raw)
    cited = correction.rule or "correction.who"
    head = MatchCorrected(
        **filed_by(actor, raw), rule=cited, reason=correction.reason, coach_of=actor.team
    )
    return appended(match, settled(match, head, correction.changes, line_up).events(correction.id))


def reverse(match: Match, raw: object, actor: Actor, line_up: LineUp) -> list[Record]:
    reversal = parse(Reversal, raw)
    head = RevisionReversed(
        **filed_by(actor, raw), rule="panel.reversal", of=reversal.of, reason=reversal.reason
    )
    revision = _without_conflicts(undo(match, head, reversal.changes, line_up))
    return appended(match, revision.events(reversal.id))


def what_if(
    match: Match, raw: object, actor: Actor, line_up: LineUp
) -> tuple[Revision, list[Record]]:
    """A reversal, or a ruling on no dispute, under an id that no sender can choose."""
    asked = parse(WhatIf, raw)
    filed: Json = {**filed_by(actor, raw), "reason": "What if."}
    if asked.reverses:
        revision = undo(match, RevisionReversed(**filed, of=asked.reverses), asked.changes, line_up)
        return revision, appended(match, revision.events("/reversal"))
    imposed = tuple(sanctions.named(match, asked.sanctions, line_up))
    head = DisputeRuled(**filed, dispute="", verdict="upheld", sanctions=imposed)
    revision = revise(match, head, asked.changes, line_up)
    return revision, appended(match, revision.events("/ruling"))


def settled(match: Match, head: Revised, changes: Sequence[Change], line_up: LineUp) -> Revision:
    """A revision that its sender may make and that upsets nothing."""
    if not is_panel(head.role):
        _check_referee(match, changes)
    return _without_conflicts(revise(match, head, changes, line_up))


def _without_conflicts(revision: Revision) -> Revision:
    if revision.conflicts:
        first = revision.conflicts[0]
        raise Conflicts(
            _(
                "This upsets {number} later report(s), each of which must be struck, replaced or "
                "kept. The first is {report}: {detail}",
                number=len(revision.conflicts),
                report=first.report,
                detail=first.detail,
            ),
            conflicts=[conflict.model_dump() for conflict in revision.conflicts],
        )
    return revision


def _check_referee(match: Match, changes: Sequence[Change]) -> None:
    if match.game.finished:
        raise _forbidden(_("The match is finished, so only a panel may change it."))
    docket = match.docket()
    for index, change in enumerate(changes):
        bodies = [] if isinstance(change, Mark) else [change.body]
        if not isinstance(change, Insert) and change.report in docket:
            entry = docket[change.report]
            if entry.changed_by_panel:
                raise _forbidden(
                    _(
                        "A panel has given or changed {report}, so only a panel may.",
                        report=entry.id,
                    )
                )
            bodies.append(entry.body)
        for body in bodies:
            report = parse_report(match.ruleset, body, ("changes", index, "with"))
            if report.panel_only:
                raise _forbidden(
                    _("Only a panel may give or change a {type}.", type=words(report.type))
                )


def _forbidden(why: Message) -> Forbidden:
    return Forbidden(joined([why, _("Open a dispute.")]), rule="correction.who")
