"""The sheet after the match, as the season sees it."""

import pytest

from tests.season import file, played, result, upload
from tests.site import LEAGUE, plain_players

CLASSIC = [player | {"ma": 6, "st": 3, "ag": 3, "av": 8} for player in plain_players()]
RULESETS = {
    "live": {"players": plain_players(), "settings": {"serious_injury_misses_next_match": True}},
    "classic": {"players": CLASSIC, "settings": {}},
}
SHEET = [
    {"player": "home:1", "scores": 2, "mvp": True},
    {"player": "away:2", "health": "dead", "by": "home:1"},
    {"player": "away:3", "health": "seriously_injured"},
]

in_both_rulesets = pytest.mark.parametrize("ruleset", RULESETS)


def found(site, ruleset, **settings):
    own = RULESETS[ruleset]
    site.league(ruleset=ruleset, players=own["players"], settings=own["settings"] | settings)


def career(site, team, number, *stats):
    total = site.get(f"{LEAGUE}/teams/{team}/players/{number}")["total"]
    return [total[stat] for stat in stats]


def unfit(site):
    players = site.get(f"{LEAGUE}/teams/elves")["players"]
    return {player["number"]: player["health"] for player in players if not player["available"]}


def graves(site):
    return [
        (grave["number"], grave["killer"]["number"], grave["afterwards"])
        for grave in site.get(f"{LEAGUE}/graveyard")["graves"]
    ]


@in_both_rulesets
def test_a_sheet_feeds_careers_missed_games_and_the_graveyard(site, ruleset):
    found(site, ruleset)
    result(site, site.match(), 2, 0, players=SHEET)
    assert career(site, "orcs", 1, "scores", "mvps", "kills", "appearances") == [2, 1, 1, 1]
    assert (unfit(site), graves(site)) == ({2: "dead", 3: "seriously_injured"}, [(2, 1, None)])
    second = site.match("m2")
    result(site, second, 0, 1, players=[{"player": "away:3", "scores": 1}], status=422)
    result(site, second, 0, 1, players=[{"player": "away:4", "scores": 1}])
    assert (unfit(site), career(site, "elves", 3, "appearances")) == ({2: "dead"}, [1])


@in_both_rulesets
def test_a_correction_mends_a_sheet(site, ruleset):
    found(site, ruleset)
    result(site, match := site.match(), 2, 0, players=SHEET, id="sheet")
    players = [{"player": "home:4", "scores": 1}]
    mended = {"id": "mended", "type": "result", "score": {"home": 2, "away": 0}, "players": players}
    site.correct(match, {"op": "replace", "report": "sheet", "with": mended})
    assert [career(site, "orcs", number, "scores") for number in (1, 4)] == [[0], [1]]
    assert (unfit(site), graves(site)) == ({}, [])


@in_both_rulesets
def test_under_resurrection_a_sheet_leaves_only_figures(site, ruleset):
    found(site, ruleset, resurrection=True)
    result(site, site.match(), 2, 0, players=SHEET)
    assert (unfit(site), graves(site)) == ({}, [(2, 1, "revived")])
    assert career(site, "orcs", 1, "scores") == [2]


def test_a_late_sheet_is_of_the_teams_as_they_were_even_if_the_rosters_came_late_too(site):
    site.league(ruleset="classic", players=[])
    for match in ("m1", "m2"):
        result(site, site.match(match), 2, 1)
    for team in ("orcs", "elves"):
        file(site, f"teams/{team}/amendments", players=CLASSIC)
    file(site, "matches/m2/amendments", result={"players": SHEET})
    assert unfit(site) == {2: "dead", 3: "seriously_injured"}
    file(site, "matches/m1/amendments", result={"players": [{"player": "away:2", "scores": 1}]})
    assert career(site, "elves", 2, "scores", "appearances", "deaths") == [1, 2, 1]
    assert unfit(site) == {2: "dead", 3: "seriously_injured"}


