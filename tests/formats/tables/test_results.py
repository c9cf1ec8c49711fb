import csv
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.errors import Invalid, TooLarge
from domain.parsing import parse
from domain.play.reports import Forfeit, Result
from formats.limits import FILE_ROWS_MAX, WORKBOOK_BYTES_MAX
from formats.tables import FILE_BYTES_MAX, Entrant, Hints, ResultRow, read_results
from tests.formats.tables.files import delimited, edited, rows_of, strict, xlsx, zipped
from tests.needs import ROOT

CLEAN = (ROOT / "examples/results.csv").read_text("utf-8")
HEADER, *BODY = ROWS = rows_of(CLEAN)
BASIC = "home,away,home_score,away_score"
TITLE = [["Kesäcup; tulokset, 2. päivä"], []]
LONG_SHEET_END = b"<row><c><v>1</v></c></row>" * 2 * FILE_ROWS_MAX + b"</sheetData>"
FINNISH = "Kierros,Kotijoukkue,Vieras,Kotimaalit,Vieras TD,Koti cas,Cas (vieras),Luovutus"


def read(file, **hints):
    return read_results(file.encode() if isinstance(file, str) else file, Hints(**hints))[0]


def without_lines(rows):
    return [row._replace(line=0, unread_in_format_1=frozenset()) for row in rows]


def test_the_example_has_results_a_forfeit_and_fixtures():
    rows = read(CLEAN)
    result = {"score": {"home": 2, "away": 1}, "casualties": {"home": 3, "away": 0}}
    assert rows[0] == ResultRow(
        2, Entrant("Hämeen Örkit"), Entrant("Savon Haltiat"), 1, report={"type": "result", **result}
    )
    assert [row.report for row in rows[3:]] == [{"type": "forfeit", "team": "home"}, None, None]
    assert parse(Result, {"id": "r", **rows[0].report}).score.leader == "home"
    assert parse(Forfeit, {"id": "r", **rows[3].report}).team == "home"


def test_a_row_may_have_an_id_a_group_and_a_play_off_mark():
    [row] = read(f"Match,Group,Play-off,{BASIC}\nfinal,A,Yes,a,b,,")
    assert row == ResultRow(2, Entrant("a"), Entrant("b"), None, "A", playoff=True, id="final")


SAVED_AS = {
    "a byte-order mark": CLEAN.encode("utf-8-sig"),
    "Windows-1252": delimited(ROWS, delimiter=";").encode("cp1252"),
    "UTF-16 with tabs": delimited(ROWS, delimiter="\t").encode("utf-16"),
    "UTF-16 LE unmarked": CLEAN.encode("utf-16-le"),
    "UTF-16 BE unmarked": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "separate accents": unicodedata.normalize("NFD", CLEAN),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "all quoted": delimited(ROWS, delimiter=";", quoting=csv.QUOTE_ALL),
    "spaces after commas": CLEAN.replace(",", ", "),
    "a title": delimited(TITLE + ROWS, delimiter=";"),
    "a separator line": "sep=;\n" + delimited(ROWS, delimiter=";"),
    "empty rows": CLEAN.replace("\n", "\n\n,,,\n  \n"),
    "a repeated header": delimited([HEADER, *BODY[:2], HEADER, *BODY[2:]]),
    "a code fence": f"```csv\n{CLEAN}```\n",
    "headings as words": delimited([[f" {h.replace('_', ' ').upper()} " for h in HEADER], *BODY]),
    "Finnish headings": delimited([FINNISH.split(","), *BODY]),
    "other columns in another order": delimited([["", *row[::-1], "x"] for row in ROWS]),
    "decimals": CLEAN.replace(",2,1,", ',2.0,"1,00",'),
    "dashes for nothing": CLEAN.replace(",,,,,\n", ",-,-,–,–,-\n"),
    "short rows": CLEAN.replace(",,,,,\n", "\n"),
    "a team as the forfeit": CLEAN.replace(",home\n", ',"Bones, Inc."\n'),
    "xlsx": xlsx(ROWS),
    "xlsx with a title and notes": xlsx([["notes"]], TITLE + [["", *row] for row in ROWS]),
    "xlsx with a hidden copy": xlsx(ROWS, ROWS, hidden=[1]),
    "xlsx with wrong dimensions": edited(xlsx(ROWS), b'ref="A1:H7"', b'ref="A1:A1"'),
    "xlsx in the Strict dialect": strict(xlsx(ROWS)),
    "a sum under it": f"{CLEAN}Total,,,3,3\n",
    "xlsx with formulas": edited(xlsx(ROWS), b"<v>2</v>", b"<f>1+1</f><v>2</v>"),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_file_as_people_save_it_reads_like_the_clean_one(way):
    saved = SAVED_AS[way]
    rows = read(saved)
    assert without_lines(rows) == without_lines(read(CLEAN))


def test_a_formula_that_gave_no_text_is_an_empty_cell():
    book = xlsx([BASIC.split(","), ["a", "b", "=X1", "=X1"]])
    assert read(edited(book, b"><f>", b' t="str"><f>'))[0].report is None


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    rows = [*TITLE, BASIC.split(","), ["a\nb", "c"], [], ["d", "e"]]
    assert [row.line for row in read(delimited(rows))] == [4, 6]
    assert [row.line for row in read(xlsx(rows))] == [4, 6]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("a,b,1,", "away_score: The cell is empty"),
        ("a,b,,,2", "home_score: The cell is empty"),
        (",b,1,0", "home: The cell is empty"),
        ("a,a,1,0", "away: 'a' cannot play itself"),
        ("a,b,-1,0", "home_score: .* greater than or equal to 0"),
        ("a,b,1e99,0", "home_score: The number is out of range"),
        ("a,b,1.5,0", "home_score: '1.5' is not a whole number"),
        ("a,b,NaN,0", "home_score: 'NaN' is not a whole number"),
        ("a,b,1.000,0", "home_score: '1.000' can be read in two ways"),
        ("#REF!,b,1,0", "home: The cell holds the spreadsheet error"),
        ("a\x1b[0m,b,1,0", "home: The text holds the control character"),
        ("a" * 201 + ",b,1,0", "home: .* at most 200 characters"),
        ("a,b,2,0,,away", "forfeit: A forfeit is 0–0"),
        ("a,b,,,,yes", "forfeit: Unknown value 'yes'. It is one of home"),
        ("a,b,,,,,no id", "id: An id is"),
        ("a,b,,,,,m1", "id: 'm1' is the id of row 2 too"),
        ("a,b,,,,,,x", "It has 8 cells and the header has 7"),
        ('"a,b,1,0\nc,d,1,0', "must end with one"),
        ("a\x00,b,1,0", "may not hold NUL"),
        ("a" * 131_073, "over 131,072 characters"),
    ],
    ids=lambda text: ascii(text[:40]),
)
def test_a_bad_row_is_refused_with_its_number_and_the_cause(row, cause):
    text = f"{BASIC},home_casualties,forfeit,id\nx,y,1,0,,,m1\n{row}\n"
    with pytest.raises(Invalid, match=f"^Row 3.*{cause}") as refusal:
        read(text.encode())
    assert refusal.value.facts["errors"][0]["row"] == 3


