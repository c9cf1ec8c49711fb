"""A league too large for one page: finding a team or a table, and paging the rest."""

import re
from html import unescape
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from api.web.public.find import FINDS_MAX, teams_named
from api.web.public.visit import PAGE_ROWS
from domain.league.coaches import Coach
from tests.web.browsing import assert_fits
from tests.web.test_public_pages import SMALL_PHONE, text_of

ROOT = "/leagues/large"
TEAMS = PAGE_ROWS + 3


@pytest.mark.parametrize(
    ("typed", "teams"),
    [
        ("ORKIT", "ca"),
        ("ääriäisen", "a"),
        ("jerome", "a"),
        ("lefèvre örk", "a"),
        ("oeil d'acier", "b"),
        ("soren", "b"),
        ("💀", "d"),
        ("orkit soren", ""),
        (" ", ""),
        ("%", ""),
    ],
)
def test_a_name_is_found_however_it_is_typed(typed, teams):
    names = {"a": "Ääriäisen Örkit", "b": "Œil d’Acier", "c": "Örkit", "d": "Team 💀"}
    coaches = {"a": Coach(name="Jérôme Lefèvre"), "b": Coach(name="Søren"), "c": None}
    assert teams_named(typed, names, coaches) == list(teams)


# Its league can be founded only once, and a worker may come back to this module.
@pytest.fixture(scope="session")
def large(served):
    """Its first round is drawn. Gives the match at table 51, and the team that has the bye."""
    league = served.league(id="large", teams=())
    roster = "team,number,name\n" + "".join(f"T{nth},1,Stray\n" for nth in range(TEAMS))
    served.http.post(f"{league}/imports/roster", content=roster, headers=served.headers())
    served.post(f"{league}/draws", {"id": "r1", "type": "swiss"})
    match = served.get(f"{league}/matches/r1-51")
    amendment = {"id": "who", "reason": "Late.", "coach": {"name": "Väinö"}}
    served.post(f"{league}/teams/{match['home']}/amendments", amendment)
    return SimpleNamespace(**match, bye=served.get(f"{league}/draws")["byes"][0]["team"])


def finds(served, typed):
    html = served.http.get(f"{ROOT}/find", params={"q": typed}).text
    return [text_of(find) for find in re.findall(r'<li class="card">(.*?)</li>', html, re.S)]


def test_a_table_a_bye_and_a_common_name(served, large):
    home, away = large.home.title(), large.away.title()
    for typed in ("51", "#51", "pöytä 51"):
        first, second, *_ = finds(served, typed)
        assert first.startswith(f"{home} ( Väinö ) Table 51 Round 1 Against {away} ")
        assert second.startswith(f"{away} Table 51 Round 1 Against {home} ")
    assert [find.split()[0] for find in finds(served, "t51")] == ["T51"]
    assert "Bye Round 1 Rank 1" in finds(served, large.bye)[0]
    assert len(finds(served, "t")) == FINDS_MAX
    assert finds(served, "5100") == finds(served, "") == []


@pytest.mark.parametrize(
    ("path", "item", "counts"),
    [
        ("", '<tr id="team-', (PAGE_ROWS, 3)),
        ("/teams", "card tile", (PAGE_ROWS, 3)),
        ("/hall", 'class="number rank"', (PAGE_ROWS, 3)),
        ("/hall", 'class="rank"', (PAGE_ROWS // 2, 1)),
    ],
)
@pytest.mark.usefixtures("large")
def test_a_long_list_is_paged_in_its_language(node, path, item, counts):
    with node.client() as http:
        first = http.get(f"{ROOT}{path}?lang=fi").text
        onward = unescape(re.search(r'rel="next" href="(.*?)"', first)[1])
        assert (first.count(item), http.get(onward).text.count(item)) == counts
    assert "lang=fi" in onward
    assert 'name="lang" value="fi"' in first
    assert f'role="search" action="{ROOT}/find"' in first


def test_a_player_with_no_script_finds_his_table_in_one_step(new_page, large):
    page = new_page(**SMALL_PHONE, java_script_enabled=False)
    for path in ("/", f"{ROOT}/fixtures"):
        page.goto(path)
        if page.get_by_label("League", exact=True).count():
            page.locator("[name=league]").select_option("large")
        expect(page.locator("[name=team] option")).to_have_count(0)
        expect(page.get_by_role("searchbox")).to_be_in_viewport()
        page.get_by_role("searchbox").fill("VAINO")
        page.keyboard.press("Enter")
        expect(page.locator(".seat")).to_have_text("Table 51")
    expect(page.locator(".finds li")).to_be_in_viewport(ratio=1)
    assert_fits(page)
    page.get_by_role("link", name=re.compile("^Rank")).click()
    expect(page.locator(f"#team-{large.home}")).to_be_in_viewport()


@pytest.mark.usefixtures("large")
def test_the_halls_screen_turns_its_pages_whatever_language_another_tab_chooses(page):
    page.clock.install()
    page.goto(f"{ROOT}/hall")
    page.request.get("/?lang=fr")
    page.get_by_role("button", name="Full screen").click()
    expect(page.locator(":fullscreen")).to_have_count(1)
    for shown in ("Page 2 of 2", "Page 1 of 2"):
        page.evaluate("scrollTo(0, document.body.scrollHeight)")
        page.clock.fast_forward("00:16")
        expect(page.locator(".pager span")).to_have_text(shown)
    assert [cookie["value"] for cookie in page.context.cookies()] == ["fr"]


@pytest.mark.usefixtures("large")
def test_every_table_and_team_is_printed_at_once_from_any_page(page):
    page.add_init_script(
        "print = () => (window.printed = document.querySelectorAll('.rank').length)"
    )
    page.goto(f"{ROOT}/hall?page=2")
    page.get_by_role("link", name="Print").click()
    page.wait_for_url("**paper=true")
    assert page.evaluate("printed") == TEAMS // 2 + TEAMS


def test_a_crowds_pages_ask_now_and_then_and_a_match_page_follows_its_match(large, served, page):
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.clock.install()
    page.goto(f"{ROOT}/teams/{large.bye}")
    body = {"id": served.new_id(), "reason": "A new sponsor.", "coach": {"name": "Zebulon"}}
    served.post(f"/v1{ROOT}/teams/{large.bye}/amendments", body)
    with page.expect_response(page.url) as again:
        page.clock.fast_forward(15_000)
    assert again.value.ok
    expect(page.locator("#live")).to_contain_text("Zebulon")
    assert not any("/feed/stream" in url for url in asked)

    with page.expect_request("**/feed/stream?*") as stream:
        page.goto(f"{ROOT}/matches/{large.id}")
    assert f"league=large&match={large.id}&" in stream.value.url
