"""The one way from a file's bytes to its rows."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

from domain.errors import Invalid, TooLarge
from domain.parsing import ERRORS_SHOWN_MAX
from formats.limits import FILE_BYTES_MAX, FILE_ROWS_MAX, HEADER_ROW_MAX
from formats.tables import delimited, workbook
from formats.tables.cells import FileRow
from formats.tables.faults import bad_row, together
from formats.tables.headings import Header, find_header
from formats.text import decode

T = TypeVar("T")

# Rules and code fences, as in a table that was pasted from a chat.
_DECORATION = " \t\r\n\xa0\ufeff\u200b-=:`"


class _Table(NamedTuple):
    """One way to read the file: as one of its sheets, or with one of the separators."""

    header: Header
    rows: Iterator[tuple[int, list[str]]]
    sheet: str | None = None


def read_table(
    data: bytes, columns: Sequence[str], required: Sequence[str], read: Callable[[FileRow], T]
) -> list[T]:
    """What `read` makes of each row, or one error that names the first bad rows."""
    if len(data) > FILE_BYTES_MAX:
        raise TooLarge(f"A file may be {FILE_BYTES_MAX >> 20} MiB at most.")
    find = _find_sheet if workbook.is_workbook(data) else _find_separator
    table = find(data, columns, required)
    _check_header(table.header, required)
    rows = list(_file_rows(table))
    if not rows:
        raise bad_row(table.header.line, "There are no rows under the header.")
    results, faults = [], []
    for row in rows:
        try:
            results.append(read(row))
        except Invalid as fault:
            faults.append(fault)
            if len(faults) == ERRORS_SHOWN_MAX:
                break
    if faults:
        raise together(faults)
    return results


def _find_sheet(data: bytes, columns: Sequence[str], required: Sequence[str]) -> _Table:
    tables = []
    for title, sheet in workbook.sheets(data).items():
        rows = iter(sheet)
        tables.append(_Table(find_header(rows, columns, required), rows, title))
    if not tables:
        raise Invalid("The file is empty.")
    fitting = [repr(table.sheet) for table in tables if not table.header.lacks(required)]
    if len(fitting) > 1:
        raise Invalid(
            f"The sheets {', '.join(fitting)} all have the columns. Hide all but the one to read."
        )
    return _best(tables, required)


def _find_separator(data: bytes, columns: Sequence[str], required: Sequence[str]) -> _Table:
    text = decode(data)
    if not text.strip():
        raise Invalid("The file is empty.")
    tables, faults = [], []
    for separator in delimited.SEPARATORS:
        rows = delimited.split(text, separator)
        try:
            tables.append(_Table(find_header(rows, columns, required), rows))
        except Invalid as fault:  # Quotation marks make sense with the right separator only.
            faults.append(fault)
    if faults and not any(table.header.places for table in tables):
        raise faults[0]
    return _best(tables, required)


def _best(tables: Sequence[_Table], required: Sequence[str]) -> _Table:
    return min(tables, key=lambda table: (len(table.header.lacks(required)), table.header.line))


def _check_header(header: Header, required: Sequence[str]) -> None:
    if not header.places:
        raise Invalid(
            f"No header was found in the first {HEADER_ROW_MAX} rows. "
            f"A CSV or xlsx file with the columns {', '.join(required)} is needed."
        )
    if lacking := header.lacks(required):
        found = ", ".join(repr(cell.strip()[:40]) for cell in header.cells[:20] if cell)
        raise bad_row(header.line, f"The header lacks {', '.join(lacking)}. It has {found}.")


def _file_rows(table: _Table) -> Iterator[FileRow]:
    header, count = table.header, 0
    positions = header.positions()
    width = max(at for at, cell in enumerate(header.cells, 1) if cell.strip())
    for line, cells in table.rows:
        if cells == header.cells or not "".join(cells).strip(_DECORATION):
            continue
        if (count := count + 1) > FILE_ROWS_MAX:
            raise TooLarge(f"A file may have {FILE_ROWS_MAX:,} rows at most. Split it.")
        # In a workbook these are notes beside the table; in CSV the cells may have shifted.
        overlong = table.sheet is None and len(cells) > len(header.cells)
        if overlong and "".join(cells[width:]).strip():
            raise bad_row(
                line,
                f"It has {len(cells)} cells and the header has {len(header.cells)}. "
                "Put quotation marks round a cell that holds the separator.",
            )
        yield FileRow(line, {name: cells[at] for name, at in positions.items() if at < len(cells)})
