"""CSV with the separators that people save it with."""

import csv
import io
from collections.abc import Iterator

from domain.messages import _
from formats.limits import CELL_CHARS_MAX
from formats.tables.faults import bad_row

SEPARATORS = ",;\t|"

csv.field_size_limit(CELL_CHARS_MAX)


def split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, with the number that a spreadsheet would give the row."""
    lines = io.StringIO(text, newline="")
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 0
    try:
        for line, cells in enumerate(rows, 1):
            if "\0" in "".join(cells):
                raise bad_row(line, _("Text may not hold NUL. Save the file as CSV UTF-8 or xlsx."))
            yield line, cells
    except csv.Error as error:
        cause = (
            _(
                "A cell is over {most:n} characters, or its quotation mark is never closed.",
                most=CELL_CHARS_MAX,
            )
            if "field limit" in str(error)
            else _(
                "A cell that opens with a quotation mark must end with one. "
                'Write "Mad" Max as """Mad"" Max".'
            )
        )
        raise bad_row(line + 1, cause) from None
