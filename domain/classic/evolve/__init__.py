"""How each event changes the state. Nothing here knows a rule, and nothing refuses."""

from domain.classic.evolve import clock, players, plays
from domain.classic.state import State
from domain.events import Event

_FOLDS = clock.FOLDS | players.FOLDS | plays.FOLDS


def evolve(state: State, event: Event) -> State:
    fold = _FOLDS.get(type(event))
    return fold(state, event) if fold else state
