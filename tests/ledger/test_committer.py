"""Group commit, and what a command may rely on."""

import gc
import threading
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest

from domain.errors import Refusal, Unauthorized, Unavailable
from ledger.application import Ledger
from ledger.chain.verify import verify_store
from ledger.commands import league as leagues
from ledger.commands import match as matches
from ledger.commands import team as teams
from ledger.store.migrations import open_store
from ledger.store.tokens import Grant, Tokens
from ledger.streams import match_stream
from projections.catalogue import attach_readers
from tests.ledger.filled import BOSS
from tests.operating import eventually
from tests.plays import KICKOFF, note
from tests.site import on_both_stores, plain_players

pytestmark = on_both_stores

MATCHES = [match_stream("spring", f"m{number}") for number in range(4)]


class Hall:
    """A ledger with four matches under way, all cached, and the streams of each commit."""

    def __init__(self, db):
        self.ledger = ledger = Ledger(open_store(db))
        attach_readers(ledger)
        ledger.write(leagues.found, {"id": "spring", "name": "Spring", "ruleset": "live"}, BOSS)
        for team in ("orcs", "elves"):
            body = {"id": team, "name": team, "players": plain_players()}
            ledger.write(teams.enter, "spring", body, BOSS)
        for stream in MATCHES:
            ledger.write(matches.report, self.schedule(stream), {"id": "k", **KICKOFF}, BOSS)
        self.commits = []
        ledger.committer.on_commit.append(
            lambda saved, _: self.commits.append({each.originator_id for each in saved})
        )

    def schedule(self, stream):
        billing = {"id": stream.rpartition("/")[2], "home": "orcs", "away": "elves"}
        self.ledger.write(matches.schedule, "spring", billing, BOSS)
        return stream

    def together(self, *commands):
        """What each gives or raises, when all arrive in this order during an earlier commit."""
        busy, go = threading.Event(), threading.Event()
        listeners = self.ledger.committer.on_commit
        listeners.append(lambda *_: (busy.set(), go.wait()))
        with ThreadPoolExecutor(len(commands) + 1) as pool:
            pool.submit(self.ledger.write, reporting(MATCHES[-1], note("earlier")))
            busy.wait()
            self.commits.clear()
            writes = []
            for command in commands:
                writes.append(pool.submit(self.ledger.write, command))
                eventually(lambda: self.ledger.committer._decided.qsize() == len(writes))
            go.set()
        return [write.exception() or write.result() for write in writes]

    def reports(self, stream):
        return [entry.id for entry in self.ledger.read(stream).state.docket().entries]


def reporting(stream, raw, token=None):
    def command(draft):
        draft.token = token
        return matches.report(draft, stream, raw, BOSS)

    return command


def renaming(name):
    body = {"id": name, "reason": "A new sponsor.", "name": name}
    return lambda draft: teams.amend(draft, "spring", "orcs", body, BOSS)


@pytest.fixture
def hall(db):
    hall = Hall(db)
    yield hall
    verify_store(hall.ledger.store)
    hall.ledger.close()


@pytest.fixture
def other_node(db):
    with closing(Ledger(open_store(db))) as ledger:
        attach_readers(ledger)
        yield ledger


def test_writes_of_any_kind_and_size_share_one_commit(hall):
    classic = {"id": "felt", "name": "Felt", "ruleset": "classic"}
    answers = hall.together(
        reporting(MATCHES[0], note("n")),
        reporting(MATCHES[1], [note(f"n{number}") for number in range(300)]),
        renaming("Renamed"),
        lambda draft: leagues.found(draft, classic, BOSS),
    )
    assert [answer.created for answer in answers] == [True] * 4
    assert hall.commits == [{*MATCHES[:2], "spring/teams/orcs", "felt"}]


