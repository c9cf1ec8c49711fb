"""What the made-up matches of both rulesets share: the real rules judge every play."""

import random
from abc import ABC, abstractmethod
from typing import Any

from domain.errors import Refusal
from domain.play.game import Game, parse_report
from domain.play.judge import judge
from domain.values import Json


class MadeUpMatch(ABC):
    def __init__(self, game: Game, rng: random.Random) -> None:
        self.game = game
        self.rng = rng
        self.reports: list[Json] = []
        self.view = game.ruleset.view(game.state)

    @abstractmethod
    def throw(self, raw: Json, awaiting: Json) -> None:
        """Add to a report the hands or dice that the rules await."""

    def report(self, kind: str, /, **fields: Any) -> bool:
        """Submit a play. False if the rules refuse it."""
        raw = {"id": f"r{len(self.reports) + 1}", "type": kind, **fields}
        while True:
            try:
                events = judge(self.game, parse_report(self.game.ruleset, raw))
                break
            except Refusal as refusal:
                if "awaiting" not in refusal.facts:
                    return False
                self.throw(raw, refusal.facts["awaiting"])
        self.game = self.game.fold(events)
        self.view = self.game.ruleset.view(self.game.state)
        self.reports.append(raw)
        return True

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability
