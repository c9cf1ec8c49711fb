"""The commissioner's desk, and the way from it to a finished match."""

import re

import pytest
import segno
from playwright.sync_api import expect

from tests.processes import Node
from tests.site import Site, issue_token
from tests.web.browsing import LAPTOP_SIZE, PHONE, assert_accessible_in_both_schemes, assert_fits
from tests.web.console import NOTICES, Referee, console_link, docket, fill_in
from tests.web.desk import Commissioner

HTML = "<img src=x onerror=alert(1)>"
ROUND_ROBIN = {"Kind of draw": "Round robin"}
ROSTERS = "Team;#;Name\n" + "".join(
    f"{team};{number};{team[0]}{number}\n"
    for team in ("Hämeen Örkit", "Elves")
    for number in (1, 2)
)


@pytest.fixture
def league(served):
    teams = ("orcs", "elves", "dwarves", "rats")
    return served.league(teams=teams, id=served.new_id())


@pytest.fixture
def desk(new_page, served, league):
    return Commissioner.of(league, served, new_page)


@pytest.fixture
def logging_node(db):
    with Node(db, "--access-log") as node, node.client() as http:
        yield node, Site(http, db)


def test_a_league_is_set_up_and_its_match_refereed_partly_offline(logging_node, new_page):
    node, served = logging_node
    desk, urls = Commissioner(new_page()), []
    desk.page.context.on("request", lambda request: urls.append(request.url))
    desk.page.goto(f"{node.url}/desk")
    desk.page.get_by_label("Token").fill(served.tokens["commissioner"])
    desk.page.get_by_role("button", name="Sign in").click()
    values = {"Name": "Syyssarja 2026", "Rounds per half": "2", "Win": "5"}
    desk.submits("Create a league", **values)
    desk.uploads("Upload rosters", ROSTERS, "2 new teams")
    assert served.get("/v1/leagues/syyssarja-2026")["settings"]["strict"]
    desk.opens("Fixtures")
    desk.submits("Add one match", "is scheduled", Home="Hämeen Örkit", Away="Elves")
    desk.opens("Tokens")
    desk.submits("Hand out a token", Holder="North pitch", Match="Hämeen Örkit v Elves")
    link = desk.page.get_by_label("Link", exact=True).input_value()
    drawn = re.findall(r"M(\d+) (\d+)", desk.page.locator(".qr path").get_attribute("d"))
    rows = enumerate(segno.make_qr(link, error="m").matrix_iter())
    assert drawn == [(str(x), str(y)) for y, row in rows for x, dark in enumerate(row) if dark]

    referee = Referee(new_page(allowed=NOTICES, **PHONE))
    referee.page.context.on("request", lambda request: urls.append(request.url))
    referee.page.goto(link)
    referee.presses("Kick-off", "Elves", "Good")
    referee.sees("clock", "Round 1")
    referee.waits_for_the_worker()
    referee.loses_signal()
    referee.picks("home:1", "away:2")
    referee.presses("Brawl", "2 E2 falls", "Dead")
    referee.presses("Goal", "home:2")
    referee.sees("signal", "2 waiting")
    referee.page.reload()
    referee.sees("signal", "No signal · 2 waiting")
    referee.presses("Raise", "away:2")
    referee.throws("Raise: 2 E2", "Rock", "Scissors")
    referee.presses("Kick-off", "Hämeen Örkit", "Good")
    referee.presses("End round")
    referee.regains_signal()
    referee.sees_all_sent()
    expect(referee.shirt("away:2")).to_contain_text("zombie")
    referee.presses("Kick-off", "Hämeen Örkit", "Good")
    referee.presses("End round")
    referee.presses("End round", "Yes, end Round 2")
    referee.presses("Finish", "Finish the match")
    referee.sees("clock", "Finished")
    referee.sees_all_sent()

    league = "/v1/leagues/syyssarja-2026"
    (match,) = served.get(f"{league}/matches")["matches"]
    assert docket(served, f"{league}/matches/{match['id']}") == [
        ("kickoff", 0, 0),
        ("brawl", 1, 1),
        ("end_round", 1, 1),
        ("raise", 1, 1),
        ("kickoff", 1, 1),
        ("end_round", 1, 2),
        ("kickoff", 1, 2),
        ("end_round", 2, 1),
        ("end_round", 2, 2),
        ("finish", 2, 2),
    ]
    first = served.get(f"{league}/standings")["rows"][0]
    assert (first["name"], first["points"], first["casualties_for"]) == ("Hämeen Örkit", 5, 1)
    assert any("/desk/qr" in url for url in urls)
    assert "/desk/qr" in node.log()
    for secret in (link.partition("#token=")[2], served.tokens["commissioner"]):
        assert secret not in "".join([*urls, node.log(), referee.page.url])


