"""Small files, written as spreadsheets write them."""

import csv
import io
import zipfile

from openpyxl import Workbook


def rows_of(text):
    return list(csv.reader(io.StringIO(text, newline="")))


def delimited(rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows(rows)
    return file.getvalue()


def xlsx(*sheets, hidden=(), merged=()):
    book = Workbook()
    book.remove(book.active)
    for index, rows in enumerate(sheets):
        sheet = book.create_sheet(f"S{index}")
        sheet.sheet_state = "hidden" if index in hidden else "visible"
        for row in rows:
            sheet.append([int(cell) if str(cell).isdigit() else cell or None for cell in row])
    for cells in merged:
        sheet.merge_cells(cells)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(workbook, old, new):
    """The workbook with a piece of its XML replaced."""
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert any(old in part for part in parts.values())
    return zipped({name: part.replace(old, new) for name, part in parts.items()})


def strict(workbook):
    """As Excel's "Strict Open XML Spreadsheet" names things."""
    usual, iso = b"http://schemas.openxmlformats.org/", b"http://purl.oclc.org/ooxml/"
    for name in b"spreadsheetml", b"officeDocument":
        workbook = edited(workbook, usual + name + b"/2006/", iso + name + b"/")
    return edited(workbook, b"<workbook ", b'<workbook conformance="strict" ')
