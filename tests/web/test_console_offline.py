"""The console's outbox: no signal, lost replies and refusals."""

import pytest
from playwright.sync_api import expect

from tests.web.console import (
    NOTICES,
    REPORTING,
    SMALL_PHONE,
    Referee,
    console_link,
    docket,
    last_report,
    new_match,
)
from tests.web.holding import HeldRequests

# Each loss may show for a moment only, which a test that looked now and then could miss.
COUNT_LOSSES = """(signal) => {
  const isLost = () => signal.textContent.includes("No signal");
  let wasLost = isLost();
  window.losses = 0;
  new MutationObserver(() => {
    losses += isLost() && !wasLost;
    wasLost = isLost();
  }).observe(signal, { childList: true, subtree: true });
}"""


@pytest.fixture
def match(served):
    match = new_match(served, settings={"rounds_per_half": 2})
    served.report(match, "kickoff", team="home")
    return match


@pytest.fixture
def referee(open_console, served, match):
    return open_console(console_link(served, match))


def falls(referee, player):
    referee.picks(player)
    referee.presses("Falls")
    referee.sees("latest", "Waiting: Falls")


def test_rounds_follow_the_queue_across_half_time(referee, served, match):
    referee.loses_signal()
    referee.presses("End round")
    falls(referee, "home:1")
    referee.sees("clock", "Round 2")
    expect(referee.key("Kick-off")).to_have_count(0)
    referee.presses("End round", "Yes, end Round 2")
    expect(referee.key("End round")).to_have_count(0)
    referee.presses("Kick-off", "Elves", "Good")
    falls(referee, "home:2")
    referee.regains_signal()

    referee.sees_all_sent()
    assert docket(served, match)[1:] == [
        ("end_round", 1, 1),
        ("fall", 1, 2),
        ("end_round", 1, 2),
        ("kickoff", 1, 2),
        ("fall", 2, 1),
    ]


def test_reports_go_in_once_through_503s_and_lost_replies(referee, served, match):
    sent = []

    def unreliably(route):
        sent.append(route.request.post_data_json)
        attempt = sent.count(sent[-1])
        if attempt == 1:
            route.fulfill(status=503, json={"detail": "Send it again."})
        elif attempt == 2:
            route.fetch()
            if sent[-1]["type"] == "end_round":
                # Play goes on, so the state no longer shows where the lost reply led.
                served.report(match, "end_round")
            route.abort()
        else:
            route.continue_()

    referee.loses_signal()
    referee.presses("End round")
    falls(referee, "home:1")
    referee.page.context.route(REPORTING, unreliably)
    referee.page.locator("#signal").evaluate(COUNT_LOSSES)
    referee.regains_signal()

    referee.sees_all_sent()
    assert referee.page.evaluate("losses") == 2
    assert [body["type"] for body in sent] == ["end_round"] * 3 + ["fall"] * 3
    assert docket(served, match)[1:] == [("end_round", 1, 1), ("fall", 1, 2), ("end_round", 1, 2)]


def test_a_report_that_the_server_keeps_failing_on_can_be_mended(referee, served, match):
    def failing(route):
        route.fulfill(status=500, json={"detail": "A fault."})

    referee.page.context.route(REPORTING, failing)
    falls(referee, "home:1")
    referee.sees("alarm", "keeps failing")
    referee.page.context.unroute(REPORTING)
    referee.presses("Mend", "Send it again")

    referee.sees_all_sent()
    assert docket(served, match)[1:] == [("fall", 1, 1)]


def test_a_referee_need_not_wait_for_a_request_that_hangs(referee, served, match):
    trials = HeldRequests(referee.page, "**/events?dry_run=true")
    referee.picks("home:1", "away:2")
    referee.presses("Brawl", "Go on without signal", "Both fall", "Stunned", "Dead")

    referee.sees_all_sent()
    trials.the_one().abort()
    players = served.get(match)["players"]
    assert (players["home:1"]["status"], players["away:2"]["status"]) == ("stunned", "dead")


