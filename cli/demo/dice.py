"""Tabletop dice, rolled as a console rolls them: whichever the rules await next."""

import random
from collections.abc import Callable
from typing import Any

from domain.values import Json

_BLOCK_DIE = ("player_down", "both_down", "push_back", "push_back", "stumble", "pow")
_COMPASS = ("N", "NE", "E", "SE", "S", "SW", "W", "NW")


def supply(rng: random.Random, report: Json, awaited: Json) -> None:
    """Roll the awaited dice, and put them in their place in the report."""

    def d6() -> int:
        return rng.randint(1, 6)

    dice: dict[str, Callable[[], object]] = {
        "d6": d6,
        "2d6": lambda: [d6(), d6()],
        "d16": lambda: rng.randint(1, 16),
        "d68": lambda: [d6(), rng.randint(1, 8)],
        "direction": lambda: rng.choice(_COMPASS),
        "throw_in": lambda: {"direction": d6(), "distance": [d6(), d6()]},
        "block": lambda: rng.choices(_BLOCK_DIE, k=awaited["count"]),
        "block_choice": lambda: rng.choice(awaited["options"]),
    }
    place: Any = report
    path = awaited["path"]
    for step, after in zip(path, [*path[1:], None], strict=True):
        new = dice[awaited["dice"]]() if after is None else [] if isinstance(after, int) else {}
        if isinstance(step, int):
            place += [new][: step + 1 - len(place)]
        elif after is None or step not in place:
            place[step] = new
        place = place[step]
