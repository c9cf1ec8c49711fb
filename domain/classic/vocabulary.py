"""The ids that a classic match shows as words, and that no report's schema lists."""

from typing import get_args

from domain.classic.edition import LASTING, Arrival
from domain.classic.editions import EDITIONS
from domain.classic.state import DugoutState, Place

_ROLLS = "argument bribe throw_in_direction throw_in_distance"
_CALLS = "possession sending_off"
_OUTCOMES = "broken held nobody complete incomplete true false single"
_AFTER_DEATH = "treated regenerated raised_as_zombie decreed_alive"


def vocabulary() -> set[str]:
    return {
        *f"{_ROLLS} {_CALLS} {_OUTCOMES} {_AFTER_DEATH}".split(),
        "wounds",
        LASTING,
        *get_args(Arrival),
        *get_args(Place),
        *DugoutState.__struct_fields__,
        *(name for edition in EDITIONS.values() for name in edition.skills.names),
        *(deed for edition in EDITIONS.values() for deed in edition.points),
    }
