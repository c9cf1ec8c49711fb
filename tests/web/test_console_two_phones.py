"""Two referees on one match, in either ruleset."""

from typing import NamedTuple

import pytest
from playwright.sync_api import expect

from tests.site import plain_players
from tests.web.console import REPORTING, console_link, docket, new_match
from tests.web.holding import HeldRequests

GAPS = (0.2, 0.5, 2)


class Game(NamedTuple):
    league: dict
    end: str
    goal: str
    red_card: tuple[str, ...]


LINE = {"ma": 6, "st": 3, "ag": 3, "av": 8}
LIVE = Game({"settings": {"strict": True}}, "End round", "Goal", ("Card", "away:4", "Red"))
CLASSIC = Game(
    {"ruleset": "classic", "players": [his | LINE for his in plain_players()]},
    "End turn",
    "Touchdown",
    ("More", "Send off", "away:4", "Send"),
)


@pytest.fixture(params=[LIVE, CLASSIC], ids=["live", "classic"])
def game(request):
    return request.param


@pytest.fixture
def match(served, game):
    match = new_match(served, **game.league)
    served.report(match, "kickoff", team="away")
    return match


@pytest.fixture
def phones(open_console, served, match):
    return [open_console(console_link(served, match)) for _ in range(2)]


def let_play_go_on(*phones):
    for phone in phones:
        phone.lets_play_go_on()


def sees_the_same(phone, other):
    other.sees_all_sent()
    phone.sees("clock", other.page.locator("#clock").inner_text())


def test_with_signal_what_both_report_counts_once(phones, served, match, game):
    first, second = phones
    for ended, gap in enumerate(GAPS, 1):
        first.presses(game.end)
        sees_the_same(second, first)
        second.waits(gap)
        second.presses(game.end, "No, that was the same one")
        let_play_go_on(*phones)
        assert len(docket(served, match)) == 1 + ended

    first.presses(*game.red_card)
    expect(second.shirt("away:4")).to_contain_text("off")
    second.presses(*game.red_card[:3])
    second.is_asked("Is this another one?")
    second.answers("No, it is the same")
    let_play_go_on(*phones)

    scored_in = served.get(match)
    first.presses(game.end)
    sees_the_same(second, first)
    second.presses(game.goal, "away:1")
    first.sees("score", "0–1")
    second.sees_all_sent()
    *earlier, goal = [own for own in served.get(f"{match}/reports")["reports"] if own["counts"]]
    assert len(earlier) == 5
    assert (goal["round"], goal["turn"]) == (scored_in["round"], scored_in.get("turn"))


def test_the_one_who_is_a_blink_behind_is_never_refused(phones, served, match, game):
    """The other's report goes in between this one's trial and its sending."""
    first, second = phones
    for keys, count in [((game.end,), 2), (game.red_card, 3), ((game.goal, "away:1"), 4)]:
        held = HeldRequests(second.page, REPORTING, times=1)
        second.presses(*keys)
        on_its_way = held.the_one()
        first.presses(*([game.end] if keys[0] == game.goal else keys))
        first.sees_all_sent()
        second.sees("signal", "1 waiting")
        on_its_way.continue_()
        let_play_go_on(second, first)
        assert len(docket(served, match)) == count

    assert served.get(match)["score"] == {"home": 0, "away": 1}


def test_an_offline_phone_settles_its_twins_and_sends_the_rest_on(phones, served, match, game):
    first, second = phones
    second.loses_signal()
    for phone in phones:
        phone.presses(game.end)
        phone.presses(*game.red_card)
    second.picks("away:1")
    second.presses("Falls")
    first.lets_play_go_on()
    fell_in = served.get(match)
    first.presses(game.end)
    first.sees_all_sent()
    second.regains_signal()

    second.sees_all_sent()
    reports = served.get(f"{match}/reports")["reports"]
    assert len(reports) == 5
    assert (reports[3]["type"], reports[3]["round"]) == ("fall", fell_in["round"])
    assert reports[3]["turn"] == fell_in.get("turn")

    second.loses_signal()
    second.lets_play_go_on()
    second.picks("home:2")
    second.presses("Falls")
    second.presses(game.goal, "home:1")
    first.presses("More", "Concede", "Elves")
    first.sees("clock", "Finished")
    first.sees_all_sent()
    expect(first.key(game.goal)).to_have_count(0)
    second.regains_signal()

    second.sees("latest", "Sent to the panel as a dispute")
    second.sees_all_sent()
    [dispute] = served.get(f"{match}/disputes")["disputes"]
    ruling = {"id": "v", "verdict": "upheld", "reason": "So it was.", "changes": dispute["changes"]}
    served.post(f"{match}/disputes/{dispute['id']}/ruling", ruling, by="panel")
    assert [kind for kind, *_ in docket(served, match)][-3::2] == ["fall", "concede"]
