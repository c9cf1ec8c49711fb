"""What the rest of the ledger needs from a database. SQL is written once, with `?` for values."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence, Sized
from contextlib import AbstractContextManager
from typing import Any, ClassVar, Protocol

from eventsourcing.persistence import ApplicationRecorder

from domain.structs import Struct
from ledger.chain.hashing import HASH_CHARS

EVENTS_TABLE = "ledger_events"
EVENT_COLUMNS = ("originator_id", "originator_version", "topic", "state")
WAIT_SECONDS_MAX = 5
STATEMENT_VALUES_MAX = 999
"""As many as an old SQLite takes."""
_ALL = 2**31 - 1
_PICKS_PER_QUERY = STATEMENT_VALUES_MAX // 2

Row = tuple[Any, ...]
EventRow = tuple[int, str, bytes]
"""An event within its stream: the version, the topic and the stored bytes."""
Read = Callable[[str], Sequence[Row]]
"""A store's `query`, or a transaction's `execute`."""


class StoreError(Exception):
    """The store cannot be used as it is, and trying again will not help."""


class Stored(Struct):
    """The library's `StoredEvent`, which takes ten times as long to make."""

    originator_id: str
    originator_version: int
    topic: str
    state: bytes


class Transaction(Protocol):
    def execute(self, sql: str, values: Sequence[Any] = ()) -> Sequence[Row]: ...

    def insert(self, table: str, columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> None: ...


def marks(values: Sized) -> str:
    """A `?` for each value."""
    return ",".join("?" * len(values))


class Store(ABC):
    """A passing failure raises `Unavailable`, and a lost race the library's `IntegrityError`."""

    position: ClassVar[str]
    """The column of the events table that holds the order of commits."""
    events_schema: ClassVar[Sequence[str]]
    """The events table, with the triggers that make it append-only and keep `ledger_streams`."""
    table_names: ClassVar[str]
    """A query for the names of all tables."""

    recorder: ApplicationRecorder
    """Its `insert_events` also takes the ids of `tokens`, and refuses if one is revoked."""

    @abstractmethod
    def query(self, sql: str, values: Sequence[Any] = ()) -> Sequence[Row]:
        """One statement that only reads."""

    @abstractmethod
    def transaction(self) -> AbstractContextManager[Transaction]:
        """A write. It commits if the block ends normally."""

    @abstractmethod
    def lock_schema(self, transaction: Transaction) -> None:
        """Keep any other process from changing tables until the transaction ends."""

    @abstractmethod
    def resume_positions(self, transaction: Transaction) -> None:
        """After events were inserted with their own positions, number the next ones after them."""

    def check_writable(self) -> None:  # noqa: B027
        """Raises `Unavailable` while a database server takes no writes."""

    @abstractmethod
    def close(self) -> None: ...

    def tables(self, read: Read) -> set[str]:
        return {row[0] for row in read(self.table_names)}

    def events(self, stream: str, after: int = 0, limit: int = _ALL) -> Sequence[EventRow]:
        """A stream's events past the version `after`, in order."""
        return self.query(
            "SELECT originator_version, topic, state FROM ledger_events "
            "WHERE originator_id = ? AND originator_version > ? ORDER BY 1 LIMIT ?",
            [stream, after, limit],
        )

    def hash_and_later(self, stream: str, version: int) -> Sequence[EventRow]:
        """The event at `version`, cut down to its hash, and all that follow it."""
        return self.query(
            "SELECT originator_version, topic, CASE WHEN originator_version = ? "
            f"THEN substr(state, 1, {HASH_CHARS}) ELSE state END FROM ledger_events "
            "WHERE originator_id = ? AND originator_version >= ? ORDER BY 1",
            [version, stream, version],
        )

    def pick(self, wanted: Sequence[tuple[str, int]]) -> Iterator[tuple[int, Stored]]:
        """Of the events at these (stream, version), those that exist, each with its position."""
        for start in range(0, len(wanted), _PICKS_PER_QUERY):
            page = wanted[start : start + _PICKS_PER_QUERY]
            # CROSS JOIN, or SQLite may choose to scan the events.
            for position, *row in self.query(
                f"SELECT ledger_events.{self.position}, {', '.join(EVENT_COLUMNS)} "
                f"FROM (VALUES {','.join(['(?,?)'] * len(page))}) AS wanted CROSS JOIN "
                "ledger_events WHERE originator_id = column1 AND originator_version = column2",
                [part for place in page for part in place],
            ):
                yield position, Stored(*row)

    def head(self) -> int:
        """The position of the latest event."""
        return int(self.query(f"SELECT MAX({self.position}) FROM ledger_events")[0][0] or 0)
