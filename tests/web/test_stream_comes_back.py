"""Those who follow the feed outlive a restart and a connection that dies in silence."""

import re
from importlib.util import module_from_spec, spec_from_file_location
from itertools import count

import pytest
from playwright.sync_api import expect

from tests.needs import ROOT
from tests.operating import eventually
from tests.season import scored
from tests.web.console import NOTICES
from tests.web.gateway import Gateway


@pytest.fixture
def gateway(node):
    with Gateway(node.port) as gateway:
        yield gateway


def kicked_off(served, league):
    match = served.match(league=served.league(id=league))
    served.report(match, "kickoff", team="home")
    return match


def manual_s_example(new_page, node, server, league):
    """It runs on another origin, and what it logs is kept."""
    manual = (ROOT / "docs/programmers/stat-sites.md").read_text(encoding="utf-8")
    [script] = re.findall(r"```js\n(.*?)```", manual, re.DOTALL)
    # A proxy's own 503 has no CORS header.
    page = new_page(allowed=[*NOTICES, "CORS policy"])
    page.clock.install()
    page.goto(f"{node.url}/health")
    page.evaluate("() => { window.logged = []; console.log = (event) => logged.push(event); }")
    page.evaluate(f"async (server) => {{ {script.replace('demo', league)} }}", server)
    return page


def test_a_page_the_console_and_the_manual_s_example_come_back(
    open_console, new_page, node, served, gateway
):
    match = kicked_off(served, "comeback")
    address = gateway.url + match.removeprefix("/v1")
    spectator = new_page(allowed=NOTICES)
    spectator.clock.install()
    spectator.goto(address)
    console = open_console(f"{address}/referee#token={served.tokens['referee']}").page
    site = manual_s_example(new_page, node, gateway.url, "comeback")

    def all_see(goals):
        expect(spectator.locator(".scoreboard .score")).to_have_text(f"{goals}–0")
        expect(spectator.locator("#unreachable")).to_be_hidden()
        expect(console.locator("#entries li", has_text="scores")).to_have_count(goals)
        eventually(lambda: len(site.evaluate("logged")) >= goals)
        logged = [event["player"] for event in site.evaluate("logged")]
        assert logged == [f"home:{number}" for number in range(1, goals + 1)]

    def wait(seconds):
        for page in spectator, console, site:
            page.clock.fast_forward(seconds * 1000)

    def all_come_back():
        """Their clocks run fast, but ever less so: no attempt must time out on a slow server."""
        pauses_ms = count(0, 20)

        def are_back():
            wait(1)
            site.wait_for_timeout(next(pauses_ms))
            return len(gateway.streams) == 3

        eventually(are_back)

    eventually(lambda: len(gateway.streams) == 3)
    gateway.restart(refusals=3)
    scored(served, match, "home:1")
    all_come_back()
    assert gateway.refusals_due == 0
    all_see(1)

    gateway.fall_silent()
    scored(served, match, "home:2")
    wait(36)
    all_come_back()
    all_see(2)

    scored(served, match, "home:3")
    all_see(3)


def test_a_hidden_tab_gives_its_stream_back(page, served):
    with page.expect_response("**/feed/stream?*") as opened:
        page.goto(kicked_off(served, "pocket").removeprefix("/v1"))
    with page.expect_event("requestfailed") as closed:
        page.evaluate("Object.defineProperty(document, 'hidden', {value: true})")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert closed.value == opened.value.request


def test_the_follower_program_comes_back(served, gateway, monkeypatch):
    spec = spec_from_file_location("follower", ROOT / "examples/follower.py")
    spec.loader.exec_module(follower := module_from_spec(spec))
    monkeypatch.setenv("no_proxy", "*")
    follower.SILENCE_SECONDS_MAX = 0.5
    match = kicked_off(served, "mirrored")
    events = follower.follow(gateway.url, "mirrored")
    scorers = (event["player"] for event in events if event["type"] == "goal_scored")
    for number, fail in enumerate(
        (lambda: None, gateway.fall_silent, lambda: gateway.restart(1)), 1
    ):
        fail()
        scored(served, match, f"home:{number}")
        assert next(scorers) == f"home:{number}"
    assert gateway.refusals_due == 0
