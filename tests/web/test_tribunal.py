"""A case from its complaint to its reversal, and how the pages tell of it ever after."""

import pytest
from playwright.sync_api import expect

from tests.api.panel.acts import ban, hear, reverse
from tests.plays import replace, strike
from tests.season import played
from tests.web.browsing import PHONE, assert_accessible, assert_fits
from tests.web.replay import decide, drafted, fatal_match, follow, open_replay, press
from tests.web.test_public_pages import links_in, text_of


def test_a_whole_match_is_heard_punished_and_reversed_on_a_phone(new_page, served):
    match, page = fatal_match(served), new_page(**PHONE)
    league = match.removesuffix("/matches/m1")
    served.report(f"/v1{match}", "finish", override="Rain.")
    later = served.match("m2", league=f"/v1{league}")
    served.report(later, "kickoff", team="home")
    served.report(later, "end_round", goal="home:4")
    served.report(later, "finish", override="Rain.")
    coming = served.match("m3", league=f"/v1{league}").removeprefix("/v1")

    open_replay(page, served, match, "goal", by="commissioner")
    decide(page, "Dispute the whole match", "They fielded a ringer.")
    page.get_by_label("What was seen").fill("The gatekeeper knew him.")
    page.reload()
    press(page, "Add the evidence")
    expect(page.locator("#evidence li")).to_contain_text("The gatekeeper knew him.")
    stranger = new_page()
    stranger.goto(page.url)
    expect(stranger.locator("#evidence")).to_contain_text("private to the league")
    assert "gatekeeper" not in stranger.content()
    press(page, "Erase…")
    press(page, "Erase it for good")
    expect(page.locator("#evidence")).to_contain_text("None has been given")

    page.get_by_text("Add a sanction").click()
    page.get_by_label("Player to ban").select_option("Player 4 (Orcs 4)")
    page.get_by_label("Matches", exact=True).fill("3")
    press(page, "Ban", exact=True)
    upset = page.locator("#knock-on")
    expect(upset).to_contain_text("Player 4 of Orcs was fielded while banned")
    expect(upset.get_by_role("link").first).to_contain_text("Orcs v Elves")
    page.get_by_label("Team", exact=True).select_option("Orcs")
    decide(page, "Uphold")
    expect(page.get_by_role("dialog")).to_contain_text("filled in but not added")
    press(page, "Go back")
    press(page, "Dock")
    expect(drafted(page)).to_have_count(2)
    assert_fits(page)
    assert_accessible(page)
    press(page, "Uphold")
    press(page, "Yes, uphold it")
    expect(page.locator(".version")).to_contain_text("Player 4 of Orcs is banned for 3 matches.")
    assert "banned for 2 matches" in text_of(served.http.get(f"{league}/teams/orcs").text)
    assert "By the panel’s ruling: −1" in text_of(served.http.get(league).text)

    stranger.goto(f"{coming}/referee#token={served.tokens['referee']}")
    expect(stranger.locator('.shirt [data-status="banned"]')).to_have_count(1)

    follow(page, "Reverse this ruling")
    points = page.locator(".outcomes tr", has_text="Orcs").locator("td:last-child")
    expect(points).to_have_text(["5", "6"])
    decide(page, "Reverse the ruling", "He was registered.")
    expect(page.get_by_role("dialog")).to_contain_text("Its sanctions are lifted.")
    press(page, "Yes, reverse it")
    expect(page.locator("#disputes")).to_contain_text("reversed")
    assert "banned" not in served.http.get(f"{league}/teams/orcs").text
    assert "panel’s ruling" not in served.http.get(league).text


def test_a_reversal_waits_until_its_conflicts_are_settled(page, served):
    match = fatal_match(served)
    hear(served, f"/v1{match}", strike("kill"))
    served.report(f"/v1{match}", "kickoff", team="away")
    served.report(f"/v1{match}", "fall", player="away:2")
    page.goto(f"{match}/replay?dispute=on-v1#token={served.tokens['panel']}&report=kill")
    expect(page.locator("#step")).to_contain_text("while it counted")
    expect(page.locator("#players .changed", has_text="Player 2")).to_contain_text("dead")

    follow(page, "Reverse this ruling")
    expect(page.get_by_role("button", name="Reverse the ruling")).to_be_disabled()
    press(page, "Strike: the fall")
    decide(page, "Reverse the ruling")
    press(page, "Yes, reverse it")
    expect(page.locator("#version-v1")).to_contain_text("no longer stands.")
    assert served.get(f"/v1{match}")["players"]["away:2"]["health"] == "dead"

    page.get_by_text("Versions of this match").click()
    page.locator("#picker").get_by_role("link", name="After").first.click()
    expect(page.locator("#step")).to_contain_text("Kick-off", ignore_case=True)
    expect(page.locator("#reports option")).to_contain_text(["kick-off", "struck", "score"])
    expect(page.get_by_role("button", name="Strike")).to_have_count(0)


