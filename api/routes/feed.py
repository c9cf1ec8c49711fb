"""Every event in the order of its commit: in pages, or as a stream."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse

from api.http.event_docs import FeedDocument
from api.http.reading import After, Limit, Listing, QueryId, respond
from api.services import Using
from domain.limits import PAGE_ROWS_MAX
from domain.values import Model
from ledger.feed import check_position, read_feed

router = APIRouter(tags=["stat sites"])


class Head(Model):
    position: int


@router.get("/v1/feed", **Listing("events", FeedDocument).documented(csv=False))
def page_of_feed(
    request: Request,
    services: Using,
    after: After = 0,
    limit: Limit = PAGE_ROWS_MAX,
    league: QueryId = None,
) -> Response:
    """Positions rise but may skip. One that this store never reached answers 409."""
    page = read_feed(services.ledger, after, limit, league)
    events = b",".join(event.json for event in page.events)
    return respond(request, b'{"events":[%s],"next":%d}' % (events, page.next))


@router.get("/v1/feed/head")
def head_of_feed(services: Using) -> Head:
    """The position from which to follow only what is new."""
    return Head(position=services.ledger.store.head())


async def _seat(services: Using) -> AsyncIterator[None]:
    with services.hub.seat(), services.metrics.streams.track_inprogress():
        yield


# With `EventSourceResponse` as the route's class, FastAPI would encode for each reader anew.
@router.get(
    "/v1/feed/stream",
    response_class=Response,
    responses={200: {"content": {"text/event-stream": {"schema": {"type": "string"}}}}},
    dependencies=[Depends(_seat)],
)
async def stream_of_feed(
    request: Request,
    services: Using,
    after: After = 0,
    league: QueryId = None,
    last_event_id: Annotated[int | None, Header(ge=0, description="Wins over `after`.")] = None,
) -> Response:
    """Server-sent events, each with its position as its id."""
    after = after if last_event_id is None else last_event_id
    head = await run_in_threadpool(services.ledger.store.head)
    check_position(after, head)
    events = () if "is_head" in request.scope else services.hub.follow(after, head, league)
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return EventSourceResponse(events, headers=headers)
