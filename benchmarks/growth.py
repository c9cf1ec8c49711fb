"""Whether a read grows faster than what it shows, as a league or a match grows tenfold."""

import ctypes
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing
from itertools import count
from statistics import median
from typing import NamedTuple

import httpx

from benchmarks.figures import Figure, ms
from benchmarks.matches import ACTOR, LEAGUE, Ground, NewStore, script
from benchmarks.tournament import LARGE, ROUNDS, SMALL, Tournament
from domain.values import Json
from ledger.commands import league as leagues
from ledger.commands import panel
from servers.node import Node

SHORT_MATCH, LONG_MATCH, REPORTS_PER_CORRECTION = 150, 1_500, 5
_TIMES = 5

_API, _PAGES = f"/v1/leagues/{LEAGUE}", f"/leagues/{LEAGUE}"
_MATCH_READS = (
    *(f"{_API}/matches/m1{path}" for path in ("", "/summary", "/events", "/reports", "/timeline")),
    *(f"{_API}/matches/m1/{path}" for path in ("replay", "luck", "versions", "export")),
    *(f"{_PAGES}/matches/m1{path}" for path in ("", "/versions", "/replay")),
    f"{_API}/audit?match=m1",
    f"{_PAGES}/audit?match=m1",
    f"{_API}/matches/m1/what-if",
)
_LEAGUE_READS = (
    _API,
    *(f"{_API}/{path}" for path in ("teams?limit=100", "teams?format=csv", "teams/t7")),
    *(f"{_API}/teams/t7/{path}" for path in ("players/1", "head-to-head")),
    *(f"{_API}/{path}" for path in ("standings", "standings?league_round=1", "standings/history")),
    *(f"{_API}/{path}" for path in ("races", "draws", "brackets", "naf.xml")),
    *(f"{_API}/players?{query}" for query in ("limit=100", "sort=scores&limit=100", "team=t7")),
    *(f"{_API}/{path}?limit=10" for path in ("graveyard", "audit", "disputes")),
    *(f"{_API}/matches?{query}" for query in ("limit=100", "team=t7", "league_round=2&limit=100")),
    *(f"{_API}/matches?{query}" for query in ("format=csv", "team=t7&format=csv")),
    f"{_API}/players?format=csv",
    f"/v1/feed?league={LEAGUE}&match=r1-1",
    _PAGES,
    *(f"{_PAGES}/{path}" for path in ("fixtures", "fixtures?team=t7", "hall", "brackets", "teams")),
    *(f"{_PAGES}/teams/t7{path}" for path in ("", "/against/t8", "/players/1")),
    *(f"{_PAGES}/{path}" for path in ("leaders", "graveyard", "races", "audit", "disputes")),
    *(f"{_PAGES}/{path}" for path in ("calculator", "coach/t7", "find?q=Coach+107")),
    *_MATCH_READS,
)
_WHAT_IF = {"changes": [{"op": "strike", "report": "slip"}]}

Change = Callable[[Ground, int], None]
"""Makes the nth write that outdates every cached answer."""


class Cost(NamedTuple):
    seconds: float
    size: float


def read_growth(new_store: NewStore) -> Iterator[Figure]:
    with closing(Ground(new_store())) as small, closing(Ground(new_store())) as large:
        _hold_league(small, SMALL)
        _hold_league(large, LARGE)
        yield from _compare(
            f"{SMALL} to {LARGE:,} teams", (small, large), _LEAGUE_READS, _award_a_match
        )


def match_growth(new_store: NewStore) -> Iterator[Figure]:
    with closing(Ground(new_store())) as short, closing(Ground(new_store())) as long:
        _play_with_corrections(short, SHORT_MATCH)
        _play_with_corrections(long, LONG_MATCH)
        step = f"{SHORT_MATCH} to {LONG_MATCH:,} reports"
        yield from _compare(step, (short, long), _MATCH_READS, _add_a_note)


def _compare(
    step: str, grounds: Sequence[Ground], reads: Sequence[str], change: Change
) -> Iterator[Figure]:
    excess = {}
    for read, (small, large) in _costs(grounds, reads, change):
        cost, size = large.seconds / small.seconds, large.size / small.size
        excess[read] = cost / size
        told = f"{ms(small.seconds)} to {ms(large.seconds)}: {cost:.1f} times, for {size:.1f}"
        yield Figure(f"`{read}`", f"{told} times the bytes")
    worst, usual = max(excess, key=excess.__getitem__), median(excess.values())
    yield Figure(
        f"A read's growth over its answer's, from {step}",
        f"median {usual:.1f} of {len(reads)} reads, worst {excess[worst]:.1f} (`{worst}`)",
    )


