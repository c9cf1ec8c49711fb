"""Reading one match."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from api.http.answers import Content, Listing, Paged, every, share
from api.http.downloads import FileFormat, documented_file, file_of
from api.http.event_docs import EventDocument
from api.http.parameters import LEAGUE, MATCH, After, At, Limit, PathId, QueryId
from api.http.sharing import Subject, match_of, plays_of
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
from projections.moves import Depth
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
    return await paged.respond(
        plays_of(league, team), listing, partial(services.read.programme.page, league, only=only)
    )


@router.get(MATCH, response_model=MatchState)
async def read_match(
    league: PathId, match: PathId, request: Request, services: Using, at: At = None
) -> Response:
    def state() -> Content:
        return match_state(match, services.match(league, match, at))

    return await share(request, match_of(league, match, for_console=at is None), state)


@router.get(f"{MATCH}/events", **Listing("events", EventDocument).documented(csv=False))
async def list_events(
    league: PathId,
    match: PathId,
    request: Request,
    services: Using,
    after: After = 0,
    limit: Limit = PAGE_ROWS_MAX,
) -> Response:
    def page() -> Content:
        services.ledger.check_exists(stream := match_stream(league, match))
        events = services.ledger.recorder.select_events(stream, gt=after, limit=limit)
        last = events[-1].originator_version if events else after
        return b'{"events":%s,"next":%d}' % (events_json(events), last)

    return await share(request, match_of(league, match, for_console=True), page)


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

    def page() -> Content:
        reports = history.reports(services.match(league, match, at), after, limit)
        return {"reports": reports, "next": after + len(reports)}

    return await share(request, match_of(league, match, for_console=at is None), page)


@router.get(f"{MATCH}/timeline", response_model=Timeline)
async def read_timeline(
    league: PathId, match: PathId, request: Request, services: Using
) -> Response:
    """The goals, injuries, cards, kick-offs and notes that count."""

    def timeline() -> Content:
        return {"steps": list(history.timeline(services.match(league, match)))}

    return await share(request, match_of(league, match), timeline)


@router.get(f"{MATCH}/luck", response_model=Luck)
async def read_luck(
    league: PathId, match: PathId, request: Request, services: Using, at: At = None
) -> Response:
    """What was called or struck is left out."""

    def luck() -> Content:
        return luck_of(list(weigh(services.match(league, match, at))))

    return await share(request, match_of(league, match), luck)


@router.get(f"{MATCH}/summary", response_model=MatchSummary)
async def read_summary(
    league: PathId, match: PathId, request: Request, services: Using
) -> Response:
    def summary() -> Content:
        state = services.match(league, match)
        listed = listed_match(state, match_state(match, state), summary_of(state))
        players = list(every(partial(services.read.players.page, league, match=match)))
        return MatchSummary(**dict(listed), players=players)

    return await share(request, Subject(league, Depth.RESULTS, match), summary)


@router.get(f"{MATCH}/export", **documented_file(_JSON_LINES))
async def export_match(
    league: PathId, match: PathId, request: Request, services: Using, format: FileFormat = "file"
) -> Response:
    """Each event on a line, byte for byte as it was hashed. The last line is a receipt."""

    def lines() -> Content:
        stream = match_stream(league, match)
        services.ledger.check_exists(stream)
        chain = export(services.ledger.recorder.select_events(stream))
        return file_of(chain, _JSON_LINES, f"{match}.jsonl", format)

    return await share(request, match_of(league, match), lines)
