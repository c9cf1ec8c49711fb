"""The slips that an organiser makes at the desk, and what they must not cost."""

import re

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PHONE, assert_accessible, assert_fits
from tests.web.console import fill_in
from tests.web.desk import Commissioner

DRAW = "Generate fixtures"


@pytest.fixture
def league(served):
    return served.league(teams=("orcs", "elves", "dwarves", "rats"), id=served.new_id())


@pytest.fixture
def desk(new_page, served, league):
    return Commissioner.of(league, served, new_page)


def standing(served, league):
    return [match for match in served.get(f"{league}/matches")["matches"] if not match["annulled"]]


def scores(home, away):
    return {"Home score": str(home), "Away score": str(away)}


def test_a_draw_is_seen_first_made_once_and_can_be_taken_back(desk, served, league):
    for team in ("orcs", "elves"):
        served.post(f"{league}/teams/{team}/amendments", {"id": "a", "reason": "-", "club": "N"})
    desk.opens("Fixtures")
    kind = desk.form(DRAW).get_by_label("Kind of draw")
    expect(kind).to_have_value("")
    desk.submits(DRAW, answer="Go back", **{"Kind of draw": "Round robin"})
    assert standing(served, league) == []

    fill_in(desk.form(DRAW), {"Kind of draw": "Swiss"})
    desk.presses("Fix a pair by hand")
    fill_in(desk.page.get_by_role("group", name="Pair 1"), {"Home": "Rats", "Away": "Rats"})
    desk.submits(DRAW)
    desk.is_refused(DRAW, "Pair 1: Named twice.")
    fill_in(desk.page.get_by_role("group", name="Pair 1"), {"Away": "Orcs"})
    desk.form(DRAW).locator("button.primary").dblclick()
    desk.is_asked("Draw 2 matches?")
    assert_accessible(desk.page)
    served.post(f"{league}/teams", {"id": "late", "name": "Late"})
    desk.answers("Draw")
    desk.is_asked("The league changed while you looked")
    shown = [row.split("\t") for row in desk.question.locator("tbody tr").all_inner_texts()]
    desk.question.get_by_role("button", name="Draw", exact=True).dblclick()
    desk.hears("has a bye")
    drawn = [(match["home"].title(), match["away"].title()) for match in standing(served, league)]
    assert drawn == [(home.split()[0], away.split()[0]) for _, home, away in shown]
    assert ("Rats", "Orcs") in drawn
    expect(kind.locator(":checked")).to_have_text("Swiss")
    desk.submits(DRAW)
    desk.is_refused(DRAW, "Finish or annul the match {} v {} first".format(*drawn[0]))

    desk.presses("Cancel Swiss round 1")
    desk.answers("Cancel the draw", "is cancelled", Reason="Too early.")
    assert standing(served, league) == []
    trail = served.http.get(f"{league.removeprefix('/v1')}/audit").text
    assert "The draw of round 1 is cancelled: Too early." in trail
    desk.form(DRAW).get_by_label("Club").check()
    desk.submits(DRAW, answer="Shuffle again")
    desk.answers("Draw", "2 matches drawn")
    matches = standing(served, league)
    assert [(match["league_round"], match["table"]) for match in matches] == [(1, 1), (1, 2)]
    assert {"orcs", "elves"} not in [{match["home"], match["away"]} for match in matches]
    expect(desk.form(DRAW).get_by_label("Club")).to_be_checked()

    home, away = matches[0]["home"].title(), matches[0]["away"].title()
    desk.submits("Add one match", Home=away, Away=home)
    desk.is_asked(f"{home} v {away} is on the list to play already")
    desk.answers("Go back")
    desk.submits("Give a bye", Team=home, Round="1")
    desk.is_asked(f"Round 1 has {home} v {away} already")
    desk.answers("Go back")
    rested = served.get(f"{league}/draws")["draws"][-1]["bye"]
    served.post(f"{league}/byes", {"id": "twice", "team": rested, "league_round": 1}, status=422)


