"""Events to stored bytes and back."""

from datetime import datetime

import pytest

from domain.events import EVENT_TYPES, Event, Record
from domain.match.events import Reported
from domain.play.events import GoalScored, Noted, ResultAwarded
from domain.values import Score
from ledger.chain import hashing
from ledger.mapper import now, row_of, seal, unseal
from ledger.store.database import StoreError

AT = "2026-05-01T17:00:00.000000Z"
MATCH = "spring/matches/m1"


def sealed(event, report="r1"):
    (stored,) = seal(MATCH, hashing.GENESIS, [Record(1, report, event)], AT)
    return row_of(stored)


def stored(topic, fields):
    body = f'{{"report":"r1","recorded_at":"{AT}","last":true,{fields}}}'
    return 1, topic, (hashing.GENESIS + body).encode()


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


def test_the_time_is_in_utc_and_always_of_one_length(monkeypatch):
    second = int(datetime.fromisoformat(AT).timestamp())
    for later, spelt in ((0, AT), (1_000_042_999, "2026-05-01T17:00:01.000042Z")):
        monkeypatch.setattr("time.time_ns", lambda later=later: second * 10**9 + later)
        assert now() == spelt


def test_an_event_comes_back_as_it_went_in():
    awarded = ResultAwarded(score=Score(home=2, away=0), reason='Örkit "cheated"\n')
    assert unseal(MATCH, [sealed(awarded)]).records == [Record(1, "r1", awarded)]


@pytest.mark.parametrize(
    ("count", "ends"), [(0, []), (2, []), (3, [3]), (4, [3, 4]), (6, [3, 4, 5]), (7, [3, 4, 5, 7])]
)
def test_only_whole_writes_come_back(count, ends):
    reports = ["a", None, "b", "b", "b", "b", "c"]
    records = [Record(seq, report, Noted(text="Rain.")) for seq, report in enumerate(reports, 1)]
    rows = []
    for write in (records[:3], records[3:4], records[4:5], records[5:]):
        rows += map(row_of, seal(MATCH, hashing.GENESIS, write, AT))

    writes = unseal(MATCH, rows[:count])

    whole = max(ends, default=0)
    assert (writes.records, writes.ends) == (records[:whole], ends)
    assert writes.hash == (hashing.split(rows[whole - 1][-1])[0] if whole else "")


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
    seq, topic, state = sealed(
        Reported(actor="t1", role="referee", digest="d", body={"text": "Rain."})
    )
    with pytest.raises(StoreError, match="Event 1 of spring/matches/m1 cannot be read"):
        unseal(MATCH, [(seq, topic, state.replace(sound, damaged))])


def test_an_older_schema_is_brought_up_to_today_s(whistle_lost):
    old = stored("whistle_lost/1", '"rule":null,"found_by":"home:7"')
    event = unseal(MATCH, [old]).records[0].event
    assert event == whistle_lost(found_by=("home:7",))


def test_an_event_may_take_neither_a_used_name_nor_a_field_of_the_envelope():
    with pytest.raises(TypeError, match="Two events are named goal_scored"):

        class Twin(Event, name="goal_scored"):
            pass

    with pytest.raises(TypeError, match="seq"):

        class Greedy(Event, name="greedy"):
            seq: int
