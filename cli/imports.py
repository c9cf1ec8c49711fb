"""`tuomari import`."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from cli.common import (
    DEFAULT_DB,
    OPERATOR,
    Db,
    errors,
    open_ledger,
    printable,
    progress_bar,
    read_start,
)
from domain.errors import Invalid, Problem, TooLarge
from domain.messages import verbatim
from domain.rulesets import RulesetName
from domain.values import ID_PATTERN
from formats.fumbbl import read_replay
from formats.tables.hints import DateOrder, Hints
from ledger.application import Ledger
from ledger.imports import (
    Imported,
    import_naf,
    import_replay,
    import_results,
    import_roster,
    import_sheets,
)
from ledger.imports.answer import Counts
from ledger.streams import match_stream
from projections.catalogue import attach_readers

_ID_SHAPE = "1 to 64 letters, digits, '-' or '_'"

app = typer.Typer(
    help="Import rosters, results, sheets, NAF reports and FUMBBL replays.", no_args_is_help=True
)


def _league_id(text: str) -> str:
    if not re.fullmatch(ID_PATTERN, text):
        raise Invalid(verbatim(f"--league: An id is {_ID_SHAPE}."))
    return text


LeagueId = Annotated[str, typer.Option("--league", help="Founded if need be.", callback=_league_id)]
NewRuleset = Annotated[RulesetName, typer.Option(help="For a league that has to be founded.")]
Team = Annotated[str | None, typer.Option(help="For a file with no team column.")]
Columns = Annotated[
    list[str] | None, typer.Option(metavar="FIELD:HEADING", help="Which column is which.")
]
Encoding = Annotated[
    str | None, typer.Option(help="Such as cp1251, if the letters come out wrong.")
]
DryRun = Annotated[
    bool, typer.Option("--dry-run", help="Show what it would do, and store nothing.")
]


@app.command()
def fumbbl(files: list[Path], league: LeagueId, db: Db = DEFAULT_DB) -> None:
    """Import replays of any edition. A match's id is its file's name without `.gz`."""
    failed = 0
    with open_ledger(db) as ledger, progress_bar("Importing") as progress:
        for done, file in enumerate(files):
            progress(done, len(files))
            try:
                print(printable(f"{file}: {_import_replay(ledger, league, file)}"))
            except (Problem, OSError) as failure:
                failed += 1
                cause = f"{failure.strerror}." if isinstance(failure, OSError) else failure.detail
                errors.print(printable(f"{file}: {cause}"))
    if failed:
        raise Invalid(verbatim(f"{failed} of {len(files)} file(s) could not be imported."))


def _import_replay(ledger: Ledger, league: str, file: Path) -> str:
    match = re.sub(r"(?i)\.gz$", "", file.name)
    with file.open("rb") as opened:
        replay = read_replay(opened)
    if not re.fullmatch(ID_PATTERN, match):
        raise Invalid(verbatim(f"Its name makes no id: {_ID_SHAPE}. Rename it."))
    is_new = ledger.write(import_replay, league, match, replay, OPERATOR)
    # It is finished, and a thousand more may follow.
    ledger.repository.cache.discard(match_stream(league, match))
    for doubt in replay.doubts:
        errors.print(printable(f"{file}: {doubt}"))
    return f"imported as {match}." if is_new else "imported already."


@app.command()
def roster(
    file: Path,
    league: LeagueId,
    team: Team = None,
    ruleset: NewRuleset = "live",
    column: Columns = None,
    encoding: Encoding = None,
    dry_run: DryRun = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Add players, or change them by number, or enter a list of teams, from CSV or xlsx."""
    importer = partial(import_roster, team=team, ruleset=ruleset)
    _import_file(db, league, file, importer, Hints(encoding, column or ()), dry_run=dry_run)


@app.command()
def results(
    file: Path,
    league: LeagueId,
    ruleset: NewRuleset = "live",
    column: Columns = None,
    dates: Annotated[DateOrder | None, typer.Option(help="For dates such as 03/04/2026.")] = None,
    encoding: Encoding = None,
    dry_run: DryRun = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Enter results from CSV or xlsx with at least the home team, the away team and the score."""
    importer = partial(import_results, ruleset=ruleset)
    _import_file(db, league, file, importer, Hints(encoding, column or (), dates), dry_run=dry_run)


@app.command()
def sheets(
    file: Path,
    league: Annotated[str, typer.Option(callback=_league_id)],
    team: Team = None,
    column: Columns = None,
    encoding: Encoding = None,
    dry_run: DryRun = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Add who scored and who was hurt to matches that have their results, from CSV or xlsx."""
    importer = partial(import_sheets, team=team)
    _import_file(db, league, file, importer, Hints(encoding, column or ()), dry_run=dry_run)


@app.command()
def naf(
    file: Path,
    league: LeagueId,
    encoding: Encoding = None,
    dry_run: DryRun = False,
    db: Db = DEFAULT_DB,
) -> None:
    """Enter the coaches, rounds and results of a NAF report. A new league is a classic one."""
    _import_file(db, league, file, import_naf, Hints(encoding), dry_run=dry_run)


def _import_file(
    db: str,
    league: str,
    file: Path,
    command: Callable[..., Imported],
    hints: Hints,
    *,
    dry_run: bool,
) -> None:
    data = read_start(file)
    with open_ledger(db) as ledger:
        read = attach_readers(ledger)
        read.follower.catch_up(seconds_max=3600)
        command = partial(command, hints=hints, dry_run=dry_run)
        try:
            imported = ledger.write(command, league, data, OPERATOR)
        except (Invalid, TooLarge) as problem:
            raise Invalid(verbatim(f"{file}: {problem.detail} Nothing was stored.")) from None
    for line in _account(imported, dry_run=dry_run):
        print(printable(line))


def _account(imported: Imported, *, dry_run: bool) -> Iterator[str]:
    counts = {name: getattr(imported, name) for name in Counts.model_fields}
    for rare in ("byes_given", "sheets_entered"):
        if not counts[rare]:
            del counts[rare]
    yield ", ".join(f"{count:,} {what.replace('_', ' ')}" for what, count in counts.items()) + "."
    if imported.new_teams:
        yield f"New teams: {', '.join(imported.new_teams)}."
    for miss in imported.near_misses:
        yield f"{miss.name!r} is new. Did you mean {miss.like!r}?"
    if imported.ignored_columns:
        yield f"Columns not read: {', '.join(imported.ignored_columns)}."
    for note in imported.notes:
        yield f"Row {note.row}: {note.message}" if note.row else note.message
    if dry_run:
        for row in imported.preview:
            cells = "; ".join(f"{field} {text}" for field, text in row.cells.items())
            yield f"Row {row.row}, {row.effect}: {cells}"
        yield "This was a dry run. Nothing was stored."
