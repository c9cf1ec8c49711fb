import resource
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from ledger.store.migrations import open_store
from tests.operating import command, eventually, failure, metrics, serving, stored
from tests.plays import note
from tests.processes import Node, tuomari
from tests.site import LEAGUE, Site, on_postgres

on_linux = pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux's prlimit")


def ids_in(site, match):
    return [report["id"] for report in site.get(f"{match}/reports")["reports"]]


def test_with_the_database_away_writes_get_503_and_service_returns_by_itself(own_postgres, caplog):
    with serving(own_postgres.new_database()) as site:
        site.league()
        match = site.match()
        site.post(f"{match}/events", note("before"))

        own_postgres.crash()

        problem = site.post(f"{match}/events", note("during"), status=503)
        assert problem["type"].endswith(":unavailable")
        assert f"Unavailable: {problem['detail']}" in caplog.messages
        site.get(match, status=503)
        site.get("/health", status=503)
        site.get("/health/live")

        own_postgres.start()

        eventually(lambda: site.http.get("/health").status_code == 200)
        assert ids_in(site, match) == ["before"]
        site.post(f"{match}/events", note("during"))
        assert ids_in(site, match) == ["before", "during"]


def set_read_only(server, is_on):
    with psycopg.connect(server.url("postgres"), autocommit=True) as admin:
        admin.execute(f"ALTER SYSTEM SET default_transaction_read_only = {is_on}")
        admin.execute("SELECT pg_reload_conf()")


def health(site):
    return site.http.get("/health").status_code


def test_a_read_only_database_is_unhealthy_but_read_and_backed_up(own_postgres, tmp_path):
    db = own_postgres.new_database()
    with serving(db) as site:
        site.league()
        match = site.match()
        set_read_only(own_postgres, True)

        eventually(lambda: health(site) == 503)
        assert "read-only" in site.post(f"{match}/events", note("n1"), status=503)["detail"]
        assert ids_in(site, match) == []
        assert command("backup", tmp_path / "backup.db", "--db", db).returncode == 0

        set_read_only(own_postgres, False)
        eventually(lambda: health(site) == 200)
        site.post(f"{match}/events", note("n1"))


def test_a_node_leaves_a_demoted_primary_for_the_other_host_in_its_url(own_postgres, postgres):
    old, new = own_postgres.new_database(), postgres.new_database()
    name = new.rpartition("/")[2]
    if old != own_postgres.url(name):
        with psycopg.connect(own_postgres.url("postgres"), autocommit=True) as admin:
            admin.execute(f"ALTER DATABASE {old.rpartition('/')[2]} RENAME TO {name}")
    old = own_postgres.url(name)
    both = old.replace(f"/{name}", f",127.0.0.1:{postgres.port}/{name}")
    with serving(f"{both}?target_session_attrs=read-write") as site:
        site.league()
        match = site.match()
        before = stored(old)
        assert command("copy", new, "--db", old).returncode == 0
        assert command("rebuild", "--db", new).returncode == 0
        set_read_only(own_postgres, True)
        eventually(lambda: is_read_only(old))

        site.post(f"{match}/events", note("n1"))

        assert stored(old) == before == stored(new)[: len(before)] != stored(new)
        assert (ids_in(site, match), health(site)) == (["n1"], 200)


def is_read_only(db):
    with psycopg.connect(db) as connection:
        return connection.execute("SHOW transaction_read_only").fetchone() == ("on",)


@on_postgres
def test_health_and_metrics_answer_while_the_database_hangs(db, relay):
    with serving(relay.before(db)) as site:
        relay.flowing.clear()
        try:
            site.get("/health", status=503)
            assert metrics(site.http)["tuomari_store_up"] == 0
        finally:
            relay.flowing.set()
        eventually(lambda: site.http.get("/health").status_code == 200)


@on_postgres
@pytest.mark.parametrize("shape", [lambda report: report, lambda report: [report]], ids=["1", "[]"])
def test_a_commit_whose_reply_is_lost_is_answered_as_stored(db, relay, shape):
    with serving(relay.before(db)) as site:
        site.league()
        match = site.match()
        relay.lose_a_commit_reply()

        answer = site.post(f"{match}/events", shape(note("n1")), status=200, expect=1)

        assert relay.replies_lost == 1
        assert ids_in(site, match) == ["n1"]
        assert answer["version"] == site.get(match)["version"]


@on_linux
def test_with_the_disk_full_writes_get_503_nothing_is_half_stored_and_service_returns(db):
    with Node(db) as node, node.client() as http:
        site = Site(http, db)
        site.league()
        match = site.match()
        site.get(f"{LEAGUE}/standings")
        before = stored(db)
        batch = [note(f"n{number}", "x" * 2_000) for number in range(300)]
        unlimited = resource.getrlimit(resource.RLIMIT_FSIZE)

        # Room for the start of the array, and then for nothing at all.
        for room, body in ((Path(f"{db}-wal").stat().st_size + 50_000, batch), (1, note("n0"))):
            resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, (room, unlimited[1]))
            site.post(f"{match}/events", body, status=503)
            assert stored(db) == before
            assert site.get(match)["version"] == 1
            site.get(f"{LEAGUE}/standings")

        resource.prlimit(node.process.pid, resource.RLIMIT_FSIZE, unlimited)

        site.post(f"{match}/events", batch)
        assert ids_in(site, match) == [report["id"] for report in batch]
    assert command("verify", "--db", db).returncode == 0


@on_linux
def test_a_backup_that_does_not_fit_leaves_the_earlier_one(site, db, tmp_path):
    site.league()
    site.post(f"{site.match()}/events", [note(f"n{n}", "x" * 2_000) for n in range(300)])
    earlier = tmp_path / "backups" / "ledger.db"
    earlier.parent.mkdir()
    earlier.write_bytes(b"earlier")

    def little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    assert failure(tuomari("backup", earlier, "--force", "--db", db, preexec_fn=little_room))
    assert [file.read_bytes() for file in earlier.parent.iterdir()] == [b"earlier"]


@on_postgres
def test_a_node_does_not_append_to_a_history_that_a_failover_replaced(db):
    with serving(db) as stale:
        stale.league()
        match = stale.match()
        with closing(open_store(db)) as store:
            head, streams = store.head(), store.query("SELECT * FROM ledger_streams")
            stale.post(f"{match}/events", note("lost"))
            stale.get(f"{LEAGUE}/standings")
            with store.transaction() as transaction:
                transaction.execute("SET LOCAL session_replication_role = replica")
                transaction.execute("DELETE FROM ledger_events WHERE notification_id > ?", [head])
                transaction.execute("DELETE FROM ledger_streams")
                transaction.insert("ledger_streams", ["stream", "version"], streams)
                # Keeps the followers idle, or they might mend the cache first.
                transaction.execute("UPDATE projected_position SET position = 1000")
        with serving(db) as other:
            other.post(f"{match}/events", note("other"))

        stale.post(f"{match}/events", note("next"))

        assert ids_in(stale, match) == ["other", "next"]
    assert command("verify", "--db", db).returncode == 0
