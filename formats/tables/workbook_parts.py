"""The parts of an xlsx file that hold its values, measured before openpyxl builds anything."""

import zipfile
from collections import Counter, defaultdict
from io import BytesIO
from pathlib import PurePosixPath
from typing import NamedTuple
from xml.parsers import expat

from domain.errors import Invalid, TooLarge
from domain.messages import Message, _, pgettext
from formats import limits

_ROOTS = {"Types", "Relationships", "workbook", "worksheet", "sst", "styleSheet"}
_ROW_CELLS_MAX = 16_384
"""As wide as the format lets a sheet be."""
_CHARS_PER_EXTRA = 16
# A Strict workbook holds its values as any other does, under names that openpyxl does not know.
_FROM_STRICT = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/": (
        b"http://schemas.openxmlformats.org/spreadsheetml/2006/"
    ),
    b"http://purl.oclc.org/ooxml/officeDocument/": (
        b"http://schemas.openxmlformats.org/officeDocument/2006/"
    ),
}


class _Allowance(NamedTuple):
    most: int
    of: Message


_CELLS = _Allowance(
    limits.WORKBOOK_USED_CELLS_MAX, pgettext("counted", "cells with a value or a format")
)
_VALUES = _Allowance(limits.WORKBOOK_USED_CELLS_MAX, pgettext("counted", "values"))
_TEXTS = _Allowance(limits.WORKBOOK_TEXTS_MAX, pgettext("counted", "texts"))
_FORMULAS = _Allowance(
    limits.WORKBOOK_FORMULA_CHARS_MAX, pgettext("counted", "characters of formulas")
)
_SHEETS = _Allowance(
    2 * limits.WORKBOOK_SHEETS_MAX, pgettext("counted", "sheets, counting hidden ones,")
)
_EXTRAS = _Allowance(
    limits.WORKBOOK_EXTRAS_MAX, pgettext("counted", "styles, merged ranges and other settings")
)
_BY_TAG = {
    **dict.fromkeys(("row", "c"), _CELLS),
    **dict.fromkeys(("v", "t"), _VALUES),
    **dict.fromkeys(("si", "is", "r"), _TEXTS),
    "f": _VALUES._replace(of=pgettext("counted", "formulas")),
    "sheet": _SHEETS,
}


class Parts(NamedTuple):
    archive: bytes
    """A new one, uncompressed so that no size in it can be a lie."""
    merged: dict[str, list[str]]
    """By a sheet's title, ranges such as `A2:A4`, which openpyxl skips when it streams."""


def needed_parts(data: bytes) -> Parts:
    packed, census = BytesIO(), _Census()
    with zipfile.ZipFile(BytesIO(data)) as archive, zipfile.ZipFile(packed, "w") as kept:
        for part in _listed(archive):
            with archive.open(part) as opened:
                content = opened.read(part.file_size)
            if census.count(PurePosixPath(part.filename).name, content):
                for strict, usual in _FROM_STRICT.items():
                    content = content.replace(strict, usual)
                kept.writestr(part.filename, content)
    return Parts(packed.getvalue(), census.merged())


class ReadTwice(BytesIO):
    """openpyxl goes through a sheet twice at most, unless many sheets name the same part."""

    def __init__(self, archive: bytes) -> None:
        super().__init__(archive)
        self._bytes_left = 3 * len(archive)

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self._bytes_left -= len(data)
        if self._bytes_left < 0:
            raise zipfile.BadZipFile("Its parts are read over and over.")
        return data


