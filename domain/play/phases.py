"""The phases of a round, in a game whose rounds have them."""

from typing import Literal, get_args

Phase = Literal["movement", "leap", "brawl", "pass"]
PHASES: tuple[Phase, ...] = get_args(Phase)


def is_past(reached: Phase | None, phase: Phase) -> bool:
    """Whether a round that has `reached` one phase has left the other behind."""
    return reached is not None and PHASES.index(reached) > PHASES.index(phase)
