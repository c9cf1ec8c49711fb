"""Disputes: opening one, replaying the sequence, trying a change, ruling and reversing."""

from functools import partial
from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from api.http.answers import Content, Listing, Paged, share
from api.http.callers import ByAnyToken, ByPanel
from api.http.parameters import (
    LEAGUE,
    MATCH,
    TEAM,
    After,
    At,
    DryRun,
    Limit,
    PathId,
    QueryId,
    Version,
)
from api.http.route_docs import documented
from api.http.sharing import match_of, results_of
from api.services import Services, Using
from domain.league.knock_on import KnockOn
from domain.league.rejoining import Rejoining
from domain.limits import PAGE_ROWS_MAX
from domain.match import history
from domain.match.history import Step
from domain.match.rejudge import Conflict
from domain.match.requests import NewDispute, Reversal, Ruling, WhatIf
from domain.messages import _
from domain.parsing import invalid
from domain.values import Json, Model
from formats.json_text import read_json
from ledger.commands import panel as commands
from ledger.commands import team as teams
from ledger.commands.panel import Preview
from ledger.streams import match_stream
from projections.disputes import ListedDispute
from projections.match_state import MatchState, match_state
from projections.versions import ListedVersion

router = APIRouter(tags=["panel"])

_DISPUTES = Listing("disputes", ListedDispute)
_DISPUTES_DOCUMENTED = _DISPUTES.documented()
WHAT_IF_STEPS_MAX = 50


class WhatIfAnswer(Model):
    version: int = Field(description="The version that was tried: pass it to a ruling's `expect`.")
    state: MatchState
    diff: Json = Field(description="`{before, after}` of `score`, `table`, and all that differs.")
    conflicts: list[Conflict]
    steps: list[Step] = Field(description="The first reports that are new, struck or changed.")
    knock_on: list[KnockOn] = Field(description="The contradictions that it would enter.")


class VersionList(Model):
    versions: list[ListedVersion]


@router.post(f"{MATCH}/disputes", **documented(NewDispute))
async def open_dispute(league: PathId, match: PathId, caller: ByAnyToken) -> Response:
    return await caller.write(commands.open_dispute, match_stream(league, match))


@router.get(f"{LEAGUE}/disputes", **_DISPUTES_DOCUMENTED)
async def list_disputes(
    league: PathId, services: Using, paged: Paged, open: bool | None = None, match: QueryId = None
) -> Response:
    read = partial(services.read.disputes.page, league, match=match, open=open)
    return await paged.respond(results_of(league), _DISPUTES, read)


@router.get(f"{MATCH}/disputes", **_DISPUTES_DOCUMENTED)
async def list_disputes_of_match(
    league: PathId, match: PathId, services: Using, paged: Paged, open: bool | None = None
) -> Response:
    return await list_disputes(league, services, paged, open, match)


@router.get(f"{MATCH}/replay", **Listing("steps", Step).documented(csv=False))
async def replay(
    league: PathId,
    match: PathId,
    request: Request,
    services: Using,
    first: Annotated[QueryId, Query(alias="from", description="A report's id.")] = None,
    last: Annotated[QueryId, Query(alias="to", description="A report's id.")] = None,
    at: At = None,
    after: After = 0,
    limit: Limit = PAGE_ROWS_MAX,
) -> Response:
    """Each throw, the rule that settled it, and every change of state, as data and in words."""

    def page() -> Content:
        state = services.match(league, match, at)
        docket = state.docket()
        start = docket.index(first) if first else 0
        end = docket.index(last) + 1 if last else len(docket.entries)
        if first and last and end <= start:
            raise invalid((["to"], _("{last} was played before {first}", last=last, first=first)))
        wanted = range(max(start, after), end)[:limit]
        steps = list(
            islice(history.replay(state, lambda index, _entry: index in wanted), len(wanted))
        )
        return {"steps": steps, "next": wanted.stop if steps else after}

    return await share(request, match_of(league, match), page)


@router.post(f"{MATCH}/what-if", **documented(WhatIf, WhatIfAnswer, status=200))
async def what_if(league: PathId, match: PathId, caller: ByAnyToken) -> Response:
    """What a ruling, a correction or a reversal would do. Nothing is stored."""
    services, stream = caller.services, match_stream(league, match)
    data, actor = await caller.confirmed()

    def tried() -> Response:
        preview = commands.what_if(services.ledger.draft(), stream, read_json(data), actor)
        return caller.told(_what_if_answer(services, league, match, preview))

    return await services.costly(caller.request, tried)


@router.post(f"{MATCH}/disputes/{{dispute}}/ruling", **documented(Ruling))
async def rule(
    league: PathId, match: PathId, dispute: PathId, caller: ByPanel, expect: Version = None
) -> Response:
    stream = match_stream(league, match)
    return await caller.write(commands.rule, stream, dispute, expect=expect)


@router.post(f"{MATCH}/reversals", **documented(Reversal))
async def reverse(
    league: PathId,
    match: PathId,
    caller: ByPanel,
    expect: Version = None,
    dry_run: DryRun = False,
) -> Response:
    """Undo all that a ruling, a correction or a reversal did, sanctions too."""
    stream = match_stream(league, match)
    return await caller.write(commands.reverse, stream, expect=expect, dry_run=dry_run)


@router.get(f"{MATCH}/versions", response_model=VersionList)
async def list_versions(
    league: PathId, match: PathId, request: Request, services: Using
) -> Response:
    """Each ruling, correction and reversal, oldest first."""

    def versions() -> Content:
        return {"versions": services.read.versions.of(league, match)}

    return await share(request, match_of(league, match), versions)


@router.post(f"{TEAM}/rejoins", **documented(Rejoining))
async def rejoin(league: PathId, team: PathId, caller: ByPanel) -> Response:
    """A player who lives after all, and whose number has gone to a newcomer, takes a free one."""
    return await caller.write(teams.rejoin, league, team)


def _what_if_answer(services: Services, league: str, match: str, preview: Preview) -> WhatIfAnswer:
    version, group = preview.version, preview.after.scheduled.group
    after = match_state(match, preview.after).model_copy(update={"version": version})
    tables = [services.read.standings.supposing(league, each, group) for each in preview.league]
    revision, changed = preview.revision, preview.revision.changed
    steps = history.replay(preview.after, lambda _index, entry: entry.id in changed)
    return WhatIfAnswer(
        version=version,
        state=after,
        diff=revision.head.diff | {"table": {"before": tables[0][:], "after": tables[1][:]}},
        conflicts=revision.conflicts,
        knock_on=preview.knock_on,
        steps=list(islice(steps, min(len(changed), WHAT_IF_STEPS_MAX))),
    )
