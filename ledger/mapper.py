"""Events to stored bytes and back, under explicit names and schema numbers."""

import re
import time
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial
from typing import Any

import orjson
from eventsourcing.persistence import JSONTranscoder, Mapper

from domain.events import EVENT_TYPES, Event, Record
from domain.structs import Struct, decoder, encode, from_json
from ledger import chain
from ledger.chain import HASH_CHARS
from ledger.store import Stored, StoreError

# A stored event is one flat object: these three fields, then the event's own. Ids need no escapes.
_FRONT = b'{"report":%s,"recorded_at":"%s","last":'
_FRONT_PATTERN = re.compile(
    rb'\{"report":(?:null|"([^"\\]+)"),"recorded_at":"[^"]+","last":(?:(true)|false),'
)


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
    """One write's records, serialised and chained on to the hash `previous`.

    An event is there for ever, so one that could not be read again must not get in.
    """
    envelopes, front, report, final = [], b"", None, records[-1]
    for record in records:
        if not front or record.report != report:
            front, report = _front(record.report, at), record.report
        seq, topic, fields = record.seq, record.event.topic, encode(record.event)
        _reader(topic)(fields)
        body = b"".join((front, b"true," if record is final else b"false,", fields[1:]))
        previous = chain.link(previous, stream, seq, topic, body)
        stored = Stored(stream, seq, topic, previous.encode() + body)
        envelopes.append(Envelope(record, record is final, stored))
    return envelopes


def unseal(rows: Iterable[Stored]) -> list[Envelope]:
    envelopes, front, end = [], None, 0
    try:
        for row in rows:
            state, read = row.state, _reader(row.topic)
            # The events of one report begin alike, but for the last.
            if state[HASH_CHARS:end] != front:
                if (found := _FRONT_PATTERN.match(state, HASH_CHARS)) is None:
                    raise ValueError("The first three fields are damaged")
                front, end, last = found[0], found.end(), found[2] is not None
                report = found[1].decode() if found[1] else None
            record = Record(row.originator_version, report, read(b"{" + state[end:]))
            envelopes.append(Envelope(record, last, row))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        which = f"Event {row.originator_version} of {row.originator_id}"
        raise StoreError(f"{which} cannot be read. Run `tuomari verify`.") from error
    return envelopes


class EventMapper(Mapper[str]):
    """Leaves the library's transcoder unused: it stores class paths and misreads some JSON."""

    def __init__(self) -> None:
        super().__init__(JSONTranscoder())

    def to_stored_event(self, domain_event: Any) -> Any:
        return domain_event.stored

    def to_domain_event(self, stored_event: Any) -> Envelope:
        return unseal([stored_event])[0]


def _front(report: str | None, at: str) -> bytes:
    """A stored event up to the value of `last`."""
    front = _FRONT % (encode(report), at.encode())
    if not _FRONT_PATTERN.match(front + b"true,"):
        raise ValueError(f"An event cannot begin with {front[:100]!r}")
    return front


@cache
def _reader(topic: str) -> Callable[[bytes], Event]:
    name, _, schema = topic.partition("/")
    cls = EVENT_TYPES.get(name)
    if cls is None or int(schema) > cls.schema_number:
        raise StoreError(f"The event {topic} was written by a newer release. Upgrade Tuomari.")
    return decoder(cls) if topic == cls.topic else partial(_upcast, cls, int(schema))


def _upcast(cls: type[Event], schema: int, fields: bytes) -> Event:
    return from_json(cls, cls.upcast(orjson.loads(fields), schema))
