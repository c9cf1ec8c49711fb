"""How each event changes the state. Nothing here knows a rule, and nothing refuses."""

from collections.abc import Callable
from typing import Any, TypeVar

from domain.classic.events import clock as clock
from domain.classic.events import players as befell
from domain.classic.events import plays as ball
from domain.classic.state import PlayerState, State, Turn, entrant
from domain.events import Event
from domain.play.events import GoalScored
from domain.structs import replace
from domain.values import NIL, Side, side_of

E = TypeVar("E", bound=Event)
Fold = Callable[[State, E], State]

_FOLDS: dict[type[Event], Fold[Any]] = {}
_UPRIGHT: dict[str, Any] = {"prone": False, "stunned_since": None}


def evolve(state: State, event: Event) -> State:
    fold = _FOLDS.get(type(event))
    return fold(state, event) if fold else state


def _on(kind: type[E]) -> Callable[[Fold[E]], Fold[E]]:
    return lambda fold: _FOLDS.setdefault(kind, fold)


def _on_player(kind: type[E]) -> Callable[[Fold[E]], Fold[E]]:
    """Like `_on`, but a correction may have struck the report that put him on the sheet."""

    def register(fold: Fold[E]) -> Fold[E]:
        _FOLDS[kind] = lambda state, e: fold(state, e) if e.player in state.players else state
        return fold

    return register


def _put(state: State, player: str, his: PlayerState) -> State:
    return replace(state, players={**state.players, player: his})


def _change(state: State, player: str, **facets: Any) -> State:
    return _put(state, player, replace(state.players[player], **facets))


def _change_dugout(state: State, side: Side, **counts: Any) -> State:
    return replace(state, dugouts={**state.dugouts, side: replace(state.dugouts[side], **counts)})


def _use(state: State, *used: tuple[str, str]) -> State:
    return replace(state, turn=replace(state.turn, used=state.turn.used.union(used)))


def _fit_place(state: State) -> Any:
    return "playing" if state.stage == "drive" else "reserves"


@_on(clock.KickedOff)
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


@_on(clock.TurnStarted)
def _turn_started(state: State, event: clock.TurnStarted) -> State:
    turn = Turn(event.team, state.turn.serial + 1)
    return replace(state, turn=turn, turns=event.turns, round=event.turns.of(event.team))


@_on(clock.Turnover)
def _turnover(state: State, event: clock.Turnover) -> State:
    return replace(state, turn=replace(state.turn, turnover=event.cause))


@_on(clock.DriveEnded)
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
            player: replace(his, place="reserves", **_UPRIGHT)
            if his.place in ("playing", "exhausted")
            else his
            for player, his in state.players.items()
        },
    )


@_on(clock.DriveSkipped)
def _drive_skipped(state: State, event: clock.DriveSkipped) -> State:
    return replace(state, half=event.half, round=max(event.turns.home, event.turns.away))


@_on(GoalScored)
def _scored(state: State, event: GoalScored) -> State:
    return replace(state, score=state.score.plus(event.team))


def _unclaimed(state: State, side: Side, more: int) -> State:
    return replace(state, unclaimed={**state.unclaimed, side: state.unclaimed.get(side, 0) + more})


@_on(clock.TouchdownAwarded)
def _touchdown_awarded(state: State, event: clock.TouchdownAwarded) -> State:
    state = replace(state, score=state.score.plus(event.team))
    return state if event.cause == "shoot_out" else _unclaimed(state, event.team, 1)


@_on(clock.TouchdownClaimed)
def _touchdown_claimed(state: State, event: clock.TouchdownClaimed) -> State:
    return _unclaimed(state, side_of(event.player), -1)


@_on(clock.ConcessionScored)
def _concession_scored(state: State, event: clock.ConcessionScored) -> State:
    return replace(state, conceded_score=event.score)


@_on(clock.WeatherChanged)
def _weather_changed(state: State, event: clock.WeatherChanged) -> State:
    return replace(state, weather=event.weather)


@_on(clock.DugoutStocked)
def _dugout_stocked(state: State, event: clock.DugoutStocked) -> State:
    return _change_dugout(state, event.team, **event.supplies)


@_on(clock.SupplySpent)
def _supply_spent(state: State, event: clock.SupplySpent) -> State:
    left = getattr(state.dugouts[event.team], event.supply)
    return _change_dugout(state, event.team, **{event.supply: left - 1}) if left else state


@_on(clock.CoachBanned)
def _coach_banned(state: State, event: clock.CoachBanned) -> State:
    return _change_dugout(state, event.team, coach_banned=True)


@_on(clock.MvpNamed)
def _mvp_named(state: State, event: clock.MvpNamed) -> State:
    return _change_dugout(state, event.award_of, mvp=event.player)


@_on(ball.ActionDeclared)
def _action_declared(state: State, event: ball.ActionDeclared) -> State:
    return _use(state, (side_of(event.player), event.action), (event.player, "action"))


@_on(ball.BlockDeclared)
def _block_declared(state: State, event: ball.BlockDeclared) -> State:
    return _use(state, (event.player, "block"))


@_on(ball.RerollUsed)
def _reroll_used(state: State, event: ball.RerollUsed) -> State:
    user = side_of(event.player) if event.source == "team" else event.player
    return _use(state, (user, event.source))


@_on(ball.BallHeld)
def _ball_held(state: State, event: ball.BallHeld) -> State:
    return replace(state, ball=event.player)


@_on_player(befell.StoodUp)
def _stood_up(state: State, event: befell.StoodUp) -> State:
    return _change(state, event.player, **_UPRIGHT)


@_on_player(befell.WentProne)
def _went_prone(state: State, event: befell.WentProne) -> State:
    return _change(state, event.player, prone=True, stunned_since=None)


@_on_player(befell.Stunned)
def _stunned(state: State, event: befell.Stunned) -> State:
    return _change(state, event.player, prone=True, stunned_since=event.since)


@_on_player(befell.KnockedOut)
def _knocked_out(state: State, event: befell.KnockedOut) -> State:
    hurt = {"place": "knocked_out", "hurt_off_pitch": event.off_pitch, "tried": frozenset[str]()}
    return _change(state, event.player, **hurt, **_UPRIGHT)


@_on_player(befell.Benched)
def _benched(state: State, event: befell.Benched) -> State:
    return _change(state, event.player, place="reserves", **_UPRIGHT)


@_on_player(befell.CasualtySuffered)
def _casualty_suffered(state: State, event: befell.CasualtySuffered) -> State:
    if event.credited and event.by:
        state = replace(state, casualties=state.casualties.plus(side_of(event.by)))
    wounds = {"earlier_wounds": state.players[event.player].wounds, "fresh_wounds": event.wounds}
    return _change(state, event.player, place="casualty", tried=frozenset(), **wounds, **_UPRIGHT)


def _trying(state: State, player: str, remedy: str, **facets: Any) -> State:
    return _change(state, player, tried=state.players[player].tried | {remedy}, **facets)


@_on_player(befell.Treated)
def _treated(state: State, event: befell.Treated) -> State:
    place = "playing" if event.outcome == "stunned" else state.players[event.player].place
    return _trying(state, event.player, "apothecary", fresh_wounds=event.wounds, place=place)


@_on_player(befell.RegenerationTried)
def _regeneration_tried(state: State, event: befell.RegenerationTried) -> State:
    wounds = () if event.healed else state.players[event.player].fresh_wounds
    remedy = "igor" if event.igor else "regeneration"
    return _trying(state, event.player, remedy, fresh_wounds=wounds)


@_on_player(befell.Raised)
def _raised(state: State, event: befell.Raised) -> State:
    recruit = replace(entrant(state.edition, event.roster), joined="raised", form="zombie")
    return _put(_trying(state, event.player, "raise"), event.recruit, recruit)


def _rolled_in_break(state: State, player: str, **facets: Any) -> State:
    state = replace(state, rolled_in_break=state.rolled_in_break | {player})
    return _change(state, player, **facets)


@_on_player(befell.RecoveryTried)
def _recovery_tried(state: State, event: befell.RecoveryTried) -> State:
    place = "reserves" if event.recovered else "knocked_out"
    return _rolled_in_break(state, event.player, place=place)


@_on_player(befell.HeatFaced)
def _heat_faced(state: State, event: befell.HeatFaced) -> State:
    place = "exhausted" if event.exhausted else state.players[event.player].place
    return _rolled_in_break(state, event.player, place=place)


def _dealt_with(state: State, player: str) -> State:
    return replace(state, secret_weapons=tuple(p for p in state.secret_weapons if p != player))


@_on_player(befell.SentOff)
def _sent_off(state: State, event: befell.SentOff) -> State:
    return _change(_dealt_with(state, event.player), event.player, sent_off=True, **_UPRIGHT)


@_on(befell.LetOff)
def _let_off(state: State, event: befell.LetOff) -> State:
    return _dealt_with(state, event.player) if event.cause == "secret_weapon" else state


@_on(befell.SheetChanged)
def _sheet_changed(state: State, event: befell.SheetChanged) -> State:
    if his := state.players.get(event.player):
        changed = entrant(state.edition, his.roster | event.roster)
        return _change(state, event.player, roster=changed.roster, skills=changed.skills)
    if "number" not in event.roster:
        return state
    late = replace(entrant(state.edition, event.roster), joined="late", place=_fit_place(state))
    return _put(state, event.player, late)


@_on_player(befell.Decreed)
def _decreed(state: State, event: befell.Decreed) -> State:
    if event.player not in state.players:  # The sheets are not fixed, or he left before they were.
        return state
    his, facets = state.players[event.player], event.facets
    if event.if_alive and his.came_dead:
        return state
    if "health" in facets and not (his.dead and facets["health"] == "dead"):
        his = replace(
            his,
            place="casualty" if event.wounds else _fit_place(state),
            revived=his.revived or his.dead,
            earlier_wounds=(),
            fresh_wounds=event.wounds,
            **_UPRIGHT,
        )
    if "card" in facets:
        his = replace(his, sent_off=facets["card"] is not None)
    if "form" in facets:
        his = replace(his, form=str(facets["form"]))
    if "prone" in facets:
        his = replace(his, prone=True) if facets["prone"] else replace(his, **_UPRIGHT)
    if "stunned" in facets:
        since = state.turn.serial if facets["stunned"] else None
        his = replace(his, stunned_since=since, prone=his.prone or since is not None)
    state = _put(state, event.player, his)
    dropped = state.ball == event.player and (his.prone or his.status != "playing")
    return replace(state, ball=None) if dropped else state
