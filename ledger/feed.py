"""Stored events as readers get them. The stored bytes are spliced in, never parsed again."""

from collections.abc import Sequence
from typing import NamedTuple

import orjson
from eventsourcing.persistence import StoredEvent

from domain.errors import UnknownPosition
from ledger import chain
from ledger.store import Store
from ledger.streams import Address


class FeedEvent(NamedTuple):
    position: int
    league: str
    json: bytes


class FeedPage(NamedTuple):
    events: list[FeedEvent]
    next: int
    """The position up to which there is nothing more for this reader."""


def event_json(seq: int, topic: str, state: bytes, front: bytes = b"{") -> bytes:
    name, _, schema = topic.encode().partition(b"/")
    digest, fields = state[: chain.HASH_CHARS], state[chain.HASH_CHARS + 1 :]
    shape = b'%s"seq":%d,"type":"%s","schema":%s,"hash":"%s",%s'
    return shape % (front, seq, name, schema, digest, fields)


def events_json(events: Sequence[StoredEvent]) -> bytes:
    return b"[%s]" % b",".join(event_json(e.originator_version, e.topic, e.state) for e in events)


def check_position(after: int, head: int) -> None:
    if after > head:
        raise UnknownPosition(
            f"This store has only reached position {head}. If it was restored, start again from 0.",
            position=head,
        )


def read_feed(store: Store, after: int, limit: int, league: str | None = None) -> FeedPage:
    head = store.head()
    check_position(after, head)
    where, values = f"{store.position} > ? AND {store.position} <= ?", list[object]([after, head])
    if league is not None:
        where += " AND substr(originator_id || '/', 1, ?) = ?"
        values += [len(league) + 1, f"{league}/"]
    rows = store.query(
        f"SELECT {store.position}, originator_id, originator_version, topic, state "
        f"FROM ledger_events WHERE {where} ORDER BY {store.position} LIMIT ?",
        [*values, limit],
    )
    events = [_feed_event(*row) for row in rows]
    return FeedPage(events, events[-1].position if len(events) == limit else head)


def _feed_event(position: int, stream: str, seq: int, topic: str, state: bytes) -> FeedEvent:
    kind, league, name = Address.of(stream)
    match = name if kind == "match" else None
    front = orjson.dumps({"position": position, "stream": stream, "league": league, "match": match})
    return FeedEvent(position, league, event_json(seq, topic, state, front[:-1] + b","))


def export(store: Store, stream: str) -> bytes:
    """A stream as JSON Lines, in which each `event` is the very bytes that were hashed."""
    events = store.recorder.select_events(stream)
    closing = {"version": events[-1].originator_version, "hash": chain.split(events[-1].state)[0]}
    return b"".join([*map(_export_line, events), orjson.dumps(closing), b"\n"])


def _export_line(event: StoredEvent) -> bytes:
    digest, body = chain.split(event.state)
    name, _, schema = event.topic.partition("/")
    front = {"stream": event.originator_id, "seq": event.originator_version, "type": name}
    front |= {"schema": int(schema), "hash": digest}
    return b'%s,"event":%s}\n' % (orjson.dumps(front)[:-1], body)
