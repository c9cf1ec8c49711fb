"""Events hold facts: our sentences may be reworded, and those of format 1 yield their ids."""

import ast
import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path
from string import Formatter

import pytest

import domain
from domain import format_1_prose
from domain.events import EVENT_TYPES, Record, Worded
from domain.league import competition  # noqa: F401 (it enters its sentence)
from domain.match.aggregate import fold
from domain.match.corrections import correct
from domain.match.events import SheetsFixed, Voided
from domain.match.reporting import schedule, take
from domain.messages import _
from domain.play.events import RuleSetAside
from domain.play.game import parse_report
from domain.structs import from_json, replace
from domain.values import SIDES, Actor
from domain.wording import SENTENCES, Wording
from tests.domain.classic.match import sheet
from tests.released.stores import HERE, restore

BOSS = Actor("boss", "commissioner")
RELEASED = [format_1_prose.OBJECTIONS, format_1_prose.CORRECTIONS, format_1_prose.ADJUSTMENTS]
SAMPLES = {"": "pro", "d": 12, "id": "away:3", "name": "home:7", "square": (-1, 7)}
SAMPLES |= {"words": "sure_feet", "title": "sure_feet"}
RETHINK = {"op": "insert", "after": None, "with": {"id": "first", "type": "note", "text": "Hm."}}

# In each, the last report is set aside on grounds that the second one decides.
PLAYED = {
    "live": [
        {"type": "kickoff", "team": "home"},
        {"type": "card", "player": "home:1", "colour": "yellow"},
        {"type": "end_round"},
        {"type": "fall", "player": "away:2", "half": 1, "round": 1},
        {"type": "leap", "player": "home:1", "override": "Nobody noticed."},
    ],
    "classic": [
        {"type": "kickoff", "team": "away"},
        {"type": "injury", "victim": "home:1", "called": "knocked_out"},
        {"type": "ball", "player": "home:1", "override": "Nobody noticed."},
    ],
}
OTHERWISE = {"live": {"colour": "red"}, "classic": {"called": "badly_hurt"}}


def slots(sentence):
    return {slot: style for _, slot, style, _ in Formatter().parse(sentence) if slot}


def upcast(kind, fields):
    return from_json(kind, kind.upcast(fields, 1) if kind.schema_number > 1 else fields)


def played(ruleset):
    scheduled = schedule(ruleset, {"id": "m", "home": "orcs", "away": "elves"}, BOSS)
    fixed = SheetsFixed(settings={}, sheets={side: sheet(side, {}, 3) for side in SIDES})
    if ruleset == "live":
        for side, theirs in fixed.sheets.items():
            named = [{"number": n, "name": f"Old ({side}:9)\nBones"} for n in (1, 2, 3)]
            lines = [replace(theirs.lines[0], player=player) for player in named]
            fixed.sheets[side] = replace(theirs, lines=tuple(lines))
    match = fold(None, [Record(1, "m", scheduled)])
    for index, fields in enumerate(PLAYED[ruleset]):
        body = {"id": f"r{index}", **fields}
        report = parse_report(match.ruleset, body)
        match = fold(match, take(match, report, body, BOSS, lambda: fixed))
    return match


def as_format_1(match):
    def older(event):
        if not isinstance(event, Worded):
            return event
        return upcast(type(event), event.as_json(without={"wording"}))

    return fold(None, [replace(record, event=older(record.event)) for record in match.log])


def voided_by(match, *changes):
    """Raises `Conflicts` if there are any."""
    raw = {"id": "rethought", "reason": "On film.", "changes": changes}
    fixed = SheetsFixed(settings={}, sheets={side: sheet(side, {}, 0) for side in SIDES})
    events = [record.event for record in correct(match, raw, BOSS, lambda: fixed)]
    seqs = [seq for event in events if isinstance(event, Voided) for seq in event.seqs]
    return [match.log[seq - 1].event for seq in seqs]


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """The records of each stream in the store of format 1."""
    path = str(tmp_path_factory.mktemp("released") / "ledger.db")
    restore(HERE / "format-1", path)
    with closing(sqlite3.connect(path)) as db:
        columns = "originator_id, originator_version, topic, state"
        rows = db.execute(f"SELECT {columns} FROM ledger_events ORDER BY 1, 2").fetchall()
    streams = defaultdict(list)
    for stream, seq, topic, state in rows:
        fields = json.loads(state[state.index(b"{") :])
        report, *_ = (fields.pop(name) for name in ("report", "recorded_at", "last"))
        event = upcast(EVENT_TYPES[topic.removesuffix("/1")], fields)
        streams[stream].append(Record(seq, report, event))
    return streams


