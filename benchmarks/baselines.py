"""What Tuomari is compared with: an empty route, and the library used by the book."""

import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from eventsourcing.application import Application
from eventsourcing.domain import Aggregate, event
from eventsourcing.persistence import Transcoding
from fastapi import FastAPI, Response
from psycopg.conninfo import conninfo_to_dict

from domain.events import EVENT_TYPES, Event
from domain.values import Json
from ledger.migrations import is_postgres
from tests.postgres import free_port

empty = FastAPI()


@empty.post("/v1/leagues/{league}/matches/{match}/events", status_code=201)
async def nothing() -> Response:
    return Response(b"{}", 201, media_type="application/json")


@contextmanager
def empty_server() -> Iterator[int]:
    port = free_port()
    command = ["-m", "uvicorn", f"{__name__}:empty", "--port", str(port), "--no-access-log"]
    with subprocess.Popen([sys.executable, *command], stderr=subprocess.PIPE) as server:
        assert server.stderr is not None
        try:
            next(line for line in server.stderr if b"running on" in line)
            yield port
        finally:
            server.terminate()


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


def textbook_envelope(stream: str, seq: int, *rest: Any) -> TextbookEnvelope:
    return TextbookEnvelope(stream, seq, datetime.now(UTC), *rest)


class _AsFields(Transcoding):
    def __init__(self, cls: type[Event]) -> None:
        self.type, self.name = cls, cls.type_name
        self._cls = cls

    def encode(self, obj: Event) -> Json:
        return obj.model_dump(mode="json")

    def decode(self, data: Json) -> Event:
        return self._cls.model_validate(data)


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
