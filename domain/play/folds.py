"""A ruleset's table of folds, filled by decorating each with the kind of event that it takes."""

from collections.abc import Callable
from typing import Any, TypeVar

from domain.events import Event

State = TypeVar("State")
E = TypeVar("E", bound=Event)
Fold = Callable[[State, E], State]


class Folds(dict[type[Event], Fold[State, Any]]):
    __slots__ = ()

    def on(self, kind: type[E]) -> Callable[[Fold[State, E]], Fold[State, E]]:
        return lambda fold: self.setdefault(kind, fold)
