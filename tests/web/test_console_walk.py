"""Every question of the consoles and of the coach's page, in a language that shows each leak."""

from domain.play.reports import COMMON_REPORTS
from domain.rulesets import RULESETS
from tests.web.coach import Coach
from tests.web.console import console_link, docket, fill_in, report_types
from tests.web.made_up import CODE, leaks, made_up
from tests.web.reader import Reader

SKILLS = ["Wrestle", "Regeneration"]
LINE = {"ma": 6, "st": 3, "ag": "3+", "pa": "3+", "av": "9+", "skills": SKILLS}


class Stranger(Reader):
    """His script is in English, and his phone is not."""

    ALL_SENT, NO_SIGNAL = made_up("All sent"), made_up("No signal")
    says = staticmethod(made_up)

    def finds(self):
        return leaks(self.page, SKILLS)


def strange_match(served, lines, **fields):
    league = served.league(id=served.new_id(), teams=(), name=made_up("League"), **fields)
    players = [{"number": n, "name": made_up(f"P{n}")} | lines(n) for n in range(1, 8)]
    for team in ("Orcs", "Elves"):
        body = {"id": team.lower(), "name": made_up(team), "players": players}
        served.post(f"{league}/teams", body)
    return served.match("1", league=league, league_round=1)


def opened(open_console, served, match):
    return open_console(console_link(served, match, "commissioner", f"?lang={CODE}"), Stranger)


def end_the_half(served, match):
    served.report(match, "set_turn", team="home", turns={"home": 8, "away": 8}, reason="8")
    served.report(match, "end_turn")


def test_every_live_report_can_be_entered(open_console, served):
    traits = {3: ["thrower"], 4: ["catcher"], 6: ["tentacles", "regeneration"]}
    match = strange_match(served, lambda n: {"traits": traits.get(n, []), "leaps": 2 * (n == 7)})
    referee = opened(open_console, served, match)
    referee.plays("""
        Undo > Cancel
        Kick-off > Orcs > Low > Nobody
        home:7 > Leaps
        away:6 home:7 > Mutation > Tentacles
        away:6 home:7 > Tackle > Details: repeat, landing > Go on > [Rock, Rock] > Tackled
        away:1 home:7 > Kick > [Rock, Scissors] > Seriously injured
        home:5 home:6 away:5 > Melee > away:5 > Done > Done > home:5 > Done > Nobody falls
        home:2 > Falls
        home:2 > Falls > No, it is the same
        home:3 > Has the ball
        home:3 home:4 > Pass
        away:3 > Into the crowd > Dead
        away:6 > More > Armour test > No player > Dead
        away:4 > Card > With a reason… > Colour=Red > Send
        Protest 4 > Lost
        home:1 > Leaps > Cancel
        End round
        End round > No, that was the same one
        Goal > Cancel
        home:2 > Stands up
        home:1 away:5 > SEIS
        Ball out
        More > Ball returned > Loose
        #stops > Cancel
    """)
    referee.lets_play_go_on()
    referee.plays("""
        More > Stoppage
        Treat 7 > Tied
        Regenerate 6 > Won
        Raise 3 > Won
        Loophole 4 > Won
        #red card > Undo it > Cancel
        More > Late substitute > Elves > Number=12 > Name=Lasse > Send
        More > Note > Text=Rain. > Send
        More > Decree > home:1 > Reason=On film. > Health=Dead > Send
        More > Concede > Elves
        More > Award > Orcs=2 > Elves=0 > Reason=Conceded. > Send
        More > Annul > Reason=To be played again. > Send
    """)
    referee.sees_all_sent()
    referee.reads()

    assert referee.faults == set()
    # A match has one ending. The other three, and a confirmation, are in tests of their own.
    elsewhere = {"finish", "result", "forfeit", "confirm"}
    everything = report_types([*RULESETS["live"].REPORTS, *COMMON_REPORTS])
    assert {kind for kind, *_ in docket(served, match)} == everything - elsewhere


def test_a_match_of_2025_is_played_through_the_heat_to_a_shoot_out(open_console, served):
    settings = {"edition": "2025", "overtime": True}
    match = strange_match(served, lambda _: LINE, ruleset="classic", settings=settings)
    referee = opened(open_console, served, match)
    referee.plays("""
        More > Weather > [1, 1]
        Kick-off > Elves
        home:5 away:5 > Block > By strength and assists > Go on > [Both down] > Used > Send
    """)
    referee.sees_all_sent()
    players = served.get(match)["players"]
    assert (players["home:5"]["prone"], players["away:5"]["prone"]) == (True, True)
    referee.plays("""
        home:4 away:4 > Block > 2 dice > [Stumble, POW] > POW > Into the crowd > [5, 6] > [5]
        home:1 home:2 > Pass > (10, 7) > (15, 7) > Go on > [3] > ↑ N > Cancel
        home:6 away:5 > Foul > [1, 1] > +Bribe, argue or call the sending-off > [3] > Send
    """)
    referee.loses_signal()
    referee.plays("""
        Injury > away:3 > Fall > Seriously injured > Smashed knee
        away:3 > Picks up > Success
        #Picks up > Cancel
    """)
    referee.page.locator(".masthead nav a:visible").first.click()
    referee.answers(made_up("Cancel"))
    referee.regains_signal()
    referee.plays("Mend > Discard it > Yes, discard it")
    referee.sees_all_sent()
    end_the_half(served, match)
    referee.plays("Heat 3")
    referee.sees_all_sent()
    players = served.get(match)["players"]
    assert [players[own]["status"] for own in ("home:3", "away:4")] == ["exhausted", "reserves"]
    for _ in range(2):
        served.report(match, "kickoff", team="home")
        end_the_half(served, match)
    referee.plays("Shoot-out > [6, 1] > [2, 2] > [5, 3] > [4, 1]")
    referee.sees("score", "1–0")
    referee.reads()
    assert referee.faults == set()


def test_two_coaches_enter_a_result_and_dispute_it(new_page, served):
    match = strange_match(served, lambda _: LINE, ruleset="classic", settings={"edition": "2025"})
    league, found = match.partition("/matches")[0], set()
    served.match("2", league=league, league_round=2)

    def coach_of(team):
        token = served.post(f"{league}/tokens", {"role": "coach", "team": team})["secret"]
        return Coach(new_page, f"{league.removeprefix('/v1')}/coach?lang={CODE}#token={token}")

    def presses(coach, label, **values):
        button = coach.button(made_up(label)).first
        button.wait_for()
        fill_in(coach.page, {made_up(name): made_up(value) for name, value in values.items()})
        found.update(leaks(coach.page))
        button.click()

    orcs, elves = coach_of("orcs"), coach_of("elves")
    presses(orcs, "Add a player")
    typed = {"Orcs score": "2", "Elves score": "1", "Player": "Orcs: 1", "Touchdowns": "3"}
    presses(orcs, "Enter the result", **typed)
    presses(orcs, "Send")
    orcs.sees(made_up("Orcs players score 3"))
    presses(orcs, "Enter the result", Touchdowns="2")
    presses(orcs, "Send")
    orcs.hears(made_up("It is sent"))
    presses(elves, "Dispute the result")
    presses(elves, "Dispute", **{"What is wrong?": "The scorer."})
    elves.hears(made_up("It is disputed"))
    assert found | {*leaks(orcs.page), *leaks(elves.page)} == set()
