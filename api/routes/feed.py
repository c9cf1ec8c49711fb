"""Every event in the order of its commit: in pages, or as a stream."""

from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Depends, Header, Query, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.sse import EventSourceResponse

from api.http.answers import Listing, respond
from api.http.event_docs import FeedDocument
from api.http.parameters import After, Limit, QueryId
from api.http.streams import Heartbeat
from api.services import Using
from domain.errors import quoted, suggestion
from domain.events import EVENT_TYPES
from domain.limits import FEED_TYPES_MAX, PAGE_ROWS_MAX
from domain.messages import _
from domain.parsing import invalid
from domain.values import Model
from ledger.feed import Selection, check_position, read_feed

router = APIRouter(tags=["stat sites"])


class Head(Model):
    position: int


async def _selection(
    league: QueryId = None,
    match: Annotated[QueryId, Query(description="It needs `league`.")] = None,
    type: Annotated[
        list[str] | None, Query(max_length=FEED_TYPES_MAX, description="Only these types of event.")
    ] = None,
) -> Selection:
    if match and not league:
        raise invalid((("league",), _("A match is known only within its league, so give that too")))
    for name in type or ():
        if name not in EVENT_TYPES:
            raise invalid(
                (
                    ("type",),
                    _(
                        "No event is a {name}.{hint}",
                        name=quoted(name),
                        hint=suggestion(name, EVENT_TYPES),
                    ),
                )
            )
    return Selection(league, match, frozenset(type or ()))


Selected = Annotated[Selection, Depends(_selection)]


@router.get("/v1/feed", **Listing("events", FeedDocument).documented(csv=False))
def page_of_feed(
    request: Request,
    services: Using,
    only: Selected,
    after: After = 0,
    limit: Limit = PAGE_ROWS_MAX,
) -> Response:
    """Positions rise but may skip. One that this store never reached answers 409."""
    page = read_feed(services.ledger, after, limit, only)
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
    only: Selected,
    after: After = 0,
    heartbeat: Annotated[
        Heartbeat, Query(description="A browser cannot see a comment.")
    ] = "comment",
    last_event_id: Annotated[int | None, Header(ge=0, description="Wins over `after`.")] = None,
) -> Response:
    """Server-sent events, each with its position as its id."""
    after = after if last_event_id is None else last_event_id
    head = await run_in_threadpool(services.ledger.store.head)
    check_position(after, head)
    is_head = "is_head" in request.scope
    events = () if is_head else services.hub.follow(after, head, only, heartbeat)
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return EventSourceResponse(events, headers=headers)
