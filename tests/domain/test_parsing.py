import pytest

from domain.errors import Invalid, TooLarge
from domain.limits import JSON_DEPTH_MAX
from domain.parsing import check_storable, digest, parse
from domain.play.game import parse_report
from domain.rulesets import RULESETS
from domain.values import Score


def fields_named(raw):
    with pytest.raises(Invalid) as caught:
        parse_report(RULESETS["live"], {"id": "r1", **raw})
    return [error["field"] for error in caught.value.facts["errors"]]


@pytest.mark.parametrize("value", ["3", True, 3.5, None])
def test_only_a_number_is_a_number(value):
    with pytest.raises(Invalid, match=r"^home: "):
        parse(Score, {"home": value, "away": 0})


def test_an_error_names_the_place_in_the_input():
    harm = [{"victim": "away:2", "armour": [["rock", "lizard"]]}]
    brawl = {"type": "brawl", "blows": [{"by": "home:1", "target": "away:2"}], "harm": harm}
    assert fields_named(brawl) == ["harm[0].armour[0][1]"]


@pytest.mark.parametrize("at", ["2026-05-01T19:00:00", "1700000000", 1700000000, "2026-05-01"])
def test_a_time_needs_a_date_a_clock_and_an_offset(at):
    assert fields_named({"type": "note", "text": "Rain.", "at": at}) == ["at"]


@pytest.mark.parametrize("bad", ["a\x00", "\ud800", float("nan"), float("inf"), 2**53 + 1])
def test_what_a_reader_could_not_get_back_is_refused_with_its_place(bad):
    with pytest.raises(Invalid, match=r"^outer\[1\]\.inner: "):
        check_storable({"outer": [0, {"inner": bad}]})


def test_nesting_is_refused_just_past_its_limit():
    nested = []
    for _ in range(JSON_DEPTH_MAX - 1):
        nested = [nested]
    check_storable(nested)
    with pytest.raises(TooLarge):
        check_storable([nested])


def test_a_digest_ignores_key_order_and_nothing_else():
    assert digest({"a": 1, "b": [1, 2]}) == digest({"b": [1, 2], "a": 1})
    assert digest({"a": 1, "b": [1, 2]}) != digest({"a": 1, "b": [2, 1]})
