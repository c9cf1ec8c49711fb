"""Entering a row of results in the match that it was placed in."""

from collections import Counter

from domain.errors import Invalid
from domain.messages import _
from domain.parsing import digest
from domain.stock_phrases import FROM_RESULTS
from formats.tables.result_rows import (
    Row,
    agrees,
    billing_of,
    check_winner,
    named_winner,
    report_of,
    turned,
)
from ledger.commands import match as matches
from ledger.commands import results
from ledger.imports.answer import Effect
from ledger.imports.importer import Importer
from ledger.imports.placing import NEW_MATCH_PREFIX, another_result

REASON = str(FROM_RESULTS)


class ResultEntry:
    def __init__(self, importer: Importer) -> None:
        self._importer, self._draft, self._actor = importer, importer.draft, importer.actor
        self._fixtures = {fixture.id: fixture for fixture in importer.season.fixtures}
        self._numbered = Counter[str]()

    def new_id(self, row: Row) -> str:
        stem = NEW_MATCH_PREFIX + digest(billing_of(row))[:12]
        while True:
            self._numbered[stem] += 1
            id_ = f"{stem}-{self._numbered[stem]}"
            if not self._draft.exists(self._importer.stream_of(id_)):
                return id_

    def take(self, match_id: str, row: Row) -> Effect:
        draft, stream = self._draft, self._importer.stream_of(match_id)
        fixture = self._fixtures.get(match_id)
        # A season's version of a match under way may be old, and nothing here hangs on it.
        if fixture and (fixture.outcome or draft.match(stream).game.finished):
            draft.rely_on(stream, fixture.version)
        if is_new := not draft.exists(stream):
            place = {"date": row.day.date, "table": row.table}
            new = {"id": match_id, **billing_of(row), **place}
            matches.schedule(draft, self._importer.league_id, new, self._actor)
            self._importer.counts["matches_scheduled"] += 1
        match = draft.match(stream)
        row = row if match.scheduled.home == row.home else turned(row)
        if (match.scheduled.home, match.scheduled.away) != (row.home, row.away):
            raise Invalid(_("The match {match} is between other teams.", match=match_id))
        if row.report is None:
            if row.winner:
                self._importer.note(
                    row.line, _("It has a winner and no score, so it is yet to play.")
                )
            return "new" if is_new else "repeat"
        report = report_of(row, playoff=match.scheduled.playoff)
        if draft.is_used(stream, report["id"]) or (fixture and agrees(fixture.outcome, row)):
            return self.repeat(match_id, row)
        if match.game.finished:
            raise Invalid(another_result(match_id))
        if doubt := check_winner(row, playoff=match.scheduled.playoff):
            self._importer.note(row.line, doubt)
        self.add_date(match_id, row)
        matches.report(draft, stream, report, self._actor)
        if row.awarded:
            award = {"id": f"{report['id']}-award", "type": "award", "reason": REASON}
            matches.report(draft, stream, award | {"score": row.awarded}, self._actor)
        self._importer.counts["results_entered"] += 1
        return "new" if is_new else "fills"

    def repeat(self, match_id: str, row: Row) -> Effect:
        """All that a repeat can add is the winner of a level play-off that has none."""
        fixture, stream = self._fixtures.get(match_id), self._importer.stream_of(match_id)
        if fixture is None or fixture.outcome is None:
            return "repeat"
        if row.playoff and not fixture.playoff:
            self._importer.note(
                row.line,
                _(
                    "It is taken for the match {match}, which counts in the table. To make it a "
                    "play-off, annul that match and give the row an id.",
                    match=match_id,
                ),
            )
        row = row if fixture.home == row.home else turned(row)
        outcome, winner = fixture.outcome, named_winner(row)
        undecided = fixture.playoff and outcome.winner is None
        if winner and undecided and agrees(outcome, row):
            self._draft.rely_on(stream, fixture.version)
            if self._amend(stream, "winner", result=winner):
                self._importer.counts["results_entered"] += 1
                return "changes"
        return "repeat"

    def add_date(self, match_id: str, row: Row) -> bool:
        """Whether the match had none, and has the row's now."""
        stream = self._importer.stream_of(match_id)
        lacks_it = row.day.date and not self._draft.match(stream).scheduled.date
        return bool(lacks_it) and self._amend(stream, "date", date=row.day.date)

    def _amend(self, stream: str, what: str, **change: object) -> bool:
        """Once only, so that a file undoes nothing that an official has done since."""
        if self._draft.is_used(stream, id_ := f"import-{what}"):
            return False
        results.amend(self._draft, stream, {"id": id_, "reason": REASON, **change}, self._actor)
        return True
