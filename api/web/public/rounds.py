"""A match's latest rounds, each by its phases."""

from collections import defaultdict, deque
from collections.abc import Iterator
from typing import NamedTuple

from api.web.public.timeline import Telling
from domain.match import history
from domain.match.aggregate import Match
from domain.play.phases import PHASES, Phase

ROUNDS_MAX = 24
_REPORTS_MAX = 1_000


class Line(NamedTuple):
    """What happened in one report."""

    half: int
    round: int
    phase: Phase
    text: str
    ends_round: bool


class Round(NamedTuple):
    half: int
    round: int
    html: str


class Rounds(NamedTuple):
    told: tuple[Round, ...] = ()
    """Oldest first. There are none where a round has no phases."""
    lines: tuple[Line, ...] = ()
    """Of the last, which may go on."""

    def after(self, match: Match, telling: Telling) -> "Rounds":
        if not (telling.game.round_end and (new := list(_lines(match, telling)))):
            return self
        played: dict[tuple[int, int], list[Line]] = defaultdict(list)
        for line in (*self.lines, *new):
            played[line.half, line.round].append(line)
        latest = list(played.values())[-ROUNDS_MAX:]
        told = (*self.told[:-1], *(_round(lines, telling) for lines in latest))
        return Rounds(told[-ROUNDS_MAX:], tuple(latest[-1][-_REPORTS_MAX:]))


def _lines(match: Match, telling: Telling) -> Iterator[Line]:
    shown = telling.game
    for entry, game in deque(history.walk(match), _REPORTS_MAX):
        if entry.counts and (phase := history.phase_of(entry, game)):
            events = entry.events
            ends = any(event.type_name == shown.round_end for event in events)
            said = (
                telling.say(event.tell(telling.names))
                for event in events
                if (
                    event.type_name in shown.headlines
                    if ends
                    else event.type_name not in shown.workings
                )
            )
            yield Line(game.position.half, game.position.round, phase, " ".join(said), ends)


def _round(lines: list[Line], telling: Telling) -> Round:
    last = lines[-1]
    plays = lines[:-1] if last.ends_round else lines
    phases = {phase: [play.text for play in plays if play.phase == phase] for phase in PHASES}
    html = telling.render(
        "round",
        half=last.half,
        round=last.round,
        phases={phase: texts for phase, texts in phases.items() if texts},
        ending=last.text if last.ends_round else "",
    )
    return Round(last.half, last.round, html)
