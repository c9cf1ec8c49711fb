"""Events to stored bytes and back, under explicit names and schema numbers."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import groupby
from operator import attrgetter
from typing import Any

import orjson
from eventsourcing.persistence import Mapper, StoredEvent, Transcoder

from domain.events import EVENT_TYPES, Event, Record
from domain.messages import _
from domain.structs import Struct, decoder, encode, from_json
from ledger.chain.hashing import link, split
from ledger.clock import now
from ledger.store.database import StoreError

# The stored bytes are the hash, then one flat object: these three fields and the event's own.
_FRONT = b'{"report":%s,"recorded_at":"%s","last":'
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
    topic: str
    body: bytes
    """The JSON that was hashed, under that topic. After an upcast, `event` would differ."""
    hash: str


class EventMapper(Mapper[str]):
    """The library's own stores class paths, which would tie the format to our file names."""

    def __init__(self) -> None:
        super().__init__(_EventJson())

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        it: Envelope = domain_event
        return StoredEvent(
            it.originator_id, it.originator_version, it.topic, it.hash.encode() + it.body
        )

    def to_domain_event(self, stored_event: StoredEvent) -> Envelope:
        stream, seq = str(stored_event.originator_id), stored_event.originator_version
        try:
            digest, body = split(stored_event.state)
            if (front := _FRONT_PATTERN.match(body)) is None:
                raise ValueError("The first three fields are damaged")
            event = self._event(stored_event.topic, b"{" + body[front.end() :])
            report, last = front[1].decode() if front[1] else None, bool(front[3])
            facts = (report, front[2].decode(), last, event)
            return Envelope(stream, seq, *facts, stored_event.topic, body, digest)
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            problem = _("Event {seq} of {stream} cannot be read. Run `tuomari verify`.")
            raise StoreError(problem.filled(seq=seq, stream=stream)) from error

    def chained(self, stream: str, previous: str, records: Sequence[Record]) -> list[Envelope]:
        """One write's records, serialised and chained on to the hash `previous`.

        An event is there for ever, so one that could not be read again must not get in.
        """
        write, at = [], now()
        for report, own in groupby(records, attrgetter("report")):
            front = _FRONT % (encode(report), at.encode())
            if not _FRONT_PATTERN.match(front + b"true,"):
                raise ValueError(f"An event cannot begin with {front[:100]!r}")
            for record in own:
                seq, event, last = record.seq, record.event, record is records[-1]
                self._event(event.topic, fields := self.transcoder.encode(event))
                body = front + (b"true," if last else b"false,") + fields[1:]
                previous = link(previous, stream, seq, event.topic, body)
                write.append(
                    Envelope(stream, seq, report, at, last, event, event.topic, body, previous)
                )
        return write

    def _event(self, topic: str, fields: bytes) -> Event:
        cls, schema = _type_of(topic)
        if schema == cls.schema_number:
            return decoder_of(cls)(fields)
        return from_json(cls, cls.upcast(self.transcoder.decode(fields), schema))


class _EventJson(Transcoder):
    """The library's own misreads a user's JSON that is shaped like `{"_type_", "_data_"}`."""

    def encode(self, obj: Any) -> bytes:
        return encode(obj)

    def decode(self, data: bytes) -> Any:
        return orjson.loads(data)


decoder_of: Callable[[type[Event]], Callable[[bytes], Event]] = cache(decoder)


@cache
def _type_of(topic: str) -> tuple[type[Event], int]:
    name, _slash, schema = topic.partition("/")
    cls = EVENT_TYPES.get(name)
    if cls is None or int(schema) > cls.schema_number:
        raise StoreError(
            _("The event {topic} was written by a newer release. Upgrade Tuomari.", topic=topic)
        )
    return cls, int(schema)
