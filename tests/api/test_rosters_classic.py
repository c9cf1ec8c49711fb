"""What a tabletop match leaves on a team."""

import pytest

from tests.plays import restore, strike
from tests.season import annul, career, download, end, file, head, kicked_off, player, upload
from tests.site import LEAGUE, plain_players

LINEMEN = [line | {"ma": 6, "st": 3, "ag": 3, "av": 8} for line in plain_players()]
BROKEN = {"armour": [6, 6], "injury": [6, 5]}


@pytest.fixture
def match(site):
    site.league(players=LINEMEN, ruleset="classic")
    return kicked_off(site, "m1")


def block(site, match, status=201, **fields):
    body = {"id": "block", "type": "injury", "victim": "home:5", "by": "away:1", **fields}
    return site.post(f"{match}/events", body, by="referee", status=status)


def test_a_block_that_kills_is_one_casualty_and_one_award(site, match):
    block(site, match, **BROKEN, casualty=[6, 1])
    end(site, match)
    blocker = career(site, 1, "elves")["total"]
    assert [blocker[stat] for stat in ("casualties", "kills", "star_player_points")] == [1, 1, 2]
    refusal = site.report(kicked_off(site, "m2"), "touchdown", player="home:5", status=422)
    assert "dead" in refusal["detail"]


def test_two_lasting_injuries_in_one_match_both_show_in_the_career(site):
    site.league(players=[line | {"skills": ["Decay"]} for line in LINEMEN], ruleset="classic")
    match = kicked_off(site, "m1")
    block(site, match, **BROKEN, casualty=[5, 3], decay=[5, 8])
    end(site, match)
    line = career(site, 5)["player"]
    assert line["injuries"] == ["smashed_hip", "smashed_collar_bone"]
    assert (line["ma"], line["st"], line["available"]) == (5, 2, False)


def test_he_misses_one_game_and_keeps_the_loss(site, match):
    block(site, match, called="seriously_injured", wound="smashed_hip")
    end(site, match)
    second = kicked_off(site, "m2")
    assert site.get(second)["players"]["home:5"]["status"] == "missing"
    end(site, second)
    assert career(site, 5)["total"]["appearances"] == 1
    back = site.get(kicked_off(site, "m3"))["players"]["home:5"]
    assert (back["status"], back["ma"]) == ("playing", 5)


def test_the_crowd_injures_and_credits_nobody(site, match):
    site.report(match, "injury", victim="home:5", cause="crowd", injury=[6, 5], casualty=[5, 3])
    end(site, match)
    assert player(site, 5)["injuries"] == ["smashed_hip"]
    rows = site.get(f"{LEAGUE}/players")["rows"]
    assert {(row["casualties"], row["star_player_points"]) for row in rows} == {(0, 0)}


def test_an_annulled_match_takes_back_its_injuries_and_points(site, match):
    block(site, match, called="seriously_injured", wound="smashed_hip")
    end(site, match)
    annul(site, match)
    line = player(site, 5)
    assert (line["ma"], line["injuries"], line["available"]) == (6, [], True)
    assert career(site, 1, "elves")["total"]["star_player_points"] == 0


def test_a_raised_zombie_joins_the_other_team_and_is_the_same_man_after_a_correction(site, match):
    block(site, match, called="dead")
    site.report(match, "raise", player="home:5")
    end(site, match)
    assert player(site, 5)["health"] == "dead"
    file(site, "teams/elves/amendments", players=[{"number": 8, "skills": ["Block"]}])
    zombie = player(site, 8, "elves")
    assert (zombie["form"], zombie["skills"]) == ("zombie", ["Block"])

    site.correct(match, strike("end"))
    assert len(site.get(f"{LEAGUE}/teams/elves")["players"]) == 7
    site.correct(match, restore("end"))
    assert player(site, 8, "elves") == zombie
    assert site.get(kicked_off(site, "m2"))["players"]["away:8"]["form"] == "zombie"


def test_a_roster_imported_again_gives_back_no_lost_characteristic(site):
    site.league(players=LINEMEN, ruleset="classic")
    roster = download(site, f"{LEAGUE}/teams/orcs")
    assert upload(site, "roster", roster, team="orcs")["teams_amended"] == 0
    match = kicked_off(site, "m1")
    block(site, match, called="seriously_injured", wound="smashed_hip")
    end(site, match)
    upload(site, "roster", roster, team="orcs")
    assert player(site, 5)["ma"] == 5


def test_a_seven_on_a_die_names_the_field_and_stores_nothing(site, match):
    before = head(site)
    refusal = block(site, match, armour=[7, 1], status=422)
    assert (refusal["errors"][0]["field"], head(site)) == ("armour[0]", before)
