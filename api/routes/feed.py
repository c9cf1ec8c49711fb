"""Every event in the order of its commit: in pages, or as a stream."""

import asyncio
from contextlib import aclosing, suppress
from typing import Annotated

from fastapi import APIRouter, Header, Request, Response
from fastapi.concurrency import run_in_threadpool
from fastapi.responses import StreamingResponse
from starlette.types import Message, Send

from api.documenting import EventDocument
from api.http.reading import After, Limit, Listing, QueryId, respond
from api.services import Using
from domain.limits import PAGE_ROWS_MAX
from domain.values import Model
from ledger.feed import check_position, read_feed

router = APIRouter(tags=["stat sites"])

STALL_SECONDS_MAX = 30.0


class FeedDocument(EventDocument):
    position: int
    stream: str
    league: str
    match: str | None


class Head(Model):
    position: int


class EventStream(StreamingResponse):
    """Drops a reader who has stopped reading. He resumes by `Last-Event-ID`."""

    media_type = "text/event-stream"

    async def stream_response(self, send: Send) -> None:
        async def send_in_time(message: Message) -> None:
            async with asyncio.timeout(STALL_SECONDS_MAX):
                await send(message)

        async with aclosing(self.body_iterator):  # type: ignore[type-var]
            with suppress(TimeoutError):
                await super().stream_response(send_in_time)


@router.get("/v1/feed", **Listing("events", FeedDocument).documented(csv=False))
def page_of_feed(
    request: Request,
    services: Using,
    after: After = 0,
    limit: Limit = PAGE_ROWS_MAX,
    league: QueryId = None,
) -> Response:
    """Positions rise but may skip. One that this store never reached answers 409."""
    page = read_feed(services.ledger.store, after, limit, league)
    events = b",".join(event.json for event in page.events)
    return respond(request, b'{"events":[%s],"next":%d}' % (events, page.next))


@router.get("/v1/feed/head")
def head_of_feed(services: Using) -> Head:
    """The position from which to follow only what is new."""
    return Head(position=services.ledger.store.head())


@router.get("/v1/feed/stream", response_class=EventStream)
async def stream_of_feed(
    services: Using,
    after: After = 0,
    league: QueryId = None,
    last_event_id: Annotated[int | None, Header(ge=0, description="Wins over `after`.")] = None,
) -> Response:
    """Server-sent events, each with its position as its id."""
    after = after if last_event_id is None else last_event_id
    head = await run_in_threadpool(services.ledger.store.head)
    check_position(after, head)
    services.hub.check_room()
    headers = {"Cache-Control": "no-store", "X-Accel-Buffering": "no"}
    return EventStream(services.hub.follow(after, head, league), headers=headers)
