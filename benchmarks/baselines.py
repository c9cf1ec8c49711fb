"""What Tuomari is compared with: an empty route, and the library used by the book."""

import subprocess
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from eventsourcing.persistence import Transcoding
from fastapi import APIRouter, FastAPI, Response
from psycopg.conninfo import conninfo_to_dict

from cli import server
from cli.main import main
from cli.settings import Settings
from cli.wiring import wire
from domain.events import EVENT_TYPES, Event, Record
from domain.structs import from_json
from domain.values import Json
from ledger.chain import hashing
from ledger.mapper import Writes, unseal
from ledger.store.database import EventRow
from ledger.store.migrations import is_postgres
from tests.postgres import free_port

EMPTY_PATH = "/v1/leagues/nothing"

_router = APIRouter()


@_router.post(EMPTY_PATH, status_code=201)
async def nothing() -> Response:
    """Reads no body and checks nothing."""
    return Response(b"{}", 201, media_type="application/json")


bare = FastAPI()
bare.router.routes.extend(_router.routes)


def with_empty_route(settings: Settings) -> FastAPI:
    """Tuomari itself, with the empty route ahead of all the others."""
    app = wire(settings)
    app.router.routes[:0] = _router.routes
    return app


@contextmanager
def _serving(ready: bytes, *arguments: str) -> Iterator[None]:
    with subprocess.Popen([sys.executable, "-m", *arguments], stderr=subprocess.PIPE) as process:
        assert process.stderr is not None
        try:
            next(line for line in process.stderr if ready in line)
            yield
        finally:
            process.terminate()


@contextmanager
def bare_server() -> Iterator[int]:
    """FastAPI and uvicorn with no middleware and no other route."""
    port = free_port()
    with _serving(
        b"running on", "uvicorn", f"{__name__}:bare", f"--port={port}", "--no-access-log"
    ):
        yield port


@contextmanager
def own_server(db: str) -> Iterator[int]:
    """`tuomari serve`, with the empty route."""
    port = free_port()
    with _serving(b"Serving on", __name__, "serve", f"--port={port}", f"--db={db}"):
        yield port


class TextbookMatch(Aggregate):
    """Keeps each event's fields and knows no rules."""

    def __init__(self) -> None:
        self.facts: list[Json] = []

    @event("Happened")
    def note(self, fields: Json) -> None:
        self.facts.append(fields)


@dataclass(frozen=True)
class TextbookEnvelope:
    """One of our events for the library's own mapper and transcoder to store."""

    originator_id: str
    originator_version: int
    timestamp: datetime
    report: str | None
    event: Event
    last: bool
    hash: str


def textbook_envelopes(stream: str, rows: Sequence[EventRow]) -> Iterator[TextbookEnvelope]:
    writes, at = unseal(stream, rows), datetime.now(UTC)
    for record, (seq, _, state) in zip(writes.records, rows, strict=True):
        last, digest = seq in writes.ends, hashing.split(state)[0]
        yield TextbookEnvelope(stream, seq, at, record.report, record.event, last, digest)


def textbook_writes(envelopes: Iterable[Any]) -> Writes:
    """What `unseal` gives, from the library's own events."""
    records, ends = [], []
    for envelope in envelopes:
        records.append(Record(envelope.originator_version, envelope.report, envelope.event))
        if envelope.last:
            ends.append(envelope.originator_version)
    return Writes(records, ends, envelope.hash)


class _AsFields(Transcoding):
    def __init__(self, cls: type[Event]) -> None:
        self.type, self.name = cls, cls.type_name
        self._cls = cls

    def encode(self, obj: Event) -> Json:
        return obj.as_json()

    def decode(self, data: Json) -> Event:
        return from_json(self._cls, data)


class Textbook(Application[Any]):
    def register_transcodings(self, transcoder: Any) -> None:
        super().register_transcodings(transcoder)
        for cls in EVENT_TYPES.values():
            transcoder.register(_AsFields(cls))


def textbook(db: str, id_type: str = "uuid") -> Textbook:
    """The library with its defaults, on the same kind of store."""
    env = {"PERSISTENCE_MODULE": "eventsourcing.sqlite", "SQLITE_DBNAME": db}
    if is_postgres(db):
        env = {f"POSTGRES_{name.upper()}": str(part) for name, part in conninfo_to_dict(db).items()}
        env |= {"PERSISTENCE_MODULE": "eventsourcing.postgres", "POSTGRES_PASSWORD": ""}
    return Textbook(env | {"ORIGINATOR_ID_TYPE": id_type})


if __name__ == "__main__":
    server.wire = with_empty_route  # type: ignore[attr-defined, assignment]
    main()
