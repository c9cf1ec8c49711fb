"""A match's latest rounds, each by its phases."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from api.web.public.timeline import MOMENTS_MAX, Telling
from domain.match import history
from domain.match.aggregate import Match
from domain.play.phases import PHASES, Phase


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
    phases: dict[Phase, list[str]]
    """What happened in each phase that had a report, a line for each report."""
    ending: str


def lines(match: Match, telling: Telling) -> Iterator[Line]:
    """The latest, oldest first. There are none where a round has no phases."""
    if (game := telling.game).round_end is None:
        return
    skipped = max(0, len(match.docket().entries) - 2 * MOMENTS_MAX)  # Not each makes a line.
    for report in history.reports(match, skipped, 2 * MOMENTS_MAX):
        if report.counts and report.phase:
            ends = any(event["type"] == game.round_end for event in report.events)
            said = (
                telling.say(event["sentence"])
                for event in report.events
                if (event["type"] in game.headlines if ends else event["type"] not in game.workings)
            )
            yield Line(report.half, report.round, report.phase, " ".join(said), ends)


def rounds(latest: Sequence[Line]) -> list[Round]:
    """Newest first."""
    played: dict[tuple[int, int], list[Line]] = defaultdict(list)
    for line in latest:
        played[line.half, line.round].append(line)
    # The first may have begun among lines that are left out.
    whole = list(played.values())[len(latest) >= MOMENTS_MAX :]
    return [_round(its) for its in reversed(whole)]


def _round(its: list[Line]) -> Round:
    last = its[-1]
    plays = its[:-1] if last.ends_round else its
    phases = {phase: [play.text for play in plays if play.phase == phase] for phase in PHASES}
    return Round(
        last.half,
        last.round,
        phases={phase: texts for phase, texts in phases.items() if texts},
        ending=last.text if last.ends_round else "",
    )