def test_a_lost_race_is_judged_again_and_costs_the_rest_of_its_group_nothing(hall, other_node):
    other_node.write(reporting(MATCHES[1], note("first")))
    hall.together(*(reporting(stream, note("n")) for stream in MATCHES[:3]))
    assert hall.commits == [{MATCHES[0], MATCHES[2]}, {MATCHES[1]}]
    assert hall.reports(MATCHES[1]) == ["k", "first", "n"]


def test_a_revoked_token_is_left_out_of_its_group(hall):
    tokens = Tokens(hall.ledger.store)
    good, bad = (tokens.create(Grant(role="referee"))[0].id for _ in range(2))
    tokens.revoke(bad)
    refused, unexplained, taken = hall.together(
        reporting(MATCHES[0], note("n"), bad),
        reporting(MATCHES[1], {"id": "again", **KICKOFF}, bad),
        reporting(MATCHES[2], note("n"), good),
    )
    assert (type(refused), type(unexplained), taken.created) == (Unauthorized, Unauthorized, True)
    assert hall.commits == [{MATCHES[2]}]


def test_a_refusal_in_a_group_is_its_sender_s_alone(hall):
    refused, taken = hall.together(
        reporting(MATCHES[0], {"id": "again", **KICKOFF}), reporting(MATCHES[1], note("n"))
    )
    assert (type(refused), taken.created) == (Refusal, True)


def test_a_write_that_read_what_another_of_its_group_writes_follows_it(hall):
    match = hall.schedule(match_stream("spring", "next"))
    slower = {"id": "a1", "reason": "Short of time.", "settings": {"rounds_per_half": 3}}
    hall.together(
        lambda draft: leagues.amend(draft, "spring", slower, BOSS),
        reporting(match, {"id": "k", **KICKOFF}),
    )
    assert hall.ledger.read(match).state.fixed.settings["rounds_per_half"] == 3


def test_a_stream_that_is_only_read_is_not_taken_from_a_stale_cache(hall, other_node):
    withdrawal = {"id": "w", "team": "orcs", "reason": "No bus.", "matches": "forfeit"}
    other_node.write(leagues.withdraw_team, "spring", withdrawal, BOSS)
    with pytest.raises(Refusal, match="withdrawn"):
        hall.schedule(match_stream("spring", "next"))


def test_a_dry_run_goes_by_the_store_and_saves_nothing(hall, other_node):
    other_node.write(reporting(MATCHES[0], note("first")))
    tried = hall.ledger.write(matches.report, MATCHES[0], note("n"), BOSS, dry_run=True)
    assert tried.events[0].originator_version == other_node.read(MATCHES[0]).version + 1
    assert (tried.created, hall.commits) == (False, [])


def test_a_dry_run_stays_one_when_its_command_calls_another(hall):
    def preview(draft):
        draft.dry_run = True
        return matches.report(draft, MATCHES[0], note("n"), BOSS)

    assert (hall.ledger.write(preview).created, hall.commits) == (False, [])


def test_a_slow_command_holds_up_no_other_match(hall):
    deciding, go = threading.Event(), threading.Event()

    def slow(draft):
        draft.match(MATCHES[0])
        deciding.set()
        go.wait()

    with ThreadPoolExecutor() as pool:
        pool.submit(hall.ledger.write, slow)
        deciding.wait()
        try:
            assert pool.submit(hall.ledger.write, reporting(MATCHES[1], note("n"))).result(30)
        finally:
            go.set()


def test_writes_to_one_match_take_turns_and_each_is_decided_once(hall):
    decided = []

    def counted(name):
        def command(draft):
            answer = reporting(MATCHES[0], note(name))(draft)
            decided.append(name)
            return answer

        return command

    names = [f"n{number}" for number in range(40)]
    for write in [hall.ledger.committer.submit(counted(name)) for name in names]:
        assert write.result().created
    assert sorted(decided) == sorted(names)
    assert hall.reports(MATCHES[0]) == ["k", *decided]


