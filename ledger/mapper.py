"""Events to stored bytes and back, under explicit names and schema numbers."""

import re
from collections.abc import Sequence
from functools import cache
from typing import Any

import orjson
from eventsourcing.persistence import Mapper, StoredEvent, Transcoder

from domain.events import EVENT_TYPES, Event, Record
from domain.structs import Struct, decoder, encode, from_json
from ledger.chain.hashing import HASH_CHARS, link
from ledger.clock import now
from ledger.store.database import StoreError

# The stored bytes are the hash, then one flat object: these three fields and the event's own.
_FRONT = b'{"report":%s,"recorded_at":"%s","last":%s,'
_FRONT_PATTERN = re.compile(
    rb'\{"report":(?:null|"([^"\\]+)"),"recorded_at":"([^"]+)","last":(?:(true)|false),'
)


class Envelope(Struct):
    """The library's domain event: one of ours, with its place in a stream and in its chain."""

    originator_id: str
    originator_version: int
    report: str | None
    recorded_at: str
    last: bool
    """It ends a write."""
    event: Event
    hash: str


class EventMapper(Mapper[str]):
    """The library's own stores class paths, which would tie the format to our file names."""

    def __init__(self) -> None:
        super().__init__(_EventJson())

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        it: Envelope = domain_event
        state = it.hash.encode() + self._body(it.report, it.recorded_at, it.last, it.event)
        return StoredEvent(it.originator_id, it.originator_version, it.event.topic, state)

    def to_domain_event(self, stored_event: StoredEvent) -> Envelope:
        stream, seq = str(stored_event.originator_id), stored_event.originator_version
        try:
            digest, body = stored_event.state[:HASH_CHARS].decode(), stored_event.state[HASH_CHARS:]
            return Envelope(stream, seq, *self._parts(stored_event.topic, body), digest)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            problem = f"Event {seq} of {stream} cannot be read. Run `tuomari verify`."
            raise StoreError(problem) from error

    def chained(self, stream: str, previous: str, records: Sequence[Record]) -> list[Envelope]:
        """One write's records, chained on to the hash `previous`."""
        write, at = [], now()
        for record in records:
            parts = (record.report, at, record is records[-1], record.event)
            topic, body = record.event.topic, self._body(*parts)
            # An event is there for ever, so one that could not be read again must not get in.
            self._parts(topic, body)
            previous = link(previous, stream, record.seq, topic, body)
            write.append(Envelope(stream, record.seq, *parts, previous))
        return write

    def _body(self, report: str | None, recorded_at: str, last: bool, event: Event) -> bytes:
        """The JSON that is hashed and stored."""
        front = _FRONT % (encode(report), recorded_at.encode(), b"true" if last else b"false")
        return front + self.transcoder.encode(event)[1:]

    def _parts(self, topic: str, body: bytes) -> tuple[str | None, str, bool, Event]:
        if (front := _FRONT_PATTERN.match(body)) is None:
            raise ValueError(f"An event cannot begin with {body[:100]!r}")
        report, recorded_at, last = front.groups()
        fields, (cls, schema) = b"{" + body[front.end() :], _type_of(topic)
        if schema == cls.schema_number:
            event = _decoder(cls)(fields)
        else:
            event = from_json(cls, cls.upcast(self.transcoder.decode(fields), schema))
        return report.decode() if report else None, recorded_at.decode(), bool(last), event


class _EventJson(Transcoder):
    """The library's own misreads a user's JSON that is shaped like `{"_type_", "_data_"}`."""

    def encode(self, obj: Any) -> bytes:
        return encode(obj)

    def decode(self, data: bytes) -> Any:
        return orjson.loads(data)


_decoder = cache(decoder)


@cache
def _type_of(topic: str) -> tuple[type[Event], int]:
    name, _, schema = topic.partition("/")
    cls = EVENT_TYPES.get(name)
    if cls is None or int(schema) > cls.schema_number:
        raise StoreError(f"The event {topic} was written by a newer release. Upgrade Tuomari.")
    return cls, int(schema)
