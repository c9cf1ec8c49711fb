"""Connections to SQLite, and what their failures mean."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import quote

from eventsourcing.persistence import IntegrityError, PersistenceError
from eventsourcing.sqlite import (
    SQLiteConnection,
    SQLiteConnectionPool,
    SQLiteCursor,
    SQLiteDatastore,
)
from eventsourcing.utils import retry

from domain.errors import Unavailable
from domain.messages import _
from ledger.store.database import WAIT_SECONDS_MAX, StoreError

CHECKPOINT_ROWS = 2_000
_HOPELESS = ("SQLITE_NOTADB", "SQLITE_CORRUPT")
_WRITING = """PRAGMA synchronous=FULL; PRAGMA journal_mode=WAL; PRAGMA wal_autocheckpoint=0;
    PRAGMA secure_delete=ON"""
# A write of one page. After a whole checkpoint it starts the log afresh, and cuts the rest off.
_RESTART_LOG = "PRAGMA journal_size_limit=0; PRAGMA user_version=0; PRAGMA journal_size_limit=-1"
_connect = partial(sqlite3.connect, uri=True, isolation_level=None, check_same_thread=False)


class _LogInUse(Unavailable):
    """Worth another try, once other writers have had a turn."""


class _Pool(SQLiteConnectionPool):
    def __init__(self, path: Path, read_only: bool, size: int, overflow: int) -> None:
        super().__init__(db_name=str(path), pool_size=size, max_overflow=overflow)
        mode = _leaving_no_trace(path) if read_only else ""
        self._uri = f"file:{quote(bytes(path), safe='')}{mode}"
        self._pragmas = "PRAGMA query_only=ON" if read_only else _WRITING

    # Turning a new file to WAL does not wait for another process that is doing the same.
    @retry(sqlite3.OperationalError, max_attempts=20, wait=0.05)
    def _create_connection(self) -> SQLiteConnection:
        connection = _connect(self._uri, timeout=WAIT_SECONDS_MAX)
        try:
            # On macOS only `fullfsync` gets a commit or a checkpoint past the drive's own cache.
            connection.executescript(f"PRAGMA fullfsync=ON; {self._pragmas}")
        except sqlite3.Error:
            connection.close()
            raise
        connection.row_factory = sqlite3.Row
        return SQLiteConnection(connection, max_age=None)


def _leaving_no_trace(path: Path) -> str:
    """`ro` spares a log that is there, but would leave a new one behind, or fail to make it."""
    if (log := Path(f"{path}-wal")).exists() and log.stat().st_size:
        return "?mode=ro"
    is_writable = os.access(path, os.W_OK) and os.access(path.parent, os.W_OK)
    return "?mode=rw" if is_writable else "?immutable=1"


class Datastore(SQLiteDatastore):
    def __init__(self, path: Path, *, read_only: bool = False) -> None:
        super().__init__(str(path), originator_id_type="text")
        self.pool = _Pool(path, read_only, size=8, overflow=56)
        # One connection does all the writing, since each write empties the others' page caches.
        self._writer = _Pool(path, read_only, size=1, overflow=0)
        # SQLite's own waiting sleeps and polls.
        self._turn = threading.Lock()
        self._checkpointed = 0

    def transaction(self, *, commit: bool) -> Any:
        return self._writing() if commit else self._cursor(self.pool)

    @contextmanager
    def statement(self) -> Iterator[SQLiteCursor]:
        """The writer's cursor. Each statement commits by itself, unless it begins a transaction."""
        if not self._turn.acquire(timeout=WAIT_SECONDS_MAX):
            raise Unavailable(_("The store is busy with a long write."))
        try:
            with self._cursor(self._writer) as cursor:
                writer = cursor.sqlite_cursor.connection
                if writer.total_changes - self._checkpointed >= CHECKPOINT_ROWS:
                    self._checkpoint(writer)
                yield cursor
        finally:
            self._turn.release()

    @retry(_LogInUse, max_attempts=50, wait=0.05)
    def empty_log(self) -> None:
        """The log holds earlier versions of pages, and so whatever was deleted from them.

        A TRUNCATE checkpoint would go on without the lock, and hold up writers while one reads.
        """
        with self.statement() as cursor:
            self._checkpoint(writer := cursor.sqlite_cursor.connection)
            writer.executescript(_RESTART_LOG)
            [(page,)] = writer.execute("PRAGMA page_size")
            if Path(f"{self.pool.db_name}-wal").stat().st_size >= 2 * page:
                raise _LogInUse(_("A long read keeps the store's log from being emptied."))

    def close(self) -> None:
        super().close()
        self._writer.close()

    def _checkpoint(self, writer: sqlite3.Connection) -> None:
        """With all writers held off: SQLite's own can race one, and lose data up to 3.51.2."""
        with writer, self._cursor(self.pool) as other:
            writer.execute("BEGIN IMMEDIATE")
            other.execute("PRAGMA wal_checkpoint(PASSIVE)")
        self._checkpointed = writer.total_changes

    @contextmanager
    def _writing(self) -> Iterator[SQLiteCursor]:
        with self.statement() as cursor, cursor.sqlite_cursor.connection:
            # A deferred transaction fails at once if another process has written since.
            cursor.execute("BEGIN IMMEDIATE")
            yield cursor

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
                raise StoreError(
                    _("{file} is no sound store: {error}.", file=pool.db_name, error=error)
                ) from error
            raise Unavailable(_("The store did not answer: {error}.", error=error)) from error
