"""A weekend's tournament, from the first entry to the NAF's report."""

from collections import Counter

from playwright.sync_api import expect

from tests.web.browsing import assert_accessible, assert_fits
from tests.web.coach import Coach
from tests.web.desk import Commissioner

ENTRANTS = """team,coach,naf_number,race
Ants,Aino,101,Orc
Bees,Björn,102,Wood Elf
Cats,Céline,103,Skaven
Dogs,Dmitri,104,Dwarf
"""
LATECOMER = {"Name": "Eels", "Coach": "Eeva", "NAF number": "105", "Race": "Norse"}


class Tournament:
    def __init__(self, served, new_page):
        self.served, self._new_page = served, new_page
        self.league = served.league((), id=served.new_id(), ruleset="classic")
        self.desk = Commissioner.of(self.league, served, new_page)
        self.coaches = {}

    def hands_out_slips(self, count):
        self.desk.opens("Coaches")
        self.desk.submits("Make slips for the coaches")
        expect(self.desk.page.locator(".slip svg")).to_have_count(count)
        for slip in self.desk.page.locator(".slip").all():
            link = slip.locator("code").inner_text()
            self.coaches[slip.get_attribute("data-team")] = Coach(self._new_page, link)

    def draws(self):
        self.desk.opens("Fixtures")
        self.desk.submits(
            "Generate fixtures", "2 matches drawn", "Draw", **{"Kind of draw": "Swiss"}
        )

    def bye(self):
        return self.served.get(f"{self.league}/draws")["draws"][-1]["bye"]

    def to_play(self):
        return [
            match for match in matches(self.served, self.league) if match["stage"] == "scheduled"
        ]

    def plays(self, match, home, away):
        """The home coach enters it. The away coach is given back."""
        sender, names = self.coaches[match["home"]], [match["home"], match["away"]]
        sender.sees(f"Round {match['league_round']} · Table {match['table']}Against {names[1]}")
        sender.types({f"{names[1]} casualties": str(home + away)})
        sender.reviews(dict(zip(names, (home, away), strict=True)))
        sender.sends()
        return self.coaches[match["away"]]


def matches(served, league):
    return [own for own in served.get(f"{league}/matches")["matches"] if not own["annulled"]]


def results(served, league):
    """Those that were played, by coach, since a NAF report knows no team."""
    coaches = {team["id"]: team["coach"] for team in served.get(f"{league}/teams")["teams"]}
    return Counter(
        (
            match["league_round"],
            *(
                (*coaches[match[side]].values(), match["score"][side], match["casualties"][side])
                for side in ("home", "away")
            ),
        )
        for match in matches(served, league)
        if match["ended_by"] == "result"
    )


def test_a_tournament_is_run_from_the_desk_and_the_coaches_phones(served, new_page):
    event = Tournament(served, new_page)
    desk, league = event.desk, event.league
    desk.uploads("Upload rosters", ENTRANTS, "4 new teams")
    event.hands_out_slips(4)
    event.draws()
    event.coaches["Ants"].sees("Round 1")

    desk.presses("Cancel Swiss round 1")
    desk.answers("Cancel the draw", "is cancelled", Reason="A fifth coach has come.")
    event.coaches["Ants"].sees("no game yet")
    desk.opens("Teams")
    desk.submits("Add a team", "Eels", **LATECOMER, **{"Id in addresses": "Eels"})
    event.hands_out_slips(1)
    event.draws()
    event.coaches[event.bye()].sees("You have a bye in round 1")

    first, second = event.to_play()
    desk.opens("Coaches")
    confirmer = event.plays(first, 2, 1)
    expect(desk.page.locator("#section")).to_contain_text("Missing: 1. Unconfirmed or disputed: 1.")
    hall = new_page(viewport={"width": 1920, "height": 1080})
    hall.goto(f"{league.removeprefix('/v1')}/hall")
    pairings = hall.get_by_role("group", name="Pairings")
    expect(pairings).to_contain_text("unconfirmed")
    assert_fits(hall)
    assert_accessible(hall)
    confirmer.confirms()
    silent = event.plays(second, 0, 0)
    desk.page.get_by_role("button", name=f"Confirm {second['home']}").click()
    desk.hears("is confirmed")
    silent.sees("Final")

    event.draws()
    expect(hall.get_by_role("heading", name="Round 2")).to_be_visible()
    played, forfeited = event.to_play()
    desk.opens("Table")
    leaving = {"Team": forfeited["home"], "What follows": "forfeit", "Reason": "The last train."}
    desk.submits("Withdraw a team", "has withdrawn", "Withdraw", **leaving)
    event.coaches[forfeited["away"]].sees(f"{forfeited['home']} forfeited")
    event.plays(played, 1, 3).confirms()
    assert not any(row["provisional"] for row in served.get(f"{league}/standings")["rows"])

    desk.opens("Results")
    with desk.page.expect_download() as download:
        desk.opens("Download the NAF report")
    report = download.value.path().read_bytes()
    copy = served.league((), id=served.new_id(), ruleset="classic")
    served.http.post(f"{copy}/imports/naf", content=report, headers=served.headers())
    assert results(served, league).total() == 3
    assert results(served, copy) == results(served, league)
