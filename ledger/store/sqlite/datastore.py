"""Connections to SQLite, and what their failures mean."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from eventsourcing.persistence import IntegrityError, PersistenceError
from eventsourcing.sqlite import (
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteCursor,
    SQLiteDatastore,
)
from eventsourcing.utils import retry

from domain.errors import Unavailable
from ledger.store.database import (
    WAIT_SECONDS_MAX,
    StoreError,
)

_HOPELESS = ("SQLITE_NOTADB", "SQLITE_CORRUPT")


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


class Datastore(SQLiteDatastore):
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
