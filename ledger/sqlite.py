"""The store as one SQLite file."""

import sqlite3
import threading
from collections.abc import Iterator, Sequence, Set
from contextlib import closing, contextmanager
from itertools import chain
from operator import attrgetter
from pathlib import Path
from typing import Any

from eventsourcing.persistence import IntegrityError, PersistenceError, StoredEvent
from eventsourcing.sqlite import (
    SQLiteApplicationRecorder,
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteCursor,
    SQLiteDatastore,
)
from eventsourcing.utils import retry

from domain.errors import Unavailable
from domain.structs import encode
from ledger.store import (
    EVENT_COLUMNS,
    EVENTS_TABLE,
    STATEMENT_VALUES_MAX,
    WAIT_SECONDS_MAX,
    Row,
    Store,
    StoreError,
    Transaction,
    marks,
)

# An append adds two values to its rows.
_VALUES_PER_PAGE_MAX = STATEMENT_VALUES_MAX - 2
_APPEND = """
    INSERT INTO ledger_events (originator_id, originator_version, topic, state)
    SELECT * FROM ({rows})
    WHERE ? = (SELECT count(*) FROM ledger_tokens
        WHERE revoked_at IS NULL AND id IN (SELECT value FROM json_each(?)))"""
_REFUSE = "SELECT RAISE(ABORT, 'the ledger is append-only')"
_HOPELESS = ("SQLITE_NOTADB", "SQLITE_CORRUPT")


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

    def __init__(self, path: Path) -> None:
        self._datastore = _Datastore(str(path.resolve()))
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

    def close(self) -> None:
        self._datastore.close()


class _Transaction:
    def __init__(self, cursor: SQLiteCursor) -> None:
        self._cursor = cursor.sqlite_cursor
        self._cursor.row_factory = None

    def execute(self, sql: str, values: Sequence[Any] = ()) -> Sequence[Row]:
        return self._cursor.execute(sql, values).fetchall()

    def insert(self, table: str, columns: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
        for shape, values in _pages(columns, rows):
            self._cursor.execute(f"INSERT INTO {table} ({','.join(columns)}) {shape}", values)


def _pages(
    columns: Sequence[str], rows: Sequence[Sequence[Any]]
) -> Iterator[tuple[str, list[Any]]]:
    """Many rows to a VALUES clause, since each statement has to win the interpreter lock back."""
    step = _VALUES_PER_PAGE_MAX // len(columns)
    for start in range(0, len(rows), step):
        page = rows[start : start + step]
        shape = ",".join([f"({marks(columns)})"] * len(page))
        yield f"VALUES {shape}", list(chain.from_iterable(page))


class _Pool(SQLiteConnectionPool):
    # Turning a new file to WAL does not wait for another process that is doing the same.
    @retry(sqlite3.OperationalError, max_attempts=20, wait=0.05)
    def _create_connection(self) -> SQLiteConnection:
        connection = sqlite3.connect(
            self.db_name, timeout=WAIT_SECONDS_MAX, isolation_level=None, check_same_thread=False
        )
        try:
            connection.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL")
        except sqlite3.Error:
            connection.close()
            raise
        connection.row_factory = sqlite3.Row
        return SQLiteConnection(connection, max_age=None)


class _Datastore(SQLiteDatastore):
    def __init__(self, path: str) -> None:
        super().__init__(path, originator_id_type="text")
        self.pool = _Pool(db_name=path, pool_size=8, max_overflow=56)
        # One connection does all the writing, since each write empties the others' page caches.
        self._writer = _Pool(db_name=path, pool_size=1, max_overflow=0)
        # SQLite's own waiting sleeps and polls.
        self._turn = threading.Lock()

    def transaction(self, *, commit: bool) -> Any:
        return self._writing() if commit else self._cursor(self.pool)

    @contextmanager
    def statement(self) -> Iterator[SQLiteCursor]:
        """The writer's cursor. Each statement commits by itself, unless it begins a transaction."""
        if not self._turn.acquire(timeout=WAIT_SECONDS_MAX):
            raise Unavailable("The store is busy with a long write.")
        try:
            with self._cursor(self._writer) as cursor:
                yield cursor
        finally:
            self._turn.release()

    def close(self) -> None:
        super().close()
        self._writer.close()

    @contextmanager
    def _writing(self) -> Iterator[SQLiteCursor]:
        with self.statement() as cursor:
            connection = cursor.sqlite_cursor.connection
            try:
                # A deferred transaction fails at once if another process has written since.
                cursor.execute("BEGIN IMMEDIATE")
                yield cursor
                connection.commit()
            except BaseException:
                connection.rollback()
                raise

    @contextmanager
    def _cursor(self, pool: SQLiteConnectionPool) -> Iterator[SQLiteCursor]:
        try:
            connection = pool.get_connection()
            try:
                cursor = connection.cursor()
                with closing(cursor.sqlite_cursor):
                    yield cursor
            finally:
                pool.put_connection(connection)
        except sqlite3.IntegrityError as error:
            raise IntegrityError(error) from error
        except (sqlite3.Error, PersistenceError) as error:
            if getattr(error, "sqlite_errorname", "") in _HOPELESS:
                raise StoreError(f"{pool.db_name} is no sound store: {error}.") from error
            raise Unavailable(f"The store did not answer: {error}.") from error


class _Recorder(SQLiteApplicationRecorder):
    datastore: _Datastore

    def insert_events(
        self, stored_events: Sequence[StoredEvent], tokens: Set[str] = frozenset(), **_: Any
    ) -> None:
        pages = list(_pages(EVENT_COLUMNS, list(map(attrgetter(*EVENT_COLUMNS), stored_events))))
        holding = (len(tokens), encode(tokens).decode())
        # A lone statement needs no BEGIN and COMMIT, each of which waits for the interpreter lock.
        is_lone = len(pages) == 1
        writing = self.datastore.statement() if is_lone else self.datastore.transaction(commit=True)
        with writing as cursor:
            for shape, values in pages:
                cursor.execute(_APPEND.format(rows=shape), (*values, *holding))
                if not cursor.sqlite_cursor.rowcount:
                    raise sqlite3.IntegrityError("A token has been revoked.")
