"""The replay neither loses a panel's work nor files it under the wrong dispute."""

import re

from playwright.sync_api import expect

from tests.web.browsing import assert_fits
from tests.web.holding import HeldRequests
from tests.web.replay import (
    at_both_sizes,
    decide,
    drafted,
    fatal_match,
    follow,
    insert_red_card,
    open_replay,
    press,
)

GOAL, BRAWL = re.compile("Strike the end of the round"), re.compile("Strike the brawl")


@at_both_sizes
def test_each_dispute_keeps_its_own_draft(new_page, served, screen):
    match, page = fatal_match(served), new_page(**screen)
    served.post(f"/v1{match}/disputes", {"id": "d1", "reports": ["kill"], "reason": "Too late."})
    open_replay(page, served, match, "goal")
    press(page, "Strike")
    decide(page, "Open a dispute on the end of the round", "Offside.")
    expect(page.locator("#decide")).to_have_text("Decide dispute 2")
    expect(drafted(page)).to_have_text([GOAL])
    page.get_by_label("Reason").fill("Half a thought")
    page.reload()
    expect(page.locator("#matter")).to_contain_text("Offside.")
    expect(page.get_by_label("Reason")).to_have_value("Half a thought")
    expect(drafted(page)).to_have_text([GOAL])
    expect(page.locator("#disputes a", has_text="Dispute 1")).to_contain_text("open Too late.")
    assert_fits(page)

    follow(page, "Dispute 1")
    expect(page).to_have_url(re.compile(r"\?dispute=d1#"))
    decide(page, "Uphold dispute 1")
    expect(page.get_by_role("dialog")).to_contain_text("would change nothing")
    press(page, "Go back")

    second = page.context.new_page()
    second.goto(page.url)
    with second.expect_response("**/what-if"):
        press(second, "Strike")
    expect(drafted(page)).to_have_text([BRAWL])
    press(page, "Uphold dispute 1")
    expect(page.locator("#outcome")).to_contain_text("upheld")
    expect(drafted(second)).to_have_count(0)
    state = served.get(f"/v1{match}")
    assert (state["score"]["home"], state["players"]["away:2"]["health"]) == (1, "healthy")
    follow(page, "Dispute 2 keeps changes")
    expect(drafted(page)).to_have_text([GOAL])


@at_both_sizes
def test_conflicts_come_into_view_and_every_quick_click_counts(new_page, served, screen):
    match, page = fatal_match(served), new_page(**screen)
    for _ in range(3):
        served.report(f"/v1{match}", "kickoff", team="away")
        served.report(f"/v1{match}", "fall", player="away:3")
        served.report(f"/v1{match}", "end_round", stoppage=True)
    open_replay(page, served, match, "kill")
    insert_red_card(page, "Player 3 (Elves 3)")
    expect(page.get_by_role("heading", name="3 conflicts to settle")).to_be_in_viewport()

    unanswered = HeldRequests(page, "**/what-if")
    for key in page.get_by_role("button", name="Strike: the fall").all():
        key.click()
    expect(drafted(page)).to_have_count(4)
    expect(page.get_by_role("button", name="Record the correction")).to_be_disabled()
    for route in reversed(unanswered.exactly(3)):
        route.continue_()
    expect(page.locator("#conflicts")).to_contain_text("Every conflict is settled")
    decide(page, "Record the correction")
    expect(page.locator("#outcome")).to_contain_text("corrected")
    reports = served.get(f"/v1{match}/reports")["reports"]
    assert [each["counts"] for each in reports if each["type"] == "fall"] == [False] * 3


@at_both_sizes
def test_a_hand_changed_under_a_call_is_pointed_out(new_page, served, screen):
    match, page = fatal_match(served), new_page(**screen)
    called = {"hands": ["rock", "scissors"], "called": "won"}
    served.report(f"/v1{match}", "raise", id="raise", player="away:2", **called)
    open_replay(page, served, match, "raise")
    press(page, "Change a throw")
    expect(page.locator("#editor fieldset label")).to_have_text(["challenger", "referee"])
    page.get_by_label("hands referee", exact=True).select_option("paper")
    press(page, "Try it")
    expect(page.locator(".outranked")).to_be_in_viewport()
    press(page, "Set the call aside")
    expect(page.locator(".outcomes .after .sheet")).to_contain_text("dead")
    expect(page.locator(".outranked")).to_have_count(0)
