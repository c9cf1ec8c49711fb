"""What a Swiss round costs, in a small field and in one ten times as large."""

import random
from collections.abc import Iterator
from contextlib import closing
from statistics import median

from benchmarks import load
from benchmarks.figures import Figure
from benchmarks.matches import ACTOR, LEAGUE, Ground, NewStore
from ledger.commands import match as matches
from ledger.commands import team as teams
from ledger.draft import Draft
from ledger.streams import match_stream
from servers.node import Node

SMALL, LARGE, ROUNDS = 240, 2_400, 5
_CLUB_TEAMS, _RACES = 6, 24


def swiss_draw(new_store: NewStore) -> Iterator[Figure]:
    small, large = (list(_rounds(new_store, size)) for size in (SMALL, LARGE))
    yield Figure(f"A Swiss round of {SMALL} teams", _told(small))
    times = median(large) / median(small)
    yield Figure(f"A Swiss round of {LARGE:,} teams", f"{_told(large)}; {times:.1f} times as long")


def _told(seconds: list[float]) -> str:
    return f"median {median(seconds):.2f} s, slowest {max(seconds):.2f} s"


def _rounds(new_store: NewStore, size: int) -> Iterator[float]:
    """From the request until its matches are stored, with clubs and races kept apart."""
    rng = random.Random(size)
    with closing(Ground(new_store())) as ground:
        ground.ledger.write(_enter, size, rng)
        with Node(ground.db) as node:
            for number in range(ROUNDS):
                draw = {"id": f"r{number}", "type": "swiss", "seed": number}
                body = draw | {"keep_apart": ["club", "race"]}
                request = load.post(f"/v1/leagues/{LEAGUE}/draws", ground.token, body)
                yield load.latencies(node.port, [load.STANDINGS, request])[-1]
                ground.ledger.write(_play, f"r{number}", size // 2, rng)


def _enter(draft: Draft, size: int, rng: random.Random) -> None:
    for n in range(size):
        details = {"club": f"Club {n // _CLUB_TEAMS}", "race": f"Race {rng.randrange(_RACES)}"}
        teams.enter(draft, LEAGUE, {"id": f"t{n}", "name": f"Team {n}", **details}, ACTOR)


def _play(draft: Draft, draw: str, tables: int, rng: random.Random) -> None:
    for table in range(1, tables + 1):
        score = {"home": rng.randrange(4), "away": rng.randrange(4)}
        result = {"id": "result", "type": "result", "score": score}
        matches.report(draft, match_stream(LEAGUE, f"{draw}-{table}"), result, ACTOR)
