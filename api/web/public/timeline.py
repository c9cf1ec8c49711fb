"""A match's notable steps, each with the sentences that a spectator wants first."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from domain.events import Names
from domain.match import history
from domain.match.aggregate import Match
from domain.match.history import Step
from domain.messages import Language, Message
from domain.play.presentation import Presentation
from domain.play.ruleset import PlayerView

MOMENTS_MAX = 300


class Telling(NamedTuple):
    players: Mapping[str, PlayerView]
    names: Names
    game: Presentation
    language: Language
    render: Callable[..., str]
    """Gives a template's HTML, for its name and its own context."""

    def say(self, sentence: Message) -> str:
        return sentence.told(self.language)


class Moment(NamedTuple):
    headline: str
    html: str


def moments(match: Match, telling: Telling) -> list[Moment]:
    """The latest, oldest first."""
    return [
        _moment(step, telling)
        for step in deque(history.timeline(match, telling.names), MOMENTS_MAX)
    ]


def _moment(step: Step, telling: Telling) -> Moment:
    players, game = telling.players, telling.game
    account = [telling.say(event["sentence"]) for event in step.events]
    types = [event["type"] for event in step.events]
    headlines = [said for said, type in zip(account, types, strict=True) if type in game.headlines]
    headlines = headlines or account[-1:]
    html = telling.render(
        "moment",
        step=step,
        scored=any(type in game.scoring for type in types),
        headline=(headline := " ".join(headlines)),
        account=account if account != headlines else [],
        fates=[
            (players[player].name, step.statuses[player])
            for player, changed in step.diff["players"].items()
            if player in players and _is_fate(changed)
        ],
    )
    return Moment(headline, html)


def _is_fate(changed: Mapping[str, Mapping[str, object]]) -> bool:
    plain = {"health": "healthy", "card": None, "form": "living"}
    return any(facet in changed and changed[facet]["after"] != plain[facet] for facet in plain)
