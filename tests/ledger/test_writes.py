"""What the ledger promises on either database."""

import hashlib
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from threading import Barrier

import pytest
from eventsourcing.persistence import IntegrityError, StoredEvent

from domain.errors import IdTaken, NotFound, Refusal, Stale, UnknownPosition
from domain.values import Actor
from ledger.application import Ledger
from ledger.chain import hashing
from ledger.chain.verify import verify_store
from ledger.commands import match as matches
from ledger.commands import panel
from ledger.store.database import EVENT_COLUMNS, StoreError
from ledger.store.migrations import is_postgres, open_store
from tests.ledger.filled import BOSS, MATCH, kicked_off
from tests.plays import END, KICKOFF, NOTE, goal, kill, strike, with_ids
from tests.site import on_both_stores

pytestmark = on_both_stores

THREADS = 6


@pytest.fixture
def nodes(db):
    """Two ledgers over one store, each with a cache of its own."""
    with ExitStack() as stack:
        first, second = (stack.enter_context(closing(Ledger(open_store(db)))) for _ in range(2))
        kicked_off(first)
        second.read(MATCH)
        yield first, second


@pytest.fixture
def ledger(nodes):
    return nodes[0]


def rows(ledger):
    return [row for page in ledger.store.stored_rows(ledger.store.head()) for row in page]


def reports(ledger):
    return [entry.id for entry in ledger.read(MATCH).state.docket().entries]


def append_by_hand(ledger, name, seqs, topic="noted/1"):
    """Notes with sound hashes, put past the ledger straight into the store."""
    body = b'{"report":"k1","recorded_at":"today","last":true,"text":"Hello"}'
    previous, events = ledger.repository.get_or_new(name).hash, []
    for seq in seqs:
        previous = hashing.link(previous, name, seq, topic, body)
        events.append(StoredEvent(name, seq, topic, previous.encode() + body))
    ledger.recorder.insert_events(events)


def race(nodes, work):
    """What `work(ledger, number)` gives or raises in each of several threads."""
    barrier = Barrier(THREADS)

    def run(number):
        barrier.wait()
        return work(nodes[number % 2], number)

    with ThreadPoolExecutor(THREADS) as pool:
        runs = [pool.submit(run, number) for number in range(THREADS)]
    return [each.exception() or each.result() for each in runs]


def test_the_database_itself_refuses_to_change_or_delete_an_event(ledger, db):
    before, columns = rows(ledger), ", ".join(EVENT_COLUMNS)
    again = f"INTO ledger_events ({columns}) SELECT {columns} FROM ledger_events WHERE true"
    statements = [
        "UPDATE ledger_events SET topic = 'noted/1'",
        f"DELETE FROM ledger_events WHERE {ledger.store.position} = {ledger.store.head()}",
        "DELETE FROM ledger_events",
        f"INSERT {again} ON CONFLICT (originator_id, originator_version) DO UPDATE SET topic = ''",
    ]
    over_a_position = f"REPLACE INTO ledger_events (rowid, {columns}) VALUES (1, 'x', 1, '', '')"
    own = ["TRUNCATE ledger_events"] if is_postgres(db) else [f"REPLACE {again}", over_a_position]
    for statement in (*statements, *own):
        with pytest.raises(IntegrityError, match="append-only"), ledger.store.transaction() as sql:
            sql.execute(statement)
    assert rows(ledger) == before


def test_the_database_takes_only_the_next_version_of_a_stream(ledger):
    before, version = rows(ledger), ledger.read(MATCH).version
    for stream, seqs in [
        (MATCH, [version]),
        (MATCH, [version + 2]),
        (MATCH, [version + 1, version + 3]),
        ("autumn", [0]),
        ("autumn", [2]),
    ]:
        with pytest.raises(IntegrityError):
            append_by_hand(ledger, stream, seqs)
    assert rows(ledger) == before
    append_by_hand(ledger, MATCH, [version + 1, version + 2])
    assert ledger.read(MATCH).version == version + 2


def test_each_stream_is_a_chain_of_hashes(ledger):
    answer = ledger.write(
        matches.report, MATCH, with_ids(b1=kill(), end={"type": "concede", "team": "away"}), BOSS
    )
    heads = {}
    for _, stream, seq, topic, state in rows(ledger):
        linked = f"{heads.get(stream, '0' * 64)}\n{stream}\n{seq}\n{topic}\n".encode() + state[64:]
        heads[stream] = hashlib.sha256(linked).hexdigest()
        assert state[:64].decode() == heads[stream]
    assert len(heads) == 4
    assert answer.events[-1].state.startswith(heads[MATCH].encode())


def test_a_retry_gets_the_first_answer_on_any_node_even_once_struck(nodes):
    first, second = nodes
    [report] = with_ids(b1=kill())
    answer = first.write(matches.report, MATCH, report, BOSS)
    first.write(
        panel.correct, MATCH, {"id": "c1", "reason": "No.", "changes": [strike("b1")]}, BOSS
    )
    before = rows(first)
    for node in nodes:
        assert node.write(matches.report, MATCH, report, Actor("other", "referee")) == (
            answer.events,
            False,
        )
    with pytest.raises(IdTaken):
        second.write(matches.report, MATCH, report | {"override": "Why not."}, BOSS)
    assert rows(first) == before


