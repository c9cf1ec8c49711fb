"""How a player changes."""

from collections.abc import Callable
from typing import Any, TypeVar

from domain.classic.events import players as befell
from domain.classic.state import PlayerState, State, entrant
from domain.play.folds import Fold, Folds
from domain.structs import replace
from domain.values import side_of

E = TypeVar("E", bound=befell.PlayerEvent)

FOLDS = Folds[State]()
UPRIGHT: dict[str, Any] = {"prone": False, "stunned_since": None}


def _on_sheet(kind: type[E]) -> Callable[[Fold[State, E]], Fold[State, E]]:
    """Only if he is: the sheets may not be fixed yet, or a correction may have taken him off."""

    def register(fold: Fold[State, E]) -> Fold[State, E]:
        FOLDS[kind] = lambda state, e: fold(state, e) if e.player in state.players else state
        return fold

    return register


def _put(state: State, player: str, his: PlayerState) -> State:
    return replace(state, players={**state.players, player: his})


def _change(state: State, player: str, **facets: Any) -> State:
    return _put(state, player, replace(state.players[player], **facets))


def _fit_place(state: State) -> Any:
    return "playing" if state.stage == "drive" else "reserves"


@_on_sheet(befell.StoodUp)
def _stood_up(state: State, event: befell.StoodUp) -> State:
    return _change(state, event.player, **UPRIGHT)


@_on_sheet(befell.WentProne)
def _went_prone(state: State, event: befell.WentProne) -> State:
    return _change(state, event.player, prone=True, stunned_since=None)


@_on_sheet(befell.Stunned)
def _stunned(state: State, event: befell.Stunned) -> State:
    return _change(state, event.player, prone=True, stunned_since=event.since)


@_on_sheet(befell.KnockedOut)
def _knocked_out(state: State, event: befell.KnockedOut) -> State:
    hurt = {"place": "knocked_out", "hurt_off_pitch": event.off_pitch, "tried": frozenset[str]()}
    return _change(state, event.player, **hurt, **UPRIGHT)


@_on_sheet(befell.Benched)
def _benched(state: State, event: befell.Benched) -> State:
    return _change(state, event.player, place="reserves", **UPRIGHT)


@_on_sheet(befell.CasualtySuffered)
def _casualty_suffered(state: State, event: befell.CasualtySuffered) -> State:
    if event.credited and event.by:
        state = replace(state, casualties=state.casualties.plus(side_of(event.by)))
    wounds = {"earlier_wounds": state.players[event.player].wounds, "fresh_wounds": event.wounds}
    return _change(state, event.player, place="casualty", tried=frozenset(), **wounds, **UPRIGHT)


def _trying(state: State, player: str, remedy: str, **facets: Any) -> State:
    return _change(state, player, tried=state.players[player].tried | {remedy}, **facets)


@_on_sheet(befell.Treated)
def _treated(state: State, event: befell.Treated) -> State:
    place = "playing" if event.outcome == "stunned" else state.players[event.player].place
    return _trying(state, event.player, "apothecary", fresh_wounds=event.wounds, place=place)


@_on_sheet(befell.RegenerationTried)
def _regeneration_tried(state: State, event: befell.RegenerationTried) -> State:
    wounds = () if event.healed else state.players[event.player].fresh_wounds
    remedy = "igor" if event.igor else "regeneration"
    return _trying(state, event.player, remedy, fresh_wounds=wounds)


@_on_sheet(befell.Raised)
def _raised(state: State, event: befell.Raised) -> State:
    recruit = replace(entrant(state.edition, event.roster), joined="raised", form="zombie")
    return _put(_trying(state, event.player, "raise"), event.recruit, recruit)


def _rolled_in_break(state: State, player: str, **facets: Any) -> State:
    state = replace(state, rolled_in_break=state.rolled_in_break | {player})
    return _change(state, player, **facets)


@_on_sheet(befell.RecoveryTried)
def _recovery_tried(state: State, event: befell.RecoveryTried) -> State:
    place = "reserves" if event.recovered else "knocked_out"
    return _rolled_in_break(state, event.player, place=place)


@_on_sheet(befell.HeatFaced)
def _heat_faced(state: State, event: befell.HeatFaced) -> State:
    place = "exhausted" if event.exhausted else state.players[event.player].place
    return _rolled_in_break(state, event.player, place=place)


def _dealt_with(state: State, player: str) -> State:
    return replace(state, secret_weapons=tuple(p for p in state.secret_weapons if p != player))


@_on_sheet(befell.SentOff)
def _sent_off(state: State, event: befell.SentOff) -> State:
    return _change(_dealt_with(state, event.player), event.player, sent_off=True, **UPRIGHT)


@FOLDS.on(befell.LetOff)
def _let_off(state: State, event: befell.LetOff) -> State:
    return _dealt_with(state, event.player) if event.cause == "secret_weapon" else state


@FOLDS.on(befell.SheetChanged)
def _sheet_changed(state: State, event: befell.SheetChanged) -> State:
    if his := state.players.get(event.player):
        changed = entrant(state.edition, his.roster | event.roster)
        return _change(state, event.player, roster=changed.roster, skills=changed.skills)
    if "number" not in event.roster:
        return state
    late = replace(entrant(state.edition, event.roster), joined="late", place=_fit_place(state))
    return _put(state, event.player, late)


@_on_sheet(befell.Decreed)
def _decreed(state: State, event: befell.Decreed) -> State:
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
            **UPRIGHT,
        )
    if "card" in facets:
        his = replace(his, sent_off=facets["card"] is not None)
    if "form" in facets:
        his = replace(his, form=str(facets["form"]))
    if "prone" in facets:
        his = replace(his, prone=True) if facets["prone"] else replace(his, **UPRIGHT)
    if "stunned" in facets:
        since = state.turn.serial if facets["stunned"] else None
        his = replace(his, stunned_since=since, prone=his.prone or since is not None)
    state = _put(state, event.player, his)
    dropped = state.ball == event.player and (his.prone or his.status != "playing")
    return replace(state, ball=None) if dropped else state
