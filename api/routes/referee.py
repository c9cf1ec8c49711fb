"""Reporting a match."""

from fastapi import APIRouter, Response

from api.http.callers import ByAnyToken
from api.http.lean_route import LeanRoute
from api.http.parameters import MATCH, DryRun, PathId, Version
from api.http.route_docs import documented
from domain.match.requests import Correction
from domain.play.reports import Report
from ledger.commands import match as commands
from ledger.commands import panel
from ledger.streams import match_stream

router = APIRouter(tags=["referee"], route_class=LeanRoute)


@router.post(f"{MATCH}/events", **documented(Report))
async def report(
    league: PathId,
    match: PathId,
    caller: ByAnyToken,
    expect: Version = None,
    dry_run: DryRun = False,
) -> Response:
    """One report, or an array that is stored all or nothing.

    With `expect`, the answer is 409 unless the match is at that version.
    """
    stream = match_stream(league, match)
    return await caller.write(commands.report, stream, expect=expect, dry_run=dry_run)


@router.post(f"{MATCH}/corrections", **documented(Correction))
async def correct(
    league: PathId, match: PathId, caller: ByAnyToken, expect: Version = None
) -> Response:
    """A panel may at any time; a referee until the finish, and never on a panel's change."""
    stream = match_stream(league, match)
    return await caller.write(panel.correct, stream, expect=expect)