def test_an_array_is_stored_whole_or_not_at_all(ledger):
    before = rows(ledger)
    with pytest.raises(Refusal) as refusal:
        ledger.write(matches.report, MATCH, with_ids(b1=kill(), e1=END, g2=goal("away:2")), BOSS)
    assert refusal.value.facts["report"] == "g2"
    with pytest.raises(IdTaken):
        ledger.write(matches.report, MATCH, [*with_ids(e1=END), *with_ids(e1=NOTE)], BOSS)
    assert (rows(ledger), reports(ledger)) == (before, ["k1"])


def test_an_array_skips_what_is_stored_and_appends_the_rest(ledger):
    array = [*with_ids(k1=KICKOFF, n1=NOTE, e1=END), *with_ids(n1=NOTE)]
    answer = ledger.write(matches.report, MATCH, array, BOSS)
    assert (answer.created, reports(ledger)) == (True, ["k1", "n1", "e1"])
    assert ledger.write(matches.report, MATCH, array, BOSS) == (answer.events, False)


def test_expect_and_refusals_go_by_the_store_and_not_by_a_stale_cache(nodes):
    first, second = nodes
    version = second.read(MATCH).version
    first.write(matches.report, MATCH, with_ids(g1=goal("home:1")), BOSS, expect=version)
    with pytest.raises(Stale):
        second.write(matches.report, MATCH, with_ids(n1=NOTE), BOSS, expect=version)
    second.write(matches.report, MATCH, with_ids(k2=KICKOFF), BOSS)
    assert reports(first) == ["k1", "g1", "k2"]


def test_a_version_inside_a_write_rounds_down_to_the_write_before(ledger):
    before = ledger.read(MATCH)
    ledger.write(matches.report, MATCH, with_ids(b1=kill(), g1=goal("home:1")), BOSS)
    after = ledger.read(MATCH)
    ledger.write(matches.report, MATCH, with_ids(k2=KICKOFF), BOSS)
    for at in range(before.version, after.version + 2):
        expected, seen = after if at >= after.version else before, ledger.read(MATCH, at)
        assert (seen.version, seen.hash) == (expected.version, expected.hash)
        assert seen.state.game.view() == expected.state.game.view()
    with pytest.raises(UnknownPosition):
        ledger.read(MATCH, 1_000)
    with pytest.raises(NotFound):
        ledger.read(MATCH, 0)


def test_text_comes_back_as_it_went_in(nodes):
    first, second = nodes
    text = 'Örkit 👩‍🔧 \u2028 \\ " \' %s ? {"_type_": "uuid_hex", "_data_": "x"}\r\n'
    first.write(matches.report, MATCH, with_ids(n1=NOTE | {"text": text}), BOSS)
    assert second.read(MATCH).state.docket()["n1"].body["text"] == text


def test_an_event_of_a_newer_release_is_refused_and_not_misread(ledger):
    append_by_hand(ledger, MATCH, [ledger.read(MATCH).version + 1], "noted/2")
    with pytest.raises(StoreError, match="newer release"):
        ledger.read(MATCH)


def test_racing_writers_each_get_every_report_stored_once_and_in_their_order(nodes):
    def send(ledger, number):
        ids = [f"n{number}-{nth}" for nth in range(8)]
        assert all(
            ledger.write(matches.report, MATCH, {"id": id, **NOTE}, BOSS).created for id in ids
        )
        return ids

    sent = race(nodes, send)
    stored = reports(nodes[0])
    assert len(stored) == 1 + THREADS * 8
    assert [[id for id in stored if id in ids] for ids in sent] == sent
    assert verify_store(nodes[0].store).events == len(rows(nodes[0]))


def test_of_racing_copies_of_a_report_one_is_stored_and_all_get_its_answer(nodes):
    answers = race(
        nodes, lambda ledger, _: ledger.write(matches.report, MATCH, with_ids(b1=kill()), BOSS)
    )
    assert sum(answer.created for answer in answers) == 1
    assert all(answer.events == answers[0].events for answer in answers)


@pytest.mark.parametrize("guard", ["expect", "round"])
def test_of_racing_ends_of_one_round_one_is_taken(nodes, guard):
    def end(ledger, number):
        if guard == "expect":
            return ledger.write(
                matches.report, MATCH, END | {"id": f"e{number}"}, BOSS, expect=version
            )
        return ledger.write(
            matches.report, MATCH, END | {"id": f"e{number}", "half": 1, "round": 1}, BOSS
        )

    version = nodes[0].read(MATCH).version
    refused = Stale if guard == "expect" else Refusal
    assert sum(isinstance(result, refused) for result in race(nodes, end)) == THREADS - 1
    assert nodes[1].read(MATCH).state.game.position.round == 2
