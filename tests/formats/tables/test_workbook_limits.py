"""A small workbook cannot be made to cost much."""

import io
import struct
import tracemalloc
import zipfile
import zlib

import pytest
from openpyxl import load_workbook
from openpyxl.chart import BarChart, Reference

from domain.errors import Invalid, TooLarge
from formats.tables import read_results
from tests.formats.tables.files import edited, xlsx, zipped

BOOK = xlsx([["home", "away", "home_score", "away_score"], ["a", "b", "2", "1"]])
with zipfile.ZipFile(io.BytesIO(BOOK)) as archive:
    PARTS = {name: archive.read(name) for name in archive.namelist()}
SHEET = b'<sheet name="x" sheetId="2" state="hidden" r:id="rId1"/>'
SHARED = b'<c><f t="shared" si="0">%s</f></c>'


def read(book):
    return read_results(book)[0]


def before(end, xml, book=BOOK):
    return edited(book, end, xml + end)


def with_rows(*rows, book=BOOK):
    return before(b"</sheetData>", b"".join(b"<row>%s</row>" % row for row in rows), book)


def with_strings(xml):
    kind = b"application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    space = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    book = zipped(PARTS | {"s.xml": b'<sst xmlns="%s">%s</sst>' % (space, xml)})
    first = b'<Override PartName="/xl/styles.xml"'
    return before(first, b'<Override PartName="/s.xml" ContentType="%s"/>' % kind, book)


PAST_A_LIMIT = {
    "1,000 parts": lambda: zipped(PARTS | {f"{number}.png": "" for number in range(1_000)}),
    "200 sheets": lambda: before(b"</sheets>", SHEET * 200),
    "16,384 columns": lambda: with_rows(b"<c/>" * 20_000),
    "500,000 cells": lambda: with_rows(*[b"<c/>" * 1_000] * 500),
    "200,000 texts": lambda: with_strings(b"<si/>" * 200_001),
    "131,072 characters": lambda: with_strings(b"<si><t>%s</t></si>" % (b"x" * 131_073)),
    "cells may hold 16 MiB": lambda: with_rows(
        b'<c t="s"><v>0</v></c>' * 1_000, book=with_strings(b"<si><t>%s</t></si>" % (b"x" * 30_000))
    ),
    "50,000 styles": lambda: before(b"</cellXfs>", b"<xf/>" * 50_000),
    "merged ranges": lambda: before(b"</worksheet>", b'<mergeCell ref="A1:B2"/>' * 50_000),
    "other settings": lambda: before(
        b"</worksheet>", b'<conditionalFormatting sqref="%s"/>' % (b"A1 " * 300_000)
    ),
    "characters of formulas": lambda: with_rows(SHARED % (b"A1+" * 2_000) + SHARED % b"" * 1_000),
    "span 2,000,000 cells": lambda: with_rows(*[b'<c r="XFD9"/>'] * 200),
}


@pytest.mark.parametrize("limit", PAST_A_LIMIT)
def test_a_workbook_past_a_limit_is_too_large(limit):
    with pytest.raises(TooLarge, match=limit):
        read(PAST_A_LIMIT[limit]())


def test_a_vast_merged_range_a_chart_and_a_picture_are_passed_over():
    book, file = load_workbook(io.BytesIO(BOOK)), io.BytesIO()
    chart = BarChart()
    chart.add_data(Reference(book.active, 3, 1, 4, 2))
    book.create_chartsheet().add_chart(chart)
    book.save(file)
    merged = b'<mergeCells><mergeCell ref="F1:XFD1048576"/></mergeCells>'
    assert read(before(b"</worksheet>", merged, file.getvalue())) == read(BOOK)
    assert read(zipped(PARTS | {"logo.png": b"\x89PNG"})) == read(BOOK)


def test_sheets_that_share_one_part_are_refused():
    with pytest.raises(Invalid, match="damaged"):
        read(before(b"</sheets>", SHEET * 150))


def test_a_part_is_unpacked_no_further_than_it_declares():
    styles = PARTS["xl/styles.xml"]
    padded = styles + b" " * 30_000_000
    book = bytearray(zipped(PARTS | {"xl/styles.xml": padded}))
    listed = book.rindex(struct.pack("<I", zlib.crc32(padded)))
    struct.pack_into("<I", book, listed, zlib.crc32(styles))
    struct.pack_into("<I", book, listed + 8, len(styles))
    expected = read(BOOK)
    tracemalloc.start()
    try:
        assert read(bytes(book)) == expected
        assert tracemalloc.get_traced_memory()[1] < 5_000_000
    finally:
        tracemalloc.stop()