def test_a_roster_takes_changes_hires_departures_and_raises(desk, served, league):
    match = served.match(league=league)
    served.report(match, "kickoff", team="home")
    served.report(match, "crowd", player="home:3", called="dead")
    served.report(match, "concede", team="home")
    desk.opens("Orcs")

    line = lambda name: desk.page.get_by_role("group", name=name)  # noqa: E731
    fill_in(line("Number 1"), {"Traits": "Väistäjä, brawlr"})
    line("Number 2").get_by_label("Leaves").check()
    desk.page.get_by_role("button", name="Hire a player").click()
    fill_in(line("New player"), {"Number": "2", "Name": "Newcomer"})
    desk.submits("Raise the dead", "walks again", "Raise", Player="3 Player 3")
    desk.opens("Fixtures")
    desk.is_asked("Leave without saving?")
    desk.answers("Go back")
    desk.submits("Roster of Orcs", answer="Save the roster")
    desk.is_refused("Roster of Orcs", re.compile("^Number 1, Traits: .*Did you mean 'brawler'"))
    expect(line("Number 1").get_by_label("Traits")).to_be_focused()
    fill_in(line("Number 1"), {"Traits": "Väistäjä, brawler"})
    desk.submits("Roster of Orcs", "1 hire, 1 change, 1 departure", "Save the roster")

    one, two, three, *_ = served.get(f"{league}/teams/orcs")["players"]
    assert one["traits"] == ["dodger", "brawler"]
    assert (two["name"], two["career"]) == ("Newcomer", 2)
    assert (three["health"], three["form"]) == ("healthy", "zombie")


def test_a_swiss_round_and_a_knockout_are_drawn_from_the_results(desk, served, league):
    def draws(kind, news):
        desk.opens("Fixtures")
        desk.submits("Generate fixtures", news, "Draw", **{"Kind of draw": kind})
        desk.opens("Results")

    def settles_both():
        first = re.compile(" v ")
        scores = {"Home score": "2", "Away score": "1"}
        desk.submits("Enter a result", "2–1 is entered", Match=first, **scores)
        forfeit = {"Match": first, "Who forfeits": "Away"}
        desk.submits("Enter a forfeit", "forfeit is", "Forfeit", **forfeit)

    draws("Swiss", "2 matches drawn")
    settles_both()
    draws("Knockout", "2 matches drawn")
    settles_both()
    draws("Next ties", "1 match drawn")

    semis, (final,) = served.get(f"{league}/brackets")["brackets"][0]["stages"]
    assert [final["home"], final["away"]] == [tie["winner"] for tie in semis]
    assert final["match"]


def test_the_table_follows_uploads_adjustments_tosses_and_withdrawals(desk, served, league):
    desk.opens("Fixtures")
    desk.submits("Generate fixtures", "6 matches drawn", "Draw", **ROUND_ROBIN)
    desk.opens("Results")
    desk.uploads("Upload results", "home,away,home_score,away_score\nOrcs,Elves,1,many\n")
    expect(desk.form("Upload results").get_by_role("alert")).to_contain_text("Row 2")
    results = "home,away,home_score,away_score\nOrcs,Elves,1,1\n"
    desk.uploads("Upload results", results, "1 result")
    desk.opens("Table")
    for team in ("Elves", "Orcs"):
        desk.form("Record a coin toss").get_by_role("button", name=team).click()
    desk.submits("Record a coin toss", "is recorded")
    desk.submits("Adjust points", "by 4", "Adjust", Team="Rats", Points="4", Reason="Fair play.")
    rule = {"What follows": re.compile("leave the table"), "Reason": "Moved."}
    desk.submits("Withdraw a team", "has withdrawn", "Withdraw", Team="Dwarves", **rule)

    rows = served.get(f"{league}/standings")["rows"]
    assert [(row["team"], row["points"], row["separated_by"]) for row in rows[:3]] == [
        ("rats", 4, None),
        ("elves", 1, "coin_toss"),
        ("orcs", 1, "coin_toss"),
    ]
    assert served.get(league)["withdrawn"] == {"dwarves": "expunge"}


