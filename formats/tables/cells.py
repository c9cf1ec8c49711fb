"""One row under a header, and what its cells mean."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from domain.errors import Invalid, advice, as_sentence, quoted
from domain.limits import TEXT_CHARS_MAX
from domain.messages import Message, _
from domain.parsing import parse
from domain.validation_messages import REQUIRED
from domain.values import Json
from formats.tables.faults import bad_row, together
from formats.tables.formulas import ERROR_CELL, unguard
from formats.tables.names import keyword
from formats.tables.workbook import UNCALCULATED

T = TypeVar("T")

EMPTY = _("The cell is empty.")
NO_WORDS = ("no", "n", "false", "0", "ei", "epätosi", "non", "faux")
_YES_WORDS = ("yes", "y", "true", "1", "x", "kyllä", "tosi", "oui", "vrai")
_FLAGS = dict.fromkeys(NO_WORDS, False) | dict.fromkeys(_YES_WORDS, True)
_DASHES = ("-", "–", "—", "−")
_SUMS = ("total", "totals", "sum", "grandtotal", "yhteensa")
_INVISIBLE = re.compile("[\u00ad\u200b\u2060\ufeff]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_NUMBER = re.compile(r"[+-]?\d{1,15}([.,]\d{1,20})?(e[+-]?\d{1,2})?", re.IGNORECASE)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


class FileRow(NamedTuple):
    """A row's cells by column. Each reading gives None for an empty or absent cell."""

    line: int
    cells: Mapping[str, str]
    unread_in_format_1: frozenset[str] = frozenset()
    """The columns that the first release passed over, and so left out of the row's digest."""
    alone: str | None = None
    """The text of a row that has just one, in whatever column: a caption, perhaps."""

    def is_empty(self, *columns: str) -> bool:
        return all(self.cells.get(column, "").strip() in ("", *_DASHES) for column in columns)

    def is_sum(self) -> bool:
        return any(keyword(cell[:20]) in _SUMS for cell in self.cells.values())

    def fault(self, column: str | None, message: Message) -> Invalid:
        return bad_row(self.line, message, column)

    def text(self, column: str) -> str | None:
        """Without the differences that nobody can see: spacing, and how accents are stored."""
        if not (cell := self.cells.get(column)):
            return None
        if cell == UNCALCULATED:
            raise self.fault(column, _("The formula has no value. Save the file in a spreadsheet."))
        if len(cell) > TEXT_CHARS_MAX:
            raise self.fault(
                column, _("A cell may hold {most:n} characters at most.", most=TEXT_CHARS_MAX)
            )
        if re.match(ERROR_CELL, cell.strip()):
            raise self.fault(
                column, _("The cell holds the spreadsheet error {error}.", error=cell.strip())
            )
        text = " ".join(_INVISIBLE.sub("", unguard(cell)).split())
        if control := _CONTROL.search(text):
            raise self.fault(
                column,
                _("The text holds the control character {character}.", character=ascii(control[0])),
            )
        return unicodedata.normalize("NFC", text) or None

    def value(self, column: str) -> str | None:
        """Text that is no name, so that a dash means none."""
        text = self.text(column)
        return None if text in _DASHES else text

    def integer(self, column: str) -> int | None:
        if (text := self.value(column)) is None or text.casefold() == "n/a":
            return None
        digits = unicodedata.normalize("NFKC", text).replace("−", "-").lstrip("#'").rstrip(".")
        if _THOUSANDS.fullmatch(digits):
            raise self.fault(
                column,
                _("{text} can be read in two ways. Write only its digits.", text=quoted(text)),
            )
        if _NUMBER.fullmatch(digits) and (number := float(digits.replace(",", "."))).is_integer():
            return int(number)
        raise self.fault(column, _("{text} is not a whole number.", text=quoted(text[:40])))

    def choice(self, column: str, meanings: Mapping[str, T]) -> T | None:
        if (text := self.value(column)) is None:
            return None
        written = keyword(text)
        for word, meaning in meanings.items():
            if keyword(word) == written:
                return meaning
        hint = advice(text.lower(), meanings)
        raise self.fault(
            column, _("Unknown value {value}.{hint}", value=quoted(text[:40]), hint=hint)
        )

    def flag(self, column: str) -> bool | None:
        return self.choice(column, _FLAGS)

    def items(self, column: str) -> list[str] | None:
        if keyword(self.text(column) or "") in ("", "none"):
            return None
        # A line break inside a cell parts items too, and `text` would make a space of it.
        listed = self._replace(cells={column: re.sub(r"[\r\n]", ",", unguard(self.cells[column]))})
        parts = re.split("[,;|/]", unicodedata.normalize("NFKC", listed.text(column) or ""))
        return [item for part in parts if (item := part.strip(" ."))]

    def validated(self, shape: type[T], fields: Json, columns: Mapping[str, str] = {}) -> T:
        """The fields that are not None as a model. An error names the row and the column."""
        try:
            return parse(shape, {key: value for key, value in fields.items() if value is not None})
        except Invalid as failure:
            faults = []
            for error in failure.facts["errors"]:
                field = error["field"].partition("[")[0]
                message = EMPTY if error["message"] == REQUIRED else as_sentence(error["message"])
                faults.append(self.fault(columns.get(field, field) or None, message))
            raise together(faults) from None
