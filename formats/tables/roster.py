"""A file of players. The ruleset's model says which columns there are."""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from domain.errors import TooLarge
from domain.limits import TEAM_PLAYERS_MAX
from domain.play.sheets import RosterPlayer
from domain.values import Json, Model, Name
from formats.tables.cells import FileRow
from formats.tables.faults import bad_row
from formats.tables.names import keyword
from formats.tables.reading import read_table

_Reading = Callable[[FileRow, str], object]

_READINGS: dict[str, _Reading] = {
    "integer": FileRow.integer,
    "boolean": FileRow.flag,
    "array": FileRow.items,
}


class RosterRow(NamedTuple):
    """A player, with just the fields that the file gave, as the ruleset spells them."""

    line: int
    team: str | None
    player: Json
    dead: bool = False


class _Team(Model):
    team: Name | None = None


def read_roster(data: bytes, player: type[RosterPlayer]) -> list[RosterRow]:
    """Every player of a CSV or xlsx file. Either every row has a team or none has."""
    schema = player.model_json_schema()
    readings = {name: _reading(shape, schema) for name, shape in schema["properties"].items()}
    lines: defaultdict[str | None, dict[int, int]] = defaultdict(dict)

    def read(row: FileRow) -> RosterRow:
        team = row.validated(_Team, {"team": row.text("team")}).team
        found = row.validated(
            player, {name: reading(row, name) for name, reading in readings.items()}
        )
        numbers = lines[team and team.casefold()]
        if (first := numbers.setdefault(found.number, row.line)) != row.line:
            raise row.fault("number", f"Number {found.number} is on row {first} too.")
        if len(numbers) > TEAM_PLAYERS_MAX:
            raise TooLarge(f"Row {row.line}: a team has {TEAM_PLAYERS_MAX} players at most.")
        fields = found.model_dump(mode="json", exclude_unset=True)
        return RosterRow(row.line, team, fields, keyword(row.text("health") or "") == "dead")

    rows = read_table(data, ["team", "health", *readings], schema["required"], read)
    if None in lines and len(lines) > 1:
        cause = "The cell is empty, but other rows name their team. Name it on every row."
        raise bad_row(min(lines[None].values()), cause, "team")
    return rows


def _target_number(row: FileRow, column: str, *, optional: bool) -> object:
    """`3` or `3+`. Where a player may have none, a dash or an empty cell says so."""
    if (text := row.value(column)) is None:
        return "-" if optional else None
    return row._replace(cells={column: text.rstrip("+ ") or text}).integer(column)


def _reading(shape: Json, schema: Json) -> _Reading:
    """How to read a cell for a field with this JSON Schema."""
    if (kinds := {one.get("type") for one in shape.get("anyOf", ())}) >= {"integer", "string"}:
        return partial(_target_number, optional="null" in kinds)
    if "anyOf" in shape:
        return _reading(shape["anyOf"][0], schema)
    if "$ref" in shape:
        return _reading(schema["$defs"][shape["$ref"].rpartition("/")[2]], schema)
    if "enum" in shape:
        return partial(FileRow.choice, meanings={str(value): value for value in shape["enum"]})
    return _READINGS.get(shape.get("type", ""), FileRow.text)
