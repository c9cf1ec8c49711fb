"""What either store must hold to, where the eventsourcing library alone would not."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import astuple

import pytest
from eventsourcing.persistence import IntegrityError, StoredEvent

from domain.errors import Unavailable
from ledger.chain import hashing
from ledger.store.database import EVENT_COLUMNS, EVENTS_TABLE, Outrun, Premise
from ledger.store.migrations import open_store
from ledger.store.tokens import Grant, Tokens
from tests.operating import eventually, stored
from tests.site import on_both_stores, on_postgres

TOPIC = "made_up/1"


def chained(stream, seqs, previous=hashing.GENESIS):
    events = []
    for seq in seqs:
        previous = hashing.link(previous, stream, seq, TOPIC, b"{}")
        events.append(StoredEvent(stream, seq, TOPIC, previous.encode() + b"{}"))
    return events


def begin_with(transaction, stream):
    (event,) = chained(stream, [1])
    transaction.insert(EVENTS_TABLE, EVENT_COLUMNS, [(stream, 1, TOPIC, event.state)])


def streams_in_feed(store, after=0):
    return [each.originator_id for each in store.recorder.select_notifications(after + 1, 100)]


@on_both_stores
@pytest.mark.parametrize(
    "statement", ["UPDATE ledger_events SET topic = 'x/1'", "DELETE FROM ledger_events"]
)
def test_the_database_refuses_to_change_an_event(store, db, statement):
    store.recorder.insert_events(chained("a", [1, 2]))
    before = stored(db)
    with pytest.raises(IntegrityError, match="append-only"), store.transaction() as transaction:
        transaction.execute(statement)
    assert stored(db) == before


@pytest.mark.parametrize(
    ("db", "statement"),
    [
        ("postgres", "TRUNCATE ledger_events"),
        ("sqlite", "REPLACE INTO ledger_events VALUES (NULL, 'a', 1, 'x/1', '')"),
        ("sqlite", "REPLACE INTO ledger_events VALUES (1, 'b', 1, 'x/1', '')"),
    ],
    indirect=["db"],
)
def test_the_database_refuses_to_remove_an_event_by_the_back_door(store, statement):
    store.recorder.insert_events(chained("a", [1]))
    with pytest.raises(IntegrityError, match="append-only"), store.transaction() as transaction:
        transaction.execute(statement)


@on_both_stores
@pytest.mark.parametrize("seqs", [[1, 3], [2], [1, 1], [0]])
def test_a_gap_or_a_repeat_in_versions_is_refused_with_its_whole_write(store, db, seqs):
    with pytest.raises(IntegrityError):
        store.recorder.insert_events([*chained("sound", [1]), *chained("a", seqs)])
    assert stored(db) == []
    store.recorder.insert_events(chained("sound", [1]))


@on_postgres
def test_postgresql_refuses_an_event_that_does_not_continue_the_chain(store):
    store.recorder.insert_events(chained("a", [1]))
    with pytest.raises(IntegrityError):
        store.recorder.insert_events(chained("a", [2], previous="f" * 64))


@on_postgres
def test_positions_may_skip_and_the_feed_reads_over_the_gap(store, db):
    store.recorder.insert_events(chained("a", [1]))
    with pytest.raises(IntegrityError):
        store.recorder.insert_events(chained("a", [1]))
    store.recorder.insert_events(chained("b", [1]))
    assert [row[0] for row in stored(db)] == [1, 3]
    assert streams_in_feed(store, after=1) == ["b"]


@on_postgres
def test_a_later_position_is_never_seen_before_a_slow_earlier_one(store):
    with ThreadPoolExecutor() as threads:
        with store.transaction() as slow:
            begin_with(slow, "slow")
            quick = threads.submit(store.recorder.insert_events, chained("quick", [1]))
            waiting = "SELECT pid FROM pg_locks WHERE NOT granted"
            eventually(lambda: quick.done() or store.query(waiting))
            assert streams_in_feed(store) == []
        quick.result()
    assert streams_in_feed(store) == ["slow", "quick"]


@on_postgres
def test_a_write_does_not_wait_for_a_lock_without_end(db, monkeypatch):
    monkeypatch.setattr("ledger.store.postgres.datastore.WAIT_SECONDS_MAX", 0.1)
    with closing(open_store(db)) as store, store.transaction() as stuck:
        begin_with(stuck, "stuck")
        with pytest.raises(Unavailable, match="lock timeout"):
            store.recorder.insert_events(chained("a", [1]))


@on_postgres
def test_postgresql_commits_durably_whatever_the_database_s_default(db):
    with closing(open_store(f"{db}?options=-csynchronous_commit%3Doff")) as store:
        assert store.query("SHOW synchronous_commit") == [("on",)]


def test_sqlite_syncs_every_commit(store):
    full = 2
    assert store.query("PRAGMA synchronous") == [(full,)]


def test_a_sqlite_write_holds_the_file_before_it_reads(store, db):
    with (
        closing(sqlite3.connect(db, timeout=0)) as other,
        store.transaction(),
        pytest.raises(sqlite3.OperationalError, match="locked"),
    ):
        other.execute("BEGIN IMMEDIATE")


def test_sqlite_positions_survive_vacuum_and_a_dump(store, db, tmp_path):
    with store.transaction() as transaction:
        transaction.execute("INSERT INTO ledger_events VALUES (7, 'a', 1, 'x/1', x'00')")
    store.recorder.insert_events(chained("b", [1]))
    dumped = str(tmp_path / "dumped.db")
    with closing(sqlite3.connect(db)) as source, closing(sqlite3.connect(dumped)) as target:
        source.execute("VACUUM")
        target.executescript("\n".join(source.iterdump()))
    assert [row[0] for row in stored(db)] == [row[0] for row in stored(dumped)] == [7, 8]


@on_both_stores
def test_a_write_too_long_for_one_statement_is_still_all_or_nothing(store, db):
    with pytest.raises(IntegrityError):
        store.recorder.insert_events(chained("a", [*range(1, 1_000), 1_001]))
    assert stored(db) == []


@on_both_stores
def test_a_stream_is_read_from_a_version_on_and_up_to_a_limit(store):
    store.recorder.insert_events([*chained("a", [1, 2, 3, 4]), *chained("b", [1, 2, 3])])
    assert store.recorder.select_events("a", gt=1, limit=2) == chained("a", [1, 2, 3])[1:]
    assert [len(store.recorder.select_events(stream)) for stream in "abc"] == [4, 3, 0]


@on_both_stores
def test_events_are_picked_from_any_streams_with_their_positions(store):
    events = [*chained("a", range(1, 1_201)), *chained("b", [1, 2])]
    store.recorder.insert_events(events)
    wanted = [("b", 2), ("b", 3), ("c", 1), *(("a", seq) for seq in range(2, 1_201, 2))]
    picked = {event.id: event.state for event in store.pick(wanted)}
    assert picked == {n: event.state for n, event in enumerate(events, 1) if n % 2 == 0}
    assert list(store.pick([])) == []


@on_both_stores
@pytest.mark.parametrize("length", [1, 600])
def test_an_append_is_refused_unless_every_token_that_it_names_holds(store, db, length):
    events = chained("a", range(1, length + 1))
    tokens = Tokens(store)
    good, bad = (tokens.create(Grant(role="referee"))[0].id for _ in range(2))
    tokens.revoke(bad)
    for named in ({bad}, {good, bad}, {good, "unknown"}):
        with pytest.raises(Outrun) as outrun:
            store.recorder.insert_events(events, tokens=named)
        assert outrun.value.tokens == named - {good}
    assert stored(db) == []
    store.recorder.insert_events(events, tokens={good})
    assert len(stored(db)) == length


@on_both_stores
@pytest.mark.parametrize("length", [0, 2])
def test_an_append_is_refused_unless_every_stream_that_it_read_is_unchanged(store, db, length):
    store.recorder.insert_events([*chained("a", [1, 2]), *chained("b", [1])])
    sound = {Premise("a", 2, store.last_hash("a")), Premise("b", 1), Premise("c", 0, "0" * 64)}
    events = chained("new", range(1, length + 1))
    for lapsed in (Premise("a", 1), Premise("a", 2, "f" * 64), Premise("b", 0), Premise("c", 1)):
        with pytest.raises(Outrun) as outrun:
            store.recorder.insert_events(events, premises={*sound, lapsed})
        assert outrun.value.premises == {lapsed.name}
    store.recorder.insert_events(events, premises=sound)
    assert len(stored(db)) == 3 + length


@on_postgres
def test_what_was_read_is_checked_only_once_a_slow_writer_has_committed(store):
    with ThreadPoolExecutor() as threads:
        with store.transaction() as slow:
            begin_with(slow, "slow")
            events, unaware = chained("quick", [1]), {Premise("slow", 0)}
            quick = threads.submit(store.recorder.insert_events, events, premises=unaware)
            waiting = "SELECT pid FROM pg_locks WHERE NOT granted"
            eventually(lambda: quick.done() or store.query(waiting))
        assert isinstance(quick.exception(), Outrun)


@on_postgres
def test_an_append_scans_no_table_and_so_costs_the_same_in_a_large_store(store):
    first, second = (astuple(event) for event in chained("a", [1, 2]))
    scans = "SELECT sum(seq_scan) FROM pg_stat_xact_user_tables"
    with store.transaction() as transaction:
        before = transaction.execute(scans)
        for row in (first, second):
            transaction.insert(EVENTS_TABLE, EVENT_COLUMNS, [row])
        assert transaction.execute(scans) == before
