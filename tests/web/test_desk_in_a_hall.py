"""The desk and the referees' list, with more teams and matches than a page holds."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import cut_off
from tests.web.console import NOTICES, SMALL_PHONE, fill_in
from tests.web.desk import Commissioner

TEAMS, ROUNDS = 104, 6


@pytest.fixture(scope="module")
def league(served):
    """Team n is at table n + 1 in every round, and has won the first."""
    league, half = served.league((), id=served.new_id()), TEAMS // 2
    rows = ["round,table,home,away,score"] + [
        f"{round},{n + 1},Team {n},Team {half + (n + round) % half},{'1-0' * (round == 1)}"
        for round in range(1, ROUNDS + 1)
        for n in range(half)
    ]
    file = "\n".join(rows).encode()
    served.http.post(f"{league}/imports/results", content=file, headers=served.headers())
    ids = {team["name"]: team["id"] for team in served.get(f"{league}/teams")["teams"]}
    coached = {"id": "coached", "reason": "-", "coach": {"name": "Väinö"}}
    for _ in range(11):
        served.post(f"{league}/tokens", {"role": "referee"})
    served.post(f"{league}/teams/{ids['Team 7']}/amendments", coached)
    return league


@pytest.mark.parametrize(
    ("wanted", "shown", "matches"), [("", 2, 52), ("5", 5, 52), ("all", "all", 312), ("9", 2, 52)]
)
def test_a_long_season_is_read_by_round(served, league, wanted, shown, matches):
    view = served.get(f"{league.removeprefix('/v1')}/round", round=wanted)
    assert (view["shown"], len(view["matches"])) == (shown, matches)
    assert [own["open"] for own in view["rounds"][:2]] == [0, 52]


def test_a_reopened_old_result_does_not_turn_the_referees_list_back(served):
    league = served.league((), id=served.new_id())
    rows = (
        f"{r},T{n},T{80 + (n + r) % 80},{'1-0' * (r < 4)}" for r in range(1, 5) for n in range(80)
    )
    file = "\n".join(["round,home,away,score", *rows]).encode()
    served.http.post(f"{league}/imports/results", content=file, headers=served.headers())
    old = served.get(f"{league}/matches", league_round=2, limit=1)["matches"][0]["id"]
    served.post(f"{league}/matches/{old}/amendments", {"id": "re", "reason": "-", "result": None})

    view = served.get(f"{league.removeprefix('/v1')}/round")

    assert (view["shown"], [own["open"] for own in view["rounds"]]) == (4, [0, 1, 0, 80])


def test_a_team_a_coach_or_a_table_is_found_in_one_step(new_page, served, league):
    desk = Commissioner.of(league, served, new_page)
    page, rows = desk.page, desk.page.locator("tbody tr")
    expect(rows).to_have_count(50)
    desk.presses("Show more")
    expect(rows).to_have_count(100)
    page.get_by_label("Find a team or a coach").fill("vaino")
    expect(rows).to_contain_text(["Team 7"])

    desk.opens("Results")
    fill_in(page.locator(".round-choice"), {"Round shown": "Round 3"})
    expect(page.get_by_label("Round shown")).to_be_focused()
    page.reload()
    page.get_by_label("Find a team, a coach or a table").fill("51")
    expect(rows).to_contain_text(["Round 3 · Table 51", "Team 51 v"])
    picking = desk.form("Enter a result").get_by_label("Search: Match")
    picking.fill("52")
    picking.press("Enter")
    scores = {"Home score": "2", "Away score": "1"}
    desk.submits("Enter a result", "Team 51 v Team 54: 2–1 is entered", **scores)

    desk.opens("Table")
    toss = desk.form("Record a coin toss")
    for team in ("Team 103", "Team 102"):
        toss.get_by_label("Search: Teams").fill(team)
        desk.presses(team)
    expect(toss.locator("[aria-pressed=true]")).to_have_text(["1. Team 103", "2. Team 102"])

    page.goto(f"{league.removeprefix('/v1')}/referee")
    page.get_by_label("Find a team, a coach or a table").fill("Väinö")
    expect(page.locator(".fixture")).to_have_text(["Team 7 v Team 61Round 2 · Table 8"])


@pytest.mark.parametrize(
    ("language", "too_few"),
    [
        ("en", "Choose at least 2."),
        ("fi", "Valitse vähintään 2."),
        ("fr", "Choisissez-en au moins 2."),
    ],
)
def test_a_phone_shows_every_search_box_whole_and_a_fault_in_plain_words(
    new_page, served, league, language, too_few
):
    page, root = new_page(**SMALL_PHONE, allowed=NOTICES), league.removeprefix("/v1")
    page.goto(f"{root}/desk?lang={language}#token={served.tokens['commissioner']}")
    for place in ("results", "tokens", "table"):
        page.locator(f"#tabs a[href='#{place}']").click()
        expect(page.locator(f"#tabs a[href='#{place}'][aria-current=page]")).to_be_visible()
        expect(page.get_by_role("searchbox").first).to_be_visible()
        assert cut_off(page, ":not(input)") == []
    page.locator("form:has(.ordered) button.primary").click()
    expect(page.locator(".faults p")).to_contain_text(too_few)
