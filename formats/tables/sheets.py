"""A file of the sheets after matches: a row for each player who did or suffered something."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from domain.errors import Invalid, quoted, suggestion
from domain.messages import _
from domain.play.reports import COUNTED, PlayerFigures
from domain.play.sheets import Sheet
from domain.values import Json, Side, opponent, player_id
from formats.tables.cells import NO_WORDS, FileRow
from formats.tables.entrants import Entrant, read_entrant
from formats.tables.faults import Note
from formats.tables.headings import Layout
from formats.tables.hints import NO_HINTS, Hints
from formats.tables.names import as_typed
from formats.tables.reading import Table, read_table
from formats.tables.results import Billing, read_billing

_HARMS = ("health", "wound")
_FIGURES = (*COUNTED, "mvp", *_HARMS)
_HEALTHS = {
    "healthy": ("none", "ok", *NO_WORDS),
    "lightly_injured": ("badly hurt", "bh"),
    "seriously_injured": ("serious injury", "miss next game", "mng"),
    "dead": ("death", "died", "killed", "rip"),
}


class SheetRow(NamedTuple):
    line: int
    team: Entrant
    billing: Billing
    opponent: str | None
    number: int | None
    name: str | None
    by: str | None
    """The number or name of the opponent who hurt him."""
    figures: Json
    """Those fields of a result's player that say something."""


def read_sheets(
    data: bytes, wounds: Sequence[str], hints: Hints = NO_HINTS
) -> tuple[list[SheetRow], Table]:
    fields = ["team", "coach", "id", "league_round", "opponent", "number", "name", *_FIGURES, "by"]
    harms: dict[str, Json] = {health: {"health": health} for health in _HEALTHS}
    harms |= {word: harms[health] for health, words in _HEALTHS.items() for word in words}
    harms |= {wound.replace("_", " "): {"wound": wound} for wound in wounds}
    # The cells are read afterwards, or a column of injuries with a typo would be passed over.
    _rows, table = read_table(data, Layout(fields, _lacking), hints, lambda table: table.rows)
    with table.explained():
        return table.each(lambda row: _sheet_row(table, row, harms)), table


def _lacking(found: Collection[str]) -> list[str]:
    either = (("number", "name"), _FIGURES)
    return [fields[0] for fields in either if not any(field in found for field in fields)]


def _sheet_row(table: Table, row: FileRow, harms: Mapping[str, Json]) -> SheetRow | None:
    is_sum = row.is_sum() and not (row.value("number") or "").isdecimal()
    if is_sum or row.is_empty("number", "name", *_FIGURES):
        table.notes.append(Note(row.line, _("The row is no player, and is left out.")))
        return None
    if row.is_empty("number", "name"):
        raise row.fault(None, _("The row names no player."))
    given: Json = {count: row.integer(count) for count in COUNTED} | {"mvp": row.flag("mvp")}
    for column in _HARMS:
        given |= row.choice(column, harms) or {}
    line = row.validated(PlayerFigures, given | {"player": "home:0"})
    figures = line.model_dump(exclude={"player"}, exclude_defaults=True)
    return SheetRow(
        row.line,
        read_entrant(row, "team", ""),
        read_billing(row),
        row.value("opponent"),
        row.integer("number"),
        row.value("name"),
        row.value("by"),
        {name: value for name, value in figures.items() if value != "healthy"},
    )


def line_of(row: SheetRow, side: Side, sheets: Mapping[Side, Sheet]) -> Json:
    """The row as a line of a result's `players`, in a match that had these sheets."""
    line = {"player": player_id(side, _number(sheets[side], row.number, row.name)), **row.figures}
    if row.by:
        line["by"] = player_id(opponent(side), _number(sheets[opponent(side)], None, row.by))
    return line


def _number(sheet: Sheet, number: int | None, name: str | None) -> int:
    """Where a row has both a number and a name, they must be one player's."""
    names = {line.number: line.player["name"] for line in sheet.lines}
    called = [own for own, his in names.items() if name and as_typed(his) == as_typed(name)]
    if number is None and not called and name and name.lstrip("#")[:4].isdecimal():
        number, name = int(name.lstrip("#")[:4]), None
    if number is None:
        if len(called) > 1:
            raise Invalid(
                _("{team} have more than one {name}. Give his number.", team=sheet.name, name=name)
            )
        if not called:
            hint = suggestion(name or "", names.values())
            raise Invalid(
                _(
                    "{team} had no player {name} in that match.{hint}",
                    team=sheet.name,
                    name=quoted(str(name)),
                    hint=hint,
                )
            )
        return called[0]
    if number not in names:
        raise Invalid(
            _("{team} had no number {number} in that match.", team=sheet.name, number=number)
        )
    if called and number not in called:
        raise Invalid(
            _(
                "{name} is number {his} of {team}, and not number {number}.",
                name=name,
                his=called[0],
                team=sheet.name,
                number=number,
            )
        )
    return number
