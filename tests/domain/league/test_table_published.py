"""Real round robins against the tables that their league published."""

import json

import pytest

from domain.league.fixtures import Fixture, Outcome
from domain.league.scoring import Scoring, TableRules
from domain.league.standings import standings
from domain.values import Score, opponent
from tests.needs import shared

AFTER_HEAD_TO_HEAD = ("score_difference", "casualty_difference", "coin_toss")


@pytest.fixture(scope="module")
def tournaments():
    lines = shared("data/standings/round-robins.jsonl").read_text().splitlines()
    return [json.loads(line) for line in lines]


def fixture_of(match):
    if side := match.get("forfeit"):
        outcome = Outcome(0, 0, winner=opponent(side), forfeited=(side,))
    else:
        home, away = match["touchdowns"]
        outcome = Outcome(home, away, *match["casualties"], Score(home=home, away=away).leader)
    return Fixture("match", match["home"], match["away"], outcome, match["round"])


def missed(tournaments, tie_breaks):
    """The ids of the tables that come out otherwise than they were published."""
    ids = []
    for tournament in tournaments:
        toss = tournament.get("coin_toss", {})
        rules = TableRules(
            Scoring(tie_breaks=tie_breaks), (tuple(sorted(toss, key=toss.get, reverse=True)),)
        )
        rows = standings(tournament["teams"], map(fixture_of, tournament["matches"]), rules)
        table = [
            {
                "rank": row.rank,
                "team": row.team,
                "points": row.points,
                "touchdown_difference": row.score_for - row.score_against,
                "casualty_difference": row.casualties_for - row.casualties_against,
            }
            for row in rows
        ]
        if table != tournament["published"]:
            ids.append(tournament["id"])
    return ids


def test_the_sweep_gives_all_97_published_tables(tournaments):
    assert len(tournaments) == 97
    assert missed(tournaments, ("sweep", *AFTER_HEAD_TO_HEAD)) == []


def test_no_head_to_head_gives_80_of_them(tournaments):
    assert len(missed(tournaments, AFTER_HEAD_TO_HEAD)) == 97 - 80


def test_the_coin_toss_decides_one_table(tournaments):
    untossed = [tournament | {"coin_toss": {}} for tournament in tournaments]
    assert missed(untossed, ("sweep", *AFTER_HEAD_TO_HEAD)) == ["42891"]
    assert missed(tournaments, ("sweep", "score_difference", "casualty_difference")) == []


def test_a_mini_league_misses_four_tables_and_two_more_by_counting_forfeits(tournaments):
    misses = missed(tournaments, ("mini_league", *AFTER_HEAD_TO_HEAD))
    assert set(misses) == {"44381", "44743", "44744", "47506"} | {"44749", "49183"}
