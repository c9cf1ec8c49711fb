"""Changing a line under Reports."""

import pytest
from playwright.sync_api import expect

from tests.web.console import console_link, docket, last_report, new_match


@pytest.fixture
def match(served):
    match = new_match(served)
    served.report(match, "kickoff", team="home")
    return match


@pytest.fixture
def referee(open_console, served, match):
    return open_console(console_link(served, match))


def counted(served, match):
    return [own["body"] for own in served.get(f"{match}/reports")["reports"] if own["counts"]]


def test_a_scorer_is_changed_in_a_few_taps_and_the_later_yellow_stands(referee, served, match):
    served.report(match, "end_round", goal="home:1")
    served.report(match, "kickoff", team="home", half=1, round=1)
    served.report(match, "card", player="away:4", colour="yellow", half=1, round=2)
    served.report(match, "fall", player="away:5", half=1, round=2)
    referee.sees("entries", "falls")

    referee.changes("scores", "home:3")

    referee.sees("latest", "Player 3 (3) scores")
    assert referee.taps <= 3
    assert counted(served, match)[1]["goal"] == "home:3"
    assert served.get(match)["players"]["away:4"]["card"] == "yellow"

    referee.changes("scores", "Undo it")
    referee.is_asked("This upsets a later report")
    referee.answers("Undo it too", "All 2 stand as played")
    referee.sees("score", "0–0")
    assert docket(served, match)[1:] == [("card", 1, 1), ("fall", 1, 1)]
    assert served.get(match)["players"]["away:4"]["card"] == "yellow"


def test_a_change_that_would_lift_a_card_says_so_first(referee, served, match):
    served.report(match, "card", player="away:4", colour="yellow")
    served.report(match, "end_round")
    served.report(match, "fall", player="away:5", half=1, round=2)
    referee.sees("entries", "falls")

    referee.changes("ends round 1", "Goal instead", "home:1", "It came before this")

    expect(referee.sheet).to_contain_text("The yellow card of 4 Player 4 no longer holds.")
    referee.answers("Go on")
    referee.sees("score", "1–0")
    assert docket(served, match)[1:] == [("card", 1, 1), ("fall", 1, 1), ("end_round", 1, 1)]


def test_a_player_and_an_outcome_are_changed_and_a_conflict_is_settled(referee, served, match):
    referee.picks("home:4", "away:2")
    referee.presses("Blow", "2 Player 2 falls", "Unhurt")
    referee.sees_all_sent()
    served.report(match, "end_round")
    served.report(match, "ball", player="away:3")
    referee.sees("entries", "has the ball")

    referee.changes("falls", "Not 2 Player 2", "away:3")
    referee.sees("latest", "Player 3 (3) falls")
    referee.changes("Player 3 (3) falls", "Another outcome", "3 Player 3 falls", "Dead")
    expect(referee.sheet).to_contain_text("Player 3 (3) is dead.")
    referee.answers("Change it", "away:1")

    referee.sees("round", "Ball: 1 Player 1")
    _, blow, _, ball = counted(served, match)
    assert blow["harm"] == [{"victim": "away:3", "called": "dead"}]
    assert ball["player"] == "away:1"


def test_without_signal_a_waiting_line_and_a_sent_one_are_changed(referee, served, match):
    referee.presses("Card", "away:4", "Red")
    referee.loses_signal()
    referee.presses("Goal", "home:1")
    referee.presses("Kick-off", "Orcs", "Good")
    referee.changes("Goal", "home:2")
    referee.changes("red card", "away:5")
    referee.picks("home:6")
    referee.presses("Falls")
    referee.regains_signal()

    referee.sees_all_sent()
    _, card, goal, *_ = counted(served, match)
    assert (card["player"], goal["goal"]) == ("away:5", "home:2")
    assert last_report(served, match) == {"type": "fall", "player": "home:6", "half": 1, "round": 2}
    assert len(served.get(f"{match}/reports")["reports"]) == 6
