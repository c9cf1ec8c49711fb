"""The range ruler and the pass roll, against the reference table and 575 real rolls."""

import csv

import pytest

from domain.errors import Refusal
from domain.parsing import parse
from domain.rulesets import PassQuestion, calculate_pass, range_ruler
from tests.domain.classic.match import Match
from tests.needs import shared


def rows(name):
    with shared(name).open(newline="") as file:
        return list(csv.DictReader(file))


def ask(**fields):
    return calculate_pass(parse(PassQuestion, {"ag": 3, "from": [10, 7], "to": [14, 7]} | fields))


def question(row):
    counts = ("ag", "tackle_zones", "disturbing_presences", "d6")
    return {field: int(row[field]) for field in counts} | {
        "from": [int(row["from_x"]), int(row["from_y"])],
        "to": [int(row["to_x"]), int(row["to_y"])],
        "weather": row["weather"],
        "skills": list(filter(None, row["skills"].split("|"))),
    }


def test_the_ruler_equals_the_reference_table():
    table, ruler = rows("rules/range-table.csv"), range_ruler({})
    assert len(table) == 195
    assert [ruler[int(r["dx"])][int(r["dy"])] or "out_of_range" for r in table] == [
        r["range"] for r in table
    ]


def test_the_calculator_agrees_with_every_real_roll():
    real = rows("data/fumbbl/passes.csv")
    answers = [ask(**question(row)) for row in real]
    assert len(real) == 575
    assert [(answer.range, answer.target, answer.outcome) for answer in answers] == [
        (row["range"], min(6, int(row["minimum_roll"])), row["outcome"]) for row in real
    ]


def test_in_a_match_every_real_roll_lands_where_it_did():
    landed = [row for row in rows("data/fumbbl/passes.csv") if row["landing_x"]]
    assert len(landed) > 450
    for row in landed:
        fields = question(row)
        thrower = {"ag": fields.pop("ag"), "skills": fields.pop("skills")}
        names = filter(None, row["scatter"].split("|"))
        way = [
            "".join(w[0].upper() for w in ("north", "south", "east", "west") if w in name)
            for name in names
        ]
        fields["bounces" if row["outcome"] == "fumble" else "scatter"] = way
        match = Match(weather=fields.pop("weather"), size=1, home1=thrower)
        match.play("pass", thrower="home:1", **fields, held_by="nobody")
        assert match.way()[-1][1] == (int(row["landing_x"]), int(row["landing_y"])), row


def test_the_odds_are_those_of_the_six_faces():
    odds = ask(to=[22, 7], ag=4, tackle_zones=1, skills=["safe_throw"]).odds
    assert odds == {"accurate": 1 / 6, "inaccurate": 1 / 6, "fumble": 1 / 6, "kept": 3 / 6}
    assert ask(fumbles=False).odds == {"accurate": 0.5, "inaccurate": 0.5, "fumble": 0, "kept": 0}


def test_a_hail_mary_has_no_band_and_no_accurate_die():
    answer = ask(to=[25, 0], hail_mary=True, skills=["hail_mary_pass"])
    assert (answer.range, answer.target, answer.odds["inaccurate"]) == (None, None, 5 / 6)


@pytest.mark.parametrize(
    ("fields", "rule"),
    [
        ({"to": [10, 7]}, "pass.any_target"),
        ({"to": [10, -1]}, "pass.not_into_crowd"),
        ({"to": [22, 12]}, "pass.range"),
        ({"to": [17, 7], "weather": "blizzard"}, "weather.blizzard"),
    ],
)
def test_a_forbidden_pass_is_refused(fields, rule):
    with pytest.raises(Refusal) as refused:
        ask(**fields)
    assert refused.value.rule == rule
