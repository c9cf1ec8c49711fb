"""Any table as a CSV file that is safe to open in a spreadsheet."""

import csv
import io
import math
from collections.abc import Iterable, Mapping, Sequence
from datetime import date

import orjson

from formats.tables.formulas import guard


def to_csv(columns: Sequence[str], rows: Iterable[Mapping[str, object]]) -> bytes:
    """UTF-8 with the byte-order mark that Excel needs. A missing value is an empty cell."""
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(map(guard, columns))
    writer.writerows([_cell(row.get(column)) for column in columns] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _cell(value: object) -> str:
    is_number = isinstance(value, int) or (isinstance(value, float) and math.isfinite(value))
    return _text(value) if is_number else guard(_text(value))


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return str(value).lower()
        case date():
            return value.isoformat()
        case list() | tuple() if all(isinstance(item, str | int) for item in value):
            return ", ".join(map(_text, value))
        case list() | tuple() | dict():
            return orjson.dumps(value, default=str, option=orjson.OPT_NON_STR_KEYS).decode()
        case _:
            return str(value)
