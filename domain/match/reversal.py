"""Undoing a ruling, a correction or a reversal: the edits that put its reports back."""

from collections.abc import Iterator, Sequence

from domain.errors import AlreadyRuled, quoted, suggestion
from domain.match.aggregate import LineUp, Match
from domain.match.docket import Docket
from domain.match.events import Edit, RevisionReversed, SheetsFixed
from domain.match.rejudge import Conflict
from domain.match.requests import Change, Insert
from domain.match.revision import Revision, revise
from domain.match.versions import Kind, Version, Versions, counted_before
from domain.messages import Message, _, joined
from domain.parsing import invalid
from domain.structs import replace

_REVERSED_ALREADY: dict[Kind, Message] = {
    "ruling": _("This ruling is reversed already. To restore it, reverse its reversal."),
    "correction": _("This correction is reversed already. To restore it, reverse its reversal."),
    "reversal": _("This reversal is reversed already. To restore it, reverse its reversal."),
}


def undo(
    match: Match, head: RevisionReversed, changes: Sequence[Change], line_up: LineUp
) -> Revision:
    version, docket = _target(match, head.of), match.docket()
    edits = tuple(_inverse(version, docket))
    revision = revise(match, replace(head, edits=edits, undoing=len(edits)), changes, line_up)
    settled = {change.report for change in changes if not isinstance(change, Insert)}
    upset = {conflict.report: conflict for conflict in revision.conflicts}
    successors = {
        report: _changed_since(report)
        for report in _successors(version, docket)
        if report not in settled
    }
    releases = not revision.needs_sheets and _fixed_the_sheets(match, version)
    return revision._replace(
        head=replace(revision.head, releases_sheets=releases or revision.head.releases_sheets),
        conflicts=list((successors | upset).values()),
    )


def _target(match: Match, of: str) -> Version:
    versions = Versions(match)
    if of not in versions:
        hint = suggestion(of, versions)
        if of in match.docket():
            hint = joined(["", _("It is a report, which is struck.")])
        why = _(
            "The match has no ruling, correction or reversal {version}.{hint}",
            version=quoted(of),
            hint=hint,
        )
        raise invalid((["of"], why))
    if reversal := versions.reversed_by.get(of):
        raise AlreadyRuled(
            _REVERSED_ALREADY[versions[of].kind],
            reversed_by=reversal.id,
        )
    return versions[of]


def _inverse(version: Version, docket: Docket) -> Iterator[Edit]:
    """What has since been put back by hand is left as it is."""
    counted = counted_before(version.head.edits)
    for report, counts in counted.items():
        if docket[report].counts != counts:
            yield Edit(op="restore" if counts else "strike", report=report)
    for edit in version.head.edits:
        report = str(edit.report)
        if edit.op == "keep":
            yield Edit(op="release", report=report)
        elif edit.op == "release" and counted.get(report, docket[report].counts):
            yield Edit(op="keep", report=report)


def _successors(version: Version, docket: Docket) -> Iterator[str]:
    """The reports that later versions put in the place of this one's."""
    own = counted_before(version.head.edits)
    for report in own:
        if (successor := docket.in_place_of(report)) not in own and docket[successor].counts:
            yield successor


def _changed_since(report: str) -> Conflict:
    detail = _(
        "This play was changed again afterwards. Strike it to go back all the way, "
        "or keep it beside what the reversal brings back."
    )
    return Conflict(report=report, rule="reversal.changed_since", detail=detail, keepable=True)


def _fixed_the_sheets(match: Match, version: Version) -> bool:
    fixings = [record.report for record in match.log if type(record.event) is SheetsFixed]
    return match.fixed is not None and fixings[-1] == version.id