def test_the_first_ten_bad_rows_are_named_together():
    with pytest.raises(Invalid) as refusal:
        read(BASIC + "\na,b,x,0" * 30)
    assert [error["row"] for error in refusal.value.facts["errors"]] == list(range(2, 12))


BAD_FILES = {
    "The file is empty": b"\xef\xbb\xbf\r\n",
    "No header was found": b"a,b,1,0",
    "Row 1: There are no rows": BASIC.encode(),
    "Row 2: The header lacks away_score": b"Cup\nhome;away;home_score\na;b;1",
    "Row 1: Both 'home' and 'Home' could be": f"{BASIC},Home\na,b,1,0,c".encode(),
    "not text in UTF-8, UTF-16 or Windows-1252": f"{BASIC}\n".encode() + b"\x81,b,1,0",
    "Row 1: Text may not hold NUL": CLEAN.encode("utf-16-le")[:-3],
    "An .xls file": b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500),
    "An .ods file is not read": zipped({"mimetype": "", "content.xml": ""}),
    "The file is damaged": xlsx(ROWS)[:-40],
    "is no xlsx workbook": zipped({"results.csv": CLEAN}),
    "The sheets 'S0', 'S1' all have the columns": xlsx(ROWS, ROWS),
    "Row 2, home_score: The formula has no value": xlsx([HEADER, [1, "a", "b", "=1+1", "=0"]]),
    "damaged": edited(xlsx(ROWS), b"<worksheet", b'<!DOCTYPE a [<!ENTITY e "x">]><worksheet'),
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_the_cause(cause):
    with pytest.raises(Invalid, match=cause):
        read(BAD_FILES[cause])


@pytest.mark.parametrize(
    ("limit", "make"),
    [
        ("4 MiB", lambda: bytes(FILE_BYTES_MAX + 1)),
        ("20,000 rows", lambda: (BASIC + "\na,b,1,0" * (FILE_ROWS_MAX + 1)).encode()),
        ("1,000 columns", lambda: (BASIC + ",x" * 1_000).encode()),
        ("unpack to 16 MiB", lambda: zipped({"xl/workbook.xml": bytes(WORKBOOK_BYTES_MAX + 1)})),
        ("20,000 rows in all", lambda: edited(xlsx(ROWS), b"</sheetData>", LONG_SHEET_END)),
        ("100 sheets", lambda: xlsx(*[[]] * 101)),
        ("2,000,000 cells", lambda: edited(xlsx(ROWS), b'<row r="7"', b'<row r="999999999"')),
    ],
)
def test_a_file_past_a_limit_is_too_large(limit, make):
    with pytest.raises(TooLarge, match=limit):
        read(make())


@given(st.sampled_from([CLEAN.encode(), CLEAN.encode("utf-16"), SAVED_AS["xlsx"]]), st.data())
def test_a_damaged_file_is_read_or_refused_and_never_crashes(file, data):
    at = data.draw(st.integers(0, len(file)))
    with suppress(Invalid):
        rows = read(file[:at] + data.draw(st.binary(max_size=4)) + file[at + 2 :])
        assert all(str(row.home) and str(row.away) for row in rows)
