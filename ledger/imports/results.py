"""Importing a file of results and fixtures."""

from collections import Counter

from domain.errors import Invalid
from domain.league.fixtures import Fixture
from domain.league.league_events import ImportedRow, ResultsImported
from domain.parsing import digest
from domain.rulesets import RulesetName
from domain.values import Actor, Json
from formats.tables import ResultRow, read_results
from ledger.commands import match as matches
from ledger.commands.league import SeasonOf
from ledger.draft import Draft
from ledger.imports.importer import Imported, Importer, at_row
from ledger.imports.result_rows import (
    NEW_MATCH_PREFIX,
    Placing,
    agrees,
    another_result,
    row_digest,
    turned,
)
from ledger.imports.team_ids import TeamIds
from ledger.streams import match_stream

_BILLING = ("home", "away", "league_round", "group", "playoff")


def import_results(
    draft: Draft,
    league: str,
    season_of: SeasonOf,
    data: bytes,
    actor: Actor,
    *,
    ruleset: RulesetName = "live",
) -> Imported:
    """A row fills the league's fixture of that pair and round, or else becomes a new match."""
    written = read_results(data)
    importer = Importer(draft, league, ruleset, actor)
    season = season_of(league)
    fixtures = {fixture.id: fixture for fixture in season.fixtures}
    ids = TeamIds(season.teams, importer.names_of)
    rows = [_with_teams(importer, ids, row) for row in written]
    placing = Placing(rows, season.fixtures, importer.league.imports())
    new_matches, taken = Counter[str](), []
    for row in rows:
        if row.line in placing.repeats:
            continue
        match = row.id or placing.fills.get(row.line) or _new_id(importer, row, new_matches)
        before = importer.counts.total()
        with at_row(row.line):
            _take_result(importer, match, row, fixtures.get(match))
        if importer.counts.total() > before:
            taken.append(ImportedRow(digest=row_digest(row), match=match, day=row.day))
    if taken:
        draft.append(league, None, [ResultsImported(rows=tuple(taken))])
    return Imported(rows=len(rows), **importer.counts)


def _with_teams(importer: Importer, ids: TeamIds, row: ResultRow) -> ResultRow:
    with at_row(row.line):
        row = row._replace(home=ids[row.home], away=ids[row.away])
        for team in (row.home, row.away):
            importer.enter({"id": team, "name": ids.names[team]})
    return row


def _billing(row: ResultRow) -> Json:
    return {name: getattr(row, name) for name in _BILLING}


def _new_id(importer: Importer, row: ResultRow, numbered: Counter[str]) -> str:
    stem = NEW_MATCH_PREFIX + digest(_billing(row))[:12]
    while True:
        numbered[stem] += 1
        if not importer.draft.has_match(importer.league_id, id_ := f"{stem}-{numbered[stem]}"):
            return id_


def _take_result(
    importer: Importer, match_id: str, row: ResultRow, fixture: Fixture | None
) -> None:
    draft, stream = importer.draft, match_stream(importer.league_id, match_id)
    if fixture:
        draft.rely_on(stream, fixture.version)
    if not draft.exists(stream):
        new = {"id": match_id, **_billing(row)}
        matches.schedule(draft, importer.league_id, new, importer.actor)
        importer.counts["matches_scheduled"] += 1
    match = draft.match(stream)
    if match.scheduled.home != row.home:
        row = turned(row)
    if (match.scheduled.home, match.scheduled.away) != (row.home, row.away):
        raise Invalid(f"The match {match_id} is between other teams.")
    report_id = f"import-{digest(row.report)[:16]}"
    if (
        row.report is None
        or draft.is_used(stream, report_id)
        or agrees(fixture.outcome if fixture else None, row)
    ):
        return
    if match.game.finished:
        raise Invalid(another_result(match_id))
    if row.conceded:
        raise Invalid(
            "A file cannot enter a concession. Remove the row and report the match with `concede`, "
            "or empty the cell to let the score decide."
        )
    matches.report(draft, stream, {"id": report_id, **row.report}, importer.actor)
    importer.counts["results_entered"] += 1
