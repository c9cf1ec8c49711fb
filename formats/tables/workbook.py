"""The visible sheets of an xlsx file, as text."""

import warnings
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import closing
from operator import itemgetter
from typing import Any

from domain.errors import Invalid, Problem, TooLarge
from domain.messages import _
from formats.limits import (
    FILE_ROWS_MAX,
    HEADER_ROW_MAX,
    WORKBOOK_BYTES_MAX,
    WORKBOOK_CELLS_MAX,
    WORKBOOK_SHEETS_MAX,
)
from formats.tables.workbook_parts import ReadTwice, needed_parts

UNCALCULATED = "\x00formula"
"""Stands for a formula that was saved without its value. No file's text can hold a NUL."""

_ZIP = b"PK\x03\x04"
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"


Rows = list[tuple[int, list[str]]]

# It warns of the styles and extensions that it drops, and only values are read here.
warnings.filterwarnings("ignore", category=UserWarning, module=r"openpyxl\.")


class Merged(str):
    """The text of a cell that is merged with the one above it."""


def is_workbook(data: bytes) -> bool:
    return data.startswith((_ZIP, _OLD_OFFICE))


def sheets(data: bytes) -> dict[str, Rows]:
    """Each sheet's rows that hold anything, with their numbers."""
    if data.startswith(_OLD_OFFICE):
        raise Invalid(
            _("An .xls file, or a workbook with a password, is not read. Save it as xlsx or CSV.")
        )
    try:
        archive, merged = needed_parts(data)
        found = _values(archive)
        _fill_down(found, merged)
        return found
    except Problem:
        raise
    except Exception as error:  # A damaged file can raise almost anything in openpyxl.
        raise Invalid(
            _("The file is damaged, or is no xlsx workbook. Save it as xlsx or CSV.")
        ) from error


def _values(data: bytes) -> dict[str, Rows]:
    texts: dict[tuple[str, int], list[str]] = {}
    for place, cells in _rows(data, calculated=False):
        if any(cell.value is not None for cell in cells):
            texts[place] = [_text(cell) for cell in cells]
        if len(texts) > FILE_ROWS_MAX + HEADER_ROW_MAX:
            raise TooLarge(
                _("A workbook's visible sheets may have {most:n} rows in all.", most=FILE_ROWS_MAX)
            )
    # openpyxl gives either formulas or their saved values, and an unsaved value looks empty.
    if any(UNCALCULATED in row for row in texts.values()):
        for place, cells in _rows(data, calculated=True):
            for column, text in enumerate(texts.get(place, ())):
                cell = cells[column]
                if text == UNCALCULATED and (cell.value is not None or cell.data_type == "str"):
                    texts[place][column] = _text(cell)
    found: dict[str, Rows] = {}
    for (title, line), row in texts.items():
        found.setdefault(title, []).append((line, row))
    return found


def _fill_down(found: dict[str, Rows], merged: dict[str, list[str]]) -> None:
    """A cell that is merged down some rows is stored in the first, and holds for them all."""
    from openpyxl.utils import range_boundaries

    spanned, line_of = 0, itemgetter(0)
    for title, rows in found.items():
        for cells in merged.get(title, ()):
            column, top, _last, bottom = (edge or 0 for edge in range_boundaries(cells))
            span = rows[
                bisect_left(rows, top, key=line_of) : bisect_right(rows, bottom, key=line_of)
            ]
            _check_span(spanned := spanned + len(span) * (column or 1))
            if span and span[0][0] == top and 0 < column <= len(span[0][1]):
                text = Merged(span[0][1][column - 1])
                for _line, row in span[1:]:
                    row += [""] * (column - len(row))
                    row[column - 1] = text


def _rows(data: bytes, *, calculated: bool) -> Iterator[tuple[tuple[str, int], Any]]:
    from openpyxl import load_workbook  # Slow to import, and most files are CSV.

    book = load_workbook(ReadTwice(data), read_only=True, data_only=calculated, keep_links=False)
    with closing(book):
        visible: list[Any] = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        if len(visible) > WORKBOOK_SHEETS_MAX:
            raise TooLarge(
                _("A workbook may have {most} sheets at most.", most=WORKBOOK_SHEETS_MAX)
            )
        spanned = chars = 0
        for sheet in visible:
            sheet.reset_dimensions()  # Some programs declare them wrongly.
            for line, cells in enumerate(sheet.iter_rows(), 1):
                _check_span(spanned := spanned + (len(cells) or 1))
                # A text is stored once, however many cells show it.
                chars += sum(len(cell.value) for cell in cells if isinstance(cell.value, str))
                if chars > WORKBOOK_BYTES_MAX:
                    raise TooLarge(
                        _("Its cells may hold {most} MiB at most.", most=WORKBOOK_BYTES_MAX >> 20)
                    )
                if cells:
                    yield (sheet.title, line), cells


def _check_span(cells: int) -> None:
    if cells > WORKBOOK_CELLS_MAX:
        raise TooLarge(_("A workbook may span {most:n} cells at most.", most=WORKBOOK_CELLS_MAX))


def _text(cell: Any) -> str:
    if cell.data_type == "f":
        return UNCALCULATED
    if isinstance(cell.value, float):
        return f"{cell.value:.15g}"
    # Excel writes a carriage return inside a cell this way, and openpyxl leaves it.
    return "" if cell.value is None else str(cell.value).replace("_x000D_", "\r")
