"""Careers, leaderboards, the graveyard and the rest, in JSON and as CSV."""

import pytest

from tests.plays import goal, replace
from tests.season import career, csv_rows, end, file, harm, kicked_off, played, scored
from tests.site import LEAGUE, on_both_stores, plain_players

FORMULA = '=HYPERLINK("x")'


@pytest.fixture
def match(site):
    """The orcs' 4 scores from 2's pass, the elves' 1 kills the orcs' 5, and their 3 is carded."""
    site.league(players=[line | {"traits": ["thrower", "catcher"]} for line in plain_players()])
    match = kicked_off(site, "m1", league_round=1)
    site.report(match, "pass", thrower="home:2", result="caught", catcher="home:4")
    site.report(match, "ball", player=None)
    site.report(match, "card", player="away:3", colour="yellow", reason=FORMULA)
    scored(site, match, "home:4", id="goal")
    throws = {"armour": [["rock", "scissors"]], "injury": [["paper", "rock"]] * 3}
    harm(site, match, "home:5", **throws)
    end(site, match)
    return match


def leaders(site, stat, **params):
    rows = site.get(f"{LEAGUE}/players", sort=stat, **params)["rows"]
    return [(row["team"], row["number"], row[stat]) for row in rows if row[stat]]


@on_both_stores
def test_leaderboards_add_up_careers_and_page_without_loss(site, match):
    second = kicked_off(site, "m2", "elves", "orcs")
    for scorer in "away:4", "home:6", "away:4":
        scored(site, second, scorer)
    assert leaders(site, "scores") == [("orcs", 4, 3), ("elves", 6, 1)]
    assert leaders(site, "scores", match="m1") == [("orcs", 4, 1)]
    assert leaders(site, "scores", team="elves") == [("elves", 6, 1)]
    assert leaders(site, "kills") == leaders(site, "casualties") == [("elves", 1, 1)]
    assert leaders(site, "completions") == [("orcs", 2, 1)]
    assert leaders(site, "cards") == [("elves", 3, 1)]
    lines = [(row["match"], row["side"], row["scores"]) for row in career(site, 4)["matches"]]
    assert lines == [("m1", "home", 1), ("m2", "away", 2)]

    pages = [site.get(f"{LEAGUE}/players", sort="scores", limit=5)]
    while pages[-1]["rows"]:
        pages.append(site.get(f"{LEAGUE}/players", sort="scores", limit=5, after=pages[-1]["next"]))
    paged = [row for page in pages for row in page["rows"]]
    assert paged == site.get(f"{LEAGUE}/players", sort="scores")["rows"]
    assert len(paged) == 14


def test_each_players_hands_are_counted(site, match):
    assert leaders(site, "rock") == [("orcs", 5, 3), ("elves", 1, 1)]
    assert leaders(site, "paper") == [("elves", 1, 3)]
    assert leaders(site, "scissors") == [("orcs", 5, 1)]


def test_a_goal_moved_to_a_team_mate_moves_the_credit_and_nothing_else(site, match):
    def everything():
        rows = site.get(f"{LEAGUE}/players")["rows"]
        return [row | {"scores": 0} for row in rows], site.get(f"{LEAGUE}/standings")

    before = everything()
    site.correct(match, replace("goal", "moved", goal("home:7")))
    assert (leaders(site, "scores"), everything()) == ([("orcs", 7, 1)], before)


@on_both_stores
def test_a_grave_names_the_cause_the_killer_and_what_came_after(site, match):
    second = kicked_off(site, "m2")
    site.report(second, "crowd", player="away:2", called="dead")
    site.report(second, "end_round", stoppage=True)
    site.report(second, "raise", player="away:2", called="won")
    killed, trampled = site.get(f"{LEAGUE}/graveyard")["graves"]
    assert (killed["name"], killed["round"], killed["afterwards"]) == ("Player 5", 2, None)
    assert killed["killer"] == {"team": "elves", "number": 1, "career": 1, "name": "Player 1"}
    assert (trampled["cause"], trampled["killer"]) == ("crowd", None)
    assert (trampled["afterwards"], trampled["when"]) == ("raised_as_zombie", "in_the_match")


def test_a_match_has_a_summary_and_a_timeline_of_what_mattered(site, match):
    summary = site.get(f"{match}/summary")
    assert (summary["score"], summary["casualties"]["away"]) == ({"home": 1, "away": 0}, 1)
    assert summary["players"] == site.get(f"{LEAGUE}/players", match="m1")["rows"]
    steps = [step["type"] for step in site.get(f"{match}/timeline")["steps"]]
    assert steps == ["kickoff", "card", "end_round", "kickoff", "armour_test", "concede"]


def test_head_to_head_has_finished_meetings_and_play_offs(site, match):
    played(site, "elves", "orcs", (3, 1), id="final", playoff=True)
    site.match("unplayed")
    [row] = site.get(f"{LEAGUE}/teams/orcs/head-to-head")["rows"]
    assert row == {
        "team": "orcs",
        "opponent": "elves",
        "matches": ["m1", "final"],
        "played": 2,
        "won": 1,
        "drawn": 0,
        "lost": 1,
        "score_for": 2,
        "score_against": 3,
        "casualties_for": 0,
        "casualties_against": 1,
    }


def test_every_table_is_a_csv_in_which_no_text_is_a_formula(site, match):
    file(site, "amendments", name=FORMULA)
    file(site, "teams/orcs/amendments", name=FORMULA, players=[{"number": 4, "name": FORMULA}])
    file(site, "adjustments", team="orcs", points=-9, reason=FORMULA)
    site.post(f"{match}/disputes", {"id": "d", "reports": ["goal"], "reason": FORMULA})
    site.post(f"{LEAGUE}/draws", {"id": "cup", "type": "knockout"})
    counts = {
        "teams": 2,
        "teams/orcs": 7,
        "teams/orcs/players/4": 1,
        "teams/orcs/head-to-head": 1,
        "matches": 2,
        "standings": 2,
        "standings/history": 2,
        "brackets": 1,
        "players": 14,
        "graveyard": 1,
        "audit": 5,
        "disputes": 1,
    }
    sheets = {name: csv_rows(site, f"{LEAGUE}/{name}", limit=1) for name in counts}
    assert {name: len(rows) for name, rows in sheets.items()} == counts
    sheets["leagues"] = csv_rows(site, "/v1/leagues")
    cells = {cell for rows in sheets.values() for row in rows for cell in row.values()}
    assert f"'{FORMULA}" in cells
    assert {cell for cell in cells if cell.startswith(tuple("=+-@"))} == {"-6", "-9"}
    assert [row["points"] for row in sheets["audit"] if row["kind"] == "adjustment"] == ["-9"]


@on_both_stores
def test_what_does_not_exist_is_not_found(site):
    site.league()
    for name in "standings", "standings/history", "brackets", "players", "graveyard", "audit":
        site.get(f"/v1/leagues/autumn/{name}", status=404)
        site.get(f"{LEAGUE}/{name}", after=2**53)
    for path in "teams/trolls", "teams/trolls/head-to-head", "teams/orcs/players/8":
        site.get(f"{LEAGUE}/{path}", status=404)
    career(site, 1, career=2**80, status=404)
    site.get(f"{LEAGUE}/players", match="m9", status=404)
    site.get(f"{LEAGUE}/players", sort="scores; --", status=422)