def test_a_player_who_lives_after_all_rejoins_from_the_replay(page, served):
    match = fatal_match(served)
    elves = "/v1" + match.replace("matches/m1", "teams/elves")
    served.report(f"/v1{match}", "finish", override="Rain.")
    hired = {"id": "hire", "reason": "A funeral.", "hires": [{"number": 2, "name": "Newcomer"}]}
    served.post(f"{elves}/amendments", hired)
    hear(served, f"/v1{match}", strike("kill"))

    open_replay(page, served, match, "kill")
    expect(page.locator("#step")).to_contain_text("Player 2 (2)")
    expect(page.locator("#step")).not_to_contain_text("away:2")
    follow(page, "Give him a free number")
    press(page, "Rejoin")
    press(page, "Yes, he rejoins")
    expect(page.locator("#outcome")).to_have_text("Player 2 has rejoined as number 8.")
    assert {p["number"]: p["name"] for p in served.get(elves)["players"]}[8] == "Player 2"
    assert "Former players" not in served.http.get(elves.removeprefix("/v1")).text


@pytest.fixture(scope="module")
def reversed_goal(served):
    """A ruling struck the only goal and gave sanctions, and was reversed."""
    match = fatal_match(served)
    served.report(f"/v1{match}", "finish", override="Rain.")
    hear(served, f"/v1{match}", strike("goal"), sanctions=[ban(4), {"team": "elves", "points": -2}])
    reverse(served, f"/v1{match}")
    return match


@pytest.mark.parametrize(
    "page", ["", "/replay?dispute=on-v1", "/versions", "/../../disputes", "/../../audit"]
)
def test_every_page_says_why_a_ruling_no_longer_stands(served, reversed_goal, page):
    told = text_of(served.http.get(reversed_goal + page).text)
    assert "no longer stands. The panel reversed it: The wrong film." in told


def test_a_ruling_keeps_its_before_and_after(served, reversed_goal):
    ruling, _ = served.get(f"/v1{reversed_goal}/versions")["versions"]
    before, after = (
        text_of(served.http.get(reversed_goal, params={"at": ruling[when]}).text)
        for when in ("before", "version")
    )
    assert ("Orcs 1–0 Elves" in before, "scored 1" in before) == (True, True)
    assert ("Orcs 0–0 Elves" in after, "scored 1" in after) == (True, False)
    compared = text_of(served.http.get(f"{reversed_goal}/versions").text)
    assert compared.index("1 Orcs 1 1–0 3") < compared.index("Orcs 1 0–0 1")


def test_an_audit_entry_speaks_of_plays_and_leads_to_its_case(served, reversed_goal):
    html = served.http.get(f"{reversed_goal}/../../audit", params={"kind": "ruling"}).text
    assert "Struck: the end of the round in half 1, round 1" in text_of(html)
    ways = {f"{reversed_goal}/{way}" for way in ("replay", "replay?dispute=on-v1", "versions")}
    assert ways <= set(links_in(html))
    html = served.http.get(f"{reversed_goal}/../../audit", params={"kind": "sanction"}).text
    assert "Points for Elves: −2. Seen on film. superseded" in text_of(html)


@pytest.mark.parametrize("query", ["dispute=nothing", "reverse=nothing"])
def test_an_address_that_names_no_matter_of_the_match_is_refused(served, reversed_goal, query):
    assert served.http.get(f"{reversed_goal}/replay?{query}").status_code == 404


def test_a_bracket_marks_the_ties_that_a_ruling_upsets(served):
    league = served.league(id=f"cup-{served.new_id()}", teams="abcd")
    lost = replace("result", "film", {"type": "result", "score": {"home": 0, "away": 9}})

    def draw(id, **fields):
        for tie in served.post(f"{league}/draws", {"id": id, **fields})["events"][0]["matches"]:
            score = {"home": 1, "away": 0}
            served.report(f"{league}/matches/{tie['id']}", "result", id="result", score=score)

    def bracket():
        return text_of(served.http.get(f"{league.removeprefix('/v1')}/brackets").text)

    first = played(served, "a", "d", (3, 0), league)
    played(served, "b", "c", (1, 0), league)
    draw("cup", type="knockout", size=4)
    draw("final", type="next_ties", bracket="cup")
    assert "upset" not in bracket()
    hear(served, f"{league}/matches/cup-1", lost)
    assert bracket().count("no longer goes through") == 1
    hear(served, first, lost)
    assert bracket().count("drawn from a table that has since changed") == 1
