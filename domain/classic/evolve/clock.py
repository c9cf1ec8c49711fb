"""How the clock, the score and the dugouts change."""

from typing import Any

from domain.classic.events import clock
from domain.classic.evolve.players import UPRIGHT
from domain.classic.state import State, Turn
from domain.play.events import GoalScored
from domain.play.folds import Folds
from domain.structs import replace
from domain.values import NIL, Side, side_of

FOLDS = Folds[State]()


def _change_dugout(state: State, side: Side, **counts: Any) -> State:
    return replace(state, dugouts={**state.dugouts, side: replace(state.dugouts[side], **counts)})


@FOLDS.on(clock.KickedOff)
def _kicked_off(state: State, event: clock.KickedOff) -> State:
    return replace(
        state,
        stage="drive",
        half=event.half,
        half_over=False,
        turns=state.turns if event.half == state.half else NIL,
        first_kicker=state.first_kicker or event.team,
        secret_weapons=event.secret_weapons,
        players={
            player: replace(his, place="playing") if player in event.lineup else his
            for player, his in state.players.items()
        },
    )


@FOLDS.on(clock.TurnStarted)
def _turn_started(state: State, event: clock.TurnStarted) -> State:
    turn = Turn(event.team, state.turn.serial + 1)
    return replace(state, turn=turn, turns=event.turns, round=event.turns.of(event.team))


@FOLDS.on(clock.Turnover)
def _turnover(state: State, event: clock.Turnover) -> State:
    return replace(state, turn=replace(state.turn, turnover=event.cause))


@FOLDS.on(clock.DriveEnded)
def _drive_ended(state: State, event: clock.DriveEnded) -> State:
    return replace(
        state,
        stage="break",
        half_over=event.half_over,
        turns=event.turns,
        turn=Turn(serial=state.turn.serial),
        kicks_next=event.kicks_next,
        ball=None,
        finished_drive=tuple(p for p, his in state.players.items() if his.status == "playing"),
        rolled_in_break=frozenset(),
        players={
            player: replace(his, place="reserves", **UPRIGHT)
            if his.place in ("playing", "exhausted")
            else his
            for player, his in state.players.items()
        },
    )


@FOLDS.on(clock.DriveSkipped)
def _drive_skipped(state: State, event: clock.DriveSkipped) -> State:
    return replace(state, half=event.half, round=max(event.turns.home, event.turns.away))


@FOLDS.on(GoalScored)
def _scored(state: State, event: GoalScored) -> State:
    return replace(state, score=state.score.plus(event.team))


def _unclaimed(state: State, side: Side, more: int) -> State:
    return replace(state, unclaimed={**state.unclaimed, side: state.unclaimed.get(side, 0) + more})


@FOLDS.on(clock.TouchdownAwarded)
def _touchdown_awarded(state: State, event: clock.TouchdownAwarded) -> State:
    state = replace(state, score=state.score.plus(event.team))
    return state if event.cause == "shoot_out" else _unclaimed(state, event.team, 1)


@FOLDS.on(clock.TouchdownClaimed)
def _touchdown_claimed(state: State, event: clock.TouchdownClaimed) -> State:
    return _unclaimed(state, side_of(event.player), -1)


@FOLDS.on(clock.ConcessionScored)
def _concession_scored(state: State, event: clock.ConcessionScored) -> State:
    return replace(state, conceded_score=event.score)


@FOLDS.on(clock.WeatherChanged)
def _weather_changed(state: State, event: clock.WeatherChanged) -> State:
    return replace(state, weather=event.weather)


@FOLDS.on(clock.DugoutStocked)
def _dugout_stocked(state: State, event: clock.DugoutStocked) -> State:
    return _change_dugout(state, event.team, **event.supplies)


@FOLDS.on(clock.SupplySpent)
def _supply_spent(state: State, event: clock.SupplySpent) -> State:
    left = getattr(state.dugouts[event.team], event.supply)
    return _change_dugout(state, event.team, **{event.supply: left - 1}) if left else state


@FOLDS.on(clock.CoachBanned)
def _coach_banned(state: State, event: clock.CoachBanned) -> State:
    return _change_dugout(state, event.team, coach_banned=True)


@FOLDS.on(clock.MvpNamed)
def _mvp_named(state: State, event: clock.MvpNamed) -> State:
    return _change_dugout(state, event.award_of, mvp=event.player)
