"""A serious injury, and what it costs a player."""

from collections.abc import Iterable, Mapping
from typing import Literal, get_args

from domain.classic.edition import NIGGLING, Edition
from domain.errors import Refusal
from domain.messages import _
from domain.structs import Struct

Severity = Literal["badly_hurt", "seriously_injured", "dead"]

SEVERITIES: tuple[Severity, ...] = get_args(Severity)

WOUND_OF_HEALTH = {"lightly_injured": "badly_hurt"}
"""Where a state of health and the wound that gives it have different names."""


class Wound(Struct):
    """One result of the casualty table, with all that follows from it."""

    name: str
    severity: Severity
    lasting: bool = False
    loses: str | None = None
    """The characteristic that gets worse by one."""


def wound_named(
    edition: Edition, name: str, now: Mapping[str, int | None], earlier: Iterable[str]
) -> Wound:
    """The wound of a player who has these characteristics after these earlier injuries."""
    if name in ("badly_hurt", "dead"):
        return Wound(name=name, severity="dead" if name == "dead" else "badly_hurt")
    if name not in edition.wounds and name not in SEVERITIES:
        raise no_such_wound(edition, name)
    effect = edition.wounds.get(name)
    loses = None if effect == NIGGLING else effect
    lost = sum(edition.wounds.get(old) == loses for old in earlier)
    spared = edition.losses_max is not None and lost >= edition.losses_max
    if loses and (spared or not edition.can_lose(loses, now[loses])):
        loses = None
    return Wound(name=name, severity="seriously_injured", lasting=effect is not None, loses=loses)


def no_such_wound(edition: Edition, name: str) -> Refusal:
    detail = _(
        "The {edition} edition has no {wound}. It has {wounds}.",
        edition=edition.name,
        wound=name,
        wounds=", ".join(edition.wounds),
    )
    return Refusal("casualty.table", detail)


def gravity(wound: Wound) -> tuple[int, bool]:
    return SEVERITIES.index(wound.severity), wound.lasting


def worst(wounds: Iterable[Wound]) -> Severity | None:
    return max((wound.severity for wound in wounds), key=SEVERITIES.index, default=None)
