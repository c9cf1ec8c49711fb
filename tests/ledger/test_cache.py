import tracemalloc
from contextlib import closing

import pytest

from benchmarks.matches import Ground, script
from cli.common import OPERATOR
from domain.structs import replace
from ledger.application import Ledger
from ledger.cache import StreamCache
from ledger.commands import league as leagues
from ledger.commands import match as matches
from ledger.commands import team as teams
from ledger.packing import packed
from ledger.store.migrations import open_store
from tests.site import on_both_stores


@pytest.fixture
def streams(db):
    """A match that is still to be played, and the same match once it is finished."""
    with closing(Ledger(open_store(db))) as ledger:
        ledger.write(leagues.found, {"id": "l", "name": "L", "ruleset": "live"}, OPERATOR)
        for team in ("a", "b"):
            ledger.write(teams.enter, "l", {"id": team, "name": team}, OPERATOR)
        ledger.write(matches.schedule, "l", {"id": "m", "home": "a", "away": "b"}, OPERATOR)
        moving = ledger.read("l/matches/m")
        ledger.write(
            matches.report, moving.id, {"id": "r", "type": "forfeit", "team": "home"}, OPERATOR
        )
        return moving, ledger.read(moving.id)


def test_reading_the_archive_pushes_out_no_match_under_way(streams):
    moving, finished = streams
    cache = StreamCache(moving_max=150_000, finished_max=150_000)
    cache.put("now", moving)
    for number in range(50):
        cache.put(f"old-{number}", finished)
    assert (cache.peek("now"), cache.peek("old-0"), cache.peek("old-49")) == (
        moving,
        None,
        finished,
    )


def test_an_older_state_never_replaces_a_newer_one(streams):
    moving, finished = streams
    cache = StreamCache()
    for stream in (moving, finished, moving):
        cache.put("m", stream)
    assert cache.peek("m") is finished


def test_a_match_longer_than_the_cache_is_kept_all_the_same(streams):
    cache, long = StreamCache(moving_max=100), replace(streams[0], version=5_000)
    cache.put("m", long)
    assert cache.peek("m") is long


@on_both_stores
@pytest.mark.parametrize("cache", ["cold", "warm", "behind", "forked", "ahead"])
def test_the_repository_gives_what_the_store_has_whatever_the_cache_holds(db, streams, cache):
    behind, now = streams
    held = {
        "warm": now,
        "behind": behind,
        "forked": replace(behind, version=now.version, hash="f" * 64),
        "ahead": replace(behind, version=99),
    }
    with closing(Ledger(open_store(db))) as ledger:
        if cache != "cold":
            ledger.repository.cache.put(now.id, held[cache])
        got = ledger.repository.get(now.id)
        assert (got.version, got.hash, got.used) == (now.version, now.hash, now.used)
        assert got.state.game.view() == now.state.game.view()
        assert ledger.repository.get(now.id) is got
        assert (now.id in ledger.repository, "l/matches/x" in ledger.repository) == (True, False)


@on_both_stores
def test_no_refusal_comes_from_a_cached_history_that_the_store_has_lost(db, streams):
    with closing(Ledger(open_store(db))) as ledger:
        ledger.write(matches.schedule, "l", {"id": "n", "home": "a", "away": "b"}, OPERATOR)
        lost = replace(ledger.read("l/matches/n"), state=streams[1].state, hash="f" * 64)
        ledger.repository.cache.discard(lost.id)
        ledger.repository.cache.put(lost.id, lost)
        forfeit = {"id": "r", "type": "forfeit", "team": "away"}
        assert ledger.write(matches.report, lost.id, forfeit, OPERATOR).created


def test_a_packed_log_reads_as_it_was_in_a_fraction_of_the_memory(db):
    with closing(Ground(db)) as ground:
        name = ground.match(played := script(0, rounds_per_half=4), 30)
        for report in played.reports[30:]:
            ground.enter(name, [report])
        cached = ground.ledger.read(name)
        tracemalloc.start()
        plain = ground.ledger.repository.get(name, version=cached.version).state
        whole = tracemalloc.get_traced_memory()[0]
        lean = packed(plain)
        del plain
        left = tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        stored = ground.ledger.repository.get(name, version=cached.version).state
    assert cached.state.log == lean.log == stored.log
    assert left < whole / 3
