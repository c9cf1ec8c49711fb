"""Events to stored bytes and back, under explicit names and schema numbers."""

import time
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import Any

import orjson
from eventsourcing.persistence import JSONTranscoder, Mapper

from domain.events import EVENT_TYPES, Event, Record
from domain.structs import Struct, decoder, encode, from_json
from ledger import chain
from ledger.store import Stored, StoreError

# A stored event is one flat object: these three fields, then the event's own.
_FRONT = b'{"report":%s,"recorded_at":"%s","last":%s,%s'


class _Front(Struct):
    report: str | None
    recorded_at: str


_read_front = decoder(_Front)
_TRUTHS = {b"true": True, b"false": False}


class Envelope(Struct):
    """A record with what the library and the chain need, so that the domain needs neither."""

    record: Record
    last: bool
    """It ends a write."""
    stored: Stored

    @property
    def originator_id(self) -> str:
        return self.stored.originator_id

    @property
    def originator_version(self) -> int:
        return self.record.seq


def now() -> str:
    """The time in UTC, as `2026-05-01T17:00:00.000000Z`."""
    second, micros = divmod(time.time_ns() // 1_000, 1_000_000)
    return f"{_spelt(second)}.{micros:06}Z"


# Spelling out a date costs as much as folding a report does.
@lru_cache(maxsize=1)
def _spelt(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(second))


def seal(stream: str, previous: str, records: Sequence[Record], at: str) -> list[Envelope]:
    """One write's records, serialised and chained on to the hash `previous`."""
    when, envelopes = at.encode(), []
    for record in records:
        seq, topic, last = record.seq, record.event.topic, record is records[-1]
        fields = encode(record.event)
        # An event is there for ever, so one that could not be read again must not get in.
        _reader(topic)(fields)
        body = _FRONT % (encode(record.report), when, b"true" if last else b"false", fields[1:])
        previous = chain.link(previous, stream, seq, topic, body)
        stored = Stored(stream, seq, topic, previous.encode() + body)
        envelopes.append(Envelope(record, last, stored))
    return envelopes


class EventMapper(Mapper[str]):
    """Leaves the library's transcoder unused: it stores class paths and misreads some JSON."""

    def __init__(self) -> None:
        super().__init__(JSONTranscoder())

    def to_stored_event(self, domain_event: Any) -> Any:
        return domain_event.stored

    def to_domain_event(self, stored_event: Any) -> Envelope:
        seq = stored_event.originator_version
        try:
            front, _, rest = stored_event.state[chain.HASH_CHARS :].partition(b',"last":')
            last, _, fields = rest.partition(b",")
            event = _reader(stored_event.topic)(b"{" + fields)
            record = Record(seq, _read_front(front + b"}").report, event)
            return Envelope(record, _TRUTHS[last], stored_event)
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise StoreError(
                f"Event {seq} of {stored_event.originator_id} cannot be read. Run `tuomari verify`."
            ) from error


@cache
def _reader(topic: str) -> Callable[[bytes], Event]:
    name, _, schema = topic.partition("/")
    cls = EVENT_TYPES.get(name)
    if cls is None or int(schema) > cls.schema_number:
        raise StoreError(f"The event {topic} was written by a newer release. Upgrade Tuomari.")
    return decoder(cls) if topic == cls.topic else partial(_upcast, cls, int(schema))


def _upcast(cls: type[Event], schema: int, fields: bytes) -> Event:
    return from_json(cls, cls.upcast(orjson.loads(fields), schema))
