"""A panel at its replay."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import LAPTOP_SIZE, PHONE

WINS, LOSES = ["rock", "scissors"], ["rock", "paper"]

at_both_sizes = pytest.mark.parametrize(
    "screen", [{"viewport": LAPTOP_SIZE}, PHONE], ids=["laptop", "phone"]
)


def fatal_match(served):
    """Its page. `home:1` kills `away:2` in the report `kill`, and then the orcs score."""
    match = served.match(league=served.league(id=f"panel-{served.new_id()}"))
    served.report(match, "kickoff", team="home")
    harm = [{"victim": "away:2", "armour": [WINS], "injury": [WINS, WINS, WINS]}]
    blow = {"blows": [{"by": "home:1", "target": "away:2"}], "harm": harm}
    served.report(match, "brawl", id="kill", throws=[{"home:1": "paper", "away:2": "rock"}], **blow)
    served.report(match, "end_round", id="goal", goal="home:3")
    return match.removeprefix("/v1")


def open_replay(page, served, match, report, by="panel"):
    page.goto(f"{match}/replay#token={served.tokens[by]}&report={report}")
    expect(page.locator("#step code").first).to_have_text(report)


def press(page, name, **options):
    page.get_by_role("button", name=name, **options).click()


def follow(page, name):
    page.get_by_role("link", name=name).first.click()


def decide(page, verdict, reason="Seen on film."):
    # What is typed behind an open dialog goes nowhere.
    expect(page.locator("#editor")).to_be_hidden()
    page.get_by_label("Reason").fill(reason)
    press(page, verdict)


def drafted(page):
    return page.get_by_role("list", name="The draft").locator("li > span")


def insert_red_card(page, player):
    press(page, "Insert after")
    page.get_by_label("Type").select_option("card")
    page.get_by_label("player", exact=True).select_option(player)
    page.get_by_role("combobox", name="colour").select_option("red")
    press(page, "Try it")
