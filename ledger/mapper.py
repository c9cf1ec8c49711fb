"""Events to stored bytes and back, under explicit names and schema numbers."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from typing import Any, NamedTuple

import orjson
from eventsourcing.persistence import JSONTranscoder, Mapper, StoredEvent

from domain.events import EVENT_TYPES, Event, Record
from domain.values import Json
from ledger import chain
from ledger.store import StoreError

# A stored event is one flat object: these three fields, then the event's own.
_FRONT = b'{"report":%s,"recorded_at":"%s","last":%s,%s'


class Envelope(NamedTuple):
    """A record with what the library and the chain need, so that the domain needs neither."""

    record: Record
    last: bool
    """It ends a write."""
    stored: StoredEvent

    @property
    def originator_id(self) -> str:
        return str(self.stored.originator_id)

    @property
    def originator_version(self) -> int:
        return self.record.seq


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds").replace("+00:00", "Z")


def seal(stream: str, previous: str, records: Sequence[Record], at: str) -> Iterator[Envelope]:
    """One write's records, serialised and chained on to the hash `previous`."""
    when = at.encode()
    for record in records:
        seq, report, event = record
        last = record is records[-1]
        fields = event.__pydantic_serializer__.to_json(event)[1:]
        body = _FRONT % (orjson.dumps(report), when, b"true" if last else b"false", fields)
        previous = chain.link(previous, stream, seq, event.topic, body)
        yield Envelope(
            record, last, StoredEvent(stream, seq, event.topic, previous.encode() + body)
        )


class EventMapper(Mapper[str]):
    """Leaves the library's transcoder unused: it stores class paths and misreads some JSON."""

    def __init__(self) -> None:
        super().__init__(JSONTranscoder())
        self._readers = {
            cls.topic: cls.__pydantic_validator__.validate_python for cls in EVENT_TYPES.values()
        }

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        stored: StoredEvent = domain_event.stored
        return stored

    def to_domain_event(self, stored_event: StoredEvent) -> Envelope:
        seq, topic = stored_event.originator_version, stored_event.topic
        try:
            fields = orjson.loads(stored_event.state[chain.HASH_CHARS :])
            report, last, _ = fields.pop("report"), fields.pop("last"), fields.pop("recorded_at")
            read = self._readers.get(topic)
            event = read(fields) if read else _upcast(topic, fields)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise StoreError(
                f"Event {seq} of {stored_event.originator_id} cannot be read. Run `tuomari verify`."
            ) from error
        return Envelope(Record(seq, report, event), last, stored_event)


def _upcast(topic: str, fields: Json) -> Event:
    name, _, schema = topic.partition("/")
    cls = EVENT_TYPES.get(name)
    if cls is None or int(schema) > cls.schema_number:
        raise StoreError(f"The event {topic} was written by a newer release. Upgrade Tuomari.")
    return cls.model_validate(cls.upcast(fields, int(schema)))
