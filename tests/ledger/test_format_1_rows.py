"""Rows that the first release imported are known by the digests that it stored."""

import pytest

from domain.league.league_events import ImportedRow, ResultsImported
from formats.tables import read_results
from formats.tables.results import Known
from ledger.imports.placing import Placing
from tests.formats.tables.files import rows_of, xlsx

HEADER = "home,away,home_score,away_score"

# Each file, with the digests that 74d033d stored for its rows.
IMPORTED = {
    "dates": (
        f"{HEADER},date\na,b,1,0,2025-03-04\na,b,1,0,5.3.25\nb,a,0,0,7 March 2025\n"
        "b,c,1,1,03/04/2025".encode(),
        "bae4d844669980db 56854f54a594459c 7505591ae9f8da1a fe352561d37f34e5",
    ),
    "columns that it did not read, and a team called BYE": (
        f"{HEADER},Round Number,Cas 1,Cas 2,table,winner\n"
        "c,d,1,1,4,2,1,7,c\nd,BYE,,,4,,,,\ne,f,2,1,4,0,0,8,f".encode(),
        "aec752fc567719ac d3c59803f41879db 9a50fbc76edec0ac",
    ),
    "a play-off, and one row twice": (
        f"{HEADER},playoff,winner,round\ng,h,1,1,yes,h,9\ng,i,2,0,,,3\ng,i,2,0,,,3".encode(),
        "dcf21037136af956 c66fd6d96400b6da c66fd6d96400b6da",
    ),
    "a merged round": (
        xlsx(rows_of(f"round,{HEADER}\n2,j,k,1,0\n,l,m,1,0"), merged=["A2:A3"]),
        "cdfd806fcab791d1 7d361bee55f59dcb",
    ),
}


@pytest.mark.parametrize("file", IMPORTED)
def test_its_rows_are_repeats_even_once_their_matches_are_annulled(file):
    data, digests = IMPORTED[file]
    written, _ = read_results(data, known=Known({"bye"}))
    rows = [row._replace(home=str(row.home), away=str(row.away)) for row in written]
    stored = tuple(ImportedRow(digest, f"m{n}") for n, digest in enumerate(digests.split(), 2))
    placing = Placing(rows, [], [ResultsImported(rows=stored)], date_of=lambda match: None)
    assert placing.repeats == {row.line: f"m{row.line}" for row in rows}
