"""The pitch and the clock, as the changes in a replay's log leave them."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any

from domain.classic.pitch import X_MAX
from domain.errors import TooLarge
from domain.messages import verbatim
from domain.values import Json, Side
from formats.fumbbl.unpack import check_sizes
from formats.limits import REPLAY_LIST_ITEMS_MAX


class Box(IntEnum):
    """FUMBBL's player states, as far as they matter here. An injury's result is one of them."""

    STANDING = 1
    PRONE = 3
    STUNNED = 4
    KNOCKED_OUT = 5
    BADLY_HURT = 6
    SERIOUSLY_INJURED = 7
    DEAD = 8
    RESERVES = 9
    FALLING = 11
    SENT_OFF = 13


CASUALTIES = (Box.BADLY_HURT, Box.SERIOUSLY_INJURED, Box.DEAD)
_MOVING, _BEING_BLOCKED = 2, 12
_CONFUSED_OR_HYPNOTISED = 0x200 | 0x800

_PLAIN_CHANGES = {
    "gameSetHalf": "half",
    "gameSetHomePlaying": "home_playing",
    "gameSetTurnMode": "mode",
    "actingPlayerSetPlayerId": "acting",
    "fieldModelSetBallCoordinate": "ball",
    "fieldModelSetBallMoving": "ball_loose",
    "gameSetPassCoordinate": "target",
    "gameSetThrowerId": "thrower",
}
_KEYED_CHANGES = {
    "turnDataSetTurnNr": "turns",
    "fieldModelSetPlayerCoordinate": "squares",
    "fieldModelSetPlayerState": "states",
    "playerResultSetSeriousInjury": "wounds",
    "playerResultSetTouchdowns": "touchdowns",
    "teamResultSetConceded": "conceded",
}
CHANGES = {*_PLAIN_CHANGES, *_KEYED_CHANGES, "fieldModelRemovePlayer"}


@dataclass(slots=True)
class Field:
    """The pitch and the clock. Players go by FUMBBL's ids."""

    half: int = 0
    home_playing: bool = True
    mode: str = "startGame"
    acting: str | None = None
    ball: list[int] | None = None
    ball_loose: bool = True
    target: list[int] | None = None
    thrower: str | None = None
    turns: dict[str, int] = field(default_factory=lambda: {"home": 0, "away": 0})
    squares: dict[str, Any] = field(default_factory=dict)
    states: dict[str, int] = field(default_factory=dict)
    wounds: dict[str, str | None] = field(default_factory=dict)
    touchdowns: dict[str, int] = field(default_factory=dict)
    conceded: dict[str, bool] = field(default_factory=dict)

    @property
    def side(self) -> Side:
        return "home" if self.home_playing else "away"

    @property
    def holder(self) -> str | None:
        if self.ball_loose:
            return None
        return next((key for key, square in self.on_pitch().items() if square == self.ball), None)

    def on_pitch(self) -> dict[str, list[int]]:
        return {key: xy for key, xy in self.squares.items() if xy and 0 <= xy[0] <= X_MAX}

    def box(self, key: str) -> int:
        state = self.states.get(key, 0) & 0xFF
        return Box.STANDING if state in (_MOVING, _BEING_BLOCKED) else state

    def is_distracted(self, key: str) -> bool:
        return bool(self.states.get(key, 0) & _CONFUSED_OR_HYPNOTISED)

    def after(self, changes: Iterable[Json]) -> "Field":
        """A copy with the changes made. It shares the tables that they leave alone."""
        new = replace(self)
        for change in changes:
            check_sizes(change)
            kind, value = change["modelChangeId"], change.get("modelChangeValue")
            if kind == "gameSetThrowerId":  # FUMBBL puts this one's value in the key.
                value = change.get("modelChangeKey")
            if kind in _PLAIN_CHANGES:
                setattr(new, _PLAIN_CHANGES[kind], value)
                continue
            if kind == "fieldModelRemovePlayer":
                kind, value = "fieldModelSetPlayerCoordinate", None
            name = _KEYED_CHANGES[kind]
            if getattr(new, name) is getattr(self, name):
                setattr(new, name, dict(getattr(self, name)))
            getattr(new, name)[change["modelChangeKey"]] = value
            if len(getattr(new, name)) > REPLAY_LIST_ITEMS_MAX:
                raise TooLarge(
                    verbatim(f"Its log names more than {REPLAY_LIST_ITEMS_MAX:,} players.")
                )
        return new
