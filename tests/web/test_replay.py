import pytest
from playwright.sync_api import expect

from tests.web.browsing import assert_accessible
from tests.web.replay import LOSES, decide, fatal_match, insert_red_card, open_replay, press

REFUSED = ["status of 422"]


@pytest.fixture
def match(served):
    return fatal_match(served)


def test_a_panel_overturns_a_death_and_open_pages_follow(new_page, served, match):
    served.report(f"/v1{match}", "raise", id="raise", player="away:2", called="won")
    served.report(f"/v1{match}", "finish", override="Rain.")
    spectator, mourner, panel = new_page(), new_page(), new_page()
    spectator.goto(match)
    mourner.goto(match.replace("matches/m1", "graveyard"))
    expect(spectator.locator(".headline", has_text="killed")).to_be_visible()
    expect(mourner.locator(".grave")).to_contain_text("Player 2")
    spectator.evaluate("window.neverReloaded = true")
    spectator.locator("#report-goal summary").click()

    open_replay(panel, served, match, "kill")
    assert "token" not in panel.url
    expect(panel.locator("#players .changed", has_text="Player 2")).to_contain_text("dead")
    decide(panel, "Open a dispute on the brawl", "He showed paper.")
    expect(panel.locator("#outcome")).to_contain_text("The dispute is open")
    expect(spectator.locator(".scoreboard")).to_contain_text("disputed")

    press(panel, "Change a throw")
    panel.get_by_label("harm 1 injury 3 victim").select_option("paper")
    assert_accessible(panel)
    press(panel, "Try it")
    expect(panel.locator("#comparison")).to_contain_text("1 conflict to settle")
    expect(panel.get_by_role("button", name="Uphold")).to_be_disabled()
    assert_accessible(panel)
    press(panel, "Strike: the raise")
    expect(panel.locator(".outcomes .before .sheet")).to_contain_text("zombified")
    expect(panel.locator(".outcomes .after .sheet")).to_contain_text("seriously injured")
    assert served.get(f"/v1{match}")["players"]["away:2"]["form"] == "zombie"
    decide(panel, "Uphold")

    expect(panel.locator("#outcome")).to_contain_text("The dispute is upheld")
    assert served.get(f"/v1{match}")["players"]["away:2"]["status"] == "seriously_injured"
    expect(spectator.locator(".sheet").last).to_contain_text("seriously injured")
    expect(spectator.locator(".headline", has_text="killed")).to_have_count(0)
    expect(spectator.locator("#report-goal[open] summary")).to_be_focused()
    expect(mourner.locator(".grave")).to_have_count(0)
    assert spectator.evaluate("window.neverReloaded")


def test_a_ruling_waits_until_the_panel_has_seen_the_latest_report(new_page, served, match):
    served.post(f"/v1{match}/disputes", {"id": "d1", "reports": ["goal"], "reason": "Offside."})
    page = new_page(allowed=["status of 409"])
    page.goto(f"{match}/replay?dispute=d1#token={served.tokens['panel']}")
    expect(page.locator("#reports option")).to_have_count(1)
    press(page, "Strike")
    expect(page.locator(".outcomes .score")).to_have_text(["1–0", "0–0"])
    served.report(f"/v1{match}", "note", text="Meanwhile.")

    decide(page, "Uphold")
    expect(page.locator("#outcome")).to_contain_text("The match has changed")
    assert served.get(f"/v1{match}")["score"]["home"] == 1
    press(page, "Uphold")
    expect(page.locator("#outcome")).to_contain_text("upheld")
    assert served.get(f"/v1{match}")["score"]["home"] == 0


def test_the_editor_asks_for_the_throws_that_a_change_calls_for(new_page, served, match):
    page = new_page(allowed=REFUSED)
    open_replay(page, served, match, "kill")
    press(page, "Change a throw")
    press(page, "Remove harm 1 injury 3")
    press(page, "Try it")
    expect(page.get_by_label("harm 1 injury 3 attacker")).to_be_focused()
    page.get_by_label("harm 1 injury 3 attacker").select_option(LOSES[0])
    page.get_by_label("harm 1 injury 3 victim").select_option(LOSES[1])
    press(page, "Try it")
    decide(page, "Record the correction")
    expect(page.locator("#outcome")).to_contain_text("corrected")
    assert served.get(f"/v1{match}")["players"]["away:2"]["health"] == "seriously_injured"


