"""A stream as JSON Lines for anyone to verify: each `event` is the bytes that were hashed."""

from collections.abc import Sequence

import orjson
from eventsourcing.persistence import StoredEvent

from ledger.chain import hashing


def export(events: Sequence[StoredEvent]) -> bytes:
    closing = {"version": events[-1].originator_version, "hash": hashing.split(events[-1].state)[0]}
    return b"".join([*map(_line, events), orjson.dumps(closing), b"\n"])


def _line(event: StoredEvent) -> bytes:
    digest, body = hashing.split(event.state)
    name, _, schema = event.topic.partition("/")
    front = {"stream": event.originator_id, "seq": event.originator_version, "type": name}
    front |= {"schema": int(schema), "hash": digest}
    return b'%s,"event":%s}\n' % (orjson.dumps(front)[:-1], body)
