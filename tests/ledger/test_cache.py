from contextlib import closing

import pytest

from cli.common import OPERATOR
from domain.structs import replace
from ledger.cache import StreamCache
from ledger.ledger import Ledger
from ledger.migrations import open_store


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