def test_a_request_that_hangs_is_aborted_and_sent_again(referee, served, match):
    held = HeldRequests(referee.page, REPORTING, times=1)
    falls(referee, "home:1")
    hanging = held.the_one()
    with referee.page.expect_event("requestfailed"):
        referee.waits(8)

    referee.sees_all_sent()
    hanging.abort()
    assert docket(served, match)[1:] == [("fall", 1, 1)]


def test_a_refused_report_holds_the_queue_until_it_is_mended(referee, served, match):
    referee.loses_signal()
    referee.picks("home:1", "away:2")
    referee.presses("Brawl", "2 Player 2 falls", "Dead")
    referee.presses("End round")
    served.report(match, "card", player="home:1", colour="red")
    referee.regains_signal()

    referee.sees("alarm", "Refused")
    referee.page.reload()
    referee.sees("signal", "2 waiting")
    assert docket(served, match)[-1] == ("card", 1, 1)
    referee.presses("Mend", "Enter it again", "home:3", "away:2", "2 Player 2 falls", "Dead")

    referee.sees_all_sent()
    assert docket(served, match)[2:] == [("brawl", 1, 1), ("end_round", 1, 1)]
    assert served.get(match)["players"]["away:2"]["health"] == "dead"


def test_refused_reports_are_overridden_or_kept_as_notes(referee, served, match):
    referee.loses_signal()
    for player in ("home:1", "home:2"):
        referee.picks(player)
        referee.presses("Leaps")
    referee.regains_signal()

    referee.presses("Mend")
    referee.types(**{"Why the rule is set aside": "He did."})
    referee.answers("Override")
    referee.sees("alarm", "Player 2")
    referee.presses("Mend", "Keep it as a note")

    referee.sees_all_sent()
    assert docket(served, match)[1:] == [("leap", 1, 1), ("note", 1, 1)]
    assert "leap: 2 Player 2 (leap.needs_trait)" in last_report(served, match)["text"]


def test_a_late_play_that_upsets_a_later_one_is_moved_to_another_round(referee, served, match):
    referee.picks("home:1")
    referee.presses("Card")
    served.report(match, "end_round")
    served.report(match, "ball", player="home:1")
    expect(referee.page.locator("#clock")).to_contain_text("Round 2")
    referee.answers("Red", "Keep it to be mended")
    referee.presses("Mend", "Change its round", "Go on")

    referee.sees_all_sent()
    assert docket(served, match)[-1] == ("card", 1, 2)


def test_undo_leaves_no_trace_of_an_unsent_report_and_strikes_a_sent_one(referee, served, match):
    referee.presses("End round")
    referee.sees("clock", "Round 2")
    referee.loses_signal()
    falls(referee, "home:1")
    referee.presses("Undo", "Undo it")
    referee.presses("Undo", "Undo it")
    falls(referee, "home:2")
    referee.regains_signal()

    referee.sees_all_sent()
    reports = served.get(f"{match}/reports")["reports"]
    assert [(own["type"], own["counts"]) for own in reports[1:]] == [
        ("end_round", False),
        ("fall", True),
    ]
    assert last_report(served, match) == {"type": "fall", "player": "home:2", "half": 1, "round": 1}


def test_undo_strikes_a_report_whose_reply_was_lost(referee, served, match):
    def losing_the_reply(route):
        route.fetch()
        referee.page.context.set_offline(True)
        route.abort()

    referee.page.context.route(REPORTING, losing_the_reply, times=1)
    falls(referee, "home:1")
    referee.sees("signal", "No signal")
    referee.presses("Undo", "Undo it")
    referee.regains_signal()

    referee.sees("entries", "struck")
    assert docket(served, match) == [("kickoff", 0, 0)]


def test_a_revoked_link_says_so_and_its_reports_wait_for_the_next(open_console, served, match):
    tokens = f"{match.partition('/matches')[0]}/tokens"
    token = served.post(tokens, {"role": "referee"})
    referee = open_console(console_link(served, match, token["secret"]))
    served.http.delete(f"{tokens}/{token['id']}", headers=served.headers())
    referee.waits(20)
    referee.sees("gate", "revoked")
    referee.sees("signal", "Signed out")
    falls(referee, "home:1")

    referee.page.get_by_label("Token").fill(served.tokens["referee"])
    referee.page.get_by_role("button", name="Sign in").tap()
    referee.sees_all_sent()
    assert docket(served, match)[-1] == ("fall", 1, 1)


