"""The console of a classic match."""

import pytest
from playwright.sync_api import expect

from tests.site import plain_players
from tests.web.browsing import assert_accessible
from tests.web.console import REPORTING, console_link, docket, last_report, new_match

LINE = {"ma": 6, "st": 3, "ag": 3, "av": 8}


@pytest.fixture
def match(served):
    players = [his | LINE for his in plain_players()]
    return new_match(served, players=players, ruleset="classic")


@pytest.fixture
def referee(open_console, served, match):
    served.report(match, "kickoff", team="away")
    return open_console(console_link(served, match))


def test_a_pass_is_placed_on_the_pitch_and_led_die_by_die(referee, served, match):
    referee.picks("home:1", "home:2")
    referee.presses("Pass")
    referee.taps_square(10, 7)
    referee.taps_square(15, 7)
    referee.answers("Other")
    referee.types(**{"The other player to place": "5 Player 5 (away)"})
    referee.taps_square(13, 7)
    expect(referee.sheet.get_by_role("status")).to_have_text("From 10, 7 to 15, 7: short.")
    assert_accessible(referee.page)
    referee.answers("Go on", "5 Player 5")
    referee.throws("Interception: 5 Player 5", 2)
    referee.throws("Pass: 1 Player 1", 3)
    referee.is_asked("Scatter 1 of 3")
    referee.answers("Team")
    referee.throws("Pass re-roll: 1 Player 1", 5)
    referee.throws("Catch: 2 Player 2", 4)
    expect(referee.sheet).to_contain_text("Catch 4: success")
    referee.answers("Send")

    expect(referee.shirt("home:2")).to_have_accessible_name("home 2, Player 2, has the ball")
    sent = last_report(served, match)
    assert (sent["from"], sent["to"], sent["squares"]) == ([10, 7], [15, 7], {"away:5": [13, 7]})
    assert (sent["d6"], sent["reroll"]) == (3, {"source": "team", "d6": 5})


def test_an_inaccurate_pass_scatters_by_the_compass(referee, served, match):
    referee.picks("home:1")
    referee.presses("Pass", "An empty square")
    referee.taps_square(10, 7)
    referee.taps_square(15, 7)
    expect(referee.option("Go on")).to_be_in_viewport(ratio=1)
    referee.answers("Go on", "3")
    places = []
    for roll, way in enumerate(["↑ N", "→ E", "↘ SE"], 1):
        referee.is_asked(f"Scatter {roll} of 3")
        places.append(referee.option("↑ N").bounding_box())
        referee.answers(way)
    referee.answers("← W")

    assert places == [places[0]] * 3
    referee.sees("round", "Turnover")
    sent = last_report(served, match)
    assert (sent["scatter"], sent["bounces"]) == (["N", "E", "SE"], ["W"])


def test_a_kickoff_an_injury_a_foul_and_a_touchdown(open_console, served, match):
    referee = open_console(console_link(served, match))
    referee.presses("Kick-off", "Elves")
    referee.sees("clock", "Turn 1 · Home")
    referee.picks("home:3", "away:1")
    referee.presses("Knocks down")
    referee.throws("Armour: 1 Player 1", 2, 3)
    expect(referee.shirt("away:1")).to_contain_text("prone")
    referee.picks("home:4", "away:1")
    referee.presses("Foul")
    referee.throws("Armour: 1 Player 1", 5, 6)
    referee.throws("Injury: 1 Player 1", 5, 6)
    referee.throws("Casualty: 1 Player 1", 6, 8)
    referee.answers("Send")
    expect(referee.shirt("away:1")).to_contain_text("dead")
    referee.presses("Apothecary 1")
    referee.throws("Casualty: 1 Player 1", 1, 1)
    referee.presses("Touchdown", "home:2")

    referee.sees("score", "1–0")
    assert served.get(match)["players"]["away:1"]["status"] == "reserves"


def test_an_apothecary_is_offered_only_for_a_fresh_injury(referee, served, match):
    referee.picks("home:3", "away:1")
    referee.presses("Knocks down", "Dead")
    expect(referee.key("Apothecary 1")).to_be_visible()
    for _ in range(2):
        served.report(match, "end_turn")

    referee.sees("clock", "Turn 2")
    expect(referee.key("Apothecary")).to_have_count(0)


