from contextlib import closing

import pytest

from cli.common import OPERATOR
from domain.structs import replace
from ledger.cache import StreamCache
from ledger.ledger import Ledger
from ledger.store.migrations import open_store
from tests.site import on_both_stores


@pytest.fixture
def streams(db):
    """A match that is still to be played, and the same match once it is finished."""
    with closing(Ledger(open_store(db))) as ledger:
        ledger.found_league({"id": "l", "name": "L", "ruleset": "live"}, OPERATOR)
        for team in ("a", "b"):
            ledger.enter_team("l", {"id": team, "name": team}, OPERATOR)
        ledger.schedule_match("l", {"id": "m", "home": "a", "away": "b"}, OPERATOR)
        moving = ledger.read("l/matches/m")
        ledger.report(moving.id, {"id": "r", "type": "forfeit", "team": "home"}, OPERATOR)
        return moving, ledger.read(moving.id)


def test_reading_the_archive_pushes_out_no_match_under_way(streams):
    moving, finished = streams
    cache = StreamCache(moving_max=100, finished_max=100)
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
def test_a_cached_stream_is_current_only_if_the_store_ends_it_with_the_same_hash(db, streams):
    with closing(Ledger(open_store(db))) as ledger:
        league, a, b = (ledger.read(name) for name in ("l", "l/teams/a", "l/teams/b"))
        behind, forked, ahead = streams[0], replace(a, hash="f" * 64), replace(b, version=99)
        ledger.cache = StreamCache()
        for stream in (league, behind, forked, ahead):
            ledger.cache.put(stream.id, stream)
        assert ledger.load_cached(["l", behind.id, a.id, b.id, "unknown"]) == {"l": league}
