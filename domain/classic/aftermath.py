"""What a classic match leaves on a team."""

from collections import Counter
from collections.abc import Sequence

from domain.classic.edition import Edition
from domain.classic.state import PlayerState, State
from domain.classic.wounds import worst
from domain.errors import Refusal
from domain.messages import _
from domain.play.sheets import Fate
from domain.values import Json, Side, number_of, side_of

_ROSTER_MAX = 16


def aftermath(state: State, side: Side) -> Sequence[Fate]:
    team = {
        number_of(player): his
        for player, his in state.players.items()
        if side_of(player) == side and his.joined != "late" and not his.roster.get("hired")
    }
    room = _ROSTER_MAX - sum(his.joined == "roster" and not his.dead for his in team.values())
    fates = []
    for number, his in team.items():
        if his.joined == "raised":
            if his.dead or room <= 0:
                continue
            room -= 1
        if (fate := _fate(state.edition, number, his)) != Fate(number=number):
            fates.append(fate)
    return fates


def _fate(edition: Edition, number: int, his: PlayerState) -> Fate:
    severity = worst(his.wounds)
    lost = Counter(wound.loses for wound in his.wounds if wound.loses)
    return Fate(
        number=number,
        dead=True if severity == "dead" else False if his.revived else None,
        form=None if his.form == "living" else his.form,
        misses_next=severity == "seriously_injured",
        injuries=tuple(wound.name for wound in his.wounds if wound.lasting),
        losses={name: -edition.worsened(name, 0, times) for name, times in lost.items()},
        recruit=his.roster if his.joined == "raised" else None,
    )


def raised_form(settings: Json, player: Json, asked: str | None) -> str:
    detail = _("In a classic league the dead rise only during a match, and for the other side.")
    raise Refusal("casualty.raise_dead", detail)
