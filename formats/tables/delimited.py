"""CSV in the encodings and with the separators that people save it in."""

import codecs
import csv
import io
import re
from collections.abc import Iterator

from domain.errors import Invalid
from formats.tables.faults import bad_row

SEPARATORS = ",;\t|"

_MARKS = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
}
_SAVE_AS = "Save the file as CSV UTF-8 or xlsx."
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
# Western words never have so many accented letters in a row; Cyrillic or Greek ones do.
_OTHER_ALPHABET = re.compile(rb"[\xc0-\xff]{5}")


def decode(data: bytes) -> str:
    """The file's text. Windows-1252 is assumed only when nothing speaks against it."""
    mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
    encoding = _MARKS.get(mark) or _unmarked_encoding(data)
    data = data.removeprefix(mark)
    try:
        text = data.decode(encoding, "surrogatepass")
    except UnicodeDecodeError as error:
        before = data[: error.start].decode(encoding, "replace")
        raise bad_row(_last_line(before), f"This is not {encoding} text. {_SAVE_AS}") from None
    if found := _UNSTORABLE.search(text):
        cause = f"Text may hold neither NUL nor a lone surrogate. {_SAVE_AS}"
        raise bad_row(_last_line(text[: found.start()]), cause)
    # DOS programs end a file with Ctrl-Z.
    return text.removesuffix("\x1a")


def split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, with the number that a spreadsheet would give the row."""
    lines = io.StringIO(text, newline="")
    rows = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line = 0
    try:
        for line, cells in enumerate(rows, 1):
            yield line, cells
    except csv.Error as error:
        cause = (
            "A cell is far too long, or its quotation mark is never closed."
            if "field limit" in str(error)
            else "A cell that opens with a quotation mark must end with one. "
            'Write "Mad" Max as """Mad"" Max".'
        )
        raise bad_row(line + 1, cause) from None


def _unmarked_encoding(data: bytes) -> str:
    start = data[:200]
    for encoding, high_bytes in ("utf-16-le", start[1::2]), ("utf-16-be", start[::2]):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    if _is_utf8(data):
        return "utf-8"
    if _OTHER_ALPHABET.search(data):
        raise Invalid(f"The file is not text in UTF-8, UTF-16 or Windows-1252. {_SAVE_AS}")
    for line, text in enumerate(data.splitlines(), 1):
        if not text.isascii() and _is_utf8(text):
            raise bad_row(line, f"This row is in UTF-8 and others are not. {_SAVE_AS}")
    return "windows-1252"


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode("utf-8", "surrogatepass")
    except UnicodeDecodeError:
        return False
    return True


def _last_line(text: str) -> int:
    return 1 + text.count("\n") + text.count("\r") - text.count("\r\n")
