"""Editing the docket and judging the later reports again: the heart of every correction."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domain.errors import IdTaken, Refusal, quoted
from domain.events import Event, Record, filed_by
from domain.match.aggregate import LineUp, Match
from domain.match.diff import diff
from domain.match.docket import Docket, Entry
from domain.match.events import Edit, Op, Reported, Revised, SheetsFixed, Voided
from domain.match.rejudge import Conflict, rejudge
from domain.match.requests import Change, Insert, Mark
from domain.match.sheets import counting, need_sheets
from domain.messages import _
from domain.play.game import parse_report
from domain.play.judge import judge
from domain.play.reports import Report
from domain.structs import replace
from domain.values import Actor, Json


class Addition(NamedTuple):
    report: Report
    reported: Reported


class Revision(NamedTuple):
    """What a set of changes comes to. It may be appended only if it has no conflicts."""

    head: Revised
    """The ruling or correction, with its edits and its diff."""
    fixed: SheetsFixed | None
    voided: list[int]
    stored: list[tuple[str, Event]]
    """The events of just those reports whose events changed."""
    conflicts: list[Conflict]
    needs_sheets: bool

    @property
    def changed(self) -> frozenset[str]:
        """The reports that are new, struck, upset or judged differently."""
        touched = (report for edit in self.head.edits for report in edit.touched)
        upset = (conflict.report for conflict in self.conflicts)
        return frozenset([*touched, *upset, *(report for report, _event in self.stored)])

    def events(self, request: str) -> Iterator[tuple[str, Event]]:
        """Everything to append, each with the id that it goes under."""
        yield request, self.head
        if self.fixed:
            yield request, self.fixed
        if self.voided:
            yield request, Voided(seqs=tuple(sorted(self.voided)))
        yield from self.stored


def revise(match: Match, head: Revised, changes: Sequence[Change], line_up: LineUp) -> Revision:
    """`head` may bring edits of its own, as a reversal does. The changes come after those."""
    docket = match.docket()
    counted = {entry.id for entry in docket.entries if entry.counts}
    edits, added = _edit(match, docket, head, changes)
    lined_up = match if match.fixed else match.with_sheets(line_up())
    new = {name: addition.report for name, addition in added.items()}
    needs_sheets = need_sheets(counting(match.ruleset, docket, new))
    fixes = needs_sheets and not match.fixed
    game = lined_up.opening()

    touched = {report for edit in edits for report in edit.touched}
    voided: list[int] = []
    stored: list[tuple[str, Event]] = []
    conflicts: list[Conflict] = []
    reached = False
    for entry in docket.entries:
        reached = reached or entry.id in touched
        if not entry.counts:
            voided += _seqs(entry, with_head=True) if entry.id in counted else []
            continue
        events = entry.events
        if entry.id in added:
            report, reported = added[entry.id]
            events = judge(game, report)
            stored += [(entry.id, event) for event in (reported, *events)]
        elif reached:
            events, conflict = rejudge(game, entry)
            conflicts += [conflict] if conflict else []
            if entry.id not in counted:
                stored += [(entry.id, event) for event in (entry.reported, *events)]
            elif _facts(events) != _facts(entry.events):
                voided += _seqs(entry, with_head=False)
                stored += [(entry.id, event) for event in events]
        game = game.fold(events)

    # A result on the wrong fixture must not hold that match to today's rosters.
    entered = match.game.ending.entered
    releases = bool(entered and entered.with_players) and not (needs_sheets or game.finished)
    head = replace(
        head, edits=tuple(edits), diff=diff(lined_up.game, game), releases_sheets=releases
    )
    return Revision(
        head, lined_up.fixed if fixes else None, voided, stored, conflicts, needs_sheets
    )


def appended(match: Match, events: Iterator[tuple[str, Event]]) -> list[Record]:
    return [Record(seq, *filed) for seq, filed in enumerate(events, match.version + 1)]


def _facts(events: list[Event]) -> list[Event]:
    return [event.facts() for event in events]


def _seqs(entry: Entry, *, with_head: bool) -> list[int]:
    head = [entry.head] if with_head and entry.head else []
    return [record.seq for record in head + entry.records]


def _edit(
    match: Match, docket: Docket, head: Revised, changes: Sequence[Change]
) -> tuple[list[Edit], dict[str, Addition]]:
    """Apply the changes to `docket`, in order."""
    edits = list(head.edits)
    for edit in edits:
        docket.apply(edit, head)
    added: dict[str, Addition] = {}
    last_after: dict[str | None, str] = {}
    for index, change in enumerate(changes):
        if not isinstance(change, Insert):
            _check_target(docket[change.report], change.op, added)
        if isinstance(change, Mark):
            edit = Edit(op=change.op, report=change.report)
        else:
            new = _addition(match, docket, head, change.body, index)
            added[new.report.id] = new
            if isinstance(change, Insert):
                # Several inserts after one report go in in the order given.
                after = change.after and docket.in_place_of(change.after)
                anchor = last_after.get(after, after)
                last_after[after] = new.report.id
            else:
                anchor = change.report
            edit = Edit(op=change.op, report=anchor, new=new.report.id)
        docket.apply(edit, head)
        edits.append(edit)
    return edits, added


def _check_target(entry: Entry, op: Op, added: dict[str, Addition]) -> None:
    if entry.id in added:
        why = _("Cannot {edit}: it is new in these changes.")
    elif entry.counts == (op == "restore"):
        why = (
            _("Cannot {edit}: it is not struck.")
            if entry.counts
            else _("Cannot {edit}: it is struck.")
        )
    else:
        return
    edit = _("replace {report}", report=entry.id) if op == "replace" else Edit(op, entry.id).tell()
    raise Refusal("correction.target", why.filled(edit=edit), report=entry.id)


def _addition(match: Match, docket: Docket, head: Revised, body: Json, index: int) -> Addition:
    report = parse_report(match.ruleset, body, ("changes", index, "with"))
    if report.id in docket:
        raise IdTaken(
            _("The match already has a report {report}.", report=quoted(report.id)), id=report.id
        )
    filed = filed_by(Actor(head.actor, head.role), body)
    return Addition(report, Reported(**filed, body=body, coach_of=head.coach_of))