def test_a_report_is_restored_and_another_inserted_with_the_effect_on_the_table(
    page, served, match
):
    served.correct(f"/v1{match}", {"op": "strike", "report": "goal"})
    served.report(f"/v1{match}", "finish", override="Rain.")
    open_replay(page, served, match, "kill")
    insert_red_card(page, "Player 1 (Orcs 1)")
    expect(page.locator(".outcomes .after .sheet")).to_contain_text("sent off")
    page.get_by_label("The reports, in playing order").press("ArrowDown")
    press(page, "Restore")
    points = page.locator(".outcomes tr", has_text="Orcs").locator("td:last-child")
    expect(points).to_have_text(["1", "3"])
    decide(page, "Record the correction")
    expect(page.locator("#outcome")).to_contain_text("corrected")
    state = served.get(f"/v1{match}")
    assert (state["winner"], state["players"]["home:1"]["card"]) == ("home", "red")


def test_a_dispute_is_opened_on_a_chosen_range(page, served, match):
    served.report(f"/v1{match}", "note", id="after", text="Later.")
    open_replay(page, served, match, "after")
    press(page, "Start a range here")
    press(page, "Previous report")
    press(page, "Previous report")
    decide(page, "Open a dispute on 3 reports")

    expect(page.locator("#outcome")).to_contain_text("The dispute is open")
    (dispute,) = served.get(f"/v1{match}/disputes")["disputes"]
    assert dispute["reports"] == ["kill", "goal", "after"]


def test_a_referee_is_told_that_he_may_not_rule(new_page, served, match):
    served.post(f"/v1{match}/disputes", {"id": "d1", "reports": ["kill"], "reason": "Late."})
    page = new_page(allowed=["status of 403"])
    page.goto(f"{match}/replay?dispute=d1#token={served.tokens['referee']}")
    decide(page, "Dismiss it", "A fair throw.")
    expect(page.locator("#outcome.bad")).to_contain_text("panel")
    page.get_by_label("Your token").fill(served.tokens["panel"])
    press(page, "Dismiss it")
    expect(page.locator(".version")).to_contain_text("A fair throw.")


def test_a_classic_pass_is_drawn_with_its_band_and_scatter(new_page, served):
    line = {"ma": 6, "st": 3, "ag": 3, "av": 8}
    players = [{"number": number, "name": f"Player {number}", **line} for number in (1, 2)]
    match = served.match(league=served.league(id="drawn", ruleset="classic", players=players))
    served.report(match, "kickoff", team="away", ball_to="home:1")
    aim = {"thrower": "home:1", "receiver": "home:2", "from": [10, 7], "to": [14, 7]}
    served.report(match, "pass", id="p", **aim, d6=2, scatter=["N", "NE", "E"], bounces=["S"])
    page = new_page(allowed=REFUSED)
    open_replay(page, served, match.removeprefix("/v1"), "p")

    pitch = page.get_by_role("img", name="short from 10, 7 to 14, 7")
    band = pitch.locator(".band.short").get_attribute("d")
    assert "M14 7h" in band
    assert "M13 7h" not in band
    legs = pitch.locator(".scatter, .bounce").evaluate_all("l => l.map(p => p.getAttribute('d'))")
    assert [leg.partition("L")[2] for leg in legs] == [
        *("14.5 6.5", "15.5 5.5", "16.5 5.5"),
        "16.5 6.5",
    ]
    expect(pitch.locator(".marker.ball")).to_have_attribute("transform", "translate(16.5 6.5)")

    press(page, "Change a throw")
    page.get_by_label("D6", exact=True).fill("6")
    for die in ("Remove scatter", "Remove bounces"):
        page.get_by_role("button", name=die, exact=True).click()
    press(page, "Try it")
    page.get_by_label("catch 1 D6", exact=True).fill("5")
    press(page, "Try it")
    expect(page.locator(".accounts .after")).to_contain_text("completes the pass")
    expect(page.locator(".accounts .scatter")).to_have_count(3)
