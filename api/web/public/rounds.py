"""A match's latest rounds, each by its phases."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from api.web.public.timeline import MOMENTS_MAX, without_ids
from domain.match import history
from domain.match.aggregate import Match
from domain.match.history import ListedReport
from domain.play.phases import PHASES, Phase
from domain.play.presentation import Presentation
from domain.play.ruleset import PlayerView


class Round(NamedTuple):
    half: int
    round: int
    phases: dict[Phase, list[str]]
    """What happened in each phase that had a report, a line for each report."""
    ending: str


def rounds(match: Match, players: Mapping[str, PlayerView], game: Presentation) -> list[Round]:
    """Newest first. There are none where a round has no phases."""
    skipped = max(0, len(match.docket().entries) - MOMENTS_MAX)
    played: dict[tuple[int, int], list[ListedReport]] = defaultdict(list)
    for report in history.reports(match, skipped, MOMENTS_MAX):
        if report.counts and report.phase:
            played[report.half, report.round].append(report)
    # The first may have begun among the skipped reports.
    whole = list(played.values())[bool(skipped) :]
    return [_round(reports, players, game) for reports in reversed(whole)]


def _round(
    reports: list[ListedReport], players: Mapping[str, PlayerView], game: Presentation
) -> Round:
    def told(report: ListedReport, *, ends: bool = False) -> str:
        said = (
            event["sentence"]
            for event in report.events
            if (event["type"] in game.headlines if ends else event["type"] not in game.workings)
        )
        return without_ids(" ".join(said), players)

    last = reports[-1]
    ended = any(event["type"] == game.round_end for event in last.events)
    plays = reports[:-1] if ended else reports
    phases = {phase: [told(play) for play in plays if play.phase == phase] for phase in PHASES}
    return Round(
        last.half,
        last.round,
        phases={phase: lines for phase, lines in phases.items() if lines},
        ending=told(last, ends=True) if ended else "",
    )
