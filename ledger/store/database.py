"""What the rest of the ledger needs from a database. SQL is written once, with `?` for values."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence, Sized
from contextlib import AbstractContextManager
from operator import attrgetter
from typing import Any, ClassVar, NamedTuple, Protocol

import orjson
from eventsourcing.persistence import ApplicationRecorder, IntegrityError, Notification

from domain.values import Json
from ledger.chain.hashing import HASH_CHARS, split

EVENTS_TABLE = "ledger_events"
EVENT_COLUMNS = ("originator_id", "originator_version", "topic", "state")
WAIT_SECONDS_MAX = 5
STATEMENT_VALUES_MAX = 999
"""As many as an old SQLite takes."""
_PICKS_PER_QUERY = STATEMENT_VALUES_MAX // 2
_PAGE_ROWS = 5_000

Row = tuple[Any, ...]
Read = Callable[[str], Sequence[Row]]
"""A store's `query`, or a transaction's `execute`."""

event_row = attrgetter(*EVENT_COLUMNS)


class StoreError(Exception):
    """The store cannot be used as it is, and trying again will not help."""


class Premise(NamedTuple):
    """What a command read, and its length: a stream's events, a shelf's items, or a census."""

    name: str
    length: int
    hash: str | None = None
    """A stream's, which tells two histories of one length apart."""


def census_name(league: str) -> str:
    """A census counts a league's teams and matches, whose streams' names begin with this."""
    return f"{league}/"


def _census(name: str) -> str:
    return f"SELECT count(*) FROM ledger_streams WHERE substr(stream, 1, length({name})) = {name}"


class Erasable(NamedTuple):
    """What is kept beside the events, since it may have to go: a coach, or evidence."""

    shelf: str
    item: str
    json: str | None
    """None once it is erased."""


KEEP = """INSERT INTO ledger_erasable (shelf, item, json) {rows}
    ON CONFLICT (shelf, item) DO UPDATE SET json = excluded.json"""


class Outrun(IntegrityError):
    """Nothing was appended, since these premises have lapsed or these tokens are revoked."""

    def __init__(self, lapsed: Sequence[Row]) -> None:
        self.premises = {name for name, _ in lapsed if name is not None}
        self.tokens = {token for _, token in lapsed if token is not None}


def lapsed_query(premises: str, tokens: str) -> str:
    """For `Outrun`, given a dialect's tables of (name, at, digest) and of (token)."""
    return f"""
        SELECT name, NULL FROM {premises}
        WHERE at != coalesce(
            (SELECT version FROM ledger_streams WHERE stream = name),
            CASE WHEN substr(name, length(name)) = '/' THEN ({_census("name")}) END,
            (SELECT count(*) FROM ledger_erasable WHERE shelf = name))
        OR digest != (SELECT substr(state, 1, {HASH_CHARS}) FROM ledger_events
            WHERE originator_id = name AND originator_version = at)
        UNION ALL SELECT NULL, token FROM {tokens}
        WHERE NOT EXISTS (SELECT 1 FROM ledger_tokens WHERE id = token AND revoked_at IS NULL)"""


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
    retired_by_format_2: ClassVar[Sequence[str]] = ()
    table_names: ClassVar[str]
    """A query for the names of all tables."""

    recorder: ApplicationRecorder
    """Its `insert_events` also checks `premises` and `tokens` under its lock, and keeps `kept`."""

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

    @abstractmethod
    def scrub(self) -> None:
        """Wipe what was erased from the database's files as well."""

    def check_writable(self) -> None:  # noqa: B027
        """Raises `Unavailable` while a database server takes no writes."""

    @abstractmethod
    def close(self) -> None: ...

    def tables(self, read: Read) -> set[str]:
        return {row[0] for row in read(self.table_names)}

    def head(self) -> int:
        """The position of the latest event."""
        return self.recorder.max_notification_id() or 0

    def last_hash(self, stream: str) -> str | None:
        """Without the event, which may be a megabyte."""
        rows = self.query(
            f"SELECT substr(state, 1, {HASH_CHARS}) FROM ledger_events "
            "WHERE originator_id = ? ORDER BY originator_version DESC LIMIT 1",
            [stream],
        )
        return split(rows[0][0])[0] if rows else None

    def census(self, league: str) -> Premise:
        name = census_name(league)
        return Premise(name, self.query(_census("?"), [name, name])[0][0])

    def kept(self, shelf: str, items: Sequence[str] = ()) -> dict[str, Json | None]:
        """These items, or all. An erased one keeps its place, as None."""
        only = f" AND item IN ({marks(items)})" if items else ""
        query = f"SELECT item, json FROM ledger_erasable WHERE shelf = ?{only}"
        rows = self.query(query, [shelf, *items])
        return {item: json and orjson.loads(json) for item, json in rows}

    def versions(self) -> Sequence[Row]:
        """Each stream and its version, as noted apart from the events."""
        return self.query("SELECT stream, version FROM ledger_streams ORDER BY stream")

    def stored_rows(self, upto: int) -> Iterator[Sequence[Row]]:
        """Pages of (position, stream, seq, topic, state) as they are, however damaged."""
        after, position = -(2**62), self.position
        while rows := self.query(
            f"SELECT {position}, {', '.join(EVENT_COLUMNS)} FROM ledger_events "
            f"WHERE {position} > ? AND {position} <= ? ORDER BY {position} LIMIT {_PAGE_ROWS}",
            [after, upto],
        ):
            yield rows
            after = rows[-1][0]

    def log_of(
        self, stream: str, after: int, upto: int, limit: int, topics: Sequence[str]
    ) -> Sequence[Notification]:
        """A match's or a whole league's part of the log. The library narrows only by topic."""
        wanted: dict[str, Sequence[object]] = {
            f"{self.position} > ? AND {self.position} <= ?": [after, upto]
        }
        if "/" in stream:
            wanted["originator_id = ?"] = [stream]
        else:
            wanted["substr(originator_id || '/', 1, ?) = ?"] = [len(stream) + 1, f"{stream}/"]
        if topics:
            wanted[f"topic IN ({marks(topics)})"] = topics
        return self._notifications(
            f"ledger_events WHERE {' AND '.join(wanted)} ORDER BY {self.position} LIMIT ?",
            [*(value for values in wanted.values() for value in values), limit],
        )

    def pick(self, wanted: Sequence[tuple[str, int]]) -> Iterator[Notification]:
        """Those of the events at these (stream, version) that exist."""
        for start in range(0, len(wanted), _PICKS_PER_QUERY):
            page = wanted[start : start + _PICKS_PER_QUERY]
            # CROSS JOIN, or SQLite may choose to scan the events.
            yield from self._notifications(
                f"(VALUES {','.join(['(?,?)'] * len(page))}) AS wanted CROSS JOIN ledger_events "
                "WHERE originator_id = column1 AND originator_version = column2",
                [part for place in page for part in place],
            )

    def _notifications(self, source: str, values: Sequence[Any]) -> list[Notification]:
        columns = f"{', '.join(EVENT_COLUMNS)}, ledger_events.{self.position}"
        return [Notification(*row) for row in self.query(f"SELECT {columns} FROM {source}", values)]
