"""`tuomari import`."""

import re
from collections.abc import Callable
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
from domain.rulesets import RulesetName
from domain.values import ID_PATTERN
from formats.fumbbl import read_replay
from ledger.application import Ledger
from ledger.imports import Imported, import_replay, import_results, import_roster
from ledger.streams import match_stream
from projections.catalogue import Readers

_ID_SHAPE = "1 to 64 letters, digits, '-' or '_'"

app = typer.Typer(help="Import rosters, results and FUMBBL replays.", no_args_is_help=True)


def _league_id(text: str) -> str:
    if not re.fullmatch(ID_PATTERN, text):
        raise Invalid(f"--league: An id is {_ID_SHAPE}.")
    return text


LeagueId = Annotated[str, typer.Option("--league", help="Founded if need be.", callback=_league_id)]
NewRuleset = Annotated[RulesetName, typer.Option(help="For a league that has to be founded.")]


@app.command()
def fumbbl(files: list[Path], league: LeagueId, db: Db = DEFAULT_DB) -> None:
    """Import replays of classic games. A match's id is its file's name without `.gz`."""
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
        raise Invalid(f"{failed} of {len(files)} file(s) could not be imported.")


def _import_replay(ledger: Ledger, league: str, file: Path) -> str:
    match = re.sub(r"(?i)\.gz$", "", file.name)
    with file.open("rb") as opened:
        replay = read_replay(opened)
    if not re.fullmatch(ID_PATTERN, match):
        raise Invalid(f"Its name makes no id: {_ID_SHAPE}. Rename it.")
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
    team: Annotated[str | None, typer.Option(help="For a file with no team column.")] = None,
    ruleset: NewRuleset = "live",
    db: Db = DEFAULT_DB,
) -> None:
    """Add players, or change them by number, from CSV or xlsx."""
    _import_table(db, league, file, partial(import_roster, team=team, ruleset=ruleset))


@app.command()
def results(
    file: Path, league: LeagueId, ruleset: NewRuleset = "live", db: Db = DEFAULT_DB
) -> None:
    """Enter results from CSV or xlsx with at least home, away, home_score and away_score."""
    _import_table(db, league, file, partial(import_results, ruleset=ruleset))


def _import_table(db: str, league: str, file: Path, importer: Callable[..., Imported]) -> None:
    data = read_start(file)
    with open_ledger(db) as ledger:
        read = Readers(ledger)
        read.follower.catch_up(seconds_max=3600)
        try:
            imported = ledger.write(importer, league, read.fixtures.season, data, OPERATOR)
        except (Invalid, TooLarge) as problem:
            raise Invalid(f"{file}: {problem.detail} Nothing was stored.") from None
    print(", ".join(f"{count:,} {what.replace('_', ' ')}" for what, count in imported) + ".")
