"""How a play uses up the turn, and moves the ball."""

from domain.classic.events import plays
from domain.classic.state import State
from domain.play.folds import Folds
from domain.structs import replace
from domain.values import side_of

FOLDS = Folds[State]()


def _use(state: State, *used: tuple[str, str]) -> State:
    return replace(state, turn=replace(state.turn, used=state.turn.used.union(used)))


@FOLDS.on(plays.ActionDeclared)
def _action_declared(state: State, event: plays.ActionDeclared) -> State:
    return _use(state, (side_of(event.player), event.action), (event.player, "action"))


@FOLDS.on(plays.BlockDeclared)
def _block_declared(state: State, event: plays.BlockDeclared) -> State:
    return _use(state, (event.player, "block"))


@FOLDS.on(plays.RerollUsed)
def _reroll_used(state: State, event: plays.RerollUsed) -> State:
    user = side_of(event.player) if event.source == "team" else event.player
    return _use(state, (user, event.source))


@FOLDS.on(plays.BallHeld)
def _ball_held(state: State, event: plays.BallHeld) -> State:
    return replace(state, ball=event.player)