def _costs(
    grounds: Sequence[Ground], reads: Sequence[str], change: Change
) -> Iterator[tuple[str, list[Cost]]]:
    """The sizes take turns, so that whatever else the machine does falls on both."""
    with ExitStack() as stack:
        servers = [_Server(ground, change, stack) for ground in grounds]
        for read in reads:
            yield read, [server.cost(read) for server in servers]


class _Server:
    def __init__(self, ground: Ground, change: Change, stack: ExitStack) -> None:
        node = stack.enter_context(Node(ground.db))
        self._http = stack.enter_context(node.client())
        self._ground, self._change, self._changes = ground, change, count(1)
        self._clock = ctypes.c_int()
        ctypes.CDLL(None).clock_getcpuclockid(node.process.pid, ctypes.byref(self._clock))

    def cost(self, read: str) -> Cost:
        """The first time is left out, since it compiles templates and loads streams."""
        costs = [self._fresh(read) for _ in range(1 + _TIMES)][1:]
        return Cost(*map(median, zip(*costs, strict=True)))

    def _fresh(self, read: str) -> Cost:
        """The server's CPU time, after a change, at an address that nobody has asked for."""
        self._change(self._ground, nth := next(self._changes))
        self._http.get(f"{_API}/disputes?limit=1&fresh={nth}").raise_for_status()  # Projects it.
        started = time.clock_gettime(self._clock.value)
        answer = self._ask(read, nth).raise_for_status()
        return Cost(time.clock_gettime(self._clock.value) - started, len(answer.content))

    def _ask(self, read: str, nth: int) -> httpx.Response:
        if not read.endswith("/what-if"):
            return self._http.get(httpx.URL(read).copy_add_param("fresh", nth))
        headers = {"Authorization": f"Bearer {self._ground.token}"}
        return self._http.post(read, json=_WHAT_IF, headers=headers)


def _hold_league(ground: Ground, size: int) -> None:
    """With deaths, disputes, withdrawals, a coin toss and a cup, all in step with its size."""
    tournament, teams = Tournament(ground, size), [f"t{n}" for n in range(size)]
    tournament.play(ROUNDS - 1)
    tournament.finish(last := tournament.draw(), {"player": "home:10", "health": "dead"})
    for stream in last:
        ground.ledger.write(panel.open_dispute, stream, {"id": "d", "reason": "Why?"}, ACTOR)
    for team in teams[19::20]:
        gone = {"id": team, "team": team, "matches": "forfeit", "reason": "Went home."}
        ground.ledger.write(leagues.withdraw_team, LEAGUE, gone, ACTOR)
    ground.ledger.write(leagues.toss_coin, LEAGUE, {"id": "toss", "order": teams[::3]}, ACTOR)
    cup = {"id": "cup", "type": "knockout", "teams": teams[::10]}
    ground.ledger.write(leagues.draw, LEAGUE, cup, ACTOR)
    played = script(0)
    ground.enter(ground.match(played), [_note("slip"), *played.reports])


def _play_with_corrections(ground: Ground, reports: int) -> None:
    """Every so often a note is entered, and then replaced."""
    played = script(0, rounds_per_half=99)
    assert len(played.reports) > reports
    ground.enter(stream := ground.match(played), [_note("slip")])
    for start in range(0, reports, REPORTS_PER_CORRECTION):
        plays = played.reports[start : start + REPORTS_PER_CORRECTION]
        ground.enter(stream, [*plays, _note(f"slip{start}")])
        change = {"op": "replace", "report": f"slip{start}", "with": _note(f"mended{start}")}
        correction = {"id": f"c{start}", "reason": "A slip.", "changes": [change]}
        ground.ledger.write(panel.correct, stream, correction, ACTOR)


def _award_a_match(ground: Ground, nth: int) -> None:
    award = {"id": f"a{nth}", "type": "award", "reason": "So.", "score": {"home": 4, "away": 0}}
    league_round, table = divmod(nth, SMALL // 2)
    ground.enter(f"{LEAGUE}/matches/r{league_round + 1}-{table + 1}", [award])


def _add_a_note(ground: Ground, nth: int) -> None:
    ground.enter(f"{LEAGUE}/matches/m1", [_note(f"n{nth}")])


def _note(id: str) -> Json:
    return {"id": id, "type": "note", "text": "Noted."}
