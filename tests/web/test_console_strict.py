"""The console follows a strict round."""

from playwright.sync_api import expect

from tests.site import plain_players
from tests.web.console import console_link, docket, last_report, new_match


def test_a_strict_round_is_followed_from_its_movement_to_its_goal(open_console, served):
    players = plain_players()
    players[1] |= {"traits": ["slow"]}
    players[2] |= {"traits": ["thrower"]}
    players[3] |= {"traits": ["catcher"]}
    match = new_match(served, players=players, settings={"strict": True})
    served.report(match, "kickoff", team="away")
    served.report(match, "ball", player="home:1")
    referee = open_console(console_link(served, match))
    first_offer = referee.page.locator("#offers button").first
    referee.sees("clock", "Movement")
    referee.sees("round", "Ball: 1 Player 1")

    referee.picks("home:5", "away:2")
    expect(first_offer).to_contain_text("SEIS")
    referee.presses("Blow", "2 Player 2 falls", "Unhurt")
    referee.sees("clock", "Brawl")
    referee.sees("round", "Down: 2")
    referee.picks("home:6", "away:2")
    expect(first_offer).to_contain_text("Kick")
    referee.presses("Clear")

    referee.picks("home:3")
    referee.presses("Pass", "Out")
    referee.is_asked("Who has the ball?")
    referee.answers("3 Player 3 took it")
    referee.sees("round", "Ball: out")
    referee.presses("Ball returned", "Caught", "home:4")
    referee.presses("Card", "away:5", "Ball kicked")
    referee.sees_all_sent()
    assert last_report(served, match)["offence"] == "ball_kicked"
    referee.presses("End round")
    referee.sees("clock", "Round 2")

    referee.picks("away:2")
    expect(first_offer).to_contain_text("slow")
    referee.presses("Stands up")
    referee.sees_all_sent()
    referee.waits(10)
    referee.loses_signal()
    referee.presses("Goal", "home:7")
    referee.regains_signal()
    referee.presses("Mend", "Say who had the ball", "7 Player 7 took it")
    referee.sees("score", "1–0")
    referee.sees_all_sent()
    assert [kind for kind, *_ in docket(served, match)] == [
        *("kickoff", "ball", "ball", "brawl", "pass", "ball_return", "card", "end_round"),
        *("stand_up", "ball", "end_round"),
    ]

    referee.taps = 0
    referee.changes("scores", "home:6", "6 Player 6 took it")
    referee.sees("latest", "Player 6 (6) scores")
    assert referee.taps == 3


def test_a_tackle_that_comes_after_the_brawl_it_upsets_is_settled_in_its_phase(
    open_console, served
):
    players = [his | {"leaps": 1} for his in plain_players()]
    match = new_match(served, players=players, settings={"strict": True})
    served.report(match, "kickoff", team="away")
    served.report(match, "brawl", blows=[{"by": "home:1", "target": "away:1"}], called=[])
    referee = open_console(console_link(served, match))

    referee.picks("away:2", "home:1")
    referee.presses("Tackle", "Tackled", "Keep it to be mended")
    referee.presses("Mend", "Settle what it upsets", "It stands as played")

    referee.sees_all_sent()
    assert [kind for kind, *_ in docket(served, match)] == ["kickoff", "tackle", "brawl"]
