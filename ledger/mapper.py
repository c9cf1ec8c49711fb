"""Events to stored bytes and back, under explicit names and schema numbers."""

import re
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache, partial
from typing import Any

import orjson
from eventsourcing.persistence import JSONTranscoder, Mapper

from domain.events import EVENT_TYPES, Event, Record
from domain.structs import Struct, decoder, encode, from_json
from ledger import chain
from ledger.store import Stored, StoreError

# A stored event is one flat object: these three fields, then the event's own. Ids need no escapes.
_FRONT = b'{"report":%s,"recorded_at":"%s","last":%s,%s'
_FRONT_PATTERN = re.compile(
    rb'\{"report":(?:null|"([^"\\]+)"),"recorded_at":"[^"]+","last":(?:(true)|false),'
)


class Envelope(Struct, gc=False):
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
        body = _FRONT % (encode(record.report), when, b"true" if last else b"false", fields[1:])
        # An event is there for ever, so one that could not be read again must not get in.
        _reader(topic)(fields)
        _front_of(body)
        previous = chain.link(previous, stream, seq, topic, body)
        stored = Stored(stream, seq, topic, previous.encode() + body)
        envelopes.append(Envelope(record, last, stored))
    return envelopes


def unseal(rows: Iterable[Stored]) -> Iterator[Envelope]:
    front = None
    for row in rows:
        try:
            read = _reader(row.topic)
            # The events of one report begin alike, but for the last.
            if not (front and row.state.startswith(front, chain.HASH_CHARS)):
                front, report, last = _front_of(row.state[chain.HASH_CHARS :])
            event = read(b"{" + row.state[chain.HASH_CHARS + len(front) :])
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            which = f"Event {row.originator_version} of {row.originator_id}"
            raise StoreError(f"{which} cannot be read. Run `tuomari verify`.") from error
        yield Envelope(Record(row.originator_version, report, event), last, row)


class EventMapper(Mapper[str]):
    """Leaves the library's transcoder unused: it stores class paths and misreads some JSON."""

    def __init__(self) -> None:
        super().__init__(JSONTranscoder())

    def to_stored_event(self, domain_event: Any) -> Any:
        return domain_event.stored

    def to_domain_event(self, stored_event: Any) -> Envelope:
        return next(unseal([stored_event]))


def _front_of(body: bytes) -> tuple[bytes, str | None, bool]:
    """The first three fields as they stand, then the `report` and `last` that they give."""
    if (found := _FRONT_PATTERN.match(body)) is None:
        raise ValueError(f"An event cannot begin with {body[:100]!r}")
    return found[0], found[1].decode() if found[1] else None, found[2] is not None


@cache
def _reader(topic: str) -> Callable[[bytes], Event]:
    name, _, schema = topic.partition("/")
    cls = EVENT_TYPES.get(name)
    if cls is None or int(schema) > cls.schema_number:
        raise StoreError(f"The event {topic} was written by a newer release. Upgrade Tuomari.")
    return decoder(cls) if topic == cls.topic else partial(_upcast, cls, int(schema))


def _upcast(cls: type[Event], schema: int, fields: bytes) -> Event:
    return from_json(cls, cls.upcast(orjson.loads(fields), schema))
