from contextlib import closing

from cli.common import OPERATOR
from ledger.application import Ledger
from ledger.cache import StreamCache
from ledger.commands import league as leagues
from ledger.commands import match as matches
from ledger.commands import team as teams
from ledger.store.migrations import open_store
from projections.catalogue import Readers
from tests.plays import note

MATCH = "l/matches/m"


def test_cold_streams_do_not_push_out_a_cached_one_that_is_behind(db, monkeypatch):
    with closing(Ledger(open_store(db))) as writer, closing(Ledger(open_store(db))) as reader:
        writer.write(leagues.found, {"id": "l", "name": "L", "ruleset": "live"}, OPERATOR)
        for team in "abcdef":
            writer.write(teams.enter, "l", {"id": team, "name": team}, OPERATOR)
        writer.write(matches.schedule, "l", {"id": "m", "home": "a", "away": "b"}, OPERATOR)
        reader.repository.cache = StreamCache(moving_max=45_000)
        reader.read(MATCH)
        writer.write(matches.report, MATCH, note("n"), OPERATOR)
        read_whole, select = [], reader.recorder.select_events

        def watched(originator_id, gt, **bounds):
            read_whole.extend([originator_id] * (gt is None))
            return select(originator_id, gt=gt, **bounds)

        monkeypatch.setattr(reader.recorder, "select_events", watched)

        assert Readers(reader).follower.catch_up().position == writer.store.head()

        assert read_whole == ["l", *(f"l/teams/{team}" for team in "abcdef")]


def test_a_rebuild_leaves_the_cache_as_it_found_it(site, db):
    league = site.league().rpartition("/")[2]
    site.match()
    with closing(Ledger(open_store(db))) as ledger:
        held = ledger.read(league)
        assert Readers(ledger).follower.rebuild() == 4
        assert (
            ledger.repository.cache.peek(league),
            ledger.repository.cache.peek(f"{league}/matches/m1"),
        ) == (
            held,
            None,
        )
