"""A file of the sheets after matches: a row for each player who did or suffered something."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from domain.messages import _
from domain.play.reports import COUNTED, PlayerFigures
from domain.values import Json
from formats.tables.cells import NO_WORDS, FileRow
from formats.tables.entrants import Entrant, read_entrant
from formats.tables.faults import Note
from formats.tables.headings import Layout
from formats.tables.hints import NO_HINTS, Hints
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
