"""The counts of a results file: in a column for each side, or both in one cell."""

import re

from domain.errors import quoted
from domain.messages import _
from domain.values import SIDES, Count, Model
from formats.tables.cells import FileRow
from formats.tables.names import keyword

_BOTH = re.compile(
    r"'?(\d{1,9}) ?(?:[-\u2010\u2011–—−:]|to) ?(\d{1,9})(?: ?\(?(?:a\.?e\.?t|o\.?t|ja)\.?\)?)?",
    re.I,
)
# A spreadsheet takes 2:1 for a time, and loses nothing by it. It takes 2-1 for a date, and does.
_AS_TIME = re.compile(r"0?(\d):0(\d)(?::00)?")
_TIME = re.compile(r"\d\d?:\d\d(:\d\d)?")
_AS_DATE = re.compile(r"\d+[-./]\d+[-./]\d*.*|\d+[-. ]+[^\W\d]{3,}\.?|[^\W\d]{3}[- ]\d+")
_UNPLAYED = ("", "v", "vs", "tbd", "tba", "postponed")


class Counts(Model):
    home_score: Count | None = None
    away_score: Count | None = None
    home_casualties: Count = 0
    away_casualties: Count = 0
    home_completions: Count = 0
    away_completions: Count = 0


def read_counts(row: FileRow) -> Counts:
    counts: dict[str, int | None] = {}
    for kind in ("score", "casualties", "completions"):
        columns = [f"{side}_{kind}" for side in SIDES]
        pair = _in_one_cell(row, kind) if kind in row.cells else map(row.integer, columns)
        counts |= zip(columns, pair, strict=True)
    return row.validated(Counts, counts)


def _in_one_cell(row: FileRow, column: str) -> tuple[int | None, int | None]:
    text = row.text(column) or ""
    if keyword(text) in _UNPLAYED:
        return None, None
    if found := _AS_TIME.fullmatch(text) or (not _TIME.fullmatch(text) and _BOTH.fullmatch(text)):
        return int(found[1]), int(found[2])
    if _AS_DATE.fullmatch(text):
        raise row.fault(
            column,
            _(
                "{text} is a date. A spreadsheet makes one of a score such as 2-1: format the "
                "column as text and type the scores again.",
                text=quoted(text[:40]),
            ),
        )
    raise row.fault(
        column, _("{text} is not both sides' counts, written like 2-1.", text=quoted(text[:40]))
    )
