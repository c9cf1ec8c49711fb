"""Entering a row of results in the match that it was placed in."""

from collections import Counter

from domain.errors import Invalid, quoted
from domain.messages import _
from domain.parsing import digest
from domain.stock_phrases import FROM_RESULTS
from domain.values import SIDES, Json
from ledger.commands import match as matches
from ledger.commands import results
from ledger.imports.answer import Effect
from ledger.imports.importer import Importer
from ledger.imports.placing import NEW_MATCH_PREFIX, another_result
from ledger.imports.result_rows import Row, agrees, is_level, named_winner, turned

_BILLING = ("home", "away", "league_round", "group", "playoff")
REASON = str(FROM_RESULTS)


class ResultEntry:
    def __init__(self, importer: Importer) -> None:
        self._importer, self._draft, self._actor = importer, importer.draft, importer.actor
        self._fixtures = {fixture.id: fixture for fixture in importer.season.fixtures}
        self._numbered = Counter[str]()

    def new_id(self, row: Row) -> str:
        stem = NEW_MATCH_PREFIX + digest(_billing(row))[:12]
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
            new = {"id": match_id, **_billing(row), **place}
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
        report = _report(row, playoff=match.scheduled.playoff)
        if draft.is_used(stream, report["id"]) or (fixture and agrees(fixture.outcome, row)):
            return self.repeat(match_id, row)
        if match.game.finished:
            raise Invalid(another_result(match_id))
        self._check_winner(row, playoff=match.scheduled.playoff)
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

    def _check_winner(self, row: Row, *, playoff: bool) -> None:
        assert row.report
        score = row.report.get("score")
        if is_level(row) and playoff and row.winner is None:
            self._importer.note(
                row.line, _("The play-off is level, and nobody goes on until it has a winner.")
            )
        elif is_level(row) and playoff and row.winner not in SIDES:
            raise Invalid(
                _(
                    "The winner, {winner}, is neither of the two teams.",
                    winner=quoted(str(row.winner)[:40]),
                )
            )
        elif named_winner(row) and not playoff:
            self._importer.note(
                row.line, _("It is level and no play-off, so it is a draw and has no winner.")
            )
        elif (
            score
            and row.winner in SIDES
            and not row.conceded
            and score[row.winner] < max(score.values())
        ):
            raise Invalid(
                _(
                    "The winner has the lower score. Scores are the home side's first. If the "
                    "other side gave up, name it under `conceded`."
                )
            )

    def _amend(self, stream: str, what: str, **change: object) -> bool:
        """Once only, so that a file undoes nothing that an official has done since."""
        if self._draft.is_used(stream, id_ := f"import-{what}"):
            return False
        results.amend(self._draft, stream, {"id": id_, "reason": REASON, **change}, self._actor)
        return True


def _billing(row: Row) -> Json:
    return {name: getattr(row, name) for name in _BILLING}


def _report(row: Row, *, playoff: bool) -> Json:
    assert row.report
    report = row.report | (named_winner(row) if playoff else {})
    if row.conceded and report["type"] == "result":
        report["conceded"] = row.conceded
    if row.completions and report["type"] == "result":
        report["completions"] = row.completions
    return {"id": f"import-{digest(report)[:16]}", **report}
