"""Reporting a match."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from api.reading import MATCH, PathId, Version
from api.services import services_of
from api.writing import (
    ByAnyToken,
    admit,
    answer_response,
    calling,
    documented,
    read_body,
    secret_of,
)
from domain.errors import Forbidden, Invalid
from domain.match.requests import Correction
from domain.play.reports import Report
from domain.values import Role
from formats.json_text import read_json
from ledger import match_writes
from ledger.application import Answer
from ledger.streams import match_stream
from ledger.tokens import hashed

router = APIRouter(tags=["referee"])

_ROLES: tuple[Role, ...] = ("referee", "panel")
_LIGHT_BYTES_MAX = 8 * 1024


@router.post(f"{MATCH}/events", **documented(Report))
async def report(
    league: PathId,
    match: PathId,
    request: Request,
    expect: Version = None,
    dry_run: Annotated[bool, Query(description="Judge it and store nothing.")] = False,
) -> Response:
    """One report, or an array that is stored all or nothing.

    With `expect`, the answer is 409 unless the match is at that version.
    """
    stream = match_stream(league, match)
    if not dry_run and (answer := await _in_a_group(request, stream, expect)):
        return answer_response(answer)
    call = await calling(*_ROLES)(request)
    ledger = call.services.ledger
    return await call.write(partial(ledger.report, stream, expect=expect, dry_run=dry_run))


@router.post(f"{MATCH}/corrections", **documented(Correction))
async def correct(
    league: PathId, match: PathId, call: ByAnyToken, expect: Version = None
) -> Response:
    """A panel may at any time; a referee until the finish, and never on a panel's change."""
    stream = match_stream(league, match)
    return await call.write(partial(call.services.ledger.correct, stream, expect=expect))


async def _in_a_group(request: Request, stream: str, expect: int | None) -> Answer | None:
    """The quick way for one light report from a known token; None if it has to go the long way."""
    services = await services_of(request)
    token = services.seen_tokens.get(hashed(secret_of(request)))
    cached = services.ledger.cache.peek(stream)
    declared = request.headers.get("content-length", "")
    if not (token and cached and declared.isdecimal() and int(declared[:20]) <= _LIGHT_BYTES_MAX):
        return None
    try:
        actor = admit(request, services, token, _ROLES)
        raw = read_json(await read_body(request))
    except (Forbidden, Invalid):
        return None
    if not match_writes.is_light(cached.state, raw):
        return None
    plan = partial(match_writes.report, stream=stream, raw=raw, actor=actor, expect=expect)
    return await services.group_commit.write(stream, plan, token.id)
