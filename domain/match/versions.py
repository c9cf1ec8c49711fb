"""A match's rulings, corrections and reversals, and whether each still stands."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, cast

from domain.match.aggregate import Match
from domain.match.docket import Docket
from domain.match.events import REVISIONS, DisputeRuled, Edit, Revised, RevisionReversed
from domain.messages import Message, _
from domain.values import Json

Kind = Literal["ruling", "correction", "reversal"]
Status = Literal["open", "upheld", "dismissed", "reversed"]

_CHANGED_BY: dict[Kind, Message] = {
    "ruling": _("A later ruling changed the same plays: {reason}"),
    "correction": _("A later correction changed the same plays: {reason}"),
    "reversal": _("A later reversal changed the same plays: {reason}"),
}


class Version(NamedTuple):
    id: str
    seq: int
    head: Revised

    @property
    def kind(self) -> Kind:
        if isinstance(self.head, DisputeRuled):
            return "ruling"
        return "reversal" if isinstance(self.head, RevisionReversed) else "correction"


class Versions(dict[str, Version]):
    """By id, oldest first."""

    def __init__(self, match: Match) -> None:
        self._disputes: dict[str, str] = {}
        self._rulings: dict[str, Version] = {}
        for record in match.log if match.revised else ():
            if type(record.event) in REVISIONS:
                head = cast("Revised", record.event)
                if head.is_correction:
                    self._add(Version(str(record.report), record.seq, head))
        self.reversed_by = _reversals(self.values())
        self.undone_by = _later_changes(self.in_force()) | self.reversed_by

    def _add(self, version: Version) -> None:
        self[version.id] = version
        if isinstance(head := version.head, DisputeRuled):
            self._disputes[version.id] = head.dispute
            self._rulings.setdefault(head.dispute, version)
        elif isinstance(head, RevisionReversed) and head.of in self._disputes:
            self._disputes[version.id] = self._disputes[head.of]

    def in_force(self) -> list[Version]:
        """Those that are not reversed. Later changes to their plays leave their sanctions be."""
        return [version for version in self.values() if version.id not in self.reversed_by]

    def ruling_on(self, dispute: str) -> Version | None:
        return self._rulings.get(dispute)

    def dispute_of(self, version: Version) -> str | None:
        """The one that it rules on or, through any number of reversals, goes back to."""
        return self._disputes.get(version.id)

    def standing(self, version: Version) -> Json:
        """`stands` and, if it does not, `undone_by` and `why_not`."""
        if (later := self.undone_by.get(version.id)) is None:
            return {"stands": True, "undone_by": None, "why_not": None}
        if version.id not in self.reversed_by:
            why = _CHANGED_BY[later.kind]
        elif later.head.role == "commissioner":
            why = _("The commissioner reversed it: {reason}")
        else:
            why = _("The panel reversed it: {reason}")
        why_not = why.filled(reason=later.head.why())
        return {"stands": False, "undone_by": later.id, "why_not": why_not}

    def status(self, ruling: Version, docket: Docket) -> Status:
        """A ruling that corrections have wholly undone is as good as reversed."""
        head = cast("DisputeRuled", ruling.head)
        was = counted_before(head.edits)
        undone_by_hand = ruling.id in self.undone_by and not head.sanctions
        undone_by_hand &= all(docket[report].counts == counted for report, counted in was.items())
        return "reversed" if undone_by_hand or ruling.id in self.reversed_by else head.verdict


def counted_before(edits: Iterable[Edit]) -> dict[str, bool]:
    """For each report that the edits strike or bring in, whether it counted before them."""
    counted: dict[str, bool] = {}
    for edit in edits:
        if edit.report and edit.op in ("strike", "replace", "restore"):
            counted.setdefault(edit.report, edit.op != "restore")
        if edit.new:
            counted[edit.new] = False
    return counted


def _reversals(versions: Iterable[Version]) -> dict[str, Version]:
    """Newest first, since a reversal that is itself reversed undoes nothing."""
    reversed_by: dict[str, Version] = {}
    for version in reversed(list(versions)):
        if isinstance(version.head, RevisionReversed) and version.id not in reversed_by:
            reversed_by[version.head.of] = version
    return reversed_by


def _later_changes(versions: Iterable[Version]) -> dict[str, Version]:
    """The versions of which a later one struck, replaced or restored a report, with that one."""
    changed_by: dict[str, Version] = {}
    last_touched: dict[str, str] = {}
    for version in versions:
        undoing = version.head.undoing if isinstance(version.head, RevisionReversed) else 0
        for edit in version.head.edits[undoing:]:
            for report in edit.touched:
                if edit.op != "keep" and last_touched.get(report, version.id) != version.id:
                    changed_by[last_touched[report]] = version
                last_touched[report] = version.id
    return changed_by