@pytest.fixture
def reword(monkeypatch):
    def every_sentence():
        for id_, sentence in SENTENCES.items():
            monkeypatch.setitem(SENTENCES, id_, _(f"Put otherwise: {sentence}"))

    return every_sentence


@pytest.mark.parametrize("stored", [lambda match: match, as_format_1], ids=["new", "format-1"])
@pytest.mark.parametrize("ruleset", PLAYED)
def test_a_correction_voids_for_a_changed_fact_and_never_for_words(ruleset, stored, reword):
    match = played(ruleset)
    reword()
    match = stored(match)
    assert voided_by(match, RETHINK) == []
    otherwise = PLAYED[ruleset][1] | OTHERWISE[ruleset] | {"id": "instead"}
    voided = voided_by(match, {"op": "replace", "report": "r1", "with": otherwise})
    assert RuleSetAside in map(type, voided)
    for event in (record.event for record in match.log):
        if isinstance(event, Worded):
            assert "Put otherwise" in event.tell(match.names())


def test_rewording_voids_nothing_in_the_matches_of_format_1(released, reword):
    reword()
    matches = [fold(None, log) for stream, log in released.items() if "/matches/" in stream]
    set_aside = [e for match in matches for e in match.counted_events() if type(e) is RuleSetAside]
    assert set_aside
    assert all(event.wording for event in set_aside)
    for match in matches:
        assert voided_by(match, RETHINK) == []


def texts(value):
    if isinstance(value, dict | list):
        parts = value.values() if isinstance(value, dict) else value
        return {text for part in parts for text in texts(part)}
    return {value} if isinstance(value, str) and " " in value else set()


def test_the_rules_put_no_words_among_the_facts(released):
    """Nothing is voided, so the stored facts are also those that today's rules give."""
    for stream, log in released.items():
        if "/matches/" in stream:
            sent = [r.event for r in log if r.event.is_filed or type(r.event) is SheetsFixed]
            by_users = texts([event.as_json() for event in sent])
            match = fold(None, log)
            assert voided_by(match, RETHINK) == []
            assert texts([e.facts().as_json() for e in match.counted_events()]) <= by_users


@pytest.mark.parametrize("stored", RELEASED)
def test_each_sentence_of_format_1_yields_its_own_id_and_values(stored, monkeypatch):
    for id_, sentence in stored.items():
        assert slots(SENTENCES[id_]).keys() <= slots(sentence).keys()
        monkeypatch.setitem(SENTENCES, id_, _(sentence))
        values = {slot: SAMPLES[style] for slot, style in slots(sentence).items()}
        prose = Wording(id_, values).tell(lambda player: f"The card of (away:1) is. ({player})")
        assert format_1_prose.wording_of(prose, stored) == {"id": id_, "values": values}


def test_a_users_reason_stays_his():
    fields = {"actor": "a", "role": "panel", "digest": "", "team": "orcs", "points": 3}
    reasons = ("A bye.", "A bye. Or so.")
    bye, his = (upcast(EVENT_TYPES["points_adjusted"], fields | {"reason": r}) for r in reasons)
    assert bye.wording == Wording("league.bye")
    assert (his.wording, his.said(), his.facts()) == (None, "A bye. Or so.", his)


@pytest.mark.parametrize("ruleset", PLAYED)
def test_every_objection_has_a_sentence_and_fills_its_slots(ruleset):
    files = (Path(domain.__file__).parent / ruleset).glob("*.py")
    calls = [
        (key.value, {keyword.arg for keyword in node.keywords})
        for file in files
        for node in ast.walk(ast.parse(file.read_bytes()))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", "") in ("grounds", "object_to_spare")
        and isinstance(key := node.args[-1], ast.Constant)
    ]
    assert calls
    for key, given in calls:
        assert given == slots(SENTENCES[f"{ruleset}.{key}"]).keys(), key
