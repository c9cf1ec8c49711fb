"""The table, as a league reads it."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from fastapi.testclient import TestClient

from cli.settings import Settings
from cli.wiring import wire
from tests.needs import shared
from tests.plays import strike
from tests.season import (
    TEAMS,
    annul,
    audit,
    column,
    file,
    kicked_off,
    played,
    result,
    scored,
    table,
)
from tests.site import LEAGUE, on_both_stores

CIRCLE = [("a", "b", (3, 0)), ("b", "c", (1, 0)), ("c", "a", (2, 1))]


def enter_tournament(site, tournament):
    tie_breaks = ["sweep", "score_difference", "casualty_difference", "coin_toss"]
    league = site.league(
        tournament["teams"], [], tournament["id"], scoring={"tie_breaks": tie_breaks}
    )
    for number, game in enumerate(tournament["matches"]):
        billing = {"league": league, "league_round": game["round"]}
        match = site.match(f"m{number}", game["home"], game["away"], **billing)
        if "forfeit" in game:
            site.report(match, "forfeit", team=game["forfeit"])
        else:
            casualties = dict(zip(("home", "away"), game["casualties"], strict=True))
            result(site, match, *game["touchdowns"], casualties=casualties)
    if toss := tournament.get("coin_toss"):
        order = sorted(toss, key=toss.get, reverse=True)
        site.post(f"{league}/coin-tosses", {"id": "toss", "order": order})
    return league


def test_all_97_published_tables_come_out_of_the_api(site):
    lines = shared("data/standings/round-robins.jsonl").read_text().splitlines()
    assert len(lines) == 97
    tournaments = list(map(json.loads, lines))
    # Several at once, so that their writes share commits.
    with ThreadPoolExecutor(16) as threads:
        leagues = list(threads.map(partial(enter_tournament, site), tournaments))
    for tournament, league in zip(tournaments, leagues, strict=True):
        rows = [
            {
                **{name: row[name] for name in ("rank", "team", "points")},
                "touchdown_difference": row["score_for"] - row["score_against"],
                "casualty_difference": row["casualties_for"] - row["casualties_against"],
            }
            for row in table(site, league).values()
        ]
        assert rows == tournament["published"], tournament["id"]


def test_in_a_circle_of_wins_the_next_criterion_decides_and_is_named(site):
    tie_breaks = ["sweep", "mini_league", "score_difference"]
    for name, games in ("forwards", CIRCLE), ("backwards", CIRCLE[::-1]):
        league = site.league("abc", [], name, scoring={"tie_breaks": tie_breaks})
        for game in games:
            played(site, *game, league)
        assert site.get(f"{league}/standings")["tie_breaks"] == tie_breaks
        assert column(site, "rank", league) == {"a": 1, "c": 2, "b": 3}
        assert set(column(site, "separated_by", league).values()) == {"score_difference"}


def test_teams_level_on_everything_share_a_rank_until_a_coin_is_tossed(site):
    site.league(TEAMS, scoring={"tie_breaks": ["score_difference", "coin_toss"]})
    played(site, "a", "d", (1, 0))
    played(site, "b", "c", (1, 1))
    assert list(column(site, "rank").values()) == [1, 2, 2, 4]
    site.post(f"{LEAGUE}/coin-tosses", {"id": "t", "order": ["c", "b"]})
    assert column(site, "rank") == {"a": 1, "c": 2, "b": 3, "d": 4}
    assert column(site, "separated_by") == {
        "a": None,
        "c": "coin_toss",
        "b": "coin_toss",
        "d": None,
    }


def test_a_conceding_team_gets_the_concessions_points_and_is_said_to_have_conceded(site):
    site.league(TEAMS, scoring={"loss": 1, "concession": 0})
    played(site, "a", "b", (1, 0))
    match = kicked_off(site, "m1", "c", "d")
    scored(site, match, "away:1")
    site.report(match, "concede", team="away")
    assert column(site, "points") == {"a": 3, "c": 3, "b": 1, "d": 0}
    state = site.get(match)
    assert (state["ended_by"], state["gave_up"], state["winner"]) == ("concede", ["away"], "home")
    assert table(site)["d"]["conceded"] == 1


def test_only_a_defeat_by_one_earns_the_bonus(site):
    site.league(TEAMS, scoring={"narrow_loss": 1})
    played(site, "a", "b", (1, 2))
    played(site, "c", "d", (0, 2))
    assert column(site, "points") == {"a": 1, "b": 3, "c": 0, "d": 3}


def test_amended_scoring_applies_to_the_whole_season(site):
    site.league()
    result(site, site.match(), 2, 1, casualties={"home": 0, "away": 4})
    file(site, "amendments", scoring={"per_score": 10})
    file(site, "amendments", scoring={"per_casualty": 100})
    assert column(site, "points") == {"orcs": 23, "elves": 410}


@pytest.mark.parametrize(("rule", "points"), [("expunge", [0, 0, 0, 0]), ("forfeit", [3, 0, 3, 3])])
def test_one_rule_covers_all_the_opponents_of_a_team_that_withdraws(site, rule, points):
    site.league(TEAMS)
    lost, won = played(site, "a", "d", (1, 0)), played(site, "b", "d", (0, 1))
    site.match("open", "c", "d")
    before = table(site), site.get(lost), site.get(won)

    file(site, "withdrawals", team="d", matches=rule)
    assert column(site, "points") == dict(zip(TEAMS, points, strict=True))
    assert list(table(site))[-1] == "d"
    assert site.get(LEAGUE)["withdrawn"] == {"d": rule}
    assert (site.get(lost), site.get(won)) == before[1:]
    late = site.post(f"{LEAGUE}/matches", {"id": "late", "home": "a", "away": "d"}, status=422)
    assert "withdrawn" in late["detail"]

    file(site, "withdrawals", team="d", matches="reinstate")
    assert table(site) == before[0]


@on_both_stores
def test_a_restart_changes_no_table(site, db):
    site.league("abc", scoring={"tie_breaks": ["sweep", "strength_of_schedule", "score_for"]})
    for game in CIRCLE:
        played(site, *game)
    before = site.http.get(f"{LEAGUE}/standings")
    with TestClient(wire(Settings(db=db))) as restarted:
        after = restarted.get(f"{LEAGUE}/standings")
    assert (after.content, after.headers["etag"]) == (before.content, before.headers["etag"])


def test_the_table_as_of_a_round_has_that_rounds_matches_and_adjustments(site):
    site.league()
    played(site, "orcs", "elves", (0, 1), league_round=2)
    played(site, "orcs", "elves", (1, 0), league_round=1)
    file(site, "adjustments", team="orcs", points=-2, league_round=2)
    assert column(site, "points", league_round=1) == {"orcs": 3, "elves": 0}
    assert column(site, "points", league_round=2) == {"orcs": 1, "elves": 3}
    assert site.get(f"{LEAGUE}/standings/history")["rounds"] == {
        "1": {"orcs": 1, "elves": 2},
        "2": {"elves": 1, "orcs": 2},
    }
    [entry] = audit(site, "adjustment")
    assert (entry["team"], entry["points"]) == ("orcs", -2)


def test_a_play_off_counts_for_players_and_not_for_the_table(site):
    site.league()
    match = kicked_off(site, "final", playoff=True)
    scored(site, match, "home:1")
    site.report(match, "concede", team="away")
    assert column(site, "played") == {"orcs": 0, "elves": 0}
    assert site.get(f"{LEAGUE}/players", sort="scores")["rows"][0]["scores"] == 1


def test_a_struck_result_leaves_the_table_and_its_fixture_can_be_played(site):
    site.league()
    match = played(site, "orcs", "elves", (1, 0))
    assert column(site, "points") == {"orcs": 3, "elves": 0}
    site.correct(match, strike("result"))
    assert column(site, "played") == {"orcs": 0, "elves": 0}
    result(site, match, 0, 2)
    assert column(site, "points") == {"orcs": 0, "elves": 3}


@on_both_stores
def test_a_row_is_provisional_while_a_dispute_is_open_even_on_an_annulment(site):
    site.league("abc")
    match = played(site, "a", "b", (1, 0))
    site.post(f"{match}/disputes", {"id": "d", "reports": ["result"], "reason": "Miscounted."})
    assert column(site, "provisional") == {"a": True, "b": True, "c": False}
    annul(site, match)
    assert column(site, "provisional") == {"a": True, "b": True, "c": False}
    site.post(f"{match}/disputes/d/ruling", {"id": "v", "verdict": "dismissed", "reason": "No."})
    assert not any(column(site, "provisional").values())


def test_a_table_rule_for_an_unknown_team_names_the_field(site):
    site.league()
    for path, fields in {
        "adjustments": {"team": "trolls", "points": 1},
        "withdrawals": {"team": "trolls", "matches": "forfeit"},
    }.items():
        assert file(site, path, 422, **fields)["errors"][0]["field"] == "team"
    toss = {"id": "t", "order": ["orcs", "trolls"]}
    assert site.post(f"{LEAGUE}/coin-tosses", toss, status=422)["errors"][0]["field"] == "order"
