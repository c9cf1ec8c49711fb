"""The headings that people give to columns, and finding the row that has them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from domain.errors import TooLarge
from formats.limits import FILE_COLUMNS_MAX, HEADER_ROW_MAX
from formats.tables.faults import bad_row
from formats.tables.names import keyword

SIDE_WORDS = {"home": ("home", "koti"), "away": ("away", "vieras", "visitor")}


def _for_each_side(suffix: str, *words: str) -> dict[str, list[str]]:
    """Such as "home score", "score home" and "home team score"."""
    return {
        side + suffix: [
            heading
            for name, word in product(names, words)
            for heading in (name + word, word + name, f"{name} team {word}")
        ]
        for side, names in SIDE_WORDS.items()
    }


_SYNONYMS: Mapping[str, Sequence[str]] = {
    **_for_each_side("", "", "team", "name", "joukkue"),
    **_for_each_side("_score", "score", "goals", "td", "tds", "touchdowns", "maalit", "tulos"),
    **_for_each_side("_casualties", "casualties", "cas"),
    "league_round": ("round", "rd", "matchday", "kierros"),
    "date": ("played on", "pvm", "päivämäärä"),
    "group": ("pool", "lohko"),
    "playoff": ("playoffs", "pudotuspeli"),
    "id": ("match", "match id", "ottelu"),
    "forfeit": ("forfeited", "forfeited by", "luovutus"),
    "conceded": ("conceded by",),
    "winner": ("voittaja",),
    "team": ("team name", "team id", "joukkue"),
    "number": ("#", "no", "nr", "nro", "num", "shirt", "player number", "numero", "pelinumero"),
    "name": ("player", "player name", "nimi", "pelaaja"),
    "traits": ("trait", "skills", "taidot", "ominaisuudet"),
    "strength": ("str", "voima"),
    "leaps": ("leap", "harppaus", "harppaukset"),
    "form": ("muoto",),
    "ma": ("movement", "move", "liike"),
    "st": ("strength", "str", "voima"),
    "pa": ("passing", "passing ability", "pass"),
    "ag": ("agility", "agi", "ketteryys"),
    "av": ("armour", "armor", "panssari"),
    "skills": ("skill", "traits", "skills & traits", "skills and traits", "taidot"),
}
# Beside a column of rounds these mean something else.
_LAST_RESORTS: Mapping[str, Sequence[str]] = {"league_round": ("week", "viikko")}


class Header(NamedTuple):
    """A row read as headings. `places` has every position that a column could be at."""

    line: int
    cells: list[str]
    places: dict[str, list[int]]

    def lacks(self, required: Iterable[str]) -> list[str]:
        return [column for column in required if column not in self.places]

    def positions(self) -> dict[str, int]:
        for column, (first, *others) in self.places.items():
            if others:
                one, other = (self.cells[at].strip()[:40] for at in (first, others[0]))
                cause = f"Both {one!r} and {other!r} could be the column {column}. Rename one."
                raise bad_row(self.line, cause)
        return {column: places[0] for column, places in self.places.items()}


def find_header(
    rows: Iterator[tuple[int, list[str]]], columns: Sequence[str], required: Sequence[str]
) -> Header:
    """Read up to the first row that has every required column; else give the nearest miss."""
    nearest = Header(1, [], {})
    for line, cells in rows:
        if line > HEADER_ROW_MAX:
            break
        header = Header(line, cells, _places(cells, columns))
        if not header.lacks(required):
            return header
        if len(header.places) > len(nearest.places):
            nearest = header
    return nearest


def _places(cells: Sequence[str], columns: Sequence[str]) -> dict[str, list[int]]:
    """A column's own name outranks its synonyms: beside "Name", "Player" is something else."""
    if len(cells) - cells.count("") > FILE_COLUMNS_MAX:
        raise TooLarge(f"A file may have {FILE_COLUMNS_MAX:,} columns at most.")
    headings = {at: keyword(cell[:100]) for at, cell in enumerate(cells) if cell}
    places = {}
    for column in columns:
        for names in [column], _SYNONYMS.get(column, ()), _LAST_RESORTS.get(column, ()):
            keywords = _keywords(tuple(names))
            if found := [at for at, heading in headings.items() if heading in keywords]:
                places[column] = found
                break
    return places


@cache
def _keywords(names: tuple[str, ...]) -> frozenset[str]:
    return frozenset(map(keyword, names))
