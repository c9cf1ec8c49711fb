"""The console of a live match, with signal."""

import re

import pytest
from playwright.sync_api import expect

from tests.site import issue_token, plain_players
from tests.web.browsing import PHONE, assert_accessible_in_both_schemes, assert_fits
from tests.web.console import (
    NOTICES,
    REPORTING,
    Referee,
    console_link,
    docket,
    last_report,
    new_match,
)
from tests.web.holding import HeldRequests

HTML = "<img src=x onerror=alert(1)>"


@pytest.fixture
def match(served):
    players = plain_players()
    players[2] |= {"traits": ["thrower"]}
    players[3] |= {"traits": ["catcher"]}
    players[5] |= {"traits": ["tentacles", "regeneration"]}
    players[6] |= {"leaps": 2}
    match = new_match(served, players=players)
    served.report(match, "kickoff", team="home")
    return match


@pytest.fixture
def referee(open_console, served, match):
    return open_console(console_link(served, match))


def test_the_common_plays_take_few_taps(referee, served, match):
    def taps(players, *keys):
        referee.lets_play_go_on()
        before = referee.taps
        referee.picks(*players)
        referee.presses(*keys)
        referee.sees_all_sent()
        return referee.taps - before

    assert taps(["away:1", "home:7"], "Tackle", "Evaded") == 4
    assert taps(["home:4", "away:2"], "Brawl", "2 Player 2 falls", "Seriously injured") == 5
    referee.sees("latest", re.compile(r"^Player 2 \(2\) is seriously injured"))
    assert taps([], "Card", "away:3", "Yellow") == 3
    assert taps([], "End round") == 1
    assert taps([], "Goal", "home:1") == 2

    referee.sees("latest", re.compile(r"^Player 1 \(1\) scores"))
    played = [kind for kind, *_ in docket(served, match)]
    assert played == ["kickoff", "tackle", "brawl", "card", "end_round", "end_round"]
    assert served.get(match)["casualties"] == {"home": 1, "away": 0}

    referee.sees_all_sent()
    served.report(match, "kickoff", team="home")
    referee.sees("clock", "Round 3")
    referee.presses("End round")
    referee.sees("clock", "Round 4")
    referee.sees_all_sent()
    referee.presses("Goal", "In Round 4, which has just begun", "home:2")
    referee.sees("score", "2–0")
    assert docket(served, match)[-2:] == [("end_round", 1, 3), ("end_round", 1, 4)]


def test_a_goal_goes_back_a_round_only_if_the_end_was_heard_at_once(referee, served, match):
    served.report(match, "end_round")
    referee.sees("clock", "Round 2")
    referee.picks("home:1")
    referee.presses("Goal")
    referee.sees("score", "1–0")
    referee.sees_all_sent()
    served.report(match, "kickoff", team="home")
    referee.sees("clock", "Round 2")

    referee.loses_signal()
    served.report(match, "end_round")
    referee.waits(60)
    referee.regains_signal()
    referee.sees("clock", "Round 3")
    referee.presses("Goal", "home:2")
    referee.sees("score", "2–0")
    ended = [round_ for kind, _, round_ in docket(served, match) if kind == "end_round"]
    assert ended == [1, 2, 3]


def test_a_brawl_is_led_one_throw_at_a_time_and_a_slip_is_taken_back(referee, served, match):
    referee.picks("home:4", "away:2")
    referee.presses("Brawl")
    referee.throws("Brawl throw", "Rock", "Rock")
    referee.throws("Brawl rethrow", "Scissors", "Rock")
    referee.is_asked("Armour test: 4 Player 4")
    referee.answers("Back")
    referee.throws("Brawl rethrow", "Paper", "Rock")
    referee.throws("Armour test: 2 Player 2", "Rock", "Scissors")
    referee.throws("Injury test 1: 2 Player 2", "Paper", "Rock")
    referee.throws("Injury test 2: 2 Player 2", "Rock", "Rock")

    expect(referee.shirt("away:2")).to_contain_text("light")
    sent = last_report(served, match)
    assert sent["throws"] == [
        {"home:4": "rock", "away:2": "rock"},
        {"home:4": "paper", "away:2": "rock"},
    ]
    injury = [["paper", "rock"], ["rock", "rock"]]
    assert sent["harm"] == [
        {"victim": "away:2", "armour": [["rock", "scissors"]], "injury": injury}
    ]


def test_a_melee_asks_who_tests_the_armour(referee, served, match):
    referee.picks("home:1", "home:3", "away:2")
    referee.presses("Melee", "away:2", "Done", "away:2", "Done", "Done")
    referee.throws("Brawl throw", "Rock", "Scissors", "Rock")
    referee.answers("3 Player 3", "Stunned")

    expect(referee.shirt("away:2")).to_contain_text("stun")
    harm = [{"victim": "away:2", "by": "home:3", "called": "stunned"}]
    assert last_report(served, match)["harm"] == harm


