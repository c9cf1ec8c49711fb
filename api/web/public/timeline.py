"""A match's notable steps, each with the sentences that a spectator wants first."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from domain.match import history
from domain.match.aggregate import Match
from domain.match.history import Step
from domain.play.ruleset import PlayerView

MOMENTS_MAX = 300

# By event type, less the `classic_` of that ruleset's own.
_HEADLINES = frozenset({
    "drive_kicked_off", "kicked_off", "goal_scored", "break_began", "drive_ended",
    "overtime_called", "injury_suffered", "casualty_suffered", "card_shown", "sent_off",
    "referee_challenged", "treated", "regeneration_tried", "dead_raised", "raised",
    "facets_decreed", "decreed", "noted", "result_entered", "match_finished",
    "result_awarded", "match_annulled", "drive_skipped", "touchdown_awarded",
})  # fmt: skip


class Moment(NamedTuple):
    step: Step
    scored: bool
    headline: str
    account: list[str]
    """Every sentence, if the headline leaves some out."""
    fates: list[tuple[str, str]]
    """The name and new status of each player whom it harmed, carded or raised."""


def moments(match: Match, players: Mapping[str, PlayerView]) -> list[Moment]:
    """The latest, newest first."""
    latest = deque(history.timeline(match), MOMENTS_MAX)
    return [_moment(step, players) for step in reversed(latest)]


def _moment(step: Step, players: Mapping[str, PlayerView]) -> Moment:
    account = [_without_ids(event["sentence"], players) for event in step.events]
    types = [event["type"].removeprefix("classic_") for event in step.events]
    headlines = [said for said, type in zip(account, types, strict=True) if type in _HEADLINES]
    headlines = headlines or account[-1:]
    return Moment(
        step=step,
        scored="goal_scored" in types or "touchdown_awarded" in types,
        headline=" ".join(headlines),
        account=account if account != headlines else [],
        fates=[
            (players[player].name, step.statuses[player])
            for player, changed in step.diff["players"].items()
            if player in players and _is_fate(changed)
        ],
    )


def _is_fate(changed: Mapping[str, Mapping[str, object]]) -> bool:
    plain = {"health": "healthy", "card": None, "form": "living"}
    return any(facet in changed and changed[facet]["after"] != plain[facet] for facet in plain)


def _without_ids(sentence: str, players: Mapping[str, PlayerView]) -> str:
    for player, seen in players.items():
        sentence = sentence.replace(f"{seen.name} ({player})", seen.name)
    return sentence