def test_pressing_again_after_a_lost_reply_writes_once(desk, served, league):
    desk.opens("Fixtures")
    desk.submits("Generate fixtures", **ROUND_ROBIN)
    desk.page.route("**/draws", lambda route: (route.fetch(), route.abort()), times=1)
    desk.answers("Draw")
    desk.is_refused("Generate fixtures", "press again")
    desk.submits("Generate fixtures", "6 matches drawn", "Draw")
    assert len(served.get(f"{league}/matches")["matches"]) == 6


def test_a_panels_link_opens_its_page_and_no_desk_until_it_is_revoked(desk, new_page, league):
    desk.opens("Tokens")
    desk.submits("Hand out a token", Holder="The chair", Role="Panel")
    panel = new_page(allowed=NOTICES)
    panel.goto(desk.page.get_by_label("Link", exact=True).input_value())
    expect(panel).to_have_url(re.compile("/disputes$"))
    panel.goto("/desk")
    expect(panel.locator("form")).to_contain_text("has a panel’s token")

    desk.presses("Revoke the token of The chair")
    desk.answers("Revoke", "is revoked")
    panel.reload()
    expect(panel.locator("form")).to_contain_text("has been revoked")


def test_a_referees_link_leaves_the_desk_signed_in_and_signing_out_forgets_both(
    desk, served, league
):
    page, match = desk.page, served.match(league=league)
    desk.opens("Tokens")
    page.goto(console_link(served, match))
    Referee(page).fills_in("Note", Text="Rain.")
    (report,) = served.get(f"{match}/reports")["reports"]
    assert (
        report["actor"]
        == served.http.get("/v1/token", headers=served.headers("referee")).json()["id"]
    )

    page.goto("/desk")
    expect(desk.form("Create a league")).to_be_visible()
    page.get_by_role("button", name="Sign out").click()
    page.goto(f"{match.removeprefix('/v1')}/referee")
    expect(page.locator("#gate")).to_contain_text("Sign in")


def test_names_stay_text_and_all_can_use_the_desk(new_page, served):
    league = served.league(id=served.new_id(), name=HTML)
    team = {"id": "x", "name": HTML, "players": [{"number": 1, "name": HTML}]}
    served.post(f"{league}/teams", team)
    served.post(f"{league}/tokens", {"role": "referee", "name": HTML})
    served.report(served.match(league=league, home="x"), "forfeit", team="away")
    token = issue_token(served.db, "commissioner", league.rpartition("/")[2])
    page = new_page(**PHONE)
    desk = Commissioner(page)
    page.goto(f"/desk#token={token}")
    for link, heading in [
        (HTML, "Teams"),
        (HTML, f"Roster of {HTML}"),
        ("Fixtures", "Fixtures"),
        ("Results", "Results"),
        ("Table", "Table"),
        ("Tokens", "Tokens"),
        ("Settings", "Change the league"),
    ]:
        desk.opens(link)
        expect(page.get_by_role("heading", name=heading, exact=True)).to_be_visible()
        expect(page.locator("main img")).to_have_count(0)
        for size in (LAPTOP_SIZE, PHONE["viewport"]):
            page.set_viewport_size(size)
            assert_fits(page)
        assert_accessible_in_both_schemes(page)


def test_only_the_leagues_commissioner_gets_a_qr_code(site):
    site.league()
    path, body = "/leagues/spring/desk/qr", {"link": "https://example.org/#token=x"}
    other = issue_token(site.db, "commissioner", "autumn")

    def status(body, by="commissioner"):
        return site.http.post(path, json=body, headers=site.headers(by)).status_code

    assert [status(body, by) for by in ("unknown", "referee", other)] == [401, 403, 403]
    assert [status({"link": link}) for link in ("", "x" * 1_001, "ä", 7)] == [422] * 4
    assert status({"link": "x" * 1_000}) == 200


@pytest.mark.parametrize("page", ["desk", "referee", "matches/m1/referee"])
def test_an_unknown_league_has_no_officials_pages(site, page):
    assert site.http.get(f"/leagues/nowhere/{page}").status_code == 404