def _listed(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    parts = {part.filename: part for part in archive.infolist()}
    if "content.xml" in parts:
        raise Invalid(_("An .ods file is not read. Save it as xlsx or CSV."))
    if len(parts) > limits.WORKBOOK_PARTS_MAX:
        raise TooLarge(
            _("A workbook may have {most:n} parts at most.", most=limits.WORKBOOK_PARTS_MAX)
        )
    if sum(part.file_size for part in parts.values()) > limits.WORKBOOK_BYTES_MAX:
        raise TooLarge(
            _("A workbook may unpack to {most} MiB at most.", most=limits.WORKBOOK_BYTES_MAX >> 20)
        )
    # The format has no other methods, and zipfile would unpack them without a bound.
    if {part.compress_type for part in parts.values()} - {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise zipfile.BadZipFile("It is not deflated.")
    return list(parts.values())


class _Unneeded(Exception):
    """The part is a chart, a theme or the like."""


class _Census:
    """Counts XML elements, of which a few kilobytes can unpack to millions."""

    def __init__(self) -> None:
        self._used = Counter[_Allowance]()
        self._part = self._tag = ""
        self._sheet_links: dict[str, str] = {}
        self._linked_parts: dict[str, str] = {}
        self._ranges = defaultdict[str, list[str]](list)
        self._chars = self._row_cells = self._longest_formula = 0

    def merged(self) -> dict[str, list[str]]:
        return {
            title: self._ranges[self._linked_parts.get(link, "")]
            for title, link in self._sheet_links.items()
        }

    def count(self, part: str, content: bytes) -> bool:
        """Whether the part is needed."""
        parser, self._part, self._tag = expat.ParserCreate(), part, ""
        parser.buffer_text = True
        parser.StartElementHandler = self._element
        parser.CharacterDataHandler = self._text
        parser.EntityDeclHandler = parser.AttlistDeclHandler = self._refuse_declaration
        try:
            parser.Parse(content, True)
        except _Unneeded:
            return False
        except expat.ExpatError:
            if self._tag:
                raise
        return bool(self._tag)

    def _element(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(":")[2]
        if not self._tag and tag not in _ROOTS:
            raise _Unneeded
        self._tag, self._chars = tag, 0
        self._trace_merges(tag, attributes)
        if tag not in _BY_TAG:
            self._use(_EXTRAS, 1 + sum(map(len, attributes.values())) // _CHARS_PER_EXTRA)
            return
        self._use(_BY_TAG[tag], 1)
        self._row_cells = 0 if tag == "row" else self._row_cells + (tag == "c")
        if self._row_cells > _ROW_CELLS_MAX:
            raise TooLarge(_("A sheet may be {most:n} columns wide at most.", most=_ROW_CELLS_MAX))
        # A formula that was filled down is stored once, and worked out anew for each cell.
        if tag == "f" and attributes.get("t") == "shared":
            self._use(_FORMULAS, self._longest_formula)

    def _trace_merges(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "mergeCell":
            self._ranges[self._part].append(attributes["ref"])
        elif tag == "sheet":
            links = (value for name, value in attributes.items() if name.endswith(":id"))
            self._sheet_links[attributes["name"]] = next(links, "")
        elif tag == "Relationship" and attributes["Type"].endswith("/worksheet"):
            self._linked_parts[attributes["Id"]] = PurePosixPath(attributes["Target"]).name

    def _text(self, text: str) -> None:
        self._chars += len(text)
        if self._chars > limits.CELL_CHARS_MAX:
            raise TooLarge(
                _("A cell may hold {most:n} characters at most.", most=limits.CELL_CHARS_MAX)
            )
        if self._tag == "f":
            self._use(_FORMULAS, len(text))
            self._longest_formula = max(self._longest_formula, self._chars)
        elif self._tag not in _BY_TAG:
            self._use(_EXTRAS, len(text) // _CHARS_PER_EXTRA)

    def _use(self, allowance: _Allowance, count: int) -> None:
        self._used[allowance] += count
        if self._used[allowance] > allowance.most:
            raise TooLarge(
                _(
                    "A workbook may have {most:n} {of} at most. Copy the table to a new one, or "
                    "save it as CSV.",
                    most=allowance.most,
                    of=allowance.of,
                )
            )

    def _refuse_declaration(self, *_declared: object) -> None:
        raise ValueError("No spreadsheet declares entities or attributes.")