def test_an_undo_after_the_finish_can_go_to_the_panel(referee, served, match):
    referee.presses("More", "Concede", "Elves")
    referee.sees("clock", "Finished")
    referee.sees_all_sent()
    referee.presses("Undo", "Undo it")
    referee.types(Reason="It was the Orcs.")
    referee.answers("Send")

    referee.sees_all_sent()
    assert served.get(match)["disputed"]


def test_an_undo_can_keep_the_later_plays_that_it_upsets(referee, served, match):
    referee.picks("away:2")
    referee.presses("Into the crowd", "Dead")
    referee.sees_all_sent()
    served.report(match, "end_round", goal="home:1")
    served.report(match, "raise", player="away:2", called="won")
    referee.sees("entries", "rises from the dead")

    referee.loses_signal()
    referee.presses("Undo", "Undo it")
    referee.regains_signal()
    referee.presses("Mend", "Settle what it upsets", "It stands as played")

    referee.sees_all_sent()
    assert [kind for kind, *_ in docket(served, match)] == ["kickoff", "end_round", "raise"]


def test_a_report_stored_behind_a_fault_is_not_doubled_by_entering_it_again(referee, served, match):
    def failing_after_the_commit(route):
        route.fetch()
        route.fulfill(status=500, json={"detail": "A fault."})

    referee.page.context.route(REPORTING, failing_after_the_commit, times=3)
    falls(referee, "home:1")
    referee.presses("Mend", "Enter it again", "home:2")
    referee.is_asked("Refused")
    referee.answers("Cancel")
    referee.presses("Mend", "Send it again")

    referee.sees_all_sent()
    assert docket(served, match)[1:] == [("fall", 1, 1)]


def test_of_two_tabs_only_the_one_in_use_works_on_the_queue(referee, served, match):
    second = Referee(referee.page.context.new_page())
    second.page.goto(referee.page.url)
    second.sees_all_sent()
    sent = []
    for name, tab in (("first", referee), ("second", second)):
        tab.page.on("request", lambda request, name=name: sent.append((name, request.method)))
    referee.loses_signal()
    second.sees("signal", "No signal")
    falls(second, "home:1")
    referee.sees("signal", "1 waiting")
    falls(referee, "home:2")
    referee.regains_signal()

    referee.sees_all_sent()
    second.sees_all_sent()
    assert [name for name, method in sent if method == "POST"] == ["first", "first"]
    assert docket(served, match)[1:] == [("fall", 1, 1)] * 2


def test_a_referee_who_moves_on_is_led_back_to_the_reports_that_wait(referee, served, match):
    referee.loses_signal()
    referee.page.get_by_role("link", name="Matches").click()
    referee.is_asked("No signal")
    referee.answers("Cancel")
    referee.regains_signal()
    referee.page.context.route(REPORTING, lambda route: route.fulfill(status=503, json={}))
    referee.sees_all_sent()
    falls(referee, "home:1")
    referee.page.get_by_role("link", name="Matches").click()
    expect(referee.page.get_by_text("Reports still wait")).to_be_visible()
    referee.page.context.unroute(REPORTING)

    referee.page.get_by_role("link", name="Open m1 to send them").click()

    referee.sees_all_sent()
    assert docket(served, match)[1:] == [("fall", 1, 1)]


def test_without_signal_matches_lists_those_that_the_phone_has_kept(new_page, served, match):
    other = served.match("m2", "elves", "orcs", league=match.partition("/matches")[0])
    referee = Referee(new_page(allowed=NOTICES, **SMALL_PHONE))
    for own in (other, match):
        referee.page.goto(console_link(served, own))
        referee.sees_all_sent()
        referee.waits_for_the_worker()
    referee.loses_signal()

    referee.page.get_by_role("link", name="Matches").click()
    referee.answers("Elves v Orcs")

    referee.sees("clock", "Not kicked off")
