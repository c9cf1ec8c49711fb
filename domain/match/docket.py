"""The docket: which of a match's reports and events count, and in what order they were played."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import cast

from domain.errors import UnknownReport, quoted, suggestion
from domain.events import Event, Record
from domain.match.events import (
    REVISIONS,
    DisputeOpened,
    Edit,
    MatchAmended,
    MatchScheduled,
    Reported,
    Revised,
    SheetsFixed,
    Voided,
)
from domain.messages import _
from domain.values import Json, is_panel

OF_NO_REPORT = frozenset({MatchScheduled, MatchAmended, SheetsFixed, DisputeOpened})


@dataclass(slots=True, eq=False)
class Entry:
    """A report. A struck one keeps the events that it last had."""

    id: str
    head: Record | None = None
    """Its `reported` event; None while a correction is only about to add it."""
    records: list[Record] = field(default_factory=list)
    counts: bool = True
    keepers: tuple[Revised, ...] = ()
    struck_at: int | None = None
    """The seq of the revision that last took it out of the match."""
    replaced_by: str | None = None
    changed_by_panel: bool = False

    @property
    def kept_by(self) -> Revised | None:
        return self.keepers[-1] if self.keepers else None

    @property
    def reported(self) -> Reported:
        assert self.head is not None
        assert isinstance(self.head.event, Reported)
        return self.head.event

    @property
    def body(self) -> Json:
        return self.reported.body

    @property
    def events(self) -> list[Event]:
        return [record.event for record in self.records]


class Docket:
    """Read afresh from a match's log whenever it is needed, so its holder may edit it."""

    def __init__(self, log: Iterable[Record]) -> None:
        self._by_id: dict[str | None, Entry] = {}
        self._by_first_seq: dict[int, Entry] = {}
        # The playing order is a ring through None, so that a report goes in anywhere at one cost.
        self._next: dict[str | None, str | None] = {None: None}
        self._previous: dict[str | None, str | None] = {None: None}
        for record in log:
            self.read(record)

    @property
    def entries(self) -> list[Entry]:
        return list(self.after(None))

    def after(self, report: str | None) -> Iterator[Entry]:
        """The entries that follow it, or all of them."""
        while (report := self._next[report]) is not None:
            yield self._by_id[report]

    def __contains__(self, report: str) -> bool:
        return report in self._by_id

    def __getitem__(self, report: str) -> Entry:
        if report not in self._by_id:
            hint = suggestion(report, (entry.id for entry in self.entries[-1000:]))
            raise UnknownReport(
                _("The match has no report {report}.{hint}", report=quoted(report), hint=hint),
                report=report,
            )
        return self._by_id[report]

    def index(self, report: str) -> int:
        return self.entries.index(self[report])

    def in_place_of(self, report: str) -> str:
        """The report itself, or the last of those that replaced it."""
        entry = self[report]
        while not entry.counts and entry.replaced_by:
            entry = self[entry.replaced_by]
        return entry.id

    def counted_events(self) -> Iterator[Event]:
        return (record.event for entry in self.entries if entry.counts for record in entry.records)

    def apply(self, edit: Edit, by: Revised) -> None:
        if edit.new is not None:
            self._place(edit.new, after=edit.report)
        if edit.op == "release":
            entry = self._by_id[edit.report]
            entry.keepers = entry.keepers[:-1]
        elif edit.op != "insert":
            entry = self._by_id[edit.report]
            entry.counts = edit.op in ("keep", "restore")
            entry.replaced_by = edit.new
            if edit.op == "keep":
                entry.keepers += (by,)
        for report in edit.touched:
            self._by_id[report].changed_by_panel |= is_panel(by.role) and by.is_correction

    def _place(self, report: str, after: str | None) -> Entry:
        if report in self._by_id:
            # A late play is reported before the correction that moves it to its round.
            self._join(self._previous[report], self._next[report])
        self._join(report, self._next[after and self[after].id])
        self._join(after, report)
        return self._by_id.setdefault(report, Entry(report))

    def _join(self, earlier: str | None, later: str | None) -> None:
        self._next[earlier], self._previous[later] = later, earlier

    def read(self, record: Record) -> None:
        """Take in the log's next record."""
        event = record.event
        if type(event) is Reported:
            self._file(record)
        elif type(event) in REVISIONS:
            self._revise(record.seq, cast("Revised", event))
        elif type(event) is Voided:
            self._void(event.seqs)
        elif type(event) not in OF_NO_REPORT:
            entry = self._by_id[record.report]
            entry.records.append(record)
            self._by_first_seq[entry.records[0].seq] = entry

    def _revise(self, seq: int, revised: Revised) -> None:
        named = (self._by_id.get(edit.report) for edit in revised.edits)
        counted = [entry for entry in named if entry and entry.counts]
        for edit in revised.edits:
            self.apply(edit, revised)
        for entry in counted:
            if not entry.counts:
                entry.struck_at = seq

    def _file(self, record: Record) -> None:
        assert record.report is not None
        entry = self._by_id.get(record.report) or self._place(record.report, self._previous[None])
        entry.head, entry.records = record, []
        entry.changed_by_panel |= entry.reported.role == "panel"

    def _void(self, seqs: Iterable[int]) -> None:
        for seq in seqs:
            entry = self._by_first_seq.get(seq)
            if entry and entry.counts and entry.records and entry.records[0].seq == seq:
                entry.records = []