def test_a_result_is_questioned_mended_moved_and_annulled(new_page, served, league):
    wrong = served.match("m1", "orcs", "elves", league)
    right = served.match("m2", "dwarves", "rats", league)
    desk = Commissioner.of(league, served, new_page, timezone_id="Asia/Kolkata", **PHONE)
    desk.opens("Results")
    desk.submits("Enter a result", Match="Orcs v Elves", **scores(1000, 0))
    desk.is_asked("1000–0")
    desk.answers("Go back")
    assert served.get(wrong)["stage"] == "scheduled"
    desk.submits("Enter a result", "1–0 is entered", **scores(1, 0))

    desk.opens("Change: Orcs v Elves")
    desk.submits("Mend the result", "is now 1–2", **scores(1, 2))
    assert_fits(desk.page)
    served.report(wrong, "note", text="From another tab.")
    desk.submits("Move the result", **{"It was meant for": "Dwarves v Rats"})
    desk.is_refused("Move the result", "Somebody has changed this")
    desk.presses("Read the page afresh")
    expect(desk.form("Move the result").get_by_role("alert")).to_be_hidden()
    desk.submits("Move the result", "stands at 1–2", **{"It was meant for": "Dwarves v Rats"})
    assert (served.get(wrong)["stage"], served.get(right)["winner"]) == ("scheduled", "away")

    desk.submits("Reschedule the match", "rescheduled", Table="7", Date="2026-03-04", Time="19:00")
    assert (served.get(wrong)["table"], served.get(wrong)["date"]) == (
        7,
        "2026-03-04T19:00:00+05:30",
    )
    desk.submits("Enter a result", "is entered", **scores(1, 1), **{"Conceded by": "Elves"})
    assert served.get(wrong)["winner"] == "home"
    desk.opens("Table")
    for team in ("Orcs", "Rats"):
        desk.presses(team)
    desk.submits("Record a coin toss")
    desk.is_asked("Points or tie-breaks part them already")
    desk.answers("Go back")
    desk.page.go_back()
    desk.submits("Take the result off")
    desk.answers("Take it off", "is taken off", Reason="Not played yet.")
    assert served.get(wrong)["stage"] == "scheduled"
    desk.submits("Annul the match")
    desk.answers("Annul", "is annulled", Reason="Never to be played.")
    assert served.get(wrong)["annulled"]


def test_a_level_tie_says_what_it_needs_and_a_withdrawal_forfeits(desk, served, league):
    seeds = ["orcs", "elves", "dwarves", "rats"]
    served.post(f"{league}/draws", {"id": "cup", "type": "knockout", "teams": seeds})
    desk.opens("Table")
    rule = {"Team": "Dwarves", "What follows": "forfeited", "Reason": "Went home."}
    desk.submits("Withdraw a team", "has withdrawn", "Withdraw", **rule)
    desk.opens("Results")
    expect(desk.page.get_by_role("row", name="Elves v Dwarves")).to_contain_text(
        "Dwarves forfeited"
    )
    offered = desk.form("Enter a result").get_by_label("Match").locator("option")
    expect(offered).to_have_text(["–", "Semi-final · Table 1: Orcs v Rats"])
    desk.submits("Enter a result", Match="Orcs v Rats", **scores(1, 1))
    desk.is_asked("Who goes through?")
    desk.answers("Not known yet", "is entered")
    desk.opens("Name the winner")
    desk.submits("Name the winner", "Rats goes through", **{"Goes through": "Rats"})

    desk.opens("Fixtures")
    expect(desk.page.get_by_text("Final: Rats v Elves is ready")).to_be_visible()
    desk.submits(DRAW, "1 match drawn", "Draw")
    desk.opens("Results")
    desk.submits("Enter a result", "is entered", "Elves", Match="Final", **scores(0, 0))
    expect(desk.page.get_by_text("Champion of cup: Elves.")).to_be_visible()


