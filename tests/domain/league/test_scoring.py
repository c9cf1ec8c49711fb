"""Scoring as tournaments' rule packs write it."""

import json
from xml.etree import ElementTree

import pytest

from domain.errors import Invalid
from domain.league.fixtures import Fixture, Outcome
from domain.league.scoring import Bonus, Bye, Scoring, TableRules, Withdrawal
from domain.league.standings import ranks_by_round, standings
from domain.league.table import Table
from domain.parsing import parse
from domain.structs import replace
from tests.domain.league.test_table import column, conceded, forfeited, played, points, rules
from tests.needs import shared


def scores(fixture, **scoring):
    rows = standings("", [fixture], TableRules(Scoring(**scoring)))
    return {row.team: (row.score_for, row.score_against) for row in rows}


def test_melting_bowl_2015_gives_its_saved_points_and_order():
    name = "melting-2015-rebuilt.xml"
    lines = map(json.loads, shared("data/naf/expected.jsonl").read_text().splitlines())
    [saved] = [line for line in lines if line["file"] == name]
    fixtures = []
    for game in ElementTree.parse(shared(f"data/naf/{name}")).iter("game"):
        coaches, touchdowns, casualties = (
            [side.findtext(field) for side in game.iter("playerRecord")]
            for field in ("name", "touchDowns", "badlyHurt")
        )
        if "-1" not in touchdowns:
            fixtures.append(played(coaches, *map(int, touchdowns), map(int, casualties)))
    scoring = Scoring(
        **{ending: saved["scoring"][ending] for ending in ("win", "draw", "loss")},
        per_score=saved["scoring"]["per_touchdown"],
        per_casualty=saved["scoring"]["per_casualty"],
        tie_breaks=["strength_of_schedule"],
    )
    rows = standings([], fixtures, TableRules(scoring))
    assert len(rows) == 14
    assert [(row.rank, row.team, row.points) for row in rows] == [
        (row["rank"], row["name"], row["points"]) for row in saved["ranking"]
    ]


@pytest.mark.parametrize(("drawn", "scored", "paid"), [(None, None, 3), (None, 0, 0), (1, 2, 1)])
def test_a_bye_pays_its_own_points_or_else_the_scorings_or_else_a_win(drawn, scored, paid):
    scoring = Scoring(bye=scored, walkover_score=2, bonuses=[Bonus(stat="margin", points=9)])
    [row] = standings("a", [], TableRules(scoring, byes=(Bye("a", 1, drawn),)))
    assert (row.points, row.played, row.won, row.byes, row.score_for) == (paid, 1, 1, 1, 2)


def test_a_bye_counts_from_its_round_and_leaves_with_an_expunged_team():
    fixtures = [played("ab", 1, 1, league_round=1), played("ab", 1, 1, league_round=2)]
    rested = TableRules(byes=(Bye("c", 2),))
    assert column(standings("abc", fixtures, rested, up_to_round=1), "points")["c"] == 0
    assert [ranks["c"] for ranks in ranks_by_round(Table("abc", fixtures, rested)).values()] == [
        3,
        1,
    ]
    expunged = replace(rested, withdrawals=(Withdrawal("c"),))
    assert column(standings("abc", fixtures, expunged), "played")["c"] == 0


def test_a_walkover_is_credited_with_a_score_and_a_double_forfeit_is_not():
    assert scores(forfeited("ab", "home"), walkover_score=2) == {"a": (0, 2), "b": (2, 0)}
    assert scores(forfeited("ab", "home", "away"), walkover_score=2) == {"a": (0, 0), "b": (0, 0)}


@pytest.mark.parametrize(
    ("score", "least", "taken"), [((1, 1), None, (1, 1)), ((1, 3), 2, (2, 0)), ((3, 1), 2, (3, 0))]
)
def test_a_concession_gives_the_winner_at_least_the_concession_score(score, least, taken):
    assert scores(conceded("ab", *score, "away"), concession_score=least)["a"] == taken


def test_a_concession_score_starts_from_the_played_score_and_yields_to_an_award():
    outcome = Outcome(3, 0, winner="home", conceded="away", played_score=(0, 3))
    assert scores(Fixture("m", "a", "b", outcome), concession_score=2)["a"] == (2, 0)
    awarded = replace(outcome, awarded=True)
    assert scores(Fixture("m", "a", "b", awarded), concession_score=2)["a"] == (3, 0)


@pytest.mark.parametrize(
    ("bonus", "earners"),
    [
        ({"stat": "score_for", "at_least": 3}, "a"),
        ({"stat": "score_for", "at_least": 2}, "ab"),
        ({"stat": "score_against", "at_most": 2}, "a"),
        ({"stat": "casualties_for", "at_least": 3}, "b"),
        ({"stat": "completions", "at_least": 5}, "b"),
        ({"stat": "margin", "at_least": -1, "at_most": -1}, "b"),
        ({"stat": "margin", "at_least": 2}, ""),
    ],
)
def test_a_bonus_is_paid_once_for_each_match_within_its_bounds(bonus, earners):
    fixture = Fixture("m", "a", "b", Outcome(3, 2, 0, 7, "home", completions=(4, 5)))
    paid = points([fixture] * 2, win=0, bonuses=[Bonus(**bonus, points=1)])
    assert paid == {team: 2 * (team in earners) for team in "ab"}


def test_a_forfeit_and_a_conceding_side_earn_no_bonus():
    fixtures = [forfeited("ab", "home"), conceded("cd", 0, 0, "home")]
    clean_sheet = Bonus(stat="score_against", at_most=0, points=1)
    assert points(fixtures, win=0, bonuses=[clean_sheet]) == {"a": 0, "b": 0, "c": 0, "d": 1}


def test_a_bonus_that_no_match_could_earn_is_refused():
    with pytest.raises(Invalid, match=r"bonuses\[0\]"):
        parse(Scoring, {"bonuses": [{"stat": "margin", "at_least": 2, "at_most": 1, "points": 1}]})


@pytest.mark.parametrize(
    ("tie_break", "values"),
    [
        ("sonneborn_berger", {"a": 3.5, "b": 0.5}),
        ("score_against", {"b": -1, "a": -3}),
        ("score_and_casualty_difference", {"b": 2, "a": 1}),
    ],
)
def test_the_tournament_tie_breaks(tie_break, values):
    fixtures = [played("ax", 3, 2), played("ay", 1, 1), played("xw", 1, 0)]
    fixtures += [played("bw", 1, 0, (1, 0)), played("bz", 1, 1)]
    rows = standings("", fixtures, rules(tie_break))[:2]
    assert [(row.team, row.tie_breaks[tie_break]) for row in rows] == list(values.items())
