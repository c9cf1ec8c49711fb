"""Nothing that a release offered goes, or becomes required. Its pages are in test_stores.py."""

import re

import pytest
import yaml

from tests.released.shapes import Shapes, losses
from tests.released.surface import FROZEN, broken, surface


def load(text):
    return yaml.load(text, yaml.CSafeLoader)


@pytest.fixture(scope="module")
def released():
    return load(FROZEN.read_text())


def test_every_released_route_field_event_command_setting_and_metric_is_still_there(site, released):
    assert broken(released, surface(site)) == []


DAMAGE = [
    ("GET /v1/feed/head:", "GET /v1/head:", "requests: GET /v1/feed/head is gone"),
    ("query league_round", "query round", "standings.query league_round is gone"),
    (r"query team\?", "query team", "roster.query team is now required"),
    ("bye_points", "bye", "('swiss').bye_points is gone"),
    (r"first_round\?", "first_round", "('round_robin').first_round is now required"),
    (r"double\?=false", "double?=true", "('round_robin').double has another default"),
    (r" \| 'reinstate'", "", "matches: 'reinstate' is gone"),
    ("'next_ties'", "'ties'", "json: 'next_ties' is gone"),
    ("separated_by", "parted_by", "rows.[].separated_by is gone"),
    ("rank: integer", "rank: string", "rows.[].rank: integer is gone"),
    ("200 text/csv", "200 text/tsv", "standings.200 text/csv is gone"),
    ("dead_raised/1", "raised/1", "events: dead_raised/1 is gone"),
    ("goal_scored/1: {", "goal_scored/1: {how: string, ", "goal_scored/1.how is now required"),
    ("tuomari backup", "tuomari save", "commands: tuomari backup is gone"),
    ("--receipt", "--proof", "tuomari verify.--receipt is gone"),
    ("TUOMARI_STREAMS_MAX", "TUOMARI_STREAMS", "TUOMARI_STREAMS_MAX is gone"),
    ("tuomari_follower_lag", "tuomari_lag", "metrics: tuomari_follower_lag is gone"),
]


def test_the_check_names_each_thing_that_was_lost(released):
    text = FROZEN.read_text()
    for was, now, _ in DAMAGE:
        text = re.sub(was, now, text)
    found = broken(released, load(text))
    assert [said for *_, said in DAMAGE if not any(line.endswith(said) for line in found)] == []


def test_schemas_may_be_renamed_regrouped_and_added_to():
    def report(type, **more):
        return {"properties": {"type": {"const": type}, **more}, "required": ["type"]}

    kick = report("kick", foot={"enum": ["left"]})
    old = Shapes({"Kick": kick}).of({"oneOf": [{"$ref": "#/Kick"}, report("fall")]})
    boot = report("kick", foot={"enum": ["right", "left"]}, hard={"type": "boolean"})
    definitions = {"Boot": boot, "Foul": {"anyOf": [report("bite"), {"$ref": "#/Boot"}]}}
    new = Shapes(definitions).of({"anyOf": [report("fall"), {"$ref": "#/Foul"}]})

    assert losses(old, new, "report", sent=True) == []
    assert losses(new, old, "report", sent=True) == [
        "report: 'bite' is gone",
        "report('kick').foot: 'right' is gone",
        "report('kick').hard is gone",
    ]
