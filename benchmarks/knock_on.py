"""How fast a panel sees what a ruling would do to the rest of a large league."""

import random
from collections.abc import Iterator
from contextlib import closing
from statistics import median

from benchmarks import load
from benchmarks.figures import Figure, ms
from benchmarks.matches import ACTOR, LEAGUE, Ground, NewStore, script
from benchmarks.reads import LONG_MATCH_EVENTS
from domain.values import Json
from ledger.commands import league as leagues
from ledger.commands import match as matches
from ledger.commands import team as teams
from ledger.draft import Draft
from ledger.streams import match_stream
from projections.catalogue import attach_readers
from servers.node import Node

TEAMS, ROUNDS, SEEDS = 200, 9, 16
_HOME, _AWAY = "home-1", "away-1"


def knock_on(new_store: NewStore) -> Iterator[Figure]:
    """Every report is judged again, a ban upsets a later match, and points upset the seeding."""
    played = script(0, rounds_per_half=40)
    with closing(Ground(new_store())) as ground:
        tried = ground.match(played, played.reports_until(LONG_MATCH_EVENTS))
        ground.enter(tried, [{"id": "end", "type": "concede", "team": "away"}])
        ground.ledger.write(_play_season)
        draw = {"id": "cup", "type": "knockout", "size": SEEDS}
        attach_readers(ground.ledger)
        ground.ledger.write(leagues.draw, LEAGUE, draw, ACTOR)
        fit = ground.ledger.draft().team(LEAGUE, _HOME).slot("later").fielded[0][0]
        note = {"id": "new", "type": "note", "text": "What if?"}
        ruling = {
            "changes": [{"op": "insert", "after": "r1", "with": note}],
            "sanctions": [
                {"team": _HOME, "number": fit, "matches": 1},
                {"team": _AWAY, "points": 100},
            ],
        }
        path, token = f"/v1/leagues/{tried}/what-if", ground.token
        with Node(ground.db) as node, node.client() as http:
            answer = http.post(path, json=ruling, headers={"Authorization": f"Bearer {token}"})
            upsets = [found["was"] for found in answer.json()["knock_on"]]
            assert set(upsets) == {"banned", "seeding"}
            seconds = median(load.latencies(node.port, [load.post(path, token, ruling)] * 15))
    yield Figure(
        f"What-if with knock-on: {LONG_MATCH_EVENTS:,} events, {TEAMS} teams",
        f"{ms(seconds)}, {len(upsets)} contradictions",
    )


def _play_season(draft: Draft) -> None:
    def play(billing: Json, *reports: Json) -> None:
        matches.schedule(draft, LEAGUE, billing, ACTOR)
        matches.report(draft, match_stream(LEAGUE, billing["id"]), list(reports), ACTOR)

    play(
        {"id": "later", "home": _HOME, "away": _AWAY},
        {"id": "start", "type": "kickoff", "team": "home"},
        {"id": "end", "type": "concede", "team": "away"},
    )
    rng, ids = random.Random(0), [f"team-{number}" for number in range(TEAMS - 2)]
    for team in ids:
        teams.enter(draft, LEAGUE, {"id": team, "name": team}, ACTOR)
    ids += [_HOME, _AWAY]
    for league_round in range(1, ROUNDS + 1):
        rng.shuffle(ids)
        for home, away in zip(ids[::2], ids[1::2], strict=True):
            score = {"home": rng.randrange(5), "away": rng.randrange(5)}
            billing = {"id": f"{home}-{league_round}", "league_round": league_round}
            play(
                billing | {"home": home, "away": away},
                {"id": "r", "type": "result", "score": score},
            )
    leagues.toss_coin(draft, LEAGUE, {"id": "toss", "order": ids}, ACTOR)
