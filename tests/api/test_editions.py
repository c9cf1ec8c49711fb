"""A league's edition, from its rosters to its panel."""

import random

import pytest

from domain.classic.editions import EDITIONS
from tests.api.match.revising import settle
from tests.api.match.test_properties import check_strike_then_restore, folded_afresh, settled
from tests.domain.classic.random_match import random_match
from tests.plays import counting, projections, replace, state, strike
from tests.season import download, end, kicked_off, player, upload
from tests.site import LEAGUE, plain_players

LINEMEN = [
    line | {"ma": 6, "st": 3, "ag": "3+", "pa": "4+", "av": "9+"} for line in plain_players()
]
BLOCK = {"type": "block", "by": "away:1", "target": "home:5"}


def league_of(site, edition, **fields):
    return site.league(
        ruleset="classic", settings={"edition": edition}, **{"players": LINEMEN} | fields
    )


def test_the_first_team_fixes_the_edition(site):
    def amend(status, **settings):
        body = {"id": site.new_id(), "reason": "Agreed.", "settings": settings}
        return site.post(f"{LEAGUE}/amendments", body, status=status)

    league_of(site, "2010", teams=())
    amend(201, edition="2020")
    for team in ("orcs", "elves"):
        site.post(f"{LEAGUE}/teams", {"id": team, "name": team, "players": LINEMEN})
    assert amend(422, edition="2025")["errors"][0]["field"] == "settings.edition"
    amend(201, edition="2020", overtime=True)
    other = {"id": "m1", "home": "orcs", "away": "elves", "settings": {"edition": "2010"}}
    assert "is 2020" in site.post(f"{LEAGUE}/matches", other, status=422)["detail"]

    match = site.match(settings={"overtime": False})
    site.report(match, "concede", team="home")
    assert site.get(match)["score"] == {"home": 0, "away": 1}


def test_the_ruleset_is_served_by_edition(site):
    old, new = (site.get("/v1/rulesets/classic", **asked) for asked in ({}, {"edition": "2025"}))
    assert set(new["player"]["required"]) - set(old["player"]["required"]) == {"pa"}
    assert ("D68" in old["rules"]["casualty.table"], "D16" in new["rules"]["casualty.table"]) == (
        True,
        True,
    )
    assert new["edition"]["pass_outcomes"] == old["edition"]["pass_outcomes"]
    assert (old["edition"]["passes_with"], new["edition"]["passes_with"]) == ("ag", "pa")
    question = {"edition": "2020", "pa": "3+", "from": [10, 7], "to": [18, 7], "d6": 3}
    answer = site.post("/v1/rulesets/classic/pass", question, status=200)
    assert answer["outcome"] == "wildly_inaccurate"
    site.get("/v1/rulesets/classic", edition="2016", status=422)


def test_a_roster_file_is_read_as_team_builders_print_it(site):
    league_of(site, "2020", teams=())
    file = "Team,No,Name,MA,ST,AG,PA,AV,Skills\norcs,1,Ox,5,5,4+,–,10+,Mighty Blow (+1)\n"
    file += "orcs,2,Rat,7,3,3,2 +,8,\n"
    assert "from 1 to 6" in upload(site, "roster", file.replace("4+", "7+"), status=422)["detail"]
    upload(site, "roster", file)
    lines = [player(site, number) for number in (1, 2)]
    assert [(his["ag"], his["pa"], his["av"]) for his in lines] == [(4, None, 10), (3, 2, 8)]
    upload(site, "roster", download(site, f"{LEAGUE}/teams/orcs"), team="orcs")
    assert [player(site, number) for number in (1, 2)] == lines

    change = {"id": "a", "reason": "Improved.", "players": [{"number": 1, "pa": "6+"}]}
    site.post(f"{LEAGUE}/teams/orcs/amendments", change)
    assert player(site, 1)["pa"] == 6


