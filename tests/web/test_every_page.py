"""What all pages do with a token, and when the server has gone."""

import re

from playwright.sync_api import expect

from tests.processes import Node
from tests.web.browsing import PHONE
from tests.web.replay import at_both_sizes, drafted, fatal_match, open_replay, press


@at_both_sizes
def test_a_token_is_taken_however_it_was_pasted(new_page, served, screen):
    match, token = fatal_match(served), served.tokens["commissioner"]
    page = new_page(**screen)
    page.goto(f"{match}/replay#report=goal")
    page.get_by_label("Your token").fill(f" “{token[:20]} {token[20:]}”\u200b.")
    press(page, "Strike")
    expect(page.locator(".outcomes .score")).to_have_text(["1–0", "0–0"])

    page.get_by_label("Your token").fill("")
    page.goto("/desk")
    page.get_by_label("Token").fill(f"«{token}»")
    press(page, "Sign in")
    expect(page.get_by_role("button", name="Sign out")).to_be_visible()


def test_a_token_leaves_every_address(new_page, served):
    page = new_page(allowed=["status of 404"])
    for path in ("/", "/", "/leagues/nowhere"):  # The second time, only the fragment changes.
        page.goto(f"{path}#token={served.tokens['panel']}")
        expect(page).to_have_url(re.compile(f"{path}$"))


def test_open_pages_show_that_the_server_is_down_and_a_draft_outlives_it(new_page, served, node_db):
    match = fatal_match(served)
    page = new_page(allowed=["Failed to load resource"])
    page.clock.install()
    others = [page.context.new_page() for _ in range(3)]
    others[0].set_viewport_size(PHONE["viewport"])
    with Node(node_db) as doomed:
        open_replay(page, served, doomed.url + match, "goal")
        for other, path in zip(others, (match, "/", "/desk"), strict=True):
            other.goto(doomed.url + path)
            expect(other.locator("#unreachable")).to_be_hidden()
        doomed.kill()
    page.clock.fast_forward("00:20")
    for each in (page, *others):
        expect(each.locator("#unreachable")).to_be_in_viewport()

    press(page, "Strike")
    expect(page.locator("#comparison")).to_contain_text("The draft is kept.")
    expect(drafted(page)).to_have_count(1)
