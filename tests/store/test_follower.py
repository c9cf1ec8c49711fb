"""The follower, in place of the library's subscriptions and tracking."""

import threading
from contextlib import closing

import pytest

from domain.errors import Unavailable
from ledger.application import Ledger
from ledger.store.migrations import open_store
from projections import schema
from projections.catalogue import PROJECTIONS
from projections.follower import Follower
from projections.moves import Depth
from tests.operating import command, drop_projections, eventually, metrics, projected, serving
from tests.plays import KICKOFF, note, play
from tests.site import LEAGUE, on_both_stores, on_postgres

FOLLOW = Follower.run


class Overtaken(Follower):
    """One that is held up between reading its first batch and writing it."""

    def __init__(self, ledger, meanwhile):
        super().__init__(ledger, PROJECTIONS)
        self._meanwhile = [meanwhile]

    def _write(self, *batch):
        while self._meanwhile:
            self._meanwhile.pop()()
        super()._write(*batch)


@pytest.fixture
def ledger(db):
    with closing(Ledger(open_store(db))) as ledger:
        yield ledger


@pytest.fixture
def idle(db, monkeypatch):
    """A site that projects only when it is read."""
    monkeypatch.setattr(Follower, "run", lambda self, stop: None)
    with serving(db) as site:
        site.league()
        assert played(site) == [0, 0]
        yield site


def played(site):
    return [row["played"] for row in site.get(f"{LEAGUE}/standings")["rows"]]


@on_both_stores
@pytest.mark.parametrize("rebuilding", [False, True])
def test_an_overtaken_batch_puts_back_no_older_rows(idle, ledger, db, rebuilding):
    match, newer = idle.match(), []

    def overtake():
        idle.report(match, "forfeit", team="home")
        assert played(idle) == [1, 1]
        newer.append(projected(db)["projected_matches"])
        if rebuilding:
            with pytest.raises(ZeroDivisionError):
                Overtaken(ledger, lambda: 1 / 0).rebuild()

    reached = Overtaken(ledger, overtake).catch_up(Depth.RESULTS)

    assert reached.position == ledger.store.head()
    assert [projected(db)["projected_matches"]] == newer


@on_both_stores
def test_a_batch_that_lands_in_fresh_tables_does_not_pass_for_the_whole_log(idle, ledger, db):
    def start_afresh():
        drop_projections(db)
        schema.prepare(ledger.store, PROJECTIONS)

    idle.report(idle.match(), "forfeit", team="home")

    with pytest.raises(Unavailable, match="catching up"):
        Overtaken(ledger, start_afresh).catch_up(Depth.RESULTS)

    assert played(idle) == [1, 1]


def test_results_are_followed_amid_a_long_round_of_plays(idle, ledger):
    follower, matches = Follower(ledger, PROJECTIONS), [idle.match(f"m{n}") for n in range(20)]
    for match in matches:
        play(idle, match, k=KICKOFF)
    follower.catch_up()
    for match in matches:
        play(idle, match, n=note("n"))
    noted = ledger.store.head()

    class Pauses(threading.Event):
        """A result comes in the second, after the first few plays, and the fourth is the last."""

        taken = 0

        def wait(self, seconds):
            self.taken += 1
            if self.taken == 2:
                idle.report(matches[-1], "concede", team="home")
            if self.taken == 4:
                self.set()
            return self.is_set()

    FOLLOW(follower, Pauses())

    assert follower.progress(Depth.PLAYS).position < noted
    assert follower.progress(Depth.RESULTS).position == ledger.store.head() > noted


@on_both_stores
def test_a_rebuild_mends_whatever_was_done_to_the_projections(idle, ledger, db):
    idle.report(idle.match(), "forfeit", team="home")
    assert played(idle) == [1, 1]
    sound = projected(db)
    with ledger.store.transaction() as transaction:
        transaction.execute("DELETE FROM projected_teams")
        transaction.execute("UPDATE projected_matches SET json = '{}'")
        transaction.execute("INSERT INTO projected_leagues (stream) VALUES ('never-was')")
        transaction.execute("UPDATE projected_versions SET version = 99")
        transaction.execute("UPDATE projected_position SET position = 9999")

    assert command("rebuild", "--db", db).returncode == 0

    assert projected(db) == sound
    assert Follower(ledger, PROJECTIONS).progress().position == ledger.store.head()


@on_postgres
def test_the_follower_follows_unasked_even_after_its_connections_were_ended(site, store):
    store.query(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity "
        "WHERE datname = current_database() AND pid != pg_backend_pid()"
    )
    site.league()
    eventually(lambda: metrics(site.http).get("tuomari_follower_lag") == 0)
