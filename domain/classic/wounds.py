"""The casualty table."""

from collections.abc import Iterable
from typing import Literal, get_args

from domain.structs import Struct

Severity = Literal["badly_hurt", "seriously_injured", "dead"]
SeriousWound = Literal[
    "broken_ribs",
    "groin_strain",
    "gouged_eye",
    "broken_jaw",
    "fractured_arm",
    "fractured_leg",
    "smashed_hand",
    "pinched_nerve",
    "damaged_back",
    "smashed_knee",
    "smashed_hip",
    "smashed_ankle",
    "serious_concussion",
    "fractured_skull",
    "broken_neck",
    "smashed_collar_bone",
]
"""In the order of the table, from 41 to 58."""

SEVERITIES: tuple[Severity, ...] = get_args(Severity)
NIGGLING = ("damaged_back", "smashed_knee")
LOSSES = {
    "smashed_hip": "ma",
    "smashed_ankle": "ma",
    "serious_concussion": "av",
    "fractured_skull": "av",
    "broken_neck": "ag",
    "smashed_collar_bone": "st",
}
_LOSS_MAX = 2


class Wound(Struct):
    """One result of the casualty table, with all that follows from it."""

    name: str
    severity: Severity
    lasting: bool = False
    loses: str | None = None
    """The characteristic that goes down by one."""


def wound_rolled(d68: tuple[int, int]) -> str:
    tens, units = d68
    if tens in (4, 5):
        name: str = get_args(SeriousWound)[(tens - 4) * 8 + units - 1]
        return name
    return "dead" if tens == 6 else "badly_hurt"


def wound_named(name: str, now: dict[str, int], earlier: Iterable[str]) -> Wound:
    """The wound of a player who has these characteristics after these earlier injuries."""
    if name in ("badly_hurt", "dead"):
        return Wound(name=name, severity="dead" if name == "dead" else "badly_hurt")
    loses = LOSSES.get(name)
    if loses and (now[loses] <= 1 or sum(LOSSES.get(old) == loses for old in earlier) >= _LOSS_MAX):
        loses = None
    lasting = name in NIGGLING or name in LOSSES
    return Wound(name=name, severity="seriously_injured", lasting=lasting, loses=loses)


def gravity(wound: Wound) -> tuple[int, bool]:
    return SEVERITIES.index(wound.severity), wound.lasting


def worst(wounds: Iterable[Wound]) -> Severity | None:
    return max((wound.severity for wound in wounds), key=SEVERITIES.index, default=None)
