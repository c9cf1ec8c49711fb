"""The one way from a file's bytes to its rows."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import dropwhile, tee
from typing import NamedTuple, TypeVar

from domain.errors import Invalid, TooLarge, quoted
from domain.messages import _, joined, pgettext
from domain.parsing import ERRORS_SHOWN_MAX
from domain.values import Json
from formats.limits import FILE_BYTES_MAX, FILE_ROWS_MAX, HEADER_ROW_MAX
from formats.tables import delimited, workbook
from formats.tables.cells import FileRow
from formats.tables.faults import Note, bad_row, together
from formats.tables.headings import Header, Layout, find_header, likeness
from formats.tables.hints import Hints
from formats.tables.names import keyword
from formats.text import decode

T = TypeVar("T")

# Rules and code fences, as in a table that was pasted from a chat.
_DECORATION = " \t\r\n\xa0\ufeff\u200b-=:`"
# Two cells under one merged heading, such as 2 and 1 under "Score".
_SPANNING = ("score", "casualties")


class Table(NamedTuple):
    """A file's header and rows, and what there is to say about reading them."""

    layout: Layout
    header: Header
    rows: list[FileRow]
    notes: list[Note]

    def columns(self) -> Json:
        """Which headings there are, and which field each was read as."""
        headings = self.header.headings()
        read = {field: places[0] for field, places in self.header.places.items()}
        return {
            "headings": list(headings.values()),
            "columns": {field: headings.get(at, "") for field, at in read.items()},
            "ignored_columns": [text for at, text in headings.items() if at not in read.values()],
            "fields": list(self.layout.fields),
        }

    @contextmanager
    def explained(self) -> Iterator[None]:
        """A refusal from within also tells of the columns, which may be its cause."""
        try:
            yield
        except Invalid as refusal:
            refusal.facts |= self.columns() | {"lacking": self.header.lacking}
            raise

    def each(self, read: Callable[[FileRow], T | None]) -> list[T]:
        """What `read` makes of each row, or one error that names the first bad rows."""
        results, faults = [], []
        for row in self.rows:
            try:
                results.append(read(row))
            except Invalid as fault:
                faults.append(fault)
                if len(faults) == ERRORS_SHOWN_MAX:
                    break
        if faults:
            raise together(faults)
        return [result for result in results if result is not None]


class _Reading(NamedTuple):
    """One way to read the file: as one of its sheets, or with one of the separators."""

    header: Header
    rows: Iterator[tuple[int, list[str]]]
    sheet: str | None = None


def check_size(data: bytes) -> None:
    if len(data) > FILE_BYTES_MAX:
        raise TooLarge(_("A file may be {most} MiB at most.", most=FILE_BYTES_MAX >> 20))


def read_table(
    data: bytes, layout: Layout, hints: Hints, read: Callable[[Table], list[T]]
) -> tuple[list[T], Table]:
    """What `read` makes of the file's table, and the table."""
    check_size(data)
    named = hints.headings(layout.fields)
    if workbook.is_workbook(data):
        reading = _find_sheet(data, layout, named)
    else:
        reading = _find_separator(decode(data, hints.encoding), layout, named)
    table = Table(layout, reading.header, [], [])
    with table.explained():
        _check_header(table.header, named)
        table.rows.extend(_file_rows(reading))
        if not table.rows:
            raise bad_row(table.header.line, _("There are no rows under the header."))
        try:
            return read(table), table
        except Invalid as refusal:
            faults = refusal.facts.get("errors", ())
            if not (others := _other_columns(table, faults) - named.keys()):
                raise
    # A heading such as "Casualties" or "Rating" may stand over something else altogether.
    hints = hints._replace(columns=[*hints.columns, *(f"{column}:" for column in others)])
    rows, table = read_table(data, layout, hints, read)
    table.notes.extend(
        Note(
            fault["row"],
            _(
                "The column {column} is not read. {message}",
                column=column,
                message=fault["message"],
            ),
        )
        for column in sorted(others)
        for fault in [next(fault for fault in faults if fault["field"] == column)]
    )
    return rows, table


def _other_columns(table: Table, faults: Sequence[Json]) -> set[str]:
    """Columns that the file can do without, and of which no cell so far could be read."""
    header, others = table.header, set()
    for column in header.unread_in_format_1:
        bad = [fault["row"] for fault in faults if fault["field"] == column]
        filled = [row.line for row in table.rows if not row.is_empty(column)]
        needed = table.layout.lacking(header.places.keys() - {column})
        if bad and bad == filled[:ERRORS_SHOWN_MAX] and not needed:
            others.add(column)
    return others


