"""Bans and points, and every other way to a sanction or a grave."""

import pytest

from tests.api.panel.acts import ban, contradictions, foreseen, hear, reverse, superseded, upsets
from tests.api.test_rosters_classic import LINEMEN
from tests.plays import projections, storing_nothing, strike
from tests.season import annul, audit, column, end, fatal, kicked_off, played, player, result, table
from tests.site import LEAGUE

DOCKED = {"team": "orcs", "points": -2}


def decree(site, match, player, **facets):
    site.report(match, "decree", by="panel", player=player, reason="So it was.", **facets)


def graves(site):
    return [
        (grave["match"], grave["number"]) for grave in site.get(f"{LEAGUE}/graveyard")["graves"]
    ]


@pytest.fixture(params=["live", "classic"])
def scoring(request, site):
    """Founds a league of each ruleset, and gives the way to score in it."""
    if request.param == "live":
        site.league()
        return lambda match, who, **more: site.report(match, "end_round", goal=who, **more)
    site.league(players=LINEMEN, ruleset="classic")
    return lambda match, who, **more: site.report(match, "touchdown", player=who, **more)


def test_a_ban_lasts_for_the_next_matches_that_are_played(site, scoring):
    hear(site, played(site, "orcs", "elves", (1, 0)), sanctions=[ban(4, 2)], verdict="dismissed")
    line = player(site, 4)
    assert (line["status"], line["available"], line["health"]) == ("banned", False, "healthy")
    site.report(site.match("unplayed"), "forfeit", team="away")
    annul(site, played(site, "orcs", "elves", (1, 0)))
    assert player(site, 4)["banned_for"] == 2

    match = kicked_off(site, "m2")
    seen = site.get(match)["players"]["home:4"]
    assert (seen["status"], seen["available"], seen["health"]) == ("banned", False, "healthy")
    assert "banned" in scoring(match, "home:4", status=422)["detail"]
    end(site, match)
    assert site.get(f"{LEAGUE}/teams/orcs/players/4")["total"]["appearances"] == 0
    assert player(site, 4)["banned_for"] == 1
    played(site, "orcs", "elves", (1, 0))
    assert (player(site, 4)["status"], contradictions(site)) == ("ready", [])


def test_sanctions_are_foreseen_and_audited_and_go_with_a_reversal(site):
    site.league()
    first = fatal(site, "m1", called="stunned")
    fatal(site, "m2", called="stunned")
    before, sanctions = projections(site, LEAGUE), [DOCKED, ban(4, 3)]
    with storing_nothing(site):
        tried = site.post(f"{first}/what-if", {"sanctions": sanctions}, status=200)
    hear(site, first, sanctions=sanctions)
    assert tried["diff"]["table"]["after"] == site.get(f"{LEAGUE}/standings")["rows"]
    assert (column(site, "points")["orcs"], player(site, 4)["banned_for"]) == (4, 2)
    assert tried["knock_on"] == contradictions(site)
    assert upsets(tried["knock_on"]) == [("m2", "banned")]
    assert [(e["team"], e["ruling"]) for e in audit(site, "sanction", match="m1")] == [
        ("orcs", "v1")
    ] * 2

    ruled = projections(site, LEAGUE)
    reverse(site, first)
    assert (projections(site, LEAGUE), contradictions(site)) == (before, [])
    assert foreseen(site, first, reverses="x1") == tried["knock_on"]
    reverse(site, first, of="x1", id="x2")
    assert projections(site, LEAGUE) == ruled
    assert superseded(site, "sanction") == [True, True, False, False]


def test_a_ban_from_a_match_that_is_yet_to_be_played_runs_from_now(site):
    site.league()
    future = site.match("future")
    played(site, "orcs", "elves", (1, 0))
    hear(site, future, sanctions=[ban(4)])
    assert (player(site, 4)["status"], site.get(future)["players"]) == ("banned", {})


def test_a_sanction_that_cannot_be_names_its_field(site):
    site.league(("orcs", "elves", "imps"))
    match = site.match()
    for index, (sanction, field) in enumerate(
        [
            (ban(77), "sanctions[0].number"),
            (ban(4, team="imps"), "sanctions[0].team"),
            (ban(4, 0), "sanctions[0].matches"),
            (ban(4) | DOCKED, "sanctions[0]"),
            (DOCKED | {"points": 0}, "sanctions[0]"),
        ]
    ):
        assert (
            field in hear(site, match, sanctions=[sanction], id=f"v{index}", status=422)["detail"]
        )


@pytest.mark.parametrize(("ending", "count"), [("concede", "conceded"), ("forfeit", "forfeited")])
def test_an_award_leaves_a_team_that_gave_up_with_its_penalty_unless_it_excuses_it(
    site, ending, count
):
    site.league(scoring={"concession": -1, "forfeit": -1})
    match = kicked_off(site, "m1") if ending == "concede" else site.match()
    site.report(match, ending, team="away")
    for score, expected in (({"home": 3, "away": 0}, (-1, 1)), ({"home": 0, "away": 2}, (3, 0))):
        site.report(match, "award", by="panel", score=score, reason="By the book.")
        elves = table(site)["elves"]
        assert (elves["points"], elves[count], elves["score_for"]) == (*expected, score["away"])
        assert site.get(match)["gave_up"] == ["away"]


def test_a_decree_on_a_future_fixture_waits_for_its_sheets(site, scoring):
    future, first = site.match("future"), kicked_off(site, "m1")
    site.report(future, "note", id="early", text="Moved to the hall.")
    decree(site, future, "home:1", card="red")
    decree(site, future, "home:5", health="healthy")
    decree(site, future, "home:6", health="dead", id="sold")
    decree(site, first, "home:5", health="dead")
    end(site, first)
    site.post(f"{LEAGUE}/teams/orcs/amendments", {"id": "a", "reason": "Sold.", "departures": [6]})
    site.report(future, "kickoff", team="home")
    assert "dead" in scoring(future, "home:5", status=422)["detail"]
    site.correct(future, strike("early"), strike("sold"))
    players = site.get(future)["players"]
    assert (players["home:1"]["status"], "home:6" in players) == ("sent_off", False)
    assert (players["home:5"]["health"], graves(site)) == ("dead", [("m1", 5)])


@pytest.mark.usefixtures("scoring")
def test_a_decreed_death_has_its_grave_in_a_match_with_no_plays(site):
    decree(site, played(site, "orcs", "elves", (1, 0), id="after"), "home:1", health="dead")
    decree(site, ahead := site.match("ahead"), "home:2", health="dead")
    result(site, ahead, 1, 0)
    site.report(forfeited := site.match("forfeited"), "forfeit", team="away", by="panel")
    decree(site, forfeited, "home:3", health="dead")
    decree(site, forfeited, "home:1", health="dead")
    assert graves(site) == [("after", 1), ("ahead", 2), ("forfeited", 3)]
    assert [player(site, number)["health"] for number in (1, 2, 3)] == ["dead"] * 3
    assert [entry["match"] for entry in audit(site, "sanction")] == ["forfeited"]


def test_a_coach_who_is_banned_for_arguing_is_on_the_audit_trail(site):
    site.league(players=LINEMEN, ruleset="classic", settings={"argue_the_call": True})
    site.report(kicked_off(site, "m1"), "send_off", player="home:1", cause="other", argue=1)
    assert [entry["outcome"] for entry in audit(site, "sanction")] == ["coach_banned"]
