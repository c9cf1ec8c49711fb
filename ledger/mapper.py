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
from ledger.chain import hashing
from ledger.chain.hashing import HASH_CHARS
from ledger.store.database import EventRow, Stored, StoreError

# A stored event is one flat object: these three fields, then the event's own. Ids need no escapes.
_FRONT = b'{"report":%s,"recorded_at":"%s","last":'
_FRONT_PATTERN = re.compile(
    rb'\{"report":(?:null|"([^"\\]+)"),"recorded_at":"[^"]+","last":(?:(true)|false),'
)


class Writes(Struct):
    """Whole writes to one stream, one after another."""

    records: list[Record]
    ends: list[int]
    """The seq at which each ends."""
    hash: str
    """That of the last event."""


def now() -> str:
    """The time in UTC, as `2026-05-01T17:00:00.000000Z`."""
    second, micros = divmod(time.time_ns() // 1_000, 1_000_000)
    return f"{_spelt(second)}.{micros:06}Z"


# Spelling out a date costs as much as folding a report does.
@lru_cache(maxsize=1)
def _spelt(second: int) -> str:
    return time.strftime("%Y-%m-%dT%H:%M:%S", time.gmtime(second))


def seal(stream: str, previous: str, records: Sequence[Record], at: str) -> list[Stored]:
    """One write's records, serialised and chained on to the hash `previous`.

    An event is there for ever, so one that could not be read again must not get in.
    """
    events, front, report, final = [], b"", None, records[-1]
    for record in records:
        if not front or record.report != report:
            front, report = _front(record.report, at), record.report
        seq, topic, fields = record.seq, record.event.topic, encode(record.event)
        _reader(topic)(fields)
        body = b"".join((front, b"true," if record is final else b"false,", fields[1:]))
        previous = hashing.link(previous, stream, seq, topic, body)
        events.append(Stored(stream, seq, topic, previous.encode() + body))
    return events


def unseal(stream: str, rows: Iterable[EventRow]) -> Writes:
    """A write that is cut off, as by a version, is left out."""
    records, ends, whole, head, front, width = [], [], 0, b"", None, 0
    for seq, topic, state in rows:
        try:
            read = _reader(topic)
            # The events of one report begin alike, but for the last.
            if state[HASH_CHARS:width] != front:
                if (found := _FRONT_PATTERN.match(state, HASH_CHARS)) is None:
                    raise ValueError("The first three fields are damaged")
                front, width, last = found[0], found.end(), found[2]
                report = found[1].decode() if found[1] else None
            records.append(Record(seq, report, read(b"{" + state[width:])))
        except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
            problem = f"Event {seq} of {stream} cannot be read. Run `tuomari verify`."
            raise StoreError(problem) from error
        if last:
            ends.append(seq)
            whole, head = len(records), state
    return Writes(records[:whole], ends, hashing.split(head)[0])


class EventMapper(Mapper[str]):
    """Only passes rows on, since `seal` and `unseal` map a whole write at a time.

    The library's transcoder goes unused: it stores class paths and misreads some JSON.
    """

    def __init__(self) -> None:
        super().__init__(JSONTranscoder())

    def to_stored_event(self, domain_event: Any) -> Any:
        return domain_event

    def to_domain_event(self, stored_event: Any) -> Any:
        return row_of(stored_event)


def row_of(event: Stored) -> EventRow:
    return event.originator_version, event.topic, event.state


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
