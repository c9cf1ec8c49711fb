"""A replay's log as a list of moments: each report, with the field before and after it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import IntEnum
from typing import Any

from domain.errors import TooLarge
from domain.values import Json, Side
from formats.fumbbl.unpack import check_sizes
from formats.limits import REPLAY_COMMANDS_MAX, REPLAY_LIST_ITEMS_MAX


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
    "teamResultSetConceded": "conceded",
}
_CHANGES = {*_PLAIN_CHANGES, *_KEYED_CHANGES, "fieldModelRemovePlayer"}
_ROLLS = ("passRoll", "catchRoll", "pickUpRoll", "interceptionRoll", "safeThrowRoll")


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
        return {key: xy for key, xy in self.squares.items() if xy and 0 <= xy[0] <= 25}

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
                raise TooLarge(f"Its log names more than {REPLAY_LIST_ITEMS_MAX:,} players.")
        return new


@dataclass(slots=True)
class Moment:
    """One of FUMBBL's reports. A roll has its re-roll folded into it."""

    kind: str
    report: Json
    before: Field
    after: Field
    reroll: Json | None = None
    """The report that says what re-rolled it."""
    second: Json | None = None
    """The roll that then counted."""
    told: bool = False
    """Whether a report written for an earlier moment has covered it."""

    @property
    def final(self) -> Json:
        return self.second or self.report


def read_moments(commands: list[Json]) -> list[Moment]:
    """Besides FUMBBL's own kinds there are `addPlayer`, `boxed` (a casualty) and a last `end`."""
    if len(commands) > REPLAY_COMMANDS_MAX:
        raise TooLarge(f"Its log has more than {REPLAY_COMMANDS_MAX:,} commands.")
    moments: list[Moment] = []
    now = Field()
    pending: list[Json] = []
    for command in commands:
        listed = (command.get("modelChangeList") or {}).get("modelChangeArray") or ()
        changes = [change for change in listed if change["modelChangeId"] in _CHANGES]
        if reports := list(_reports(command, changes)):
            before = now.after(pending)
            now, pending = before.after(changes), []
            if len(moments) + len(reports) > REPLAY_COMMANDS_MAX:
                raise TooLarge(f"Its log has more than {REPLAY_COMMANDS_MAX:,} reports.")
            for report in reports:
                check_sizes(report)
                _append(moments, Moment(str(report["reportId"]), report, before, now))
        else:
            pending += changes
    now = now.after(pending)
    return [*moments, Moment("end", {}, now, now)]


def _reports(command: Json, changes: list[Json]) -> Iterator[Json]:
    if command.get("netCommandId") == "serverAddPlayer":
        yield {**command, "reportId": "addPlayer"}
    yield from (command.get("reportList") or {}).get("reports") or ()
    for change in changes:
        if change["modelChangeId"] == "fieldModelSetPlayerState":
            box = change["modelChangeValue"] & 0xFF
            if box in CASUALTIES:
                yield {"reportId": "boxed", "playerId": change["modelChangeKey"], "box": box}


def _append(moments: list[Moment], moment: Moment) -> None:
    last = moments[-1] if moments else None
    if last and last.kind in _ROLLS and last.second is None:
        same_player = last.report.get("playerId") == moment.report.get("playerId")
        if same_player and moment.kind == "reRoll":
            last.reroll = moment.report
            return
        if (
            same_player
            and moment.kind == last.kind
            and last.reroll
            and moment.report.get("reRolled")
        ):
            last.second = moment.report
            return
    moments.append(moment)
