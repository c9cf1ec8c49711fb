import itertools
import os
import shutil
import sqlite3
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from ledger.store import copying, migrations
from ledger.store.migrations import open_store
from tests.operating import command, eventually, failure, serving, stored
from tests.plays import note
from tests.processes import tuomari
from tests.site import LEAGUE, on_both_stores, on_postgres


@pytest.fixture
def match(site):
    site.league()
    site.report(site.match("m0"), "result", score={"home": 2, "away": 1})
    match = site.match()
    site.post(f"{match}/events", note("first", "Räntää, \\ and \t too."))
    return match


def assert_carries_on(site, match, restored):
    """The same events, answers and tokens, and still a ledger."""
    events = stored(site.db)
    assert stored(restored) == events
    with serving(restored) as again:
        for path in (match, f"{LEAGUE}/standings", "/v1/feed"):
            assert again.get(path) == site.get(path)
        again.post(f"{match}/events", note("next"), by=site.tokens["referee"])
    assert stored(restored)[-1][0] > events[-1][0]
    assert command("verify", "--db", restored).returncode == 0


@on_both_stores
def test_a_backup_beside_a_live_writer_holds_whole_writes_and_all_earlier_ones(
    site, db, match, tmp_path
):
    stop, receipts = threading.Event(), []

    def write():
        for number in itertools.takewhile(lambda _: not stop.is_set(), itertools.count()):
            answer = site.post(f"{match}/events", [note(f"n{number}-{i}") for i in range(5)])
            receipts.append(f"{answer['version']}:{answer['hash']}")

    files = [str(tmp_path / f"backup{number}.db") for number in range(3)]
    with ThreadPoolExecutor() as threads:
        writer = threads.submit(write)
        try:
            for file in files:
                receipt = eventually(lambda: receipts and receipts.pop())
                assert command("backup", file, "--db", db).returncode == 0
                assert command("verify", "--receipt", receipt, "--db", file).returncode == 0
        finally:
            stop.set()
        writer.result()

    for copied in map(stored, files):
        assert copied == stored(db)[: len(copied)]
        assert b'"last":true' in copied[-1][-1]


@on_both_stores
def test_a_backup_is_a_store_that_serves_as_it_is(site, db, match, tmp_path):
    file = tmp_path / "backups" / "ledger.db"
    file.parent.mkdir()
    assert command("backup", file, "--db", db).returncode == 0
    assert list(file.parent.iterdir()) == [file]
    assert_carries_on(site, match, str(file))


def test_a_copy_to_postgresql_keeps_every_hash_position_and_token(site, db, match, postgres):
    target = postgres.new_database()
    assert command("copy", target, "--db", db).returncode == 0
    assert_carries_on(site, match, target)


@on_postgres
def test_pg_dump_and_pg_restore_give_the_same_ledger(site, db, match, postgres):
    target = postgres.new_database()
    postgres.run("pg_dump", "--format=custom", "--file=ledger.dump", db)
    postgres.run("pg_restore", "--exit-on-error", f"--dbname={target}", "ledger.dump")
    assert_carries_on(site, match, target)


def test_a_backup_or_copy_overwrites_nothing_unasked(db, match, tmp_path):
    file, events = tmp_path / "backup.db", stored(db)
    file.write_text("Something else.")
    assert "--force" in failure(command("backup", file, "--db", db))
    assert "no sound store" in failure(command("copy", file, "--db", db))
    assert file.read_text() == "Something else."

    assert command("backup", file, "--force", "--db", db).returncode == 0
    assert "already holds events" in failure(command("copy", db, "--db", file))
    assert "in use" in failure(command("backup", db, "--force", "--db", db))
    assert stored(db) == events


def test_a_store_that_lost_its_last_event_is_not_backed_up_as_sound(db, match, tmp_path):
    with closing(sqlite3.connect(db, isolation_level=None)) as editor:
        editor.execute("DROP TRIGGER no_delete")
        editor.execute("DELETE FROM ledger_events WHERE rowid = ?", [stored(db)[-1][0]])
    assert "is missing" in failure(command("backup", tmp_path / "backup.db", "--db", db))
    assert not (tmp_path / "backup.db").exists()


