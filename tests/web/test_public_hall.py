"""What the pairings and the search say of the round being played."""

import re

import pytest

from tests.web.browsing import assert_fits
from tests.web.test_public_pages import SMALL_PHONE, result, text_of

REOPENING = {"id": "re", "reason": "Wrong sheet.", "result": None}
RACES = ("Chaos Renegades", "Kaaoskääpiöjoukkueet", "Underworld Denizens")


def read(served, league, path, **params):
    html = served.http.get(f"{league.removeprefix('/v1')}{path}", params=params).text
    return text_of(re.search(r"<main.*</main>", html, re.S)[0])


def two_rounds_played(served, id):
    league = served.league(id=id, teams=("ants", "bats", "cats", "dogs"))
    result(served, league, "r1-1", "ants", "bats", (1, 0), league_round=1, table=1)
    result(served, league, "r1-2", "cats", "dogs", (1, 0), league_round=1, table=2)
    result(served, league, "r2-1", "ants", "cats", (1, 0), league_round=2, table=1)
    result(served, league, "r2-2", "bats", "dogs", (1, 0), league_round=2, table=2)
    return league


def test_a_reopened_match_sends_nobody_back_to_its_round(served):
    league = two_rounds_played(served, "reopened")
    third = served.match("r3-1", "dogs", "ants", league, league_round=3, table=1)
    served.post(f"{league}/matches/r1-1/amendments", REOPENING)

    def assert_in_round_three():
        assert "Round 3 Table Home Away Result 1 Dogs" in read(served, league, "/hall")
        for typed in ("table 1", "ants"):
            assert "Ants Table 1 Round 3 Against Dogs" in read(served, league, "/find", q=typed)

    assert_in_round_three()
    served.report(f"{league}/matches/r1-1", "kickoff", team="home")
    assert_in_round_three()
    served.report(third, "result", score={"home": 1, "away": 0})
    assert_in_round_three()
    assert "Round 1 Table Home" in read(served, league, "/hall", round=1)


def test_a_reopened_match_does_not_hide_a_bye(served):
    league = served.league(id="resting", teams=("ants", "bats", "cats"))
    for draw in ("r1", "r2"):
        served.post(f"{league}/draws", {"id": draw, "type": "swiss"})
        served.report(f"{league}/matches/{draw}-1", "result", score={"home": 1, "away": 0})
    served.post(f"{league}/matches/r1-1/amendments", REOPENING)
    resting = served.get(f"{league}/draws")["byes"][-1]["team"]
    assert "Bye Round 2" in read(served, league, "/find", q=resting)


def test_a_team_is_found_at_the_match_that_it_is_playing(served):
    league = two_rounds_played(served, "early")
    served.match("r3-1", "ants", "dogs", league, league_round=3)
    served.match("r4-1", "ants", "bats", league, league_round=4)
    served.report(
        served.match("r5-1", "ants", "cats", league, league_round=5), "kickoff", team="home"
    )
    assert "Round 3 Table Home" in read(served, league, "/hall")
    assert "Ants Round 5 Against Cats" in read(served, league, "/find", q="ants")


def test_the_last_table_plays_on_after_the_next_draw(served):
    league = served.league(id="slow", teams=("ants", "bats", "cats", "dogs"))
    served.report(
        served.match("r1", "ants", "bats", league, league_round=1), "kickoff", team="home"
    )
    served.match("r2-1", "ants", "bats", league, league_round=2)
    for id in ("r2-2", "r2-3"):
        result(served, league, id, "cats", "dogs", (1, 0), league_round=2)
    assert "Round 2 Table Home" in read(served, league, "/hall")
    assert "Ants Round 1 Against Bats" in read(served, league, "/find", q="ants")


# Its league can be founded only once, and a worker may come back to this module.
@pytest.fixture(scope="session")
def endings(served):
    """One round, with a table for each way that a match can stand."""
    homes = ("leaders", "quitters", "ringers", "plain", "absent")
    aways = ("chasers", "stayers", "wronged", "beaten", "present")
    league = served.league(id="endings", teams=homes + aways)
    live, conceded, awarded, finished, forfeited = (
        served.match(home, home, away, league, league_round=1, table=table)
        for table, (home, away) in enumerate(zip(homes, aways, strict=True), 1)
    )
    for match in (live, conceded):
        served.report(match, "kickoff", team="home")
    served.report(conceded, "concede", team="home")
    for match in (awarded, finished):
        served.report(match, "result", score={"home": 2, "away": 0})
    served.report(awarded, "award", by="panel", score={"home": 0, "away": 2}, reason="A ringer.")
    served.report(forfeited, "forfeit", team="home")
    for team, race in zip(homes, RACES, strict=False):
        served.post(
            f"{league}/teams/{team}/amendments", {"id": "race", "reason": "Late.", "race": race}
        )
    return league


@pytest.mark.parametrize(
    "row",
    [
        "1 Leaders Chasers 0–0 live 2",
        "2 Quitters Stayers (won) 0–0 conceded 3",
        "3 Ringers Wronged (won) 0–2 awarded 4",
        "4 Plain (won) Beaten 2–0 5",
        "5 Absent Present (won) forfeit",
    ],
)
def test_the_pairings_say_how_a_match_stands_and_who_won(served, endings, row):
    assert row in read(served, endings, "/hall")


@pytest.mark.parametrize(
    ("typed", "winners"),
    [("quitters", ["Stayers"]), ("absent", ["Present"]), ("plain", []), ("leaders", [])],
)
def test_a_find_names_the_winner_that_the_score_does_not(served, endings, typed, winners):
    assert re.findall(r"Winner: (\w+)", read(served, endings, "/find", q=typed)) == winners


def test_a_missing_table_or_group_is_said_to_be_missing(served, endings):
    assert "This round has no table 9999." in read(served, endings, "/find", q="table 9999")
    assert "Try a shorter part" in read(served, endings, "/find", q="nobody")
    assert "The league has no group “Z”." in read(served, endings, "", group="Z")


@pytest.mark.parametrize("language", ["fi", "fr"])
@pytest.mark.parametrize("path", ["hall", "races"])
@pytest.mark.usefixtures("endings")
def test_the_tables_fit_a_small_phone(new_page, path, language):
    page = new_page(**SMALL_PHONE)
    page.goto(f"/leagues/endings/{path}?lang={language}")
    assert_fits(page)
    overflows = "boxes => boxes.map(box => box.scrollWidth - box.clientWidth)"
    assert set(page.locator(".ledger").evaluate_all(overflows)) == {0}
