"""The pitch: its squares, its compass, and the rulers and templates laid on it."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import Field

from domain.values import Side

X_MAX, Y_MAX = 25, 14

Square = tuple[int, int]
PitchSquare = tuple[Annotated[int, Field(ge=0, le=X_MAX)], Annotated[int, Field(ge=0, le=Y_MAX)]]
_Coordinate = Annotated[int, Field(ge=-99, le=99)]
AimedSquare = tuple[_Coordinate, _Coordinate]
"""Wide enough for the rules, and not the parser, to refuse a throw into the crowd."""

Direction = Literal["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
Range = Literal["quick", "short", "long", "long_bomb"]

Ruler = Mapping[Range, tuple[int, ...]]
"""The outline of each band: how far it reaches across, at 0, 1, 2... squares along."""

END_ZONE_X: dict[Side, int] = {"home": X_MAX, "away": 0}
"""Where each side scores."""

_COMPASS: dict[Direction, Square] = {
    "N": (0, -1),
    "NE": (1, -1),
    "E": (1, 0),
    "SE": (1, 1),
    "S": (0, 1),
    "SW": (-1, 1),
    "W": (-1, 0),
    "NW": (-1, -1),
}

_FROM_CORNERS: dict[Square, tuple[Direction, ...]] = {
    (0, 0): ("E", "SE", "S"),
    (X_MAX, 0): ("S", "SW", "W"),
    (X_MAX, Y_MAX): ("W", "NW", "N"),
    (0, Y_MAX): ("N", "NE", "E"),
}
_RULER_WIDTH_HUNDREDTHS = 174


def on_pitch(square: Square) -> bool:
    return 0 <= square[0] <= X_MAX and 0 <= square[1] <= Y_MAX


def distance(one: Square, other: Square) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]))


def step(square: Square, direction: Direction) -> Square:
    dx, dy = _COMPASS[direction]
    return square[0] + dx, square[1] + dy


def measure(ruler: Ruler, origin: Square, target: Square) -> Range | None:
    """The band of the range ruler, or None for the thrower's own square and beyond the ruler."""
    along, across = abs(target[0] - origin[0]), abs(target[1] - origin[1])
    if along or across:
        for band, reach in ruler.items():
            if along < len(reach) and across <= reach[along]:
                return band
    return None


def bands(ruler: Ruler) -> list[list[str | None]]:
    """The band of every throw, indexed by |dx| and then |dy|."""
    squares = range(len(ruler["long_bomb"]))
    return [[measure(ruler, (0, 0), (dx, dy)) for dy in squares] for dx in squares]


def under_ruler(origin: Square, target: Square, square: Square) -> bool:
    """Whether a square lies between the ends of a pass, and at least partly under the ruler."""
    rx, ry = target[0] - origin[0], target[1] - origin[1]
    px, py = square[0] - origin[0], square[1] - origin[1]
    length_squared = rx**2 + ry**2
    aside = max(0, 2 * abs(rx * py - ry * px) - abs(rx) - abs(ry))
    return (
        px**2 + py**2 < length_squared
        and (rx - px) ** 2 + (ry - py) ** 2 < length_squared
        and (100 * aside) ** 2 < _RULER_WIDTH_HUNDREDTHS**2 * length_squared
    )


def throw_in_direction(edge: Square, d6: int, *, corners: bool) -> Direction:
    """Where the crowd throws from the edge. Without `corners`, one counts as its end zone."""
    template: tuple[Direction, ...]
    if corners and edge in _FROM_CORNERS:
        template = _FROM_CORNERS[edge]
    elif edge[0] == 0:
        template = ("NE", "E", "SE")
    elif edge[0] == X_MAX:
        template = ("SW", "W", "NW")
    elif edge[1] == 0:
        template = ("SE", "S", "SW")
    else:
        template = ("NW", "N", "NE")
    return template[(d6 - 1) // 2]
