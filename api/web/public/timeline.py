"""A match's notable steps, each with the sentences that a spectator wants first."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from domain.match import history
from domain.match.aggregate import Match
from domain.match.history import Step
from domain.play.presentation import Presentation
from domain.play.ruleset import PlayerView

MOMENTS_MAX = 300


class Moment(NamedTuple):
    step: Step
    scored: bool
    headline: str
    account: list[str]
    """Every sentence, if the headline leaves some out."""
    fates: list[tuple[str, str]]
    """The name and new status of each player whom it harmed, carded or raised."""


def moments(match: Match, players: Mapping[str, PlayerView], game: Presentation) -> list[Moment]:
    """The latest, newest first."""
    latest = deque(history.timeline(match), MOMENTS_MAX)
    return [_moment(step, players, game) for step in reversed(latest)]


def _moment(step: Step, players: Mapping[str, PlayerView], game: Presentation) -> Moment:
    account = [without_ids(event["sentence"], players) for event in step.events]
    types = [event["type"] for event in step.events]
    headlines = [said for said, type in zip(account, types, strict=True) if type in game.headlines]
    headlines = headlines or account[-1:]
    return Moment(
        step=step,
        scored=any(type in game.scoring for type in types),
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


def without_ids(sentence: str, players: Mapping[str, PlayerView]) -> str:
    for player, seen in players.items():
        sentence = sentence.replace(f"{seen.name} ({player})", seen.name)
    return sentence