def test_teams_rosters_and_tokens_survive_twins_and_stale_pages(desk, served, league):
    desk.submits("Add a team", Name="orcs", Coach="grubber", Race="Orc", **{"NAF number": "7"})
    desk.is_asked("a team called Orcs already")
    desk.answers("Go back")
    desk.submits("Add a team", "is in the league", Name="Ogres")
    assert served.get(f"{league}/teams/ogres")["coach"] == {"name": "grubber", "naf_number": 7}
    desk.opens("Ogres")
    desk.submits("Erase the coach", "is erased", "Erase")
    assert served.get(f"{league}/teams/ogres")["coach"] is None
    desk.submits("Remove the team", "is removed", "Remove")
    served.get(f"{league}/teams/ogres", status=404)

    match, orcs = served.match(league=league), f"{league}/teams/orcs"
    served.report(match, "kickoff", team="home")
    served.report(match, "crowd", player="home:3", called="dead")
    served.report(match, "concede", team="home")
    desk.opens("Orcs")
    fill_in(desk.page.get_by_role("group", name="Number 3"), {"Name": "Spelt Right"})
    desk.submits("Team details", "are saved", Name="Big Orcs", Club="North")
    desk.submits("Roster of", "1 change")
    three = served.get(orcs)["players"][2]
    assert (three["name"], three["health"], three["career"]) == ("Spelt Right", "dead", 1)

    swap = {"departures": [2], "hires": [{"number": 2, "name": "Newcomer"}]}
    served.post(f"{orcs}/amendments", {"id": "elsewhere", "reason": "-", **swap})
    desk.page.get_by_role("group", name="Number 2").get_by_label("Leaves").check()
    desk.submits("Roster of", answer="Save the roster")
    desk.is_refused("Roster of", "nothing was saved")
    assert served.get(orcs)["players"][1]["name"] == "Newcomer"

    desk.opens("Tokens")
    desk.answers("Leave")
    desk.submits("Hand out a token", Holder="North pitch")
    expect(desk.page.get_by_role("row", name="North pitch")).to_be_visible()
    desk.submits("Hand out a token", answer="Go back")
    assert len(served.http.get(f"{league}/tokens", headers=served.headers()).json()["tokens"]) == 1


def test_an_upload_shows_its_work_before_anything_is_stored(desk, served, league):
    title = "Upload results"
    desk.opens("Results")
    sheet = "Us,Them,score,date,mood\nOrcs,Dwarvs,2-1,03/04/2026,glad\nŘízci,Rats,0-0,,\n"
    desk.chooses(title, sheet.encode("cp1250"))
    desk.submits(title)
    desk.is_refused(title, re.compile("Us.*Them"))
    how = {"Us": re.compile("^Home$"), "Them": re.compile("^Away$"), "03/04 means": "4 March"}
    desk.submits(title, **how, Encoding="Central European")
    for shown in ("“Dwarvs” would be a new team", "“Dwarves”", "not read: mood", "Řízci"):
        desk.is_asked(shown)
    assert standing(served, league) == []
    desk.answers("Import", "2 new teams")
    assert standing(served, league)[0]["date"] == "2026-03-04"


def test_a_new_league_takes_a_preset_and_its_editions_roster(new_page, served):
    desk, id = Commissioner.of("", served, new_page), served.new_id()
    form = desk.form("Create a league")
    fill_in(form, {"Ruleset": "Classic", "Edition": "2020", "Start from a preset": "bonuses"})
    fill_in(form.get_by_role("group", name="Bonus 1"), {"At most": "1"})
    desk.submits("Create a league", Name=id)
    desk.is_refused("Create a league", "Scoring, Bonus 1: At least is more than at most")
    form.get_by_role("group", name="Bonus 1").get_by_role("button", name="Remove").click()
    desk.submits("Create a league")
    desk.submits("Add a team", "is in the league", Name="Trees")
    league = served.get(f"/v1/leagues/{id}")
    assert (league["settings"]["edition"], league["settings"]["strict"]) == ("2020", True)
    stats = [bonus["stat"] for bonus in league["scoring"]["bonuses"]]
    assert (stats, league["scoring"]["walkover_score"]) == (["score_against", "casualties_for"], 2)

    desk.opens("Trees")
    desk.presses("Hire a player")
    oak = {"Name": "Oak", "Position": "Treeman", "MA": "2", "ST": "6", "AG": "5+", "AV": "11+"}
    fill_in(desk.page.get_by_role("group", name="New player"), oak)
    desk.submits("Roster of Trees", "1 hire")
    (hired,) = served.get(f"/v1/leagues/{id}/teams/trees")["players"]
    assert [hired[name] for name in ("position", "ag", "pa", "av")] == ["Treeman", 5, None, 11]

    trees = f"/v1/leagues/{id}"
    served.post(f"{trees}/teams", {"id": "rats", "name": "Rats"})
    sheet = [{"player": "home:1", "health": "dead"}]
    match = served.match(home="trees", away="rats", league=trees)
    served.report(match, "result", score={"home": 0, "away": 1}, players=sheet)
    desk.page.reload()
    expect(desk.page.get_by_role("group", name="Number 1")).to_contain_text("dead")
    expect(desk.form("Raise the dead")).to_have_count(0)
    assert "Treeman · MA&nbsp;2 · ST&nbsp;6 · AG&nbsp;5+" in " ".join(
        served.http.get(f"/leagues/{id}/teams/trees").text.split()
    )
