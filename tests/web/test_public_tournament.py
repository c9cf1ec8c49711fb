"""What spectators see of a tournament: who plays, groups, forfeits, stages and the champion."""

import pytest
from playwright.sync_api import expect

from tests.web.browsing import PHONE, assert_fits
from tests.web.test_public_pages import result, text_of


# Its league can be founded only once, and a worker may come back to this module.
@pytest.fixture(scope="session")
def read(served):
    """A page's text. B wins its group but is second in the table, and wins the cup."""
    league = served.league(id="festival", teams="abcd")
    details = {"race": "Skaven", "club": "Sewer", "coach": {"name": "squeak", "naf_number": 77}}
    served.post(f"{league}/teams/b/amendments", {"id": "who", "reason": "Late.", **details})
    served.post(f"{league}/draws", {"id": "early", "type": "swiss"})
    served.post(f"{league}/draws/early/cancellation", {"id": "back", "reason": "Too early."})
    when = {"league_round": 1, "table": 4, "date": "2026-03-04T19:00:00+02:00"}
    result(served, league, "m1", "a", "c", (5, 0), group="A", **when)
    result(served, league, "m2", "b", "d", (1, 0), group="B", league_round=1)
    served.post(f"{league}/draws", {"id": "cup", "type": "knockout", "teams": list("abcd")})
    served.report(f"{league}/matches/cup-1", "forfeit", team="away")
    served.report(f"{league}/matches/cup-2", "result", score={"home": 2, "away": 1})
    served.post(f"{league}/draws", {"id": "last", "type": "next_ties", "bracket": "cup"})
    served.report(f"{league}/matches/last-1", "result", score={"home": 1, "away": 3})
    return lambda path: text_of(served.http.get(f"/leagues/festival{path}").text)


@pytest.mark.parametrize(
    ("path", "shown"),
    [
        ("", "Champion of cup B ( squeak )"),
        ("", "B ( squeak ) Skaven Rank 1 in group B"),
        ("/teams", "B squeak · Skaven Rank 1 in group B"),
        ("/teams/b", "Coach squeak NAF number 77 Race Skaven Club Sewer Rank in group B 1"),
        ("/fixtures", "Group A · Table 4 · 4 Mar 2026 19:00"),
        ("/fixtures", "Semi-final A (won) D forfeited forfeited"),
        ("/matches/cup-1", "Semi-final · Table 1"),
        ("/matches/cup-1", "A v D forfeited A win"),
        ("/matches/last-1", "Festival · Final"),
        ("/brackets", "D seed 4 walkover"),
    ],
)
def test_a_page_shows(read, path, shown):
    assert shown in read(path)


def test_the_fixtures_leave_out_a_cancelled_draw(read):
    assert "annulled" not in read("/fixtures")


@pytest.mark.usefixtures("read")
def test_the_final_is_on_a_phones_first_screen(new_page):
    page = new_page(**PHONE)
    page.goto("/leagues/festival/brackets")
    expect(page.locator(".bracket section").last).to_be_in_viewport(ratio=1)
    assert_fits(page)
