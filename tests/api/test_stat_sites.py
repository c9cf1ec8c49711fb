"""What stat sites publish: chosen matches and events, results by race, and luck."""

import pytest

from tests.plays import strike
from tests.season import annul, csv_rows, harm, kicked_off, played, scored, whole_feed
from tests.site import LEAGUE, on_both_stores


@on_both_stores
def test_matches_and_the_csv_s_byes_are_filtered(site):
    site.league(["orcs", "elves", "rats"])
    site.match("m1", league=site.league(id="autumn"), league_round=1)
    played(site, "orcs", "elves", (1, 0), id="m1", league_round=1, group="North")
    site.match("m2", "rats", "orcs", league_round=2)
    site.report(site.match("m3", "elves", "rats", league_round=2), "kickoff", team="home")
    site.post(f"{LEAGUE}/byes", {"id": "rest", "team": "rats", "league_round": 1})

    for filters, wanted in [
        ({}, "m1 m2 m3 rest"),
        ({"league_round": 1}, "m1 rest"),
        ({"league_round": 2}, "m2 m3"),
        ({"team": "orcs"}, "m1 m2"),
        ({"team": "rats"}, "m2 m3 rest"),
        ({"team": "nobody"}, ""),
        ({"group": "North"}, "m1"),
        ({"stage": "finished"}, "m1 rest"),
        ({"stage": "drive"}, "m3"),
        ({"team": "rats", "league_round": 2, "stage": "scheduled"}, "m2"),
    ]:
        listed = site.get(f"{LEAGUE}/matches", **filters)["matches"]
        assert [match["id"] for match in listed] == wanted.removesuffix("rest").split()
        assert [
            row["id"] for row in csv_rows(site, f"{LEAGUE}/matches", **filters)
        ] == wanted.split()
    first = site.get(f"{LEAGUE}/matches", team="rats", limit=1)
    [second] = site.get(f"{LEAGUE}/matches", team="rats", after=first["next"])["matches"]
    assert second["id"] == "m3"
    for bad in {"stage": "over"}, {"league_round": 10**30}, {"group": "\0"}:
        site.get(f"{LEAGUE}/matches", **bad, status=422)


@on_both_stores
def test_the_feed_is_filtered_by_type_and_match(site):
    site.league()
    site.match("m1", league=site.league(id="autumn"))
    for id in "m1", "m10":
        scored(site, kicked_off(site, id), "home:4")
    events, types = whole_feed(site), ["goal_scored", "match_scheduled"]
    typed = [event for event in events if event["type"] in types]
    own = [event for event in events if event["stream"] == "spring/matches/m1"]
    assert len(typed) == 5
    assert whole_feed(site, type=types, limit=2) == typed
    assert whole_feed(site, league="spring", match="m1", limit=2) == own
    assert whole_feed(site, league="spring", match="m1", type=types) == typed[1:3]
    for path in "/v1/feed", "/v1/feed/stream":
        assert "league" in site.get(path, match="m1", status=422)["detail"]
        assert "goal_scored" in site.get(path, type="goal_score", status=422)["detail"]


def test_a_file_can_be_had_as_plain_text(site):
    site.league()
    path = played(site, "orcs", "elves", (1, 0)) + "/export"
    file, text = site.http.get(path), site.http.get(path, params={"format": "text"})
    assert (text.headers["content-type"], text.text) == ("text/plain; charset=utf-8", file.text)
    assert "content-disposition" in file.headers.keys() - text.headers.keys()


def test_results_by_race(site):
    site.league([])
    for team, race in {"a": "Orc", "b": "orc", "c": "Elf", "d": "Dwarf", "e": None}.items():
        site.post(f"{LEAGUE}/teams", {"id": team, "name": team, "race": race})
    played(site, "a", "b", (2, 0))
    played(site, "a", "c", (1, 1))
    played(site, "e", "c", (0, 1), playoff=True)
    annul(site, played(site, "d", "c", (0, 1)))
    site.report(site.match("unplayed", "d", "a"), "forfeit", team="home")
    site.match("coming", "d", "b")
    site.post(f"{LEAGUE}/byes", {"id": "rest", "team": "d", "league_round": 1})

    assert site.get(f"{LEAGUE}/races")["rows"] == [
        {"race": "Orc", "teams": 2, "played": 3, "won": 1, "drawn": 1, "lost": 1},
        {"race": "Dwarf", "teams": 1, "played": 0, "won": 0, "drawn": 0, "lost": 0},
        {"race": "Elf", "teams": 1, "played": 2, "won": 1, "drawn": 1, "lost": 0},
    ]
    assert [row["won"] for row in csv_rows(site, f"{LEAGUE}/races")] == ["1", "0", "1"]
    assert "75%" in site.http.get("/leagues/spring/races").text
    site.get("/v1/leagues/nowhere/races", status=404)


def test_luck_leaves_out_what_was_called_or_struck_and_is_drawn(site):
    site.league()
    match = kicked_off(site, "m1")
    page = match.removeprefix("/v1")
    assert "Luck" not in site.http.get(page).text
    for number, armour in enumerate(([["scissors", "rock"]], [["rock", "rock"]] * 2), 1):
        test = {"by": "home:1", "victim": f"away:{number}", "armour": armour}
        body = {"id": f"test{number}", "type": "armour_test", **test}
        version = site.post(f"{match}/events", body)["version"]
    harm(site, match, "away:3", by="home:1")
    site.correct(match, strike("test2"))

    def luck(contests):
        fair = {"contests": contests, "expected": pytest.approx(contests * 4 / 9)}
        return {"home": fair | {"won": 0}, "away": fair | {"won": 1}}

    assert site.get(f"{match}/luck") == luck(1)
    assert site.get(f"{match}/luck", at=version) == luck(2)
    assert all(total in site.http.get(page).text for total in ("<b>−0.4</b>", "<b>+0.6</b>"))
    site.get(f"{LEAGUE}/matches/nothing/luck", status=404)
