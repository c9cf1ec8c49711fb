"""The store as one SQLite file."""

from collections.abc import Iterator, Sequence, Set
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

from eventsourcing.persistence import StoredEvent
from eventsourcing.sqlite import (
    SQLiteApplicationRecorder,
    SQLiteCursor,
)

from domain.structs import encode
from ledger.store.database import (
    EVENT_COLUMNS,
    EVENTS_TABLE,
    KEEP,
    STATEMENT_VALUES_MAX,
    Erasable,
    Outrun,
    Premise,
    Row,
    Store,
    Transaction,
    event_row,
    lapsed_query,
    marks,
)
from ledger.store.sqlite.datastore import Datastore

_LAPSED = lapsed_query(
    """(SELECT json_extract(value, '$[0]') AS name, json_extract(value, '$[1]') AS at,
        CAST(json_extract(value, '$[2]') AS BLOB) AS digest FROM json_each(?))""",
    "(SELECT value AS token FROM json_each(?))",
)
_REFUSE = "SELECT RAISE(ABORT, 'the ledger is append-only')"


class SQLiteStore(Store):
    position = "rowid"
    table_names = "SELECT name FROM sqlite_master WHERE type = 'table'"
    events_schema = (
        # A declared rowid survives VACUUM and a dump, which may renumber an implicit one.
        """CREATE TABLE ledger_events (
            rowid INTEGER PRIMARY KEY,
            originator_id TEXT NOT NULL,
            originator_version INTEGER NOT NULL,
            topic TEXT NOT NULL,
            state BLOB NOT NULL,
            UNIQUE (originator_id, originator_version))""",
        f"CREATE TRIGGER no_update BEFORE UPDATE ON ledger_events BEGIN {_REFUSE}; END",
        f"CREATE TRIGGER no_delete BEFORE DELETE ON ledger_events BEGIN {_REFUSE}; END",
        # REPLACE deletes without firing a trigger, so it has to be stopped on the way in.
        f"""CREATE TRIGGER next_only BEFORE INSERT ON ledger_events
            WHEN NEW.originator_version != 1 + COALESCE(
                    (SELECT version FROM ledger_streams WHERE stream = NEW.originator_id), 0)
                OR EXISTS (SELECT 1 FROM ledger_events WHERE rowid = NEW.rowid)
            BEGIN {_REFUSE}; END""",
        """CREATE TRIGGER note_version AFTER INSERT ON ledger_events BEGIN
            INSERT INTO ledger_streams VALUES (NEW.originator_id, NEW.originator_version)
            ON CONFLICT (stream) DO UPDATE SET version = excluded.version; END""",
    )

    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        self._datastore = Datastore(path.resolve(), read_only=read_only)
        self.recorder = _Recorder(self._datastore, EVENTS_TABLE)

    def query(self, sql: str, values: Sequence[Any] = ()) -> Sequence[Row]:
        with self._datastore.transaction(commit=False) as cursor:
            return _Transaction(cursor).execute(sql, values)

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        with self._datastore.transaction(commit=True) as cursor:
            yield _Transaction(cursor)

    def lock_schema(self, transaction: Transaction) -> None:
        """Any write already has the whole file to itself."""

    def resume_positions(self, transaction: Transaction) -> None:
        """A new rowid always follows the highest."""

    def scrub(self) -> None:
        """The table is written afresh, since a page that was once split may hold stale copies."""
        with self.transaction() as transaction:
            rows = transaction.execute("SELECT shelf, item, json FROM ledger_erasable")
            transaction.execute("DELETE FROM ledger_erasable")
            transaction.insert("ledger_erasable", Erasable._fields, rows)
        self._datastore.empty_log()

    def close(self) -> None:
        self._datastore.close()


class _Transaction:
    def __init__(self, cursor: SQLiteCursor) -> None:
        self._cursor = cursor.sqlite_cursor
        self._cursor.row_factory = None

    def execute(self, sql: str, values: Sequence[Any] = ()) -> Sequence[Row]:
        return self._cursor.execute(sql, values).fetchall()

    def insert(self, table: str, columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
        """Many rows to a statement, since each statement has to win the interpreter lock back."""
        step, shape = STATEMENT_VALUES_MAX // len(columns), f"({marks(columns)})"
        for start in range(0, len(rows), step):
            page = rows[start : start + step]
            self._cursor.execute(
                f"INSERT INTO {table} ({','.join(columns)}) VALUES {','.join([shape] * len(page))}",
                list(chain.from_iterable(page)),
            )


class _Recorder(SQLiteApplicationRecorder):
    def insert_events(
        self,
        stored_events: Sequence[StoredEvent],
        premises: Set[Premise] = frozenset(),
        tokens: Set[str] = frozenset(),
        kept: Sequence[Erasable] = (),
        **_: Any,
    ) -> None:
        """The library's checks only the streams that are written, not those that were read."""
        with self.datastore.transaction(commit=bool(stored_events or kept)) as cursor:
            sql = _Transaction(cursor)
            lapsed = sql.execute(_LAPSED, [encode(premises).decode(), encode(tokens).decode()])
            if not lapsed:
                sql.insert(EVENTS_TABLE, EVENT_COLUMNS, list(map(event_row, stored_events)))
            if kept and not lapsed:
                cursor.executemany(KEEP.format(rows="VALUES (?, ?, ?)"), kept)
        if lapsed:
            raise Outrun(lapsed)
