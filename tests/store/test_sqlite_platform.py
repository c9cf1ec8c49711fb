"""What a SQLite store does about its platform and its library's faults."""

import sqlite3
from contextlib import closing

import pytest

from ledger.store.sqlite.datastore import CHECKPOINT_ROWS, Datastore


@pytest.fixture
def file(tmp_path):
    return tmp_path / "store.db"


@pytest.fixture
def datastore(file):
    with closing(Datastore(file)) as datastore:
        with datastore.statement() as cursor:
            cursor.execute("CREATE TABLE filler (text)")
        yield datastore


def fill(datastore):
    with datastore.transaction(commit=True) as cursor:
        cursor.executemany("INSERT INTO filler VALUES (?)", [["x" * 100]] * CHECKPOINT_ROWS)


@pytest.mark.parametrize("commit", [True, False])
def test_every_connection_syncs_fully_and_none_checkpoints_by_itself(datastore, commit):
    with datastore.transaction(commit=commit) as cursor:
        for pragma, value in {"synchronous": 2, "fullfsync": 1, "wal_autocheckpoint": 0}.items():
            cursor.execute(f"PRAGMA {pragma}")
            assert cursor.fetchone()[0] == value


def test_the_log_is_used_again_and_does_not_grow(datastore, file):
    for _ in range(20):
        fill(datastore)
    assert file.with_name("store.db-wal").stat().st_size < file.stat().st_size / 10


def test_nobody_can_write_during_a_checkpoint(datastore, file):
    refusals = []

    def try_to_write(statement):
        with closing(sqlite3.connect(file, timeout=0)) as rival:
            try:
                rival.execute("BEGIN IMMEDIATE")
            except sqlite3.OperationalError as refusal:
                refusals.append((statement, str(refusal)))

    with datastore.transaction(commit=False) as cursor:
        cursor.sqlite_cursor.connection.set_trace_callback(try_to_write)
    fill(datastore)
    fill(datastore)
    assert refusals == [("PRAGMA wal_checkpoint(PASSIVE)", "database is locked")]
