"""Files in and out: rosters, results, sheets and the NAF's report."""

from collections.abc import Callable
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from api.http.answers import Content, share
from api.http.callers import ByCommissioner, Caller, read_body
from api.http.downloads import FileFormat, documented_file, file_of
from api.http.parameters import LEAGUE, PathId
from api.http.route_docs import documented
from api.http.sharing import results_of
from api.services import Using
from domain.limits import NAME_CHARS_MAX, WORD_CHARS_MAX
from domain.values import Actor
from formats.limits import COLUMN_HINTS_MAX, FILE_BYTES_MAX
from formats.naf import write_report
from formats.tables.hints import DateOrder, Hints
from ledger import imports
from ledger.draft import Draft
from ledger.imports import Imported

router = APIRouter()

DryRun = Annotated[bool, Query(description="Answer as usual, and store nothing.")]
Encoding = Annotated[
    str | None,
    Query(
        pattern=r"^[\w .:-]+$",
        max_length=WORD_CHARS_MAX,
        description="Such as `cp1251`, for text that is neither Unicode nor Windows-1252.",
    ),
]
Columns = Annotated[
    list[str] | None,
    Query(max_length=COLUMN_HINTS_MAX, description="`FIELD:HEADING`: which column is which."),
]
Team = Annotated[str | None, Query(pattern=r"^[^\x00]+$", max_length=NAME_CHARS_MAX)]
Dates = Annotated[DateOrder | None, Query(description="For dates such as 03/04/2026.")]

_XML = "application/xml"


@router.post(
    f"{LEAGUE}/imports/roster", tags=["commissioner"], **documented(bytes, Imported, status=200)
)
async def import_roster(
    league: PathId,
    caller: ByCommissioner,
    team: Team = None,
    column: Columns = None,
    encoding: Encoding = None,
    dry_run: DryRun = False,
) -> Imported:
    """The body is a CSV or xlsx file. `team` is for one with no team column."""
    command = partial(imports.import_roster, team=team, dry_run=dry_run)
    return await _upload(caller, league, command, Hints(encoding, column or ()))


@router.post(
    f"{LEAGUE}/imports/results", tags=["commissioner"], **documented(bytes, Imported, status=200)
)
async def import_results(
    league: PathId,
    caller: ByCommissioner,
    column: Columns = None,
    dates: Dates = None,
    encoding: Encoding = None,
    dry_run: DryRun = False,
) -> Imported:
    """The body is a CSV or xlsx file."""
    command = partial(imports.import_results, dry_run=dry_run)
    return await _upload(caller, league, command, Hints(encoding, column or (), dates))


@router.post(
    f"{LEAGUE}/imports/sheets", tags=["commissioner"], **documented(bytes, Imported, status=200)
)
async def import_sheets(
    league: PathId,
    caller: ByCommissioner,
    team: Team = None,
    column: Columns = None,
    encoding: Encoding = None,
    dry_run: DryRun = False,
) -> Imported:
    """The body is a CSV or xlsx file of players' figures, for matches that have their results."""
    command = partial(imports.import_sheets, team=team, dry_run=dry_run)
    return await _upload(caller, league, command, Hints(encoding, column or ()))


@router.post(
    f"{LEAGUE}/imports/naf", tags=["commissioner"], **documented(bytes, Imported, status=200)
)
async def import_naf(
    league: PathId, caller: ByCommissioner, encoding: Encoding = None, dry_run: DryRun = False
) -> Imported:
    """The body is a NAF report."""
    return await _upload(
        caller, league, partial(imports.import_naf, dry_run=dry_run), Hints(encoding)
    )


@router.get(f"{LEAGUE}/naf.xml", tags=["stat sites"], **documented_file(_XML))
async def read_naf_report(
    league: PathId, request: Request, services: Using, format: FileFormat = "file"
) -> Response:
    """The games that were played, for the NAF."""

    def answer() -> Content:
        report = write_report(services.read.exports.naf_games(league))
        return file_of(report, _XML, f"{league}-naf.xml", format)

    return await share(request, results_of(league), answer)


async def _upload(
    caller: Caller, league: str, command: Callable[..., Imported], hints: Hints
) -> Imported:
    data = await read_body(caller.request, FILE_BYTES_MAX)

    def into_the_league(draft: Draft, actor: Actor) -> Imported:
        draft.league(league)  # Only the command line founds a league by an import.
        return command(draft, league, data, actor, hints=hints)

    return await caller.commit(into_the_league)