def test_a_lasting_injury_carries_over_until_a_panel_changes_the_face(site):
    league_of(site, "2020")
    match = kicked_off(site, "m1")
    if site.get(match)["turn"] == "home":
        site.report(match, "end_turn")
    harm = {"armour": [6, 6], "injury": [6, 6], "d16": 13, "lasting": [5]}
    site.post(f"{match}/events", {"id": "b", **BLOCK, "faces": ["pow"], "target_harm": harm})
    end(site, match)
    his = player(site, 5)
    assert (his["ag"], his["injuries"], his["available"]) == (4, ["neck_injury"], False)

    skull = BLOCK | {"faces": ["player_down"]}
    asked = site.post(f"{match}/what-if", {"changes": [replace("b", "c", skull)]}, status=422)
    assert asked["awaiting"]["path"] == ["blocker_harm", "armour"]
    site.correct(match, replace("b", "c", skull | {"blocker_harm": {"armour": [1, 2]}}))
    assert (player(site, 5)["ag"], site.get(match)["turnover"]) == (3, "knocked_down")


BONUSES = [
    {"stat": "score_for", "at_least": 3, "points": 1},
    {"stat": "score_against", "at_most": 0, "points": 1},
    {"stat": "casualties_for", "at_least": 3, "points": 1},
]


@pytest.mark.parametrize(("bonuses", "points"), [([], 3), (BONUSES, 5)])
def test_worked_example_21_league_points(site, bonuses, points):
    league_of(site, "2020", scoring={"bonuses": bonuses})
    figures = {"score": {"home": 3, "away": 0}, "casualties": {"home": 2, "away": 0}}
    site.report(site.match(), "result", **figures)
    assert site.get(f"{LEAGUE}/standings")["rows"][0]["points"] == points


@pytest.mark.parametrize(("floor", "score"), [(None, 4), (2, 2)])
def test_a_league_may_score_a_concession_its_own_way(site, floor, score):
    league_of(site, "2020", scoring={"concession_score": floor})
    match = kicked_off(site, "m1")
    for side in ("home", "away", "home"):
        site.report(match, "touchdown", player=f"{side}:1")
        site.report(match, "kickoff", team=side)
    site.report(match, "concede", team="home")
    winner = site.get(f"{LEAGUE}/standings")["rows"][0]
    assert (winner["team"], winner["score_for"], winner["score_against"]) == ("elves", score, 0)


def entered(site, name, edition, played, reports):
    league = league_of(site, edition, id=name, teams=())
    for side, team in (("home", "orcs"), ("away", "elves")):
        own = [his for p, his in played.game.state.players.items() if p.startswith(side)]
        site.post(
            f"{league}/teams", {"id": team, "name": team, "players": [his.roster for his in own]}
        )
    match = site.match(league=league)
    site.post(f"{match}/events", reports)
    return league, match


@pytest.mark.parametrize("edition", EDITIONS)
def test_a_random_match_folds_replays_and_survives_corrections(site, db, edition):
    rng = random.Random(edition)
    played, reports = random_match(rng, edition, plays=30)
    league, match = entered(site, "corrected", edition, played, reports)
    answer = site.get(match)
    assert answer == folded_afresh(db, match)
    assert answer["players"] == played.view.model_dump(mode="json")["players"]

    blocks = [report["id"] for report in reports if report["type"] == "block"]
    check_strike_then_restore(site, league, match, [rng.choice(blocks)])

    _, kept = entered(site, "kept", edition, played, reports)
    site.correct(kept, *settled(site, kept, [strike(blocks[0])], lambda one: settle(one, rng)))
    assert site.get(kept) == folded_afresh(db, kept)

    site.correct(
        match, *settled(site, match, [strike(blocks[1])], lambda one: strike(one["report"]))
    )
    left = [report for report in reports if report["id"] in counting(site, match)]
    right_league, right = entered(site, "right", edition, played, left)
    assert state(site, match) == state(site, right)
    assert projections(site, league) == projections(site, right_league)
    assert site.get(match, at=answer["version"]) == answer
