"""No tap does what the referee did not see, on a small phone."""

import re

import pytest
from playwright.sync_api import expect

from tests.site import plain_players
from tests.web.console import console_link, docket, new_match

API_WORDS = re.compile(r"(home|away):\d|_|`|half 0|[0-9a-f]{24}")


@pytest.fixture
def match(served):
    match = new_match(served, players=plain_players(16))
    served.report(match, "kickoff", team="home")
    return match


@pytest.fixture
def referee(open_console, served, match):
    return open_console(console_link(served, match))


def test_the_second_half_of_a_double_tap_answers_nothing(referee, served, match):
    def is_closed():
        expect(referee.sheet).to_be_hidden()

    for gap in (0.2, 0.5):
        referee.double_taps(referee.key("Goal"), gap, lambda: referee.is_asked("Who scored?"))
        referee.is_asked("Who scored?")
        referee.answers("Cancel")

        referee.picks("home:4", "away:2")
        referee.presses("Blow")
        armour = "Armour test: 2 Player 2"
        falls = referee.option("2 Player 2 falls")
        referee.double_taps(falls, gap, lambda armour=armour: referee.is_asked(armour))
        referee.is_asked(armour)
        referee.double_taps(referee.option("Cancel"), gap, is_closed)
        is_closed()

    referee.presses("Goal")
    referee.double_taps(referee.option("Cancel"), 2, is_closed)
    referee.is_asked("Which play?")
    assert docket(served, match) == [("kickoff", 0, 0)]


def test_a_double_tap_ends_one_round_with_signal_or_without(referee, served, match):
    for round_, gap in enumerate([0.2, 0.5, 2] * 2, 2):
        if round_ == 5:
            referee.loses_signal()
        begun = f"Round {round_}"
        end = referee.key("End round")
        referee.double_taps(end, gap, lambda begun=begun: referee.sees("clock", begun))
        if gap == 2:
            referee.answers("No, that was the same one")
        referee.sees("clock", begun)
        referee.lets_play_go_on()
    referee.regains_signal()

    referee.sees_all_sent()
    assert served.get(match)["round"] == 7


def test_all_shirts_are_in_sight_and_none_stays_chosen_after_cancel(referee, served, match):
    referee.picks("home:4", "away:2")
    for player in ("home:1", "home:16", "away:16"):
        expect(referee.shirt(player)).to_be_in_viewport(ratio=1)
    referee.presses("Clear")

    referee.picks("home:4")
    referee.presses("Card", "Cancel")
    referee.presses("Goal")

    referee.is_asked("Who scored?")
    expect(referee.sheet.locator('[data-key="away:16"]')).to_be_in_viewport(ratio=1)


def test_a_banned_player_is_shown_as_unavailable_before_the_kickoff_and_after(
    open_console, served, match
):
    served.report(match, "concede", team="away")
    served.post(f"{match}/disputes", {"id": "d", "reason": "A knife."})
    ban = {"team": "orcs", "number": 3, "matches": 1}
    ruling = {"id": "v", "verdict": "upheld", "reason": "On film.", "sanctions": [ban]}
    served.post(f"{match}/disputes/d/ruling", ruling, by="panel")
    next_match = served.match("m2", league=match.partition("/matches")[0])
    referee = open_console(console_link(served, next_match))
    banned = referee.page.locator("#teams .shirt.out")
    expect(banned).to_have_accessible_name("home 3, Player 3, banned")

    served.report(next_match, "kickoff", team="home")
    referee.sees("clock", "Round 1")
    expect(banned).to_have_accessible_name("home 3, Player 3, banned")


def test_refusals_are_in_the_words_of_the_game(referee, served, match):
    def is_refused(words):
        referee.is_asked("Refused")
        expect(referee.sheet).to_contain_text(words)
        expect(referee.sheet).not_to_contain_text(API_WORDS)
        referee.answers("Cancel")

    referee.picks("home:1", "away:5")
    referee.presses("Mutation", "Hypnotic gaze")
    is_refused("Player 1 (1) does not have the trait hypnotic gaze")

    referee.picks("home:1")
    referee.presses("Card")
    served.report(match, "end_round")
    served.report(match, "ball", player="home:1")
    expect(referee.page.locator("#clock")).to_contain_text("Round 2")
    referee.answers("Red")
    is_refused("It upsets a later report: “Player 1 (1) has the ball.”")

    referee.changes("kick off", "Undo it")
    referee.is_asked("This upsets a later report")
    expect(referee.sheet).not_to_contain_text(API_WORDS)
