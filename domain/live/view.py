"""A live match as its readers see it."""

from domain.live.breaks import ATTEMPT_RULES, attempt_objections
from domain.live.cards import protest_objections
from domain.live.roster import Challenge
from domain.live.state import State
from domain.play.ruleset import Glance, PlayerView, Position, View
from domain.values import Model, number_of, side_of


class OwnFields(Model):
    strict: bool
    ball_out: bool
    ball_dead: bool
    closing: bool
    rounds_per_half: int
    attempts: dict[str, list[Challenge]]
    raise_forms: list[str]


def position(state: State) -> Position:
    return Position(state.stage, state.half, state.round)


def glance(state: State) -> Glance:
    players = {player: (man.health, man.form, man.card) for player, man in state.players.items()}
    return Glance(state.score, players)


def view(state: State) -> View:
    strict = state.settings.strict
    return View(
        score=state.score,
        casualties=state.casualties,
        ball=state.ball,
        players={player: _player_view(state, player) for player in state.players},
        extra={
            "strict": strict,
            "ball_out": strict and state.ball_out,
            "ball_dead": strict and state.ball_dead,
            "closing": state.closing and not state.finished,
            "rounds_per_half": state.settings.rounds_per_half,
            "attempts": {p: kinds for p in state.players if (kinds := _open_attempts(state, p))},
            "raise_forms": list(dict.fromkeys(("zombie", *state.settings.raise_forms))),
        },
    )


def _player_view(state: State, player: str) -> PlayerView:
    man = state.players[player]
    return PlayerView(
        name=man.name,
        status=man.status,
        health=man.health,
        form=man.form,
        card=man.card,
        stunned=man.stunned,
        prone=man.prone,
        available=man.available,
        side=side_of(player),
        number=number_of(player),
        traits=list(man.traits),
        strength=man.strength,
        leaps=man.leaps,
        in_crowd=man.in_crowd,
        down=state.is_down(player),
        **({"position": man.position} if man.position else {}),
    )


def _open_attempts(state: State, player: str) -> list[Challenge]:
    """The challenges for him that the rules would take now, with no override."""
    if state.finished:
        return []
    protest: list[Challenge] = [] if any(protest_objections(state, player)) else ["protest"]
    kinds = ATTEMPT_RULES if state.stage == "break" else ()
    return protest + [kind for kind in kinds if not any(attempt_objections(state, kind, player))]
