"""Stored events as readers get them. The stored bytes are spliced in, never parsed again."""

from collections.abc import Sequence
from functools import cache
from itertools import starmap
from typing import NamedTuple

import orjson

from domain.errors import UnknownPosition
from ledger.chain import hashing
from ledger.store.database import EventRow, Store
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
    digest, fields = state[: hashing.HASH_CHARS], state[hashing.HASH_CHARS + 1 :]
    return b'%s"seq":%d,%s,"hash":"%s",%s' % (front, seq, _type_json(topic), digest, fields)


@cache
def _type_json(topic: str) -> bytes:
    name, _, schema = topic.partition("/")
    return f'"type":"{name}","schema":{schema}'.encode()


def events_json(events: Sequence[EventRow]) -> bytes:
    return b"[%s]" % b",".join(starmap(event_json, events))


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
    events = store.events(stream)
    version, _, state = events[-1]
    closing = {"version": version, "hash": hashing.split(state)[0]}
    lines = [_export_line(stream, *event) for event in events]
    return b"".join([*lines, orjson.dumps(closing), b"\n"])


def _export_line(stream: str, seq: int, topic: str, state: bytes) -> bytes:
    digest, body = hashing.split(state)
    name, _, schema = topic.partition("/")
    front = {"stream": stream, "seq": seq, "type": name}
    front |= {"schema": int(schema), "hash": digest}
    return b'%s,"event":%s}\n' % (orjson.dumps(front)[:-1], body)
