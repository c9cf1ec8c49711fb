"""A Swiss tournament of any size, up to that of the largest event that there is."""

import random
from collections.abc import Sequence

from benchmarks.matches import ACTOR, LEAGUE, Ground
from cli.demo.teams import TEAMS
from domain.values import SIDES, Json
from ledger.commands import league as leagues
from ledger.commands import match as matches
from ledger.commands import team as teams
from ledger.draft import Draft
from ledger.streams import match_stream
from projections.catalogue import attach_readers

SMALL, LARGE, ROUNDS = 240, 2_400, 5
_CLUB_TEAMS, _RACES = 6, 24
_PLAYERS = TEAMS[0]["players"]


class Tournament:
    """Teams `t0`, `t1`… with one roster, so that `script(mirrored=True)` suits any match."""

    def __init__(self, ground: Ground, size: int) -> None:
        self._ledger, self._rng = ground.ledger, random.Random(size)
        self._size, self._drawn = size, 0
        self.readers = attach_readers(ground.ledger)
        self._ledger.write(self._enter)

    def next_draw(self) -> tuple[Json, list[str]]:
        """The request for the next round, and the streams that it will make: `r1-1`, `r1-2`…"""
        self._drawn += 1
        name, tables = f"r{self._drawn}", range(1, self._size // 2 + 1)
        draw = {"id": name, "type": "swiss", "seed": self._drawn, "keep_apart": ["club", "race"]}
        return draw, [match_stream(LEAGUE, f"{name}-{table}") for table in tables]

    def draw(self) -> list[str]:
        request, streams = self.next_draw()
        self.readers.follower.catch_up(seconds_max=600)  # The draw itself would not wait long.
        self._ledger.write(leagues.draw, LEAGUE, request, ACTOR)
        return streams

    def finish(self, streams: Sequence[str], *lines: Json) -> None:
        """Give each a result, with a sheet of its scorers and of these further lines."""

        def enter_results(draft: Draft) -> None:
            for stream in streams:
                matches.report(draft, stream, self._result(lines), ACTOR)

        self._ledger.write(enter_results)
        self.readers.follower.catch_up(seconds_max=600)  # For longer than a draw would wait.

    def play(self, rounds: int = ROUNDS) -> None:
        for _ in range(rounds):
            self.finish(self.draw())

    def _enter(self, draft: Draft) -> None:
        for n in range(self._size):
            team = {
                "id": f"t{n}",
                "name": f"Team {n}",
                "coach": {"name": f"Coach {n}", "naf_number": n + 1},
                "club": f"Club {n // _CLUB_TEAMS}",
                "race": f"Race {self._rng.randrange(_RACES)}",
                "players": _PLAYERS,
            }
            teams.enter(draft, LEAGUE, team, ACTOR)

    def _result(self, lines: Sequence[Json]) -> Json:
        score = {side: self._rng.randrange(4) for side in SIDES}
        scorers = [
            {"player": f"{side}:{self._rng.randint(1, 6)}", "scores": score[side]} for side in SIDES
        ]
        return {"id": "result", "type": "result", "score": score, "players": [*scorers, *lines]}