def _find_sheet(data: bytes, layout: Layout, named: Mapping[str, str]) -> _Reading:
    readings = []
    for title, sheet in workbook.sheets(data).items():
        readings.append(_under_header(iter(sheet), layout, named)._replace(sheet=title))
    if not readings:
        raise Invalid(_("The file is empty."))
    fitting = [reading for reading in readings if not reading.header.lacking]
    # A sheet with the usual headings outranks one that is only like it, such as a list of coaches.
    usual = [reading for reading in fitting if _is_usual(reading.header, layout)]
    if len(fitting := usual or fitting) > 1:
        titles = joined((quoted(str(reading.sheet)) for reading in fitting), ", ")
        raise Invalid(
            _(
                "The sheets {titles} all have the columns. Hide all but the one to read.",
                titles=titles,
            )
        )
    return _best(fitting or readings)


def _is_usual(header: Header, layout: Layout) -> bool:
    return set(layout.lacking(())) <= header.places.keys() - header.unread_in_format_1


def _find_separator(text: str, layout: Layout, named: Mapping[str, str]) -> _Reading:
    if not text.strip():
        raise Invalid(_("The file is empty."))
    readings, faults = [], []
    for separator in delimited.SEPARATORS:
        try:
            readings.append(_under_header(delimited.split(text, separator), layout, named))
        except Invalid as fault:  # Quotation marks make sense with the right separator only.
            faults.append(fault)
    if faults and all(likeness(reading.header) <= (0, 1) for reading in readings):
        raise faults[0]
    return _best(readings)


def _under_header(
    rows: Iterator[tuple[int, list[str]]], layout: Layout, named: Mapping[str, str]
) -> _Reading:
    ahead, rows = tee(rows)
    header = find_header(ahead, layout, named)
    return _Reading(header, dropwhile(lambda row: row[0] <= header.line, rows))


def _best(readings: Sequence[_Reading]) -> _Reading:
    return max(readings, key=lambda reading: (not reading.header.lacking, likeness(reading.header)))


def _check_header(header: Header, named: Mapping[str, str]) -> None:
    if not header.lacking:
        return
    seen = joined((quoted(heading[:40]) for heading in list(header.headings().values())[:40]), ", ")
    lacking = joined(
        (
            joined([f"{field} (", quoted(named[field][:40]), ")"], "")
            if named.get(field)
            else field
            for field in header.lacking
        ),
        ", ",
    )
    if not header.places:
        seen = seen or pgettext("a row has", "nothing")
        raise Invalid(
            _(
                "No header was found in the first {most} rows. A CSV or xlsx file with the "
                "columns {lacking} is needed. Row {row} has {seen}. If those are its headings, "
                "say which column is which.",
                most=HEADER_ROW_MAX,
                lacking=lacking,
                row=header.line,
                seen=seen,
            )
        )
    raise bad_row(
        header.line,
        _(
            "The header lacks {lacking}. It has {seen}. Rename a heading, or say which is which.",
            lacking=lacking,
            seen=seen,
        ),
    )


def _file_rows(reading: _Reading) -> Iterator[FileRow]:
    header, count = reading.header, 0
    positions = header.positions()
    width = max(header.headings()) + 1
    first, heading = min(header.headings().items())
    for line, cells in reading.rows:
        again = keyword("".join(cells[first : first + 1])[:100]) == keyword(heading[:100])
        if (again and _squeezed(cells) == _squeezed(header.cells)) or _is_blank(cells):
            continue
        if (count := count + 1) > FILE_ROWS_MAX:
            raise TooLarge(
                _("A file may have {most:n} rows at most. Split it.", most=FILE_ROWS_MAX)
            )
        # In a workbook these are notes beside the table; in CSV the cells may have shifted.
        overlong = reading.sheet is None and len(cells) > len(header.cells)
        if overlong and "".join(cells[width:]).strip():
            raise bad_row(
                line,
                _(
                    "It has {cells} cells and the header has {headings}. Put quotation marks "
                    "round a cell that holds the separator.",
                    cells=len(cells),
                    headings=len(header.cells),
                ),
            )
        own = {name: _cell(header, cells, name, at) for name, at in positions.items()}
        merged = {name for name, cell in own.items() if isinstance(cell, workbook.Merged)}
        # A match that is two rows tall is one match.
        if not merged or any(cell for name, cell in own.items() if name not in merged):
            filled = [cell for cell in cells if cell.strip()]
            alone = filled[0].strip() if len(filled) == 1 else None
            yield FileRow(line, own, header.unread_in_format_1 | merged, alone)


def _squeezed(cells: Sequence[str]) -> str:
    return "".join("".join(cells).casefold().split()).replace("\ufeff", "")


def _is_blank(cells: Sequence[str]) -> bool:
    return not any(cell.strip(_DECORATION) for cell in cells)


def _cell(header: Header, cells: Sequence[str], name: str, at: int) -> str:
    cell = cells[at] if at < len(cells) else ""
    if name in _SPANNING and cell.strip().isdecimal():
        for beside in range(at + 1, min(at + 3, len(cells))):
            if "".join(header.cells[beside : beside + 1]).strip():
                break
            if cells[beside].strip().isdecimal():
                return f"{cell}-{cells[beside]}"
    return cell
