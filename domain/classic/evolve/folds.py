"""A table of folds, filled by decorating each with the kind of event that it takes."""

from collections.abc import Callable
from typing import Any, TypeVar

from domain.classic.state import State
from domain.events import Event

E = TypeVar("E", bound=Event)
Fold = Callable[[State, E], State]


class Folds(dict[type[Event], Fold[Any]]):
    def on(self, kind: type[E]) -> Callable[[Fold[E]], Fold[E]]:
        return lambda fold: self.setdefault(kind, fold)

    def on_player(self, kind: type[E]) -> Callable[[Fold[E]], Fold[E]]:
        """Like `on`, but a correction may have struck the report that put him on the sheet."""

        def register(fold: Fold[E]) -> Fold[E]:
            self[kind] = lambda state, e: fold(state, e) if e.player in state.players else state
            return fold

        return register
