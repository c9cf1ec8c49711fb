"""Disputes, rulings, corrections and what-ifs: who may revise a match, and what is appended."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.errors import AlreadyRuled, Conflicts, Forbidden, NotFound, suggestion
from domain.events import Record, filed_by, numbered
from domain.match.aggregate import LineUp, Match, fold
from domain.match.events import DisputeOpened, DisputeRuled, MatchCorrected, Revised
from domain.match.rejudge import Conflict
from domain.match.requests import Change, Correction, Insert, Mark, NewDispute, Ruling, WhatIf
from domain.match.revision import Revision, appended, revise
from domain.parsing import invalid, parse
from domain.play.game import parse_report
from domain.values import Actor, Json

RULES = {
    "panel.ruling": "A panel rules once on a dispute, and may change the match if it upholds it.",
    "correction.who": "A panel corrects at any time; a referee until the finish, "
    "and never what a panel has given or changed.",
    "correction.target": "Only a report that counts is struck, replaced or kept, "
    "and only a struck one is restored.",
    "outcome.changed": "A later report whose contest would now end otherwise is a conflict.",
    "report.unreadable": "A later report that this release cannot read is a conflict.",
}


class Preview(NamedTuple):
    """A what-if: the match as it is and as it would be."""

    before: Match
    after: Match
    diff: Json
    conflicts: list[Conflict]
    changed: frozenset[str]
    """The reports that are new, struck, or judged differently."""


def open_dispute(match: Match, raw: object, actor: Actor) -> list[Record]:
    dispute, docket = parse(NewDispute, raw), match.docket()
    reports = tuple(docket[report].id for report in dict.fromkeys(dispute.reports))
    opened = DisputeOpened(**filed_by(actor, raw), reports=reports, reason=dispute.reason)
    return numbered(match.version, dispute.id, [opened])


def rule(match: Match, dispute: str, raw: object, actor: Actor, line_up: LineUp) -> list[Record]:
    if dispute not in match.disputes:
        hint = suggestion(dispute, match.disputes)
        raise NotFound(f"The match has no dispute {dispute!r}.{hint}")
    ruling = parse(Ruling, raw)
    if earlier := match.disputes[dispute].ruling:
        raise AlreadyRuled(
            f"The dispute {dispute} was {earlier.verdict}. To change that, make a correction."
        )
    if ruling.verdict == "dismissed" and ruling.changes:
        raise invalid((["changes"], "A dismissed dispute changes nothing"))
    head = DisputeRuled(
        **filed_by(actor, [dispute, raw]),
        dispute=dispute,
        verdict=ruling.verdict,
        rule=ruling.rule or "panel.ruling",
        reason=ruling.reason,
    )
    return appended(match, settled(match, head, ruling.changes, line_up).events(ruling.id))


def correct(match: Match, raw: object, actor: Actor, line_up: LineUp) -> list[Record]:
    correction = parse(Correction, raw)
    cited = correction.rule or "correction.who"
    head = MatchCorrected(**filed_by(actor, raw), rule=cited, reason=correction.reason)
    return appended(match, settled(match, head, correction.changes, line_up).events(correction.id))


def what_if(match: Match, raw: object, actor: Actor, line_up: LineUp) -> Preview:
    head = MatchCorrected(**filed_by(actor, raw), reason="What if.")
    revision = revise(match, head, parse(WhatIf, raw).changes, line_up)
    after = fold(match, appended(match, revision.events("")))
    touched = [report for edit in revision.head.edits for report in edit.touched]
    upset = [conflict.report for conflict in revision.conflicts]
    changed = frozenset([*touched, *upset, *(report for report, _ in revision.stored)])
    return Preview(match, after, revision.head.diff, revision.conflicts, changed)


def settled(match: Match, head: Revised, changes: Sequence[Change], line_up: LineUp) -> Revision:
    """A revision that its sender may make and that upsets nothing."""
    if head.role == "referee":
        _check_referee(match, changes)
    revision = revise(match, head, changes, line_up)
    if revision.conflicts:
        first = revision.conflicts[0]
        raise Conflicts(
            f"This upsets {len(revision.conflicts)} later report(s), each of which must be "
            f"struck, replaced or kept. The first is {first.report}: {first.detail}",
            conflicts=[conflict.model_dump() for conflict in revision.conflicts],
        )
    return revision


def _check_referee(match: Match, changes: Sequence[Change]) -> None:
    if match.game.finished:
        raise _forbidden("The match is finished, so only a panel may change it.")
    docket = match.docket()
    for index, change in enumerate(changes):
        bodies = [] if isinstance(change, Mark) else [change.body]
        if not isinstance(change, Insert) and change.report in docket:
            entry = docket[change.report]
            if entry.changed_by_panel:
                raise _forbidden(f"A panel has given or changed {entry.id}, so only a panel may.")
            bodies.append(entry.body)
        for body in bodies:
            report = parse_report(match.ruleset, body, ("changes", index, "with"))
            if report.panel_only:
                raise _forbidden(f"Only a panel may give or change a {report.type}.")


def _forbidden(why: str) -> Forbidden:
    return Forbidden(f"{why} Open a dispute.", rule="correction.who")
