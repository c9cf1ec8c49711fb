"""A classic match as its readers see it."""

from typing import get_type_hints

from pydantic import create_model

from domain.classic.state import DugoutState, PlayerState, State
from domain.classic.treatment import heat_takes_more, is_past_treating
from domain.classic.wounds import worst
from domain.play.reports import Report
from domain.play.ruleset import Glance, PlayerView, Position, View
from domain.structs import asdict
from domain.values import SIDES, Json, Model, Score, Side, side_of

_HEALTH = {None: "healthy", "badly_hurt": "lightly_injured"}


_DUGOUT: Json = get_type_hints(DugoutState)
DugoutView = create_model("DugoutView", __base__=Model, **_DUGOUT)


class Invited(Model):
    """A report that the rules invite now."""

    type: str
    turn: Side | None = None
    team: Side | None = None
    player: str | None = None


class OwnFields(Model):
    turn: Side | None
    turns: Score
    turnover: str | None
    weather: str
    dugouts: dict[str, DugoutView]
    open: list[Invited]


def position(state: State) -> Position:
    return Position(state.stage, state.half, state.round, state.turn.side)


def phase_reached(state: State) -> None:
    """A turn has no phases."""


def phase_missed(state: State, report: Report) -> None:
    """So no report goes back to one."""


def glance(state: State) -> Glance:
    return Glance(state.score, {player: _fate(his) for player, his in state.players.items()})


def view(state: State) -> View:
    players = {player: _player_view(state, player, his) for player, his in state.players.items()}
    extra = {
        "turn": state.turn.side,
        "turns": state.turns.model_dump(),
        "turnover": state.turn.turnover,
        "weather": state.weather,
        "dugouts": {side: asdict(state.dugouts[side]) for side in SIDES},
        "open": _open(state),
    }
    return View(state.score, state.casualties, state.ball, players, extra, state.conceded_score)


def _fate(his: PlayerState) -> tuple[str, str, str | None]:
    still_hurt = his.came_missing and his.place == "missing"
    severity = worst(his.wounds) or ("seriously_injured" if still_hurt else None)
    health = "dead" if his.dead else _HEALTH.get(severity, str(severity))
    return health, his.form, "red" if his.sent_off else None


def _player_view(state: State, player: str, his: PlayerState) -> PlayerView:
    health, form, card = _fate(his)
    facets = {
        "side": side_of(player),
        "status": his.status,
        "health": health,
        "form": form,
        "card": card,
        "stunned": his.stunned,
        "prone": his.prone,
        "available": his.status == ("playing" if state.stage == "drive" else "reserves"),
        "wounds": [wound.name for wound in his.wounds],
    }
    return PlayerView(**his.roster | facets)


def _open(state: State) -> list[Json]:
    """The reports that the rules invite now, each short only of its dice or its players."""
    invited: list[Json] = []
    if side := state.turn.side:
        actions = () if state.turn.turnover else ("pass", "hand_off", "foul")
        invited += [{"type": a, "turn": side} for a in actions if (side, a) not in state.turn.used]
        invited.append({"type": "end_turn", "turn": side})
    elif _more_to_play(state):
        kickers = [state.kicks_next] if state.kicks_next else SIDES
        invited += [{"type": "kickoff", "team": kicker} for kicker in kickers]
    else:
        invited.append({"type": "finish"})
    for player, his in state.players.items():
        invited += [{"type": kind, "player": player} for kind in _owed(state, player, his)]
    return invited


def _more_to_play(state: State) -> bool:
    overtime = state.half == 2 and state.settings.overtime and not state.score.leader
    return not state.half_over or state.half < 2 or overtime


def _owed(state: State, player: str, his: PlayerState) -> list[str]:
    in_break = state.stage == "break" and _more_to_play(state)
    rolls = in_break and player not in state.rolled_in_break and not his.sent_off
    hurt = his.place == "knocked_out" or bool(his.fresh_wounds)
    refused = his.roster.get("hired") in state.edition.apothecary_refuses
    treatable = hurt and not refused and not is_past_treating(state.edition, his)
    swelters = state.weather == "sweltering_heat" and heat_takes_more(state, side_of(player))
    regenerates = "regeneration" in his.skills and "regeneration" not in his.tried
    owed = {
        "apothecary": treatable and state.dugouts[side_of(player)].apothecaries > 0,
        "regenerate": bool(his.fresh_wounds) and regenerates,
        "recovery": rolls and his.place == "knocked_out",
        "heat": rolls and swelters and player in state.finished_drive,
        "send_off": in_break and player in state.secret_weapons and not his.dead,
    }
    return [kind for kind, due in owed.items() if due]