def test_a_called_serious_injury_is_asked_for_by_name(referee, served, match):
    referee.picks("home:3", "away:1")
    referee.presses("Injury", "Seriously injured", "Smashed hip")

    expect(referee.shirt("away:1")).to_contain_text("hurt")
    assert served.get(match)["players"]["away:1"]["wounds"] == ["smashed_hip"]


def test_turns_follow_the_queue_and_a_pass_is_called_without_signal(referee, served, match):
    referee.loses_signal()
    referee.presses("End turn")
    referee.picks("away:1", "away:2")
    referee.presses("Pass", "Without squares", "Short", "Accurate", "away:2")
    referee.picks("away:2", "away:3")
    referee.presses("Hand-off", "Go on", "away:3")
    referee.waits(10)
    referee.presses("End turn")
    referee.waits(10)
    referee.presses("Touchdown", "home:2")
    referee.regains_signal()

    referee.sees_all_sent()
    reports = served.get(f"{match}/reports")["reports"]
    assert [own["body"].get("turn") for own in reports[1:]] == ["home", *["away"] * 3, "home"]
    assert docket(served, match)[-1] == ("touchdown", 1, 2)


def test_a_refused_report_is_given_the_dice_that_it_has_come_to_lack(referee, served, match):
    def after_a_change_of_armour(route):
        served.report(match, "sheet", player="away:1", av=4)
        route.continue_()

    referee.page.context.route(REPORTING, after_a_change_of_armour, times=1)
    referee.picks("home:3", "away:1")
    referee.presses("Knocks down")
    referee.throws("Armour: 1 Player 1", 2, 3)
    referee.presses("Mend", "Add what is missing")
    referee.throws("Injury: 1 Player 1", 4, 4)

    expect(referee.shirt("away:1")).to_contain_text("KO")
    assert [kind for kind, *_ in docket(served, match)] == ["kickoff", "sheet", "injury"]


def test_diving_tackle_safe_throw_and_diving_catch_have_their_keys(open_console, served):
    skills = {"skills": ["Diving Tackle", "Safe Throw", "Diving Catch"]}
    players = [his | LINE | skills for his in plain_players()]
    match = new_match(served, players=players, ruleset="classic")
    served.report(match, "kickoff", team="away", ball_to="home:1")
    referee = open_console(console_link(served, match))
    referee.picks("home:1")
    referee.presses("Pass", "An empty square")
    referee.taps_square(10, 7)
    referee.taps_square(15, 7)
    referee.answers("Step")
    referee.taps_square(11, 7)
    referee.answers("Other")
    for player, x in (
        ("5 Player 5 (away)", 13),
        ("6 Player 6 (away)", 9),
        ("2 Player 2 (home)", 16),
    ):
        referee.types(**{"The other player to place": player})
        referee.taps_square(x, 7)
    referee.answers("Go on", "5 Player 5", "Diving Tackle")
    referee.throws("Dodge: 1 Player 1", 6)
    referee.throws("Interception: 5 Player 5", 6)
    referee.answers("Safe Throw")
    referee.throws("Safe throw: 1 Player 1", 6)
    referee.throws("Pass: 1 Player 1", 6)
    referee.unfolds("Diving Catch")
    referee.sheet.get_by_role("button", name="home 2,").click()
    referee.throws("Catch: 2 Player 2", 6)
    referee.answers("Send")

    expect(referee.shirt("home:2")).to_have_accessible_name("home 2, Player 2, has the ball")
    sent = last_report(served, match)
    assert sent["steps"][0]["dodge"] == {"diving_tackle": True, "d6": 6}
    assert sent["interception"]["safe_throw"] == {"d6": 6}
    assert sent["catches"] == [{"player": "home:2", "diving": True, "d6": 6}]


def test_empty_pitches_lead_to_a_shoot_out(open_console, served):
    match = new_match(served, players=[], ruleset="classic", settings={"overtime": True})
    referee = open_console(console_link(served, match))
    referee.presses("More", "Nobody to set up", "Both")
    referee.sees("clock", "Turn 2")
    referee.sees_all_sent()
    for _ in range(11):
        served.report(match, "no_players", team="both")
    referee.sees("clock", "Overtime · Turn 8")
    referee.presses("More", "Shoot-out")
    referee.throws("Shoot out: Orcs", 2)
    referee.throws("Shoot out: Elves", 5)

    referee.sees("score", "0–1")
