"""Under a made-up language, the panel's pages show no text from outside the catalogue."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PHONE, assert_fits
from tests.web.made_up import MADE_UP, leaks, made_up
from tests.web.replay import fatal_match, open_replay

USERS_TEXT = ("Player", "Orcs", "Elves", "Panel-Id")


def press(page, english):
    page.get_by_role("button", name=made_up(english)).first.click()


def decide(page, english):
    page.locator("[name=reason]").fill("1")
    press(page, english)


def assert_translated(page, shown):
    expect(page.locator(shown).first).to_be_visible()
    assert leaks(page, USERS_TEXT) == []
    assert_fits(page)


def test_a_dispute_is_opened_heard_upheld_and_reversed(new_page, served):
    match, page = fatal_match(served), new_page(**PHONE, **MADE_UP)
    served.report(f"/v1{match}", "raise", id="raise", player="away:2", called="won")
    served.report(f"/v1{match}", "finish", override="1")
    open_replay(page, served, match, "kill", by="commissioner")
    assert_translated(page, "#players .changed")
    decide(page, "Open a dispute on")
    page.locator("#evidence textarea").fill("1")
    press(page, "Add the evidence")
    press(page, "Erase…")
    assert_translated(page, "dialog[open]")
    press(page, "Go back")

    press(page, "Change a throw")
    page.get_by_label(made_up("harm 1 injury 3 victim")).select_option(made_up("paper"))
    assert_translated(page, "#editor")
    press(page, "Try it")
    assert_translated(page, "#conflicts li")
    page.locator("#strike-raise").click()
    page.locator("#sanctions summary").click()
    page.locator("#sanctions select").first.select_option(index=1)
    press(page, "Ban")
    assert_translated(page, "#imposed div")
    decide(page, "Uphold")
    assert_translated(page, ".version")

    page.get_by_role("link", name=made_up("Reverse this ruling")).first.click()
    decide(page, "Reverse the ruling")
    assert_translated(page, "dialog[open]")


@pytest.mark.parametrize("ruleset", ["live", "classic"])
def test_every_type_of_report_is_written(new_page, served, ruleset):
    line = {"ma": 6, "st": 3, "ag": 3, "av": 8} if ruleset == "classic" else {}
    players = [{"number": number, "name": f"Player {number}", **line} for number in (1, 2)]
    league = served.league(id=f"panel-{served.new_id()}", ruleset=ruleset, players=players)
    match, page = served.match(league=league), new_page(**MADE_UP)
    served.report(match, "kickoff", id="1", team="away", ball_to="home:1" if line else None)
    if ruleset == "classic":
        aim = {"thrower": "home:1", "receiver": "home:2", "from": [10, 7], "to": [14, 7]}
        served.report(match, "pass", id="2", **aim, d6=2, scatter=["N", "NE", "E"], bounces=["S"])
    open_replay(page, served, match.removeprefix("/v1"), "2" if line else "1")
    press(page, "Insert after")
    types = page.locator("#editor select").first
    expect(types).to_be_visible()
    found = set()
    for place in range(types.locator("option").count()):
        types.select_option(index=place)
        found |= set(leaks(page, USERS_TEXT))
    assert place > 10
    assert found == set()
