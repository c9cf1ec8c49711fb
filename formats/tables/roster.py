"""A file of players, or of the teams that enter. The ruleset's model gives the columns."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from domain.errors import TooLarge, quoted
from domain.limits import TEAM_PLAYERS_MAX
from domain.messages import _
from domain.play.sheets import RosterPlayer
from domain.values import Json
from formats.tables.cells import FileRow
from formats.tables.entrants import DETAILS, Entrant, read_entrant
from formats.tables.faults import Note, bad_row
from formats.tables.headings import Layout
from formats.tables.hints import NO_HINTS, Hints
from formats.tables.names import keyword
from formats.tables.reading import Table, read_table

_Reading = Callable[[FileRow, str], object]

_READINGS: dict[str, _Reading] = {
    "boolean": FileRow.flag,
    "array": FileRow.items,
}
_TARGET = re.compile(r"'?(\d{1,2}) ?\+")


class RosterRow(NamedTuple):
    """A player, with just the fields that the file gave, as the ruleset spells them."""

    line: int
    team: Entrant
    player: Json | None
    """None in a list of teams."""
    dead: bool = False
    unnamed: bool = False
    """His name is made from his position, so it is to replace no other."""
    unread_in_format_1: frozenset[str] = frozenset()


def read_roster(
    data: bytes, player: type[RosterPlayer], hints: Hints = NO_HINTS
) -> tuple[list[RosterRow], Table]:
    """Every player of a CSV or xlsx file. Either every row has a team or none has."""
    schema = player.model_json_schema()
    readings = {name: _reading(shape, schema) for name, shape in schema["properties"].items()}
    readings["position"] = FileRow.value
    extras = ["learned_skills"] if "skills" in readings else []
    layout = Layout(
        ["team", *readings, *extras, "health", *DETAILS, "id"],
        lambda found: [field for field in schema["required"] if field not in found],
        lambda found: ["id"] if {"number", "name"} <= set(found) else [],
        partial(_is_of_teams, readings.keys() - {"number", "name"}),
    )

    def read(table: Table) -> list[RosterRow]:
        if layout.lacking(table.header.places):
            return table.each(_team_row)
        return _players(table, player, readings)

    return read_table(data, layout, hints, read)


def _players(
    table: Table, player: type[RosterPlayer], readings: dict[str, _Reading]
) -> list[RosterRow]:
    required = table.layout.lacking(())
    # What even a player with no name has: without it the row is an empty slot, or a footer.
    marks = table.header.places.keys() & {"position", *required} - {"number", "name"}
    lines: defaultdict[str, dict[int, int]] = defaultdict(dict)

    def read(row: FileRow) -> RosterRow | None:
        in_part = row.is_empty("name") or not _has_number(row)
        if in_part and (row.is_sum() or (marks and row.is_empty(*marks))):
            table.notes.append(Note(row.line, _("The row is no player, and is left out.")))
            return None
        found = _player_row(row, player, readings)
        assert found.player
        numbers, number = lines[str(found.team).casefold()], found.player["number"]
        if (first := numbers.setdefault(number, row.line)) != row.line:
            raise row.fault(
                "number", _("Number {number} is on row {row} too.", number=number, row=first)
            )
        if len(numbers) > TEAM_PLAYERS_MAX:
            raise TooLarge(
                _(
                    "Row {row}: a team has {most} players at most.",
                    row=row.line,
                    most=TEAM_PLAYERS_MAX,
                )
            )
        return found

    rows = table.each(read)
    if len({bool(row.team.team) for row in rows}) > 1:
        cause = _("The cell is empty, but other rows name their team. Name it on every row.")
        raise bad_row(next(row.line for row in rows if not row.team.team), cause, "team")
    return rows


def _is_of_teams(of_players: Collection[str], found: Collection[str]) -> bool:
    """A list of teams has a detail of each, and nothing of a player's. It may number its rows."""
    naming = {"team", "coach", "id"}.intersection(found)
    has_player = "name" in found and ("number" in found or "team" in found)
    described = bool(naming) and len({*naming, *DETAILS}.intersection(found)) > 1
    return described and not has_player and not any(field in found for field in of_players)


def _team_row(row: FileRow) -> RosterRow:
    name = "team" if "team" in row.cells else "name"
    # A bare number counts the rows, and is no id.
    is_id = not (row.value("id") or "0").isdecimal()
    team = read_entrant(row, "id" if is_id else name, name)
    if not str(team):
        raise row.fault(name, _("The row names no team and no coach."))
    return RosterRow(row.line, team, None)


def _has_number(row: FileRow) -> bool:
    return bool(re.fullmatch(r"\W*\d+[.,0]*\s*", row.cells["number"][:40]))


def _player_row(
    row: FileRow, player: type[RosterPlayer], readings: dict[str, _Reading]
) -> RosterRow:
    fields: Json = {name: reading(row, name) for name, reading in readings.items()}
    if learned := row.items("learned_skills"):
        fields["skills"] = list(dict.fromkeys([*(fields["skills"] or ()), *learned]))
    if unnamed := bool(fields["position"] and not fields["name"]):
        fields["name"] = f"{fields['position']} {fields['number']}"
    found = row.validated(player, fields).model_dump(mode="json", exclude_unset=True)
    dead = keyword(row.text("health") or "") == "dead"
    return RosterRow(
        row.line, read_entrant(row, "team", ""), found, dead, unnamed, row.unread_in_format_1
    )


def _reading(shape: Json, schema: Json) -> _Reading:
    """How to read a cell for a field with this JSON Schema."""
    if "anyOf" in shape:
        kinds = [option.get("type") for option in shape["anyOf"]]
        if {"integer", "string"} <= set(kinds):
            return partial(_target_number, may_be_none="null" in kinds)
        return _reading(shape["anyOf"][0], schema)
    if "$ref" in shape:
        return _reading(schema["$defs"][shape["$ref"].rpartition("/")[2]], schema)
    if "enum" in shape:
        return partial(FileRow.choice, meanings={str(value): value for value in shape["enum"]})
    return _whole if shape.get("type") == "integer" else _READINGS.get(shape["type"], FileRow.text)


def _target_number(row: FileRow, column: str, *, may_be_none: bool) -> int | str | None:
    """As a roster prints it: `3+`, or a dash or nothing for a player who has none."""
    if row.is_empty(column):
        return "-" if may_be_none else None
    target = _TARGET.fullmatch(row.text(column) or "")
    return int(target[1]) if target else row.integer(column)


def _whole(row: FileRow, column: str) -> int | None:
    if _TARGET.fullmatch(text := row.text(column) or ""):
        raise row.fault(
            column,
            _(
                "{text} is a target number, and this league's edition has a plain one here.",
                text=quoted(text),
            ),
        )
    return row.integer(column)