@pytest.mark.parametrize("force", [(), ("--force",)])
def test_a_backup_to_a_folder_is_refused_by_its_name(site, db, tmp_path, force):
    refusal = failure(command("backup", tmp_path, *force, "--db", db))
    assert refusal == f"tuomari: {tmp_path} is a folder. Name a file in it."


@pytest.fixture
def backup(db, match, tmp_path):
    file = tmp_path / "shelf #1 (100%?)" / "ledger.db"
    file.parent.mkdir()
    assert command("backup", file, "--db", db).returncode == 0
    return file


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def without_roots_powers():
    """Root then heeds a file's permissions, once it starts another program."""
    if os.geteuid() == 0:
        import ctypes

        drop_capability, override_permissions = 24, 1
        assert ctypes.CDLL(None).prctl(drop_capability, override_permissions, 0, 0, 0) == 0


@pytest.mark.skipif(not hasattr(os, "geteuid"), reason="needs Unix's permissions")
@pytest.mark.parametrize("folder_mode", [0o555, 0o755], ids=["medium", "file"])
def test_a_read_only_backup_is_restored_from_and_left_as_it_was(db, backup, tmp_path, folder_mode):
    before, restored = contents(backup.parent), str(tmp_path / "restored.db")
    backup.chmod(0o444)
    backup.parent.chmod(folder_mode)
    assert subprocess.run(["test", "-w", backup], preexec_fn=without_roots_powers).returncode

    for arguments in (["verify"], ["copy", restored]):
        ended = tuomari(*arguments, "--db", backup, preexec_fn=without_roots_powers)
        assert ended.returncode == 0, ended.stderr

    assert contents(backup.parent) == before
    assert stored(restored) == stored(db)


def test_a_source_of_an_older_format_is_read_and_never_migrated(db, backup, tmp_path, monkeypatch):
    def add_a_table(store, transaction):
        transaction.execute("CREATE TABLE ledger_later (id TEXT PRIMARY KEY)")

    before, events, newer = contents(backup.parent), stored(db), str(tmp_path / "newer.db")
    monkeypatch.setattr(migrations, "MIGRATIONS", (*migrations.MIGRATIONS, add_a_table))
    monkeypatch.setitem(copying.PLAIN_TABLES, "ledger_later", ("id",))

    for arguments in (["verify"], ["backup", tmp_path / "again.db"], ["copy", newer]):
        assert command(*arguments, "--db", backup).returncode == 0
    assert "already holds events" in failure(command("copy", backup, "--db", newer))

    assert contents(backup.parent) == before
    assert stored(newer) == events
    with closing(open_store(newer, read_only=True)) as store:
        assert store.query("SELECT id FROM ledger_later") == []


def test_the_log_that_a_crash_left_is_read_and_left_alone(db, match, tmp_path):
    crashed = tmp_path / "crashed"
    crashed.mkdir()
    for end in ("", "-wal"):
        shutil.copy(db + end, crashed / f"ledger.db{end}")
    before = contents(crashed)
    assert command("backup", tmp_path / "saved.db", "--db", crashed / "ledger.db").returncode == 0
    assert stored(str(tmp_path / "saved.db")) == stored(db)
    assert before.items() <= contents(crashed).items()


def test_a_copy_knows_every_plain_table_and_column(db):
    with closing(open_store(db)) as store:
        plain = {name for name in store.tables(store.query) if name.startswith("ledger_")}
        columns = {
            table: {
                name for (name,) in store.query(f"SELECT name FROM pragma_table_info('{table}')")
            }
            for table in plain - {"ledger_events", "ledger_streams", "ledger_format"}
        }
    assert columns == {table: set(names) for table, names in copying.PLAIN_TABLES.items()}