def test_a_failed_commit_leaves_nothing_in_memory_or_in_the_cache(hall, monkeypatch):
    failures = []

    def fail(*_, **__):
        failure = Unavailable("The disk is full.")
        failures.append(weakref.ref(failure))
        raise failure

    cached = hall.ledger.read(MATCHES[0])
    monkeypatch.setattr(hall.ledger.store.recorder, "insert_events", fail)
    with suppress(Unavailable):
        hall.ledger.write(reporting(MATCHES[0], note("n")))
    eventually(lambda: gc.collect() >= 0 and [failure() for failure in failures] == [None])
    assert hall.ledger.repository.cache.peek(MATCHES[0]) is cached


class Panic(BaseException):
    """As a library written in Rust raises it."""


def test_a_command_that_panics_is_answered_and_ends_its_turn(hall):
    def panicking(draft):
        draft.match(MATCHES[0])
        raise Panic

    submit = hall.ledger.committer.submit
    assert isinstance(submit(panicking).exception(10), Panic)
    assert submit(reporting(MATCHES[0], note("n"))).result(10).created


def test_a_listener_that_fails_takes_nothing_from_a_stored_write_or_other_listeners(hall):
    hall.ledger.committer.on_commit.insert(0, lambda *_: 1 / 0)
    assert hall.ledger.write(reporting(MATCHES[0], note("n"))).created
    assert hall.commits == [{MATCHES[0]}]


def test_a_line_of_writes_does_not_wait_for_a_failing_store_one_after_another(hall, monkeypatch):
    committer, tries, in_line = hall.ledger.committer, [], threading.Event()

    def locked(*_, **__):
        tries.append(in_line.wait())
        raise Unavailable("The store is locked.")

    monkeypatch.setattr(hall.ledger.store.recorder, "insert_events", locked)
    writes = [committer.submit(reporting(MATCHES[0], note(f"n{nth}"))) for nth in range(5)]
    eventually(lambda: len(committer._turns._lines.get(MATCHES[0], ())) == len(writes))
    in_line.set()
    assert ({type(write.exception(10)) for write in writes}, tries) == ({Unavailable}, [True])
    monkeypatch.undo()
    assert committer.submit(reporting(MATCHES[0], note("n0"))).result(10).created


def test_closing_ends_the_commit_under_way_and_answers_every_other_write(hall):
    committer, busy = hall.ledger.committer, threading.Event()
    committer.on_commit.append(lambda *_: (busy.set(), eventually(lambda: committer._closed)))
    under_way = committer.submit(reporting(MATCHES[0], note("n")))
    busy.wait()
    others = [committer.submit(reporting(stream, note("m"))) for stream in MATCHES[:2]]
    committer.close()
    others.append(committer.submit(reporting(MATCHES[2], note("m"))))
    assert under_way.result(0).created
    assert {type(write.exception(0)) for write in others} == {Unavailable}


def scheduling_rats(hall):
    hall.ledger.write(teams.enter, "spring", {"id": "rats", "name": "Rats"}, BOSS)
    billing = {"id": "next", "home": "orcs", "away": "rats"}
    return lambda draft: matches.schedule(draft, "spring", billing, BOSS)


def test_a_team_is_not_removed_from_under_a_match_that_is_scheduled_meanwhile(hall):
    removal = {"id": "r", "reason": "Entered twice."}
    scheduled, removed = hall.together(
        scheduling_rats(hall),
        lambda draft: leagues.remove_team(draft, "spring", "rats", removal, BOSS),
    )
    assert (scheduled.created, type(removed)) == (True, Refusal)


def test_a_withdrawal_forfeits_a_match_that_is_scheduled_meanwhile(hall):
    withdrawal = {"id": "w", "team": "rats", "reason": "No bus.", "matches": "forfeit"}
    hall.together(
        scheduling_rats(hall),
        lambda draft: leagues.withdraw_team(draft, "spring", withdrawal, BOSS),
    )
    assert hall.ledger.read(match_stream("spring", "next")).state.game.ending.gave_up == ("away",)
