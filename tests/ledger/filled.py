"""Small ledgers to test on."""

from domain.values import Actor
from tests.plays import KICKOFF, NOTE, goal, strike, with_ids
from tests.site import plain_players

BOSS = Actor("boss", "commissioner")
MATCH = "spring/matches/m1"


def kicked_off(ledger):
    ledger.found_league({"id": "spring", "name": "Spring", "ruleset": "live"}, BOSS)
    for team in ("orcs", "elves"):
        ledger.enter_team("spring", {"id": team, "name": team, "players": plain_players(4)}, BOSS)
    ledger.schedule_match("spring", {"id": "m1", "home": "orcs", "away": "elves"}, BOSS)
    ledger.report(MATCH, with_ids(k1=KICKOFF), BOSS)


def corrected(ledger):
    kicked_off(ledger)
    note = NOTE | {"text": 'Örkit \u2028 \x85 "event": 👩‍🔧}\n'}
    ledger.report(MATCH, with_ids(n1=note, g1=goal("home:1")), BOSS)
    ledger.correct(MATCH, {"id": "c1", "reason": "No goal.", "changes": [strike("g1")]}, BOSS)
