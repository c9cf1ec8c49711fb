"""Events to stored bytes and back."""

from dataclasses import replace
from datetime import UTC, datetime

import pytest
from eventsourcing.persistence import StoredEvent

from domain.events import EVENT_TYPES, Event, Record
from domain.match.events import Reported
from domain.play.events import GoalScored, Noted, ResultAwarded
from domain.values import Score
from ledger.chain import hashing
from ledger.clock import now
from ledger.mapper import EventMapper
from ledger.store.database import StoreError

AT = "2026-05-01T17:00:00.000000Z"
MATCH = "spring/matches/m1"
MAPPER = EventMapper()


def sealed(event, report="r1"):
    (envelope,) = MAPPER.chained(MATCH, hashing.GENESIS, [Record(1, report, event)])
    return MAPPER.to_stored_event(envelope)


def stored(topic, fields):
    body = f'{{"report":"r1","recorded_at":"{AT}","last":true,{fields}}}'
    return StoredEvent(MATCH, 1, topic, (hashing.GENESIS + body).encode())


@pytest.fixture
def whistle_lost():
    class WhistleLost(Event, name="whistle_lost", schema=2):
        found_by: tuple[str, ...]

        @classmethod
        def upcast(cls, fields, schema):
            assert (schema, fields.keys()) == (1, {"rule", "found_by"})
            return fields | {"found_by": [fields["found_by"]]}

    yield WhistleLost
    del EVENT_TYPES["whistle_lost"]


def test_the_time_is_in_utc_and_always_of_one_length():
    before, spelt, after = datetime.now(UTC), now(), datetime.now(UTC)
    assert before <= datetime.fromisoformat(spelt) <= after
    assert (len(spelt), spelt[-1]) == (len(AT), "Z")


def test_a_write_comes_back_as_it_went_in_with_its_last_event_marked():
    awarded = ResultAwarded(score=Score(home=2, away=0), reason='Örkit "cheated"\n')
    records = [Record(1, "r1", awarded), Record(2, None, Noted(text="Rain."))]
    write = MAPPER.chained(MATCH, hashing.GENESIS, records)
    assert [MAPPER.to_domain_event(MAPPER.to_stored_event(each)) for each in write] == write
    assert [(each.report, each.last) for each in write] == [("r1", False), (None, True)]


def test_an_event_that_could_not_be_read_again_is_never_sealed():
    with pytest.raises(ValueError, match="team"):
        sealed(GoalScored(player="home:7", team="visitors"))
    with pytest.raises(ValueError, match="cannot begin"):
        sealed(GoalScored(player="home:7", team="home"), report='r"1')


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        (b',"role":"referee"', b""),
        (b'"referee"', b"7"),
        (b'"rule"', b'"rulx"'),
        (b'"report"', b'"repork"'),
        (b'"recorded_at"', b'"recorded_ax"'),
        (b'"last":true', b'"last":trux'),
        (b'"Rain."}}', b'"Rai'),
        pytest.param(b'"Rain."', b"[" * 50_000 + b"]" * 50_000, id="nested"),
    ],
)
def test_a_damaged_event_is_named_and_never_misread(sound, damaged):
    event = sealed(Reported(actor="t1", role="referee", digest="d", body={"text": "Rain."}))
    with pytest.raises(StoreError, match="Event 1 of spring/matches/m1 cannot be read"):
        MAPPER.to_domain_event(replace(event, state=event.state.replace(sound, damaged)))


def test_an_older_schema_is_brought_up_to_today_s(whistle_lost):
    old = stored("whistle_lost/1", '"rule":null,"found_by":"home:7"')
    event = MAPPER.to_domain_event(old).event
    assert event == whistle_lost(found_by=("home:7",))


def test_an_event_may_take_neither_a_used_name_nor_a_field_of_the_envelope():
    with pytest.raises(TypeError, match="Two events are named goal_scored"):

        class Twin(Event, name="goal_scored"):
            pass

    with pytest.raises(TypeError, match="seq"):

        class Greedy(Event, name="greedy"):
            seq: int
