"""Reporting a match."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Response

from api.documenting import documented
from api.http.reading import MATCH, PathId, Version
from api.http.writing import ByAnyToken
from domain.match.requests import Correction
from domain.play.reports import Report
from ledger.streams import match_stream

router = APIRouter(tags=["referee"])


@router.post(f"{MATCH}/events", **documented(Report))
async def report(
    league: PathId,
    match: PathId,
    caller: ByAnyToken,
    expect: Version = None,
    dry_run: Annotated[bool, Query(description="Judge it and store nothing.")] = False,
) -> Response:
    """One report, or an array that is stored all or nothing.

    With `expect`, the answer is 409 unless the match is at that version.
    """
    stream, ledger = match_stream(league, match), caller.services.ledger
    return await caller.write(partial(ledger.report, stream, expect=expect, dry_run=dry_run))


@router.post(f"{MATCH}/corrections", **documented(Correction))
async def correct(
    league: PathId, match: PathId, caller: ByAnyToken, expect: Version = None
) -> Response:
    """A panel may at any time; a referee until the finish, and never on a panel's change."""
    stream = match_stream(league, match)
    return await caller.write(partial(caller.services.ledger.correct, stream, expect=expect))
