"""The desk in another language: all its words are the catalogue's, and none of them is stored."""

import re

from playwright.sync_api import expect

from tests.web.console import NOTICES, fill_in
from tests.web.desk import Commissioner
from tests.web.made_up import MADE_UP, leaks, made_up

TEAMS = ("Люди", "Эльфы", "Гномы", "Крысы", "Тролли")
TO_TYPE = ("home", "away", "home_score", "away_score", "number", "name")
"""Headings, which a file must spell so."""


class Foreigner(Commissioner):
    """He is told in English what to do, and looks for leaks in all that he is shown."""

    def __init__(self, page):
        super().__init__(page)
        self.leaked = set()

    def looks(self):
        self.leaked.update(leaks(self.page, TO_TYPE))

    def goes(self, place, title):
        self.page.evaluate("place => { location.hash = place }", place)
        expect(self.form(title)).to_be_visible()
        self.looks()

    def form(self, title):
        return super().form(made_up(title))

    def presses(self, button):
        super().presses(made_up(button))

    def fills(self, title, **values):
        fill_in(self.form(title), {made_up(label): value for label, value in values.items()})

    def tries(self, title, **values):
        self.fills(title, **values)
        self.sends(title)

    def is_asked(self, title, *, agrees=False, **values):
        if title:
            self.tries(title, **values)
        expect(self.question).to_be_visible()
        self.looks()
        self.question.locator(".answers button").nth(0 if agrees else -1).click()
        if agrees:
            self.hears(re.compile("."))
            self.looks()

    def is_refused(self, title, **values):
        self.tries(title, **values)
        super().is_refused(title, re.compile("."))
        self.looks()


def test_the_desk_says_nothing_outside_the_catalogue(new_page, served):
    league = served.league((), id=served.new_id(), name="Лига")
    for n, name in enumerate(TEAMS):
        players = [{"number": 1, "name": "Клык", "traits": ["dodger"]}]
        team = {"id": str(n), "name": name, "coach": {"name": f"Ю{n}"}, "players": players}
        served.post(f"{league}/teams", team)
    desk = Foreigner(new_page(allowed=NOTICES, **MADE_UP))
    desk.page.goto("/desk")
    desk.page.get_by_label(made_up("Token")).fill(served.tokens["referee"])
    desk.presses("Sign in")
    expect(desk.page.locator("#sign-out")).to_be_visible()
    desk.looks()
    desk.page.goto(f"/desk#token={served.tokens['commissioner']}")
    desk.fills("Create a league", Ruleset=made_up("Classic"))
    desk.fills("Create a league", **{"Start from a preset": made_up("bonuses")})
    desk.page.locator("#section table").evaluate("others => others.remove()")
    desk.looks()

    desk.page.goto(f"{league.removeprefix('/v1')}/desk")
    desk.is_asked("Add a team", Name="Люди", Coach="Ю0")
    desk.chooses("Upload rosters", "Кто;Что\n1;2\n".encode())
    desk.is_refused("Upload rosters")
    desk.goes("fixtures", "Generate fixtures")
    for kind in ("Round robin", "Knockout"):
        desk.is_asked("Generate fixtures", **{"Kind of draw": made_up(kind)})
    desk.fills("Generate fixtures", **{"Kind of draw": made_up("Swiss")})
    desk.is_asked("Generate fixtures", agrees=True)
    desk.is_refused("Generate fixtures")
    desk.is_asked("Give a bye", Team="Люди", Round="1")
    desk.is_asked("Add one match", Home="Люди", Away="Эльфы", Round="1")
    desk.presses("Cancel Swiss round 1")
    desk.is_asked(None)

    desk.goes("results", "Enter a result")
    desk.chooses("Upload results", "\n".join(["home,away,3", "Люди,Эльфа,2-1"]).encode())
    desk.is_refused("Upload results")
    desk.is_asked("Upload results", **{"3": re.compile(f"^{made_up('Score')}$")})
    desk.is_asked("Enter a forfeit", Match="2:", **{"Who forfeits": made_up("Home")})
    scores = {"Home score": "10", "Away score": "0"}
    desk.fills("Enter a result", Match="1:")
    desk.presses("Add a player")
    desk.is_asked(
        "Enter a result", agrees=True, Player="Клык", **{"His injury": made_up("Dead")}, **scores
    )
    played = served.get(f"{league}/matches", stage="finished")["matches"][0]
    match = f"{league}/matches/{played['id']}"
    served.post(f"{match}/disputes", {"id": "1", "reason": "Нет."})
    desk.goes("coaches", "Make slips for the coaches")
    desk.tries("Make slips for the coaches", For="Люди")
    expect(desk.page.locator(".slip svg")).to_be_visible()
    desk.is_asked("Make slips for the coaches")
    desk.goes(f"results/{played['id']}", "Close dispute 1")
    for title in ("Take the result off", "Annul the match"):
        desk.is_asked(title)
    desk.tries("Reschedule the match", Date="2026-03-04", Time="19:00")
    desk.hears(made_up("is rescheduled"))
    desk.goes("fixtures", "Generate fixtures")

    desk.goes(f"teams/{played['home']}", "Raise the dead")
    desk.is_asked("Raise the dead", Player="Клык")
    for title in ("Erase the coach", "Remove the team"):
        desk.is_asked(title)
    expect(desk.page.get_by_label(made_up("Traits"))).to_have_value(made_up("dodger"))
    desk.tries("Roster of", Traits=made_up("Dodger, mass feller"))
    desk.hears(made_up("1 change"))
    (player,) = served.get(f"{league}/teams/{played['home']}")["players"]
    assert player["traits"] == ["dodger", "mass_feller"]
    desk.page.get_by_label(made_up("Leaves")).check()
    desk.is_asked("Roster of")
    desk.page.evaluate("location.hash = 'table'")
    desk.is_asked(None)
    desk.is_asked("Roster of", agrees=True)
    desk.goes("table", "Adjust points")
    desk.is_asked("Adjust points", Team="Люди", Points="1", Reason="Да.")
    desk.is_refused("Record a coin toss")
    leaving = {"Team": "Крысы", "What follows": made_up("forfeited"), "Reason": "Да."}
    desk.is_asked("Withdraw a team", agrees=True, **leaving)
    desk.goes("tokens", "Hand out a token")
    desk.tries("Hand out a token", Holder="Судья")
    expect(desk.page.locator(".handout")).to_be_visible()
    desk.is_asked("Hand out a token")
    desk.goes("settings", "Change the league")

    assert desk.leaked == set()
    feed = served.http.get(f"/v1/feed?league={league.rpartition('/')[2]}").json()["events"]
    reasons = {event.get("reason") for event in feed}
    assert {"Rescheduled.", "Roster change."} <= reasons


def test_a_change_of_language_keeps_the_place_and_asks_about_a_half_filled_form(new_page, served):
    desk = Commissioner.of(served.league(id=served.new_id()), served, new_page)
    desk.opens("Table")
    fill_in(desk.form("Adjust points"), {"Points": "3"})
    other = desk.page.get_by_role("link", name="Русский")
    other.click()
    desk.is_asked("Your changes in “Adjust points” are not saved.")
    desk.answers("Go back")
    expect(desk.page.get_by_label("Points", exact=True)).to_have_value("3")
    other.click()
    desk.answers("Leave")
    expect(desk.form(made_up("Adjust points"))).to_be_visible()
