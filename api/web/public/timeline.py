"""A match's notable steps, each with the sentences that a spectator wants first."""

from collections import deque
from collections.abc import Mapping
from typing import NamedTuple

from domain.match import history
from domain.match.aggregate import Match
from domain.match.history import Step
from domain.messages import Language, Message
from domain.play.phases import Phase
from domain.play.presentation import Presentation
from domain.play.ruleset import PlayerView, Stage
from domain.structs import Struct
from domain.values import Json

MOMENTS_MAX = 300


class Telling(NamedTuple):
    players: Mapping[str, PlayerView]
    game: Presentation
    language: Language

    def say(self, sentence: Message) -> str:
        """In the reader's language, and without the players' ids."""
        said = sentence.told(self.language)
        for player, seen in self.players.items():
            if player in said:
                said = said.replace(f"{seen.name} ({player})", seen.name)
        return said


class ShownStep(Struct):
    """As much of a `Step` as the timeline shows."""

    id: str
    stage: Stage
    half: int
    round: int
    phase: Phase | None
    score: str
    diff: Json


class Moment(Struct):
    step: ShownStep
    scored: bool
    headline: str
    account: list[str]
    """Every sentence, if the headline leaves some out."""
    fates: list[tuple[str, str]]
    """The name and new status of each player whom it harmed, carded or raised."""


def moments(match: Match, telling: Telling) -> list[Moment]:
    """The latest, oldest first."""
    return [_moment(step, telling) for step in deque(history.timeline(match), MOMENTS_MAX)]


def _moment(step: Step, telling: Telling) -> Moment:
    players, game = telling.players, telling.game
    account = [telling.say(event["sentence"]) for event in step.events]
    types = [event["type"] for event in step.events]
    headlines = [said for said, type in zip(account, types, strict=True) if type in game.headlines]
    headlines = headlines or account[-1:]
    diff = {field: change for field, change in step.diff.items() if field == "stage"}
    when = (step.stage, step.half, step.round, step.phase)
    return Moment(
        step=ShownStep(step.id, *when, str(step.score), diff),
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
