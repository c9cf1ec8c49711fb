"""Files in and out: rosters, results, sheets and the NAF's report."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response

from api.http.answers import Content, share
from api.http.callers import ByCommissioner, read_body
from api.http.downloads import FileFormat, documented_file, file_of
from api.http.parameters import LEAGUE, DryRun, PathId
from api.http.route_docs import documented
from api.http.sharing import results_of
from api.services import Using
from domain.limits import NAME_CHARS_MAX, WORD_CHARS_MAX
from domain.values import Actor, Json
from formats.limits import COLUMN_HINTS_MAX, FILE_BYTES_MAX
from formats.naf import write_report
from formats.tables.hints import DateOrder, Hints
from ledger import imports
from ledger.draft import Draft
from ledger.imports import Imported

router = APIRouter()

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

_UPLOAD: Json = documented(bytes, Imported, status=200) | {"tags": ["commissioner"]}
_XML = "application/xml"


@dataclass
class _Upload:
    league: PathId
    caller: ByCommissioner
    encoding: Encoding = None
    dry_run: DryRun = False

    async def take(
        self, command: Callable[..., Imported], columns: Columns = None, dates: Dates = None
    ) -> Response:
        data = await read_body(self.caller.request, FILE_BYTES_MAX)
        hints = Hints(self.encoding, columns or (), dates)

        def into_the_league(draft: Draft, actor: Actor) -> Imported:
            draft.league(self.league)  # Only the command line founds a league by an import.
            return command(draft, self.league, data, actor, hints=hints, dry_run=self.dry_run)

        return self.caller.told(await self.caller.commit(into_the_league))


Upload = Annotated[_Upload, Depends()]


@router.post(f"{LEAGUE}/imports/roster", **_UPLOAD)
async def import_roster(upload: Upload, team: Team = None, column: Columns = None) -> Response:
    """The body is a CSV or xlsx file. `team` is for one with no team column."""
    return await upload.take(partial(imports.import_roster, team=team), column)


@router.post(f"{LEAGUE}/imports/results", **_UPLOAD)
async def import_results(upload: Upload, column: Columns = None, dates: Dates = None) -> Response:
    """The body is a CSV or xlsx file."""
    return await upload.take(imports.import_results, column, dates)


@router.post(f"{LEAGUE}/imports/sheets", **_UPLOAD)
async def import_sheets(upload: Upload, team: Team = None, column: Columns = None) -> Response:
    """The body is a CSV or xlsx file of players' figures, for matches that have their results."""
    return await upload.take(partial(imports.import_sheets, team=team), column)


@router.post(f"{LEAGUE}/imports/naf", **_UPLOAD)
async def import_naf(upload: Upload) -> Response:
    """The body is a NAF report."""
    return await upload.take(imports.import_naf)


@router.get(f"{LEAGUE}/naf.xml", tags=["stat sites"], **documented_file(_XML))
async def read_naf_report(
    league: PathId, request: Request, services: Using, format: FileFormat = "file"
) -> Response:
    """The games that were played, for the NAF."""

    def answer() -> Content:
        report = write_report(services.read.exports.naf_games(league))
        return file_of(report, _XML, f"{league}-naf.xml", format)

    return await share(request, results_of(league), answer)
