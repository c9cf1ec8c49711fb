import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from ledger.store.database import StoreError
from ledger.store.migrations import MIGRATIONS, migrate, open_store
from projections import schema
from projections.catalogue import PROJECTIONS
from tests.operating import command, failure, serving
from tests.site import on_both_stores

FORMAT = len(MIGRATIONS)


def step(statement):
    return lambda _, transaction: transaction.execute(statement)


ADD_TABLE = step("CREATE TABLE later (number INTEGER)")
ADD_ROW = step("INSERT INTO later VALUES (1)")


def format_of(store):
    ((version,),) = store.query("SELECT version FROM ledger_format")
    return version


def together(work, count=6):
    gate = threading.Barrier(count)
    with ThreadPoolExecutor(count) as threads:
        return list(threads.map(lambda _: (gate.wait(), work())[1], range(count)))


@on_both_stores
def test_nodes_that_start_together_create_the_store_once(db):
    def start():
        with closing(open_store(db)) as store:
            schema.prepare(store, PROJECTIONS)
            return format_of(store), len(store.query("SELECT * FROM projected_position"))

    assert set(together(start)) == {(FORMAT, 1)}


@on_both_stores
def test_missing_steps_run_in_order_and_once_however_many_run_them(store):
    together(lambda: migrate(store, [*MIGRATIONS, ADD_TABLE, ADD_ROW]))
    assert (format_of(store), store.query("SELECT * FROM later")) == (FORMAT + 2, [(1,)])


@on_both_stores
def test_a_step_that_fails_undoes_those_before_it(store):
    with pytest.raises(ZeroDivisionError):
        migrate(store, [*MIGRATIONS, ADD_TABLE, lambda *_: 1 / 0])
    assert format_of(store) == FORMAT
    assert "later" not in store.tables(store.query)


@on_both_stores
def test_opening_a_current_store_waits_for_no_writer(store, db):
    with store.transaction() as transaction:
        store.lock_schema(transaction)
        assert command("verify", "--db", db).returncode == 0


@on_both_stores
def test_every_command_refuses_a_newer_store_and_leaves_it_untouched(db, request, tmp_path):
    def contents():
        if Path(db).exists():
            return Path(db).read_bytes()
        dump = request.getfixturevalue("postgres").run("pg_dump", db).stdout.splitlines()
        # A dump's backslash commands may hold a random key.
        return [line for line in dump if not line.startswith(b"\\")]

    with closing(open_store(db)) as store:
        migrate(store, [*MIGRATIONS, ADD_TABLE])
    before = contents()
    for words in (
        ("serve", "--port", 0),
        ("token", "create", "--role", "panel"),
        ("backup", tmp_path / "backup.db"),
        *[("verify",), ("rebuild",), ("demo",)],
    ):
        assert "from a newer release" in failure(command(*words, "--db", db))
    assert contents() == before


def test_a_node_is_no_longer_ready_once_a_newer_release_has_migrated_its_store(store, db):
    with serving(db) as site:
        migrate(store, [*MIGRATIONS, ADD_TABLE])
        assert "newer release" in site.get("/health", status=503)["detail"]


def test_a_database_that_cannot_hold_every_name_is_refused(postgres):
    with psycopg.connect(postgres.url("postgres"), autocommit=True) as connection:
        connection.execute("CREATE DATABASE latin ENCODING 'LATIN1' TEMPLATE template0")
    with pytest.raises(StoreError, match="Use UTF8"):
        open_store(postgres.url("latin"))


@pytest.mark.parametrize(
    ("name", "says"),
    [("{}", "is a folder"), ("{}/no/such.db", "no does not exist"), ("mysql://x/y", "file path")],
)
def test_a_place_that_cannot_hold_a_store_is_named(name, says, tmp_path):
    with pytest.raises(StoreError, match=says):
        open_store(name.format(tmp_path))
