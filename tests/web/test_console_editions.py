"""The pages ask for, and show, what the league's edition has."""

from playwright.sync_api import expect

from tests.site import plain_players
from tests.web.browsing import LAPTOP_SIZE
from tests.web.console import NOTICES, console_link, last_report, new_match
from tests.web.replay import open_replay, press

LINE = {"ma": 6, "st": 3, "ag": "3+", "pa": "3+", "av": "9+"}


def kicked_off(served, edition):
    players = [his | LINE for his in plain_players(16)]
    players[3] |= {"pa": "-", "skills": ["Loner (4+)"]}
    match = new_match(served, players=players, ruleset="classic", settings={"edition": edition})
    lineup = [f"{side}:{number}" for side in ("home", "away") for number in range(1, 12)]
    served.report(match, "kickoff", team="away", ball_to="home:1", lineup=lineup)
    return match


def throws_long(referee):
    referee.picks("home:1", "home:2")
    referee.presses("Pass")
    referee.taps_square(10, 7)
    referee.taps_square(17, 7)
    referee.answers("Go on")


def test_a_block_and_a_pass_of_2025_with_signal_and_without(open_console, served):
    match = kicked_off(served, "2025")
    referee = open_console(console_link(served, match))
    referee.picks("home:4")
    referee.sees("latest", "MA 6 ST 3 AG 3+ PA – AV 9+")
    referee.picks("away:2")
    referee.presses("Block", "By strength and assists")
    referee.types(**{"His assists": "1"})
    referee.answers("Go on")
    referee.throws("Block: 4 Player 4", "Player down", "Both down")
    referee.answers("Team")
    referee.throws("Loner: 4 Player 4", 5)
    referee.throws("Block re-roll: 4 Player 4", "Push back", "POW")
    referee.is_asked("Which face for Orcs?")
    referee.answers("POW")
    referee.throws("Armour: 2 Player 2", 4, 5)
    referee.throws("Injury: 2 Player 2", 5, 6)
    referee.throws("Casualty: 2 Player 2", 13)
    referee.throws("Lasting injury: 2 Player 2", 5)
    expect(referee.shirt("away:2")).to_contain_text("hurt")
    assert served.get(match)["players"]["away:2"]["wounds"] == ["dislocated_hip"]

    referee.picks("home:3", "away:3")
    referee.presses("Block", "2 against")
    referee.throws("Block: 3 Player 3", "Push back", "Push back")
    expect(referee.sheet).to_contain_text("Push back: pushed back")
    referee.answers("Send")

    throws_long(referee)
    referee.throws("Pass: 1 Player 1", 5)
    referee.unfolds("Interception: by whom?")
    referee.answers("away:5")
    referee.throws("Interception: 5 Player 5", 6)
    referee.answers("Send")
    referee.sees("latest", "Player 5 (5) intercepts")

    referee.loses_signal()
    referee.presses("End turn")
    referee.picks("away:6", "home:6")
    referee.presses("Block", "Both fall", "Seriously injured", "Broken shoulder", "Stunned")
    referee.regains_signal()
    referee.sees_all_sent()
    players = served.get(match)["players"]
    assert players["home:6"]["wounds"] == ["broken_shoulder"]
    assert players["away:6"]["stunned"]


def test_a_pass_of_2020_deviates_and_is_deflected_and_a_panel_changes_a_face(
    open_console, new_page, served
):
    match = kicked_off(served, "2020")
    block = {"type": "block", "by": "home:3", "target": "away:3", "faces": ["push_back"]}
    served.post(f"{match}/events", {"id": "b", **block})
    referee = open_console(console_link(served, match))
    throws_long(referee)
    referee.throws("Pass: 1 Player 1", 3)
    referee.is_asked("Deviation: which way?")
    referee.answers("↗ NE")
    referee.throws("Deviation: how far?", 4)
    referee.unfolds("Deflection: by whom?")
    referee.answers("away:5")
    referee.throws("Deflection: 5 Player 5", 5)
    referee.throws("Catch: 5 Player 5", 4)
    referee.answers("Send")
    referee.sees("latest", "Player 5 (5) intercepts")
    assert last_report(served, match)["deviation"] == {"direction": "NE", "distance": 4}

    page = new_page(allowed=NOTICES, viewport=LAPTOP_SIZE)
    thrown = served.get(f"{match}/reports")["reports"][-1]["id"]
    open_replay(page, served, match.removeprefix("/v1"), thrown)
    expect(page.locator("#step .path.deviation")).to_have_attribute("d", "M10.5 7.5L14.5 3.5")
    expect(page.locator("#step")).to_contain_text("a long one -2")
    press(page, "Previous report")
    expect(page.locator("#step .face")).to_have_text("push back")
    press(page, "Change a throw")
    page.get_by_label("die 1", exact=True).select_option(label="pow")
    press(page, "Try it")
    for die in ("first", "second"):
        page.get_by_label(f"target harm armour {die} die", exact=True).fill("2")
    press(page, "Try it")
    expect(page.locator(".accounts .after")).to_contain_text("takes the pow")
    expect(page.locator(".accounts .after")).to_contain_text("armour roll for Player 3")

    page.get_by_role("link", name="Pass calculator").click()
    expect(page.locator("#odds h2")).to_have_text("Short: accurate on 4+")
    expect(page.locator("#odds")).to_contain_text("Wildly inaccurate: 1 in 6")
    page.get_by_label("PA", exact=True).select_option(label="-")
    expect(page.locator("#odds li")).to_have_text(["Fumble: 6 in 6"])
