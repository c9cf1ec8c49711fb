"""What a SQLite store does about its platform and its library's faults."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor, wait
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


@pytest.mark.parametrize("cause", [fill, Datastore.empty_log])
def test_nobody_can_write_during_a_checkpoint(datastore, file, cause):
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
    cause(datastore)
    assert set(refusals) == {("PRAGMA wal_checkpoint(PASSIVE)", "database is locked")}


def test_emptying_the_log_waits_for_a_reader_and_holds_up_no_writer_meanwhile(datastore, file):
    fill(datastore)
    with closing(sqlite3.connect(file)) as reader, ThreadPoolExecutor() as pool:
        reader.execute("BEGIN").execute("SELECT count(*) FROM filler").fetchall()
        emptied = pool.submit(datastore.empty_log)
        assert not wait([emptied], 0.1).done
        fill(datastore)
        reader.rollback()
        emptied.result()
    assert b"xxxx" not in file.with_name("store.db-wal").read_bytes()
