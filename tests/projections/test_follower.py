from contextlib import closing

from cli.common import OPERATOR
from ledger.cache import StreamCache
from ledger.ledger import Ledger
from ledger.store.migrations import open_store
from projections.follower import Follower
from tests.plays import note

MATCH = "l/matches/m"


def test_cold_streams_do_not_push_out_a_cached_one_that_is_behind(db, monkeypatch):
    with closing(Ledger(open_store(db))) as writer, closing(Ledger(open_store(db))) as reader:
        writer.found_league({"id": "l", "name": "L", "ruleset": "live"}, OPERATOR)
        for team in "abcdef":
            writer.enter_team("l", {"id": team, "name": team}, OPERATOR)
        writer.schedule_match("l", {"id": "m", "home": "a", "away": "b"}, OPERATOR)
        reader.cache = StreamCache(moving_max=60)
        reader.read(MATCH)
        writer.report(MATCH, note("n"), OPERATOR)
        read_whole, events = [], reader.store.events
        monkeypatch.setattr(reader.store, "events", lambda s: read_whole.append(s) or events(s))

        assert Follower(reader).catch_up().position == writer.store.head()

        assert read_whole == ["l", *(f"l/teams/{team}" for team in "abcdef")]


def test_a_rebuild_leaves_the_cache_as_it_found_it(site, db):
    league = site.league().rpartition("/")[2]
    site.match()
    with closing(Ledger(open_store(db))) as ledger:
        held = ledger.read(league)
        assert Follower(ledger).rebuild() == 4
        assert (ledger.cache.peek(league), ledger.cache.peek(f"{league}/matches/m1")) == (
            held,
            None,
        )
