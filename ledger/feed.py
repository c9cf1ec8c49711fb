"""Stored events as readers get them. The stored bytes are spliced in, never parsed again."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import orjson
from eventsourcing.persistence import Notification, StoredEvent

from domain.errors import UnknownPosition
from domain.events import EVENT_TYPES
from domain.messages import _
from ledger.application import Ledger
from ledger.chain.hashing import HASH_CHARS
from ledger.draft import Answer
from ledger.streams import Address, match_stream


class FeedEvent(NamedTuple):
    position: int
    league: str
    match: str | None
    type: str
    json: bytes


class Selection(NamedTuple):
    """The events that a reader wants. What he leaves out narrows nothing."""

    league: str | None = None
    match: str | None = None
    """One of that league."""
    types: frozenset[str] = frozenset()

    def takes(self, event: FeedEvent) -> bool:
        return (
            self.match in (None, event.match)
            and self.league in (None, event.league)
            and (not self.types or event.type in self.types)
        )


EVERYTHING = Selection()


class FeedPage(NamedTuple):
    events: list[FeedEvent]
    next: int
    """The position up to which there is nothing more for this reader."""


def event_json(stored: StoredEvent, front: bytes = b"{") -> bytes:
    digest, fields = stored.state[:HASH_CHARS], stored.state[HASH_CHARS + 1 :]
    envelope = (front, stored.originator_version, _type_json(stored.topic), digest, fields)
    return b'%s"seq":%d,%s,"hash":"%s",%s' % envelope


@cache
def _type_json(topic: str) -> bytes:
    name, _slash, schema = topic.partition("/")
    return f'"type":"{name}","schema":{schema}'.encode()


def events_json(events: Sequence[StoredEvent]) -> bytes:
    return b"[%s]" % b",".join(map(event_json, events))


def answer_json(answer: Answer) -> bytes:
    last = answer.events[-1]
    fields = (last.originator_version, last.state[:HASH_CHARS], events_json(answer.events))
    return b'{"version":%d,"hash":"%s","events":%s}' % fields


def check_position(after: int, head: int) -> None:
    if after > head:
        raise UnknownPosition(
            _(
                "This store has only reached position {head}. If it was restored, start again "
                "from 0.",
                head=head,
            ),
            position=head,
        )


def read_feed(ledger: Ledger, after: int, limit: int, only: Selection = EVERYTHING) -> FeedPage:
    head = ledger.store.head()
    check_position(after, head)
    topics = [
        f"{name}/{schema}"
        for name in sorted(only.types)
        for schema in range(1, EVENT_TYPES[name].schema_number + 1)
    ]
    if only.league:
        stream = match_stream(only.league, only.match) if only.match else only.league
        page = ledger.store.log_of(stream, after, head, limit, topics)
    else:
        page = ledger.notification_log.select(after, limit, head, topics, inclusive_of_start=False)
    return FeedPage(list(map(_feed_event, page)), page[-1].id if len(page) == limit else head)


def _feed_event(notification: Notification) -> FeedEvent:
    position, stream = notification.id, str(notification.originator_id)
    kind, league, name = Address.of(stream)
    match = name if kind == "match" else None
    front = orjson.dumps({"position": position, "stream": stream, "league": league, "match": match})
    json = event_json(notification, front[:-1] + b",")
    return FeedEvent(position, league, match, notification.topic.partition("/")[0], json)
