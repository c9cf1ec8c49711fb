import re
from html import unescape

import pytest
from playwright.sync_api import expect

from api.web.public.rank_chart import ROUNDS_MAX, TEAMS_MAX, rank_chart
from api.web.public.visit import PAGE_ROWS
from domain.league.fixtures import Fixture, Outcome
from domain.league.scoring import Adjustment, TableRules
from domain.league.table import Table
from tests.site import plain_players
from tests.web.browsing import (
    PHONE,
    assert_accessible,
    assert_accessible_in_both_schemes,
    assert_fits,
)
from tests.web.made_up import MADE_UP, leaks

MARKUP = '<u id="planted">\'&amp;</u>'
ROOT = "/leagues/marked"
SMALL_PHONE = PHONE | {"viewport": {"width": 360, "height": 640}}


TABLETOP_PAGES = (
    *("", "/matches/m1", "/teams/elves", "/teams/orcs/players/1"),
    *("/leaders", "/graveyard", "/audit", "/calculator"),
)
# A chart cuts a long name short.
USERS_TEXT = {"cup", *(f"{team} {MARKUP}"[:19] for team in "abc")}


def marked(text):
    USERS_TEXT.add(written := f"{text} {MARKUP}")
    return written


def text_of(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def links_in(html):
    return [
        unescape(link) for link in re.findall(r'<a (?![^>]*hreflang)[^>]*href="(/[^"#]*)', html)
    ]


def kind_of(path):
    """Pages that differ only in their team, player, match or parameters are of one kind."""
    return re.sub(r"(teams|against|players|matches)/[^/]+", r"\1/*", path.partition("?")[0])


def result(site, league, id, home, away, score, **billing):
    match = site.match(id, home, away, league=league, **billing)
    site.report(match, "result", score=dict(zip(("home", "away"), score, strict=True)))


# Its league can be founded only once, and a worker may come back to this module.
@pytest.fixture(scope="session")
def pages(served):
    """The HTML of every page that links lead to from `/`, in a league named all over with HTML."""
    league = served.league(id="marked", teams=(), name=marked("League"))
    for team in "abc":
        players = [player | {"name": marked("Player")} for player in plain_players(2)]
        details = {"race": marked("Race"), "coach": {"name": marked(f"Coach {team}")}}
        body = {"id": team, "name": marked(team), "players": players, **details}
        served.post(f"{league}/teams", body)
    match = served.match("m1", "a", "b", league=league, league_round=1, group=marked("Group"))
    served.report(match, "kickoff", team="home", override=marked("Short-handed"))
    served.report(match, "note", id="note", text=marked("Note"))
    served.report(match, "card", player="away:2", colour="yellow", reason=marked("Card"))
    hands = {"armour": [["rock", "scissors"]], "injury": [["rock", "scissors"]] * 3}
    kill = {"id": "kill", "type": "armour_test", "by": "home:1", "victim": "away:1", **hands}
    served.post(f"{match}/events", kill | {"cause": marked("Pit")})
    served.report(match, "end_round", goal="home:1")
    served.report(match, "finish", override=marked("Rain"))
    for id in ("d1", "d2"):
        served.post(f"{match}/disputes", {"id": id, "reports": ["note"], "reason": marked("Why")})
    ruling = {"id": "v1", "verdict": "dismissed", "reason": marked("No")}
    served.post(f"{match}/disputes/d1/ruling", ruling)
    result(served, league, "m2", "c", "a", (2, 0), league_round=2, table=1, date="2026-05-01")
    fix = {"op": "strike", "report": "note"}
    served.post(f"{match}/corrections", {"id": "v2", "reason": marked("Fix"), "changes": [fix]})
    served.post(f"{league}/draws", {"id": "cup", "type": "knockout", "teams": ["a", "b", "c"]})

    found, waiting = {}, ["/", f"{ROOT}/find?q=1"]
    while waiting:
        path = waiting.pop(0)
        if path not in found and (path in ("/", "/desk") or path.startswith((ROOT, f"/v1{ROOT}"))):
            answer = served.http.get(path)
            assert answer.status_code == 200, path
            found[path] = answer.text if "html" in answer.headers["content-type"] else ""
            waiting += links_in(found[path])
    return {path: html for path, html in found.items() if html}


@pytest.fixture(scope="session")
def one_of_each(pages):
    """The fullest page of each kind. Of the matches, only m1 has plays."""
    by_fullness = sorted(pages, key=lambda path: ("/m1" in path, len(pages[path])))
    return {kind_of(path): path for path in by_fullness}


@pytest.fixture(scope="session")
def tabletop(served):
    anvil = {"number": 1, "name": "Anvil", "ma": 5, "st": 5, "ag": 2, "av": 9, "skills": ["Block"]}
    match = served.match(league=served.league(id="tabletop", ruleset="classic", players=[anvil]))
    served.report(match, "kickoff", team="away", ball_to="home:1")
    served.report(match, "touchdown", player="home:1")
    served.report(match, "kickoff", team="home")
    dice = {"armour": [6, 6], "injury": [6, 6], "casualty": [6, 1]}
    served.report(match, "injury", victim="away:1", cause="fall", **dice)
    served.report(match, "finish", override="…")
    return "/leagues/tabletop"


def test_every_kind_of_page_is_reached_from_the_front_page(one_of_each):
    assert {kind.removeprefix(ROOT) for kind in one_of_each} >= {
        *("/", "", "/fixtures", "/brackets", "/leaders", "/graveyard", "/disputes", "/audit"),
        "/races",
        *("/teams", "/teams/*", "/teams/*/players/*", "/teams/*/against/*"),
        *("/matches/*", "/matches/*/replay", "/matches/*/versions", "/matches/*/referee", "/desk"),
    }


def test_no_page_is_served_with_a_users_markup(pages):
    assert [path for path, html in pages.items() if "<u " in html] == []


def test_every_page_is_translated_accessible_and_shows_markup_as_text(
    new_page, served, one_of_each, tabletop
):
    page, leaked = new_page(**SMALL_PHONE, **MADE_UP), {}
    page.goto(f"{ROOT}#token={served.tokens['commissioner']}")
    for kind, path in one_of_each.items():
        page.goto(path)
        expect(page.locator("#players" if "/replay" in path else "body")).to_contain_text(MARKUP)
        expect(page.locator("#planted")).to_have_count(0)
        assert_fits(page)
        if kind.endswith(("/replay", "/referee", "/desk")):
            continue  # Their own tests check the rest.
        # The other pages have no colour that these lack.
        is_colourful = kind.removeprefix(ROOT) in ("", "/matches/*", "/matches/*/versions")
        (assert_accessible_in_both_schemes if is_colourful else assert_accessible)(page)
        others = page.locator(".tile b").all_text_contents() if path == "/" else []
        leaked[path] = leaks(page, [*USERS_TEXT, *others])
    for path in TABLETOP_PAGES:
        page.goto(tabletop + path)
        expect(page.locator("#odds h2" if path == "/calculator" else "h1")).to_be_attached()
        leaked[tabletop + path] = leaks(page, ["Tabletop", "Orcs", "Elves", "Anvil"])
    assert {path: texts for path, texts in leaked.items() if texts} == {}


@pytest.mark.usefixtures("pages")
def test_a_spectator_needs_no_javascript(new_page):
    page = new_page(java_script_enabled=False)
    page.goto(ROOT)
    expect(page.locator(".standings tbody tr").first).to_contain_text("score difference (+2)")
    expect(page.locator(".standings tr", has_text="provisional")).to_have_count(2)
    expect(page.locator(".chart .line")).to_have_count(3)
    page.locator(f'a[href="{ROOT}/matches/m1"]').click()
    expect(page.locator(".score")).to_have_text("1–0")
    page.locator(".fateful summary").first.click()
    expect(page.get_by_text("Injury test 3")).to_be_visible()
    page.get_by_role("link", name="Audit trail", exact=True).click()
    page.get_by_label("Kind").select_option("card")
    page.get_by_role("button", name="Show").click()
    expect(page.locator(".entries li")).to_have_count(1)
    expect(page.locator(".entries li")).to_contain_text(marked("Card"))


@pytest.mark.usefixtures("pages")
def test_dates_shares_and_downloads_follow_the_language(served):
    def in_french(path):
        return served.http.get(ROOT + path, headers={"Accept-Language": "fr"}).text

    assert "1 mai 2026" in in_french("/matches/m2")
    assert "4 100 %" in text_of(in_french("/teams/a/players/1"))
    assert f"/v1{ROOT}/audit?format=csv&lang=fr" in links_in(in_french("/audit"))


def test_a_career_counts_the_hands_shown(pages):
    career = text_of(pages[f"{ROOT}/teams/a/players/1?career=1"])
    assert "Goals 1 Casualties 1 Kills 1" in career
    assert "rock 4 100% paper 0 0%" in career


def test_a_classic_league_is_told_in_its_own_words(served, tabletop):
    told = text_of(served.http.get(f"{tabletop}/matches/m1").text)
    assert "First half, turn 1 1–0 Anvil scores" in told
    career = text_of(served.http.get("/leagues/tabletop/teams/orcs/players/1").text)
    assert "MA 5 · ST 5 · AG 2 · AV 9 · Block" in career
    assert "Touchdowns 1" in career
    assert "Hands shown" not in career


@pytest.mark.parametrize(
    ("path", "status"),
    [
        ("/leagues/nobody", 404),
        ("/leagues/no%20body/audit", 404),
        (f"{ROOT}/matches/m9", 404),
        (f"{ROOT}/teams/a/against/z", 404),
        (f"{ROOT}/teams/a/players/77", 404),
        (f"{ROOT}/audit?match=m9", 404),
        (f"{ROOT}/nowhere", 404),
        (f"{ROOT}/leaders?by=height", 422),
        (f"{ROOT}/fixtures?page=0", 422),
        (f"{ROOT}/fixtures?round=&team=&page=999", 200),
        (f"{ROOT}?group=unknown", 200),
    ],
)
@pytest.mark.usefixtures("pages")
def test_any_address_gets_a_page_under_the_policy(served, path, status):
    answer = served.http.get(path)
    assert (answer.status_code, answer.headers["content-type"][:9]) == (status, "text/html")
    assert "default-src 'none'" in answer.headers["content-security-policy"]
    assert "unsafe" not in answer.headers["content-security-policy"]
    assert answer.headers["x-content-type-options"] == "nosniff"


def test_the_api_keeps_its_problem_documents_and_its_own_routes(served):
    answer = served.http.get("/v1/leagues/nobody", headers={"Accept": "text/html"})
    assert answer.headers["content-type"] == "application/problem+json"
    assert not [path for path in served.get("/openapi.json")["paths"] if path.startswith("/lea")]


def test_long_lists_are_paged_with_nothing_left_out(served):
    league = served.league(id="long", teams=[f"t{nth}" for nth in range(15)], players=[])
    served.post(f"{league}/draws", {"id": "all", "type": "round_robin"})
    match = f"{league}/matches/all-1"
    served.report(match, "kickoff", team="home", override="No rosters.")
    served.report(match, "sheet", player="home:1", name="Stray")
    sheets = [
        {"id": f"s{nth}", "type": "sheet", "player": "home:1", "name": f"Name {nth}"}
        for nth in range(PAGE_ROWS + 4)
    ]
    served.post(f"{match}/events", sheets)

    for path, item in (("fixtures", 'class="fixture"'), ("audit?kind=sheet", "<time")):
        first = served.http.get(f"/leagues/long/{path}").text
        second = served.http.get(unescape(re.search(r'rel="next" href="(.*?)"', first)[1])).text
        assert (first.count(item), second.count(item)) == (PAGE_ROWS, 5)
        assert 'rel="next"' not in second


def test_the_chart_of_a_large_league_keeps_to_the_leaders_and_the_latest_rounds():
    teams = [f"t{nth}" for nth in range(1, 31)]
    draws = [Fixture(f"m{round}", "t29", "t30", Outcome(0, 0), round) for round in range(1, 41)]
    handicaps = [Adjustment(team, -100 * nth) for nth, team in enumerate(teams)]
    climb = [Adjustment("t1", -9_000), Adjustment("t1", 9_000, league_round=40)]
    chart = rank_chart(Table(teams, draws, TableRules(adjustments=(*handicaps, *climb))))
    assert list(chart.rounds) == list(range(41 - ROUNDS_MAX, 41))
    assert [line.team for line in chart.lines] == teams[:TEAMS_MAX]
    heights = [y for _, y in chart.lines[0].points]
    assert heights[-2:] == [chart.ranks[f"{TEAMS_MAX + 1}+"], chart.ranks["1"]]