def test_a_sheet_moved_off_the_wrong_match_leaves_it_to_the_teams_of_its_own_day(site):
    found(site, "classic")
    right, wrong = site.match("right"), site.match("wrong")
    result(site, wrong, 2, 0, players=SHEET)
    file(site, "matches/wrong/amendments", move_result_to="right")
    assert site.get(right)["players"]["away:2"]["health"] == "dead"
    result(site, wrong, 0, 1, players=[{"player": "away:2", "scores": 1}], status=422)
    result(site, wrong, 0, 1, players=[{"player": "away:4", "scores": 1}])
    assert unfit(site) == {2: "dead"}


def test_a_struck_sheet_comes_back_with_a_reversal(site):
    found(site, "classic")
    result(site, match := site.match(), 2, 0, players=SHEET, id="sheet")
    struck = site.correct(match, {"op": "strike", "report": "sheet"})["events"][0]["report"]
    assert (unfit(site), site.get(f"{LEAGUE}/audit")["entries"][-1]["kind"]) == ({}, "correction")
    file(site, "matches/m1/reversals", of=struck)
    assert (unfit(site), graves(site)) == ({2: "dead", 3: "seriously_injured"}, [(2, 1, None)])


FILE = """Round;Team;#;Player;TD;Cas;MVP;Injury;Hurt by;Notes
R1;Orcs;1;Player 1;2;;x;;;Fine game
1;Elves;;player 2;;;;RIP;#1;
2;Elves;3;;1;;;Smashed knee;;
Total;;;;3;;;;;
"""


def two_results(site):
    found(site, "classic")
    for round in (1, 2):
        played(site, "orcs", "elves", (2, 1), id=f"m{round}", league_round=round)


def test_sheets_are_previewed_and_uploaded_once(site):
    two_results(site)
    tried = upload(site, "sheets", FILE, dry_run=True)
    assert (tried["sheets_entered"], tried["ignored_columns"], unfit(site)) == (2, ["Notes"], {})
    assert tried["preview"][1]["cells"] == {
        "league_round": "1",
        "team": "Elves",
        "opponent": "Orcs",
        "name": "Player 2",
        "by": "Player 1",
        "health": "dead",
    }
    in_french = upload(site, "sheets", FILE, dry_run=True, lang="fr")["preview"]
    assert in_french[1]["cells"]["health"] == "mort"
    assert in_french[2]["cells"]["wound"] == "genou broyé"
    assert [upload(site, "sheets", FILE)["sheets_entered"] for _ in "12"] == [2, 0]
    assert (unfit(site), graves(site)) == ({2: "dead", 3: "seriously_injured"}, [(2, 1, None)])
    assert career(site, "orcs", 1, "star_player_points") == [11]

    upload(site, "sheets", "match,shirt,Tries\nm1,4,1", team="Elves", column="scores:Tries")
    assert (career(site, "elves", 4, "scores"), graves(site)) == ([1], [])
    assert career(site, "orcs", 1, "scores") == [2]
    assert upload(site, "sheets", FILE)["preview"][0]["effect"] == "skipped"


def test_a_row_that_would_be_a_guess_is_refused_with_its_cause(site):
    two_results(site)
    causes = {
        ",Orcs,1,,1,": "fits 2 matches",
        "3,Orcs,1,,1,": "no such result",
        "1,Orks,1,,1,": "Did you mean 'Orcs'",
        "1,Orcs,9,,1,": "no number 9",
        "1,Orcs,1,Player 2,1,": "Player 2 is number 2",
        "1,Orcs,1,,3,": "score 3 between them",
        "1,Orcs,1,,,smashed nee": "Did you mean 'smashed knee'",
        "1,Orcs,1,,1,\n1,Orcs,1,,1,": "on row 2 too",
    }
    for row, cause in causes.items():
        data = f"round,team,number,name,td,injury\n{row}"
        assert cause in upload(site, "sheets", data, status=422)["detail"]


def test_a_sheet_added_to_a_level_play_off_keeps_its_winner(site):
    found(site, "classic")
    result(site, match := site.match(playoff=True), 2, 2, winner="away")
    file(site, "matches/m1/amendments", result={"players": SHEET})
    assert site.get(match)["winner"] == "away"
