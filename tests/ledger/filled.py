"""Small ledgers to test on."""

from domain.values import Actor
from ledger.commands import league as leagues
from ledger.commands import match as matches
from ledger.commands import panel
from ledger.commands import team as teams
from tests.plays import KICKOFF, NOTE, goal, strike, with_ids
from tests.site import plain_players

BOSS = Actor("boss", "commissioner")
MATCH = "spring/matches/m1"


def kicked_off(ledger):
    ledger.write(leagues.found, {"id": "spring", "name": "Spring", "ruleset": "live"}, BOSS)
    for team in ("orcs", "elves"):
        ledger.write(
            teams.enter, "spring", {"id": team, "name": team, "players": plain_players(4)}, BOSS
        )
    ledger.write(matches.schedule, "spring", {"id": "m1", "home": "orcs", "away": "elves"}, BOSS)
    ledger.write(matches.report, MATCH, with_ids(k1=KICKOFF), BOSS)


def corrected(ledger):
    kicked_off(ledger)
    note = NOTE | {"text": 'Örkit \u2028 \x85 "event": 👩‍🔧}\n'}
    ledger.write(matches.report, MATCH, with_ids(n1=note, g1=goal("home:1")), BOSS)
    ledger.write(
        panel.correct, MATCH, {"id": "c1", "reason": "No goal.", "changes": [strike("g1")]}, BOSS
    )
