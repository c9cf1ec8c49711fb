"""Reading one match."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from api.http.answers import Listing, Paged, every, respond
from api.http.downloads import FileFormat, documented_file, respond_file
from api.http.event_docs import EventDocument
from api.http.parameters import LEAGUE, MATCH, After, At, Limit, PathId, QueryId
from api.services import Using
from domain.limits import NAME_CHARS_MAX, PAGE_ROWS_MAX
from domain.match import history
from domain.match.history import ListedReport, Step
from domain.match.luck import Luck, luck_of, weigh
from domain.play.ruleset import Stage
from domain.values import LeagueRound, Model
from ledger.chain.export import export
from ledger.feed import events_json
from ledger.streams import match_stream
from projections.exports import ExportedMatch
from projections.fixtures import ListedMatch, MatchFilter, listed_match
from projections.match_state import MatchState, match_state, summary_of
from projections.players import PlayerRow

router = APIRouter(tags=["matches"])

_MATCHES = Listing("matches", ListedMatch)
_JSON_LINES = "application/x-ndjson"


class Timeline(Model):
    steps: list[Step]


class MatchSummary(ListedMatch):
    players: list[PlayerRow]


@router.get(f"{LEAGUE}/matches", **_MATCHES.documented())
async def list_matches(
    league: PathId,
    services: Using,
    paged: Paged,
    league_round: Annotated[LeagueRound | None, Query()] = None,
    team: QueryId = None,
    group: Annotated[str | None, Query(max_length=NAME_CHARS_MAX, pattern=r"^[^\x00]+$")] = None,
    stage: Stage | None = None,
) -> Response:
    only = MatchFilter(league_round, team, group, stage)
    listing = _MATCHES._replace(
        flat=(ExportedMatch, partial(services.read.exports.matches, league, only=only))
    )
    return await paged.respond(listing, partial(services.read.fixtures.page, league, only=only))


@router.get(MATCH, response_model=MatchState)
async def read_match(
    league: PathId, match: PathId, request: Request, services: Using, at: At = None
) -> Response:
    def state() -> Response:
        return respond(request, match_state(match, services.match(league, match, at)))

    return await (run_in_threadpool(state) if at is None else services.costly(request, state))


@router.get(f"{MATCH}/events", **Listing("events", EventDocument).documented(csv=False))
def list_events(
    league: PathId,
    match: PathId,
    request: Request,
    services: Using,
    after: After = 0,
    limit: Limit = PAGE_ROWS_MAX,
) -> Response:
    stream = match_stream(league, match)
    services.ledger.check_exists(stream)
    events = services.ledger.recorder.select_events(stream, gt=after, limit=limit)
    last = events[-1].originator_version if events else after
    return respond(request, b'{"events":%s,"next":%d}' % (events_json(events), last))


@router.get(f"{MATCH}/reports", **Listing("reports", ListedReport).documented(csv=False))
async def list_reports(
    league: PathId,
    match: PathId,
    request: Request,
    services: Using,
    at: At = None,
    after: After = 0,
    limit: Limit = PAGE_ROWS_MAX,
) -> Response:
    """In playing order, struck ones too."""

    def page() -> Response:
        reports = history.reports(services.match(league, match, at), after, limit)
        return respond(request, {"reports": reports, "next": after + len(reports)})

    return await services.costly(request, page)


@router.get(f"{MATCH}/timeline", response_model=Timeline)
async def read_timeline(
    league: PathId, match: PathId, request: Request, services: Using
) -> Response:
    """The goals, injuries, cards, kick-offs and notes that count."""

    def timeline() -> Response:
        return respond(request, {"steps": list(history.timeline(services.match(league, match)))})

    return await services.costly(request, timeline)


@router.get(f"{MATCH}/luck", response_model=Luck)
async def read_luck(
    league: PathId, match: PathId, request: Request, services: Using, at: At = None
) -> Response:
    """What was called or struck is left out."""

    def luck() -> Response:
        return respond(request, luck_of(list(weigh(services.match(league, match, at)))))

    return await services.costly(request, luck)


@router.get(f"{MATCH}/summary", response_model=MatchSummary)
def read_summary(league: PathId, match: PathId, request: Request, services: Using) -> Response:
    state = services.match(league, match)
    listed = listed_match(state, match_state(match, state), summary_of(state))
    players = list(every(partial(services.read.players.page, league, match=match)))
    return respond(request, MatchSummary(**dict(listed), players=players))


@router.get(f"{MATCH}/export", **documented_file(_JSON_LINES))
async def export_match(
    league: PathId, match: PathId, request: Request, services: Using, format: FileFormat = "file"
) -> Response:
    """Each event on a line, byte for byte as it was hashed. The last line is a receipt."""

    def lines() -> Response:
        stream = match_stream(league, match)
        services.ledger.check_exists(stream)
        chain = export(services.ledger.recorder.select_events(stream))
        return respond_file(request, chain, _JSON_LINES, f"{match}.jsonl", format)

    return await services.costly(request, lines)