def test_a_play_stays_in_its_round_when_another_referee_ends_it_meanwhile(referee, served, match):
    referee.picks("home:4", "away:2")
    referee.presses("Blow")
    referee.is_asked("Brawl throw")
    served.report(match, "end_round")
    referee.throws("Brawl throw", "Paper", "Rock")
    referee.answers("Dead")

    expect(referee.shirt("away:2")).to_contain_text("dead")
    assert docket(served, match)[1:] == [("brawl", 1, 1), ("end_round", 1, 1)]


def test_only_an_overridable_refusal_offers_an_override(referee, served, match):
    referee.presses("More")
    referee.unfolds("Out of place now")
    referee.answers("Kick-off", "Orcs", "Good")
    expect(referee.sheet).to_contain_text("already under way")
    expect(referee.sheet.get_by_role("button", name="Override")).to_have_count(0)
    referee.answers("Cancel")

    referee.picks("home:1")
    referee.presses("Leaps")
    referee.sheet.get_by_label("Why the rule is set aside").fill("His sheet is wrong.")
    referee.answers("Override")

    referee.sees("entries", "leaps")
    referee.sees_all_sent()
    assert last_report(served, match)["override"] == "His sheet is wrong."


def test_others_reports_appear_and_undo_strikes_the_referees_own_last(referee, served, match):
    referee.presses("Card", "home:1", "Red")
    expect(referee.shirt("home:1")).to_contain_text("off")
    referee.sees_all_sent()
    served.report(match, "note", text="A dog is on the pitch.")
    referee.sees("entries", "A dog is on the pitch.")

    referee.presses("Undo", "Undo it")

    referee.sees("entries", "struck")
    assert docket(served, match) == [("kickoff", 0, 0), ("note", 1, 1)]
    assert served.get(match)["players"]["home:1"]["card"] is None


def test_a_match_with_no_plays_takes_a_forfeit_or_a_bare_result(open_console, served):
    match = new_match(served)
    referee = open_console(console_link(served, match, "commissioner"))
    held = HeldRequests(referee.page, REPORTING, times=1)
    referee.presses("More", "Forfeit", "Both")
    on_its_way = held.the_one()
    referee.sees("clock", "Finished")
    referee.presses("Undo", "Undo it")
    on_its_way.continue_()
    referee.sees_all_sent()
    referee.sees("clock", "Not kicked off")
    referee.presses("More", "Bare result")
    referee.types(Orcs="3", Elves="1")
    referee.answers("Go on", "Send")
    referee.sees("score", "3–1")


def test_a_referee_confirms_a_coachs_result(referee, served, match):
    grant = {"role": "coach", "team": "orcs"}
    coach = served.post(f"{match.partition('/matches')[0]}/tokens", grant)["secret"]
    served.report(match, "concede", team="away", by=coach)
    referee.presses("Confirm the result")
    referee.is_asked("Is this right? Orcs 0–0 Elves, casualties 0–0")
    referee.answers("Yes, confirm it")

    referee.sees("latest", "confirmed")
    assert served.get(match)["to_confirm"] is None
    expect(referee.key("Confirm the result")).to_have_count(0)


def test_names_stay_text_and_all_can_use_the_console(new_page, served):
    match = new_match(served, players=[{"number": n, "name": HTML} for n in (1, 2, 3)])
    league = match.partition("/matches")[0]
    served.post(f"{league}/teams/orcs/amendments", {"id": "a", "reason": "New.", "name": HTML})
    served.report(match, "kickoff", team="home")
    served.report(match, "card", player="home:3", colour="yellow", reason=HTML)
    token = issue_token(served.db, "referee", league.rpartition("/")[2])

    page = new_page(allowed=NOTICES, **PHONE)
    page.clock.install()
    page.goto(f"{league.removeprefix('/v1')}/referee#token={token}")
    fixture = page.get_by_role("link", name=f"{HTML} v Elves")
    expect(fixture).to_be_visible()
    assert_accessible_in_both_schemes(page)
    fixture.tap()
    referee = Referee(page)
    referee.sees("score", HTML)
    referee.sees("entries", HTML)
    referee.picks("home:1", "away:2")
    assert_accessible_in_both_schemes(page)
    referee.presses("Brawl")
    expect(referee.sheet).to_contain_text(f"2 {HTML} falls")
    assert_accessible_in_both_schemes(page)
    expect(page.locator("main img")).to_have_count(0)
    assert_fits(page)


def test_the_keyboard_is_enough(new_page, served, match):
    page = new_page()
    page.goto(console_link(served, match))
    referee = Referee(page)
    referee.shirt("home:1").press("Space")
    expect(referee.shirt("home:1")).to_be_focused()
    page.get_by_role("button", name="Card").press("Enter")
    referee.is_asked("Which card for 1 Player 1?")
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Card")).to_be_focused()
    page.keyboard.press("Enter")
    referee.sheet.locator('[data-key="home:1"]').press("Enter")
    referee.is_asked("Which card for 1 Player 1?")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(referee.shirt("home:1")).to_contain_text("yellow")
