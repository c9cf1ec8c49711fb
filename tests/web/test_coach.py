"""A coach's page, slipped on as coaches do."""

import pytest
from playwright.sync_api import expect

from tests.site import plain_players
from tests.web.browsing import assert_accessible, assert_fits
from tests.web.coach import Coach
from tests.web.console import fill_in
from tests.web.desk import Commissioner

PLAYERS = [player | {"ma": 6, "st": 3, "ag": 3, "av": 8} for player in plain_players(3)]


@pytest.fixture
def league(served):
    return served.league(id=served.new_id(), ruleset="classic", players=PLAYERS)


def slip(served, league, team):
    token = served.post(f"{league}/tokens", {"role": "coach", "team": team})
    return f"{league.removeprefix('/v1')}/coach#token={token['secret']}"


def reported(served, match):
    return [report["type"] for report in served.get(f"{match}/reports")["reports"]]


def test_two_coaches_enter_at_once_and_the_desk_settles_their_dispute(served, league, new_page):
    match = served.match(league=league, league_round=1, table=4)
    orcs, elves = (Coach(new_page, slip(served, league, team)) for team in ("orcs", "elves"))
    orcs.sees("Round 1 · Table 4Against Elves")

    orcs.button("Add a player").click()
    orcs.types({"Orcs score": "2", "Player": "Orcs: 1", "Touchdowns": "3"})
    orcs.page.reload()
    expect(orcs.page.get_by_label("Touchdowns")).to_have_value("3")
    assert_fits(orcs.page)
    assert_accessible(orcs.page)
    orcs.reviews({"Elves": 1})
    orcs.button("Send").click()
    expect(orcs.page.get_by_role("form").get_by_role("alert")).to_contain_text(
        "Orcs players score 3"
    )
    orcs.types({"Touchdowns": "2", "His injury": "Broken neck"})
    orcs.reviews({})

    elves.reviews({"Orcs": 1, "Elves": 1})
    orcs.button("Send").dblclick()
    orcs.sees("yet to confirm")
    elves.sends("had a result already")
    elves.sees("not the score that you had typed")
    elves.sees("Touchdowns 2 · Broken neck")
    elves.button("Dispute the result").click()
    fill_in(elves.question, {"What is wrong?": "It was the other player."})
    elves.button("Dispute").click()
    orcs.sees("Disputed")
    assert reported(served, match) == ["result"]

    desk = Commissioner.of(league, served, new_page)
    desk.opens("Coaches")
    desk.page.get_by_role("link", name="disputed").click()
    expect(desk.form("Close dispute 1")).to_contain_text("It was the other player.")
    expect(desk.page.get_by_label("Touchdowns")).to_have_value("2")
    desk.submits("Mend the result", "The result is now 2–1", Player="Orcs: 2")
    players = served.get(f"{league}/teams/orcs")["players"]
    assert [player["injuries"] for player in players] == [[], ["broken_neck"], []]
    desk.submits("Close dispute 1", "is closed", Verdict="Upheld", Reason="Both agree.")
    elves.sees("Final")


def test_a_stale_tab_writes_nothing_and_says_why(served, league, new_page):
    def draw(id):
        served.post(f"{league}/draws", {"id": id, "type": "swiss", "pairs": [["orcs", "elves"]]})
        return f"{league}/matches/{served.get(f'{league}/draws')['draws'][-1]['matches'][0]}"

    orcs = Coach(new_page, slip(served, league, "orcs"))
    orcs.sees("no game yet")
    draw("first")
    orcs.sees("Round 1")
    orcs.loses_the_stream()
    served.post(f"{league}/draws/first/cancellation", {"id": "c", "reason": "Too early."})
    first = draw("again")
    orcs.reviews({"Orcs": 1, "Elves": 0})
    orcs.sends("has cancelled that game")

    served.report(first, "result", score={"home": 0, "away": 3})
    second = served.match("second", league=league, league_round=2)
    orcs.reviews({"Orcs": 1, "Elves": 0})
    orcs.sends("had a result already")
    orcs.sees("Round 2")
    assert (reported(served, first), reported(served, second)) == (["result"], [])

    [token] = served.http.get(f"{league}/tokens", headers=served.headers()).json()["tokens"]
    served.http.delete(f"{league}/tokens/{token['id']}", headers=served.headers())
    orcs.reviews({"Orcs": 1, "Elves": 0})
    orcs.sends("Nothing was sent")
    orcs.sees("This slip no longer works")
    orcs.page.goto(slip(served, league, "orcs"))
    expect(orcs.page.get_by_label("Orcs score")).to_have_value("1")
