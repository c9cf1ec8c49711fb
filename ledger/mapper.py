"""Events to stored bytes and back, under explicit names and schema numbers."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import orjson
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent

from domain.events import EVENT_TYPES, Event, Record
from ledger import chain
from ledger.store import StoreError


class Envelope(NamedTuple):
    """A record with what the library and the chain need, so that the domain needs neither."""

    originator_id: str
    originator_version: int
    record: Record
    last: bool
    """It ends a write."""
    state: bytes


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


def seal(stream: str, previous: str, records: Sequence[Record], at: str) -> Iterator[Envelope]:
    """One write's records, serialised and chained on to the hash `previous`."""
    for record in records:
        seq, report, event = record
        last = record is records[-1]
        front = orjson.dumps({"report": report, "recorded_at": at, "last": last})
        body = b"%s,%s" % (front[:-1], event.__pydantic_serializer__.to_json(event)[1:])
        previous = chain.link(previous, stream, seq, event.topic, body)
        yield Envelope(stream, seq, record, last, previous.encode() + body)


class EventMapper(Mapper[str]):
    """Leaves the library's transcoder unused: it stores class paths and misreads some JSON."""

    def __init__(self) -> None:
        super().__init__(JSONTranscoder())
        self._current = {cls.topic: cls for cls in EVENT_TYPES.values()}

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        stream, seq, record, _, state = domain_event
        return StoredEvent(stream, seq, record.event.topic, state)

    def to_domain_event(self, stored_event: StoredEvent) -> Envelope:
        stream, seq = str(stored_event.originator_id), stored_event.originator_version
        try:
            fields = orjson.loads(stored_event.state[chain.HASH_CHARS :])
            report, last, _ = fields.pop("report"), fields.pop("last"), fields.pop("recorded_at")
            if (cls := self._current.get(stored_event.topic)) is None:
                cls, fields = _upcast(stored_event.topic, fields)
            event = cls.__pydantic_validator__.validate_python(fields)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise StoreError(
                f"Event {seq} of {stream} cannot be read. Run `tuomari verify`."
            ) from error
        return Envelope(stream, seq, Record(seq, report, event), last, stored_event.state)


def _upcast(topic: str, fields: dict[str, Any]) -> tuple[type[Event], dict[str, Any]]:
    name, _, schema = topic.partition("/")
    cls = EVENT_TYPES.get(name)
    if cls is None or int(schema) > cls.schema_number:
        raise StoreError(f"The event {topic} was written by a newer release. Upgrade Tuomari.")
    return cls, cls.upcast(fields, int(schema))
