import itertools
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.operating import command, eventually, failure, serving, stored
from tests.plays import note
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
