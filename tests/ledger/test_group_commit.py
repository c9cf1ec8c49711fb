import asyncio
import gc
import weakref
from contextlib import closing, suppress
from functools import partial

import pytest

from domain.errors import Unavailable
from domain.values import Actor
from ledger import match_writes
from ledger.chain.verify import verify_store
from ledger.group_commit import GroupCommit
from ledger.ledger import Ledger
from ledger.store.migrations import open_store
from ledger.store.tokens import Grant, Tokens
from ledger.streams import match_stream
from tests.plays import note
from tests.site import on_both_stores, plain_players

pytestmark = on_both_stores

BOSS = Actor("boss", "commissioner")
MATCHES = [match_stream("spring", f"m{number}") for number in range(4)]


class Desk:
    """A ledger with four matches under way, all cached, and the size of each commit."""

    def __init__(self, db):
        self.ledger = ledger = Ledger(open_store(db))
        ledger.found_league({"id": "spring", "name": "Spring", "ruleset": "live"}, BOSS)
        for team in ("orcs", "elves"):
            ledger.enter_team(
                "spring", {"id": team, "name": team, "players": plain_players()}, BOSS
            )
        for stream in MATCHES:
            self.kick_off(stream)
        self.tokens = Tokens(ledger.store)
        self.token = self.new_token()
        self.commits = []
        ledger.on_append.append(lambda writes: self.commits.append(len(writes)))

    def kick_off(self, stream):
        billing = {"id": stream.rpartition("/")[2], "home": "orcs", "away": "elves"}
        self.ledger.schedule_match("spring", billing, BOSS)
        self.ledger.report(stream, {"id": "k", "type": "kickoff", "team": "home"}, BOSS)
        return stream

    def new_token(self):
        return self.tokens.create(Grant(role="referee"))[0].id

    def together(self, *writes):
        """Whether each (stream, report, token) was appended."""

        async def send():
            with closing(GroupCommit(self.ledger)) as group:
                return await asyncio.gather(
                    *(
                        group.write(stream, plan(stream, raw), token)
                        for stream, raw, token in writes
                    )
                )

        return [answer is not None for answer in asyncio.run(send())]

    def reports(self, stream):
        return [entry.id for entry in self.ledger.read(stream).state.docket().entries]


def plan(stream, raw):
    return partial(match_writes.light_report, stream, raw, BOSS, None)


@pytest.fixture
def desk(db):
    desk = Desk(db)
    yield desk
    verify_store(desk.ledger.store)
    desk.ledger.close()


def test_reports_for_different_matches_share_one_commit(desk):
    assert all(desk.together(*((stream, note("n"), desk.token) for stream in MATCHES)))
    assert desk.commits == [4]
    assert [desk.reports(stream) for stream in MATCHES] == [["k", "n"]] * 4


def test_a_crowd_is_committed_in_even_groups_and_nobody_is_left_waiting(desk, monkeypatch):
    monkeypatch.setattr("ledger.group_commit._WORTH_A_COMMIT", 2)
    crowd = [desk.kick_off(match_stream("spring", f"crowd{number}")) for number in range(12)]
    desk.commits.clear()
    assert all(desk.together(*((stream, note("n"), desk.token) for stream in crowd)))
    assert desk.commits == [2, 6, 4]


def test_one_write_for_a_match_is_in_flight(desk):
    writes = [(MATCHES[0], note(name), desk.token) for name in ("a", "b")]
    assert desk.together(*writes) == [True, False]
    assert desk.reports(MATCHES[0]) == ["k", "a"]


def test_a_lost_race_costs_the_rest_of_the_group_nothing(desk, db):
    with closing(Ledger(open_store(db))) as other_node:
        other_node.report(MATCHES[1], note("first"), BOSS)
    writes = [(stream, note("n"), desk.token) for stream in MATCHES[:3]]
    assert desk.together(*writes) == [True, False, True]
    assert [desk.reports(stream)[-1] for stream in MATCHES[:3]] == ["n", "first", "n"]


def test_a_revoked_token_is_left_out_of_its_group(desk):
    revoked = desk.tokens.revoke(desk.new_token()).id
    writes = [(MATCHES[0], note("n"), revoked), (MATCHES[1], note("n"), desk.token)]
    assert desk.together(*writes) == [False, True]
    assert desk.reports(MATCHES[0]) == ["k"]


@pytest.mark.parametrize(
    "raw",
    [
        pytest.param({"id": "k", "type": "kickoff", "team": "home"}, id="a retry"),
        pytest.param({"id": "x", "type": "kickoff", "team": "home"}, id="a refusal"),
        pytest.param({"id": "x", "type": "concede", "team": "home"}, id="one that reads the teams"),
        pytest.param([note("n")], id="an array"),
    ],
)
def test_only_an_append_is_answered_from_the_cache(desk, raw):
    assert desk.together((MATCHES[0], raw, desk.token)) == [False]
    assert desk.commits == []


def test_a_failed_commit_leaves_nothing_in_memory(desk, monkeypatch):
    failures = []

    def fail(*_, **__):
        failure = Unavailable("The disk is full.")
        failures.append(weakref.ref(failure))
        raise failure

    monkeypatch.setattr(desk.ledger.store.recorder, "insert_events", fail)
    with suppress(Unavailable):
        desk.together((MATCHES[0], note("n"), desk.token))
    gc.collect()
    assert [failure() for failure in failures] == [None]
