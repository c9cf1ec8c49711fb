"""Finding the row that has a table's headings, and which column is which."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from domain.errors import TooLarge, quoted
from domain.limits import NAME_CHARS_MAX
from domain.messages import _
from domain.values import SIDES
from formats.limits import FILE_COLUMNS_MAX, HEADER_ROW_MAX
from formats.tables import synonyms
from formats.tables.faults import bad_row
from formats.tables.names import keyword, spelling


class Layout(NamedTuple):
    """The columns of one kind of table."""

    fields: Sequence[str]
    """Where two could be under one heading, the first is."""
    lacking: Callable[[Collection[str]], list[str]]
    """What a header with these columns still needs."""
    unneeded: Callable[[Collection[str]], Collection[str]] = lambda found: ()
    """Those that others among them make needless."""
    will_do: Callable[[Collection[str]], bool] = lambda found: False
    """Whether these are enough after all, in a file that has no better header."""


class Header(NamedTuple):
    """A row read as headings. `places` has every position that a column could be at."""

    line: int
    cells: list[str]
    places: dict[str, list[int]]
    lacking: list[str]
    unread_in_format_1: frozenset[str] = frozenset()
    above: Sequence[str] = ()
    """The last row before it that holds anything."""

    def headings(self) -> dict[int, str]:
        written = (cell.strip()[:NAME_CHARS_MAX] for cell in self.cells)
        return {at: heading for at, heading in enumerate(written) if heading}

    def positions(self) -> dict[str, int]:
        for column, (first, *others) in self.places.items():
            if others:
                one, other = (self.cells[at].strip()[:40] for at in (first, others[0]))
                cause = _(
                    "Both {one} and {other} could be the column {column}. Rename one, or say "
                    "which it is.",
                    one=quoted(one),
                    other=quoted(other),
                    column=column,
                )
                raise bad_row(self.line, cause)
        return {column: places[0] for column, places in self.places.items()}


def find_header(
    rows: Iterator[tuple[int, list[str]]], layout: Layout, named: Mapping[str, str]
) -> Header:
    """Read up to the first row that lacks no column; else give the nearest miss."""
    nearest, above = Header(1, [], {}, layout.lacking(())), list[str]()
    for line, cells in rows:
        if line > HEADER_ROW_MAX:
            break
        if len(cells) - cells.count("") > FILE_COLUMNS_MAX:
            raise TooLarge(_("A file may have {most:n} columns at most.", most=FILE_COLUMNS_MAX))
        header = _as_header(line, cells, layout, named)
        if not header.lacking:
            return header._replace(above=above)
        nearest = max(nearest, header, key=likeness)
        above = cells if any(cells) else above
    if layout.will_do(nearest.places):
        return nearest._replace(lacking=[field for field in nearest.lacking if named.get(field)])
    return nearest


def likeness(header: Header) -> tuple[int, int]:
    """How much a row looks like the header. Where no heading is known, the widest does."""
    return len(header.places), len(header.headings())


def _as_header(line: int, cells: list[str], layout: Layout, named: Mapping[str, str]) -> Header:
    free = {at: keyword(cell[:100]) for at, cell in enumerate(cells) if cell}
    places: dict[str, list[int]] = {}

    def place(column: str, found: list[int]) -> None:
        if found:
            places[column] = found
        for at in found:
            del free[at]

    for column, heading in named.items():
        written = (at for at in free if spelling(cells[at][:NAME_CHARS_MAX]) == spelling(heading))
        place(column, list(written)[:1] if heading else [])
    sought = [column for column in layout.fields if column not in named]
    for rank in range(len(synonyms.ranked(""))):
        for column in sought:
            if column not in places:
                keywords = synonyms.ranked(column)[rank]
                place(column, [at for at, heading in free.items() if heading in keywords])
    places |= _twins(cells, places, named) if "home" in layout.fields else {}
    unread = {
        column
        for column, found in places.items()
        if column in named or not synonyms.is_in_format_1(column, cells[found[0]][:100])
    }
    doubtful = {column for column in unread - named.keys() if _is_doubtful(column, places)}
    needless = doubtful.union(layout.unneeded(places.keys() - doubtful))
    places = {column: found for column, found in places.items() if column not in needless}
    unfound = [column for column, heading in named.items() if heading and column not in places]
    lacking = list(dict.fromkeys([*layout.lacking(places), *unfound]))
    return Header(line, cells, places, lacking, frozenset(unread - needless))


def _is_doubtful(column: str, places: Mapping[str, list[int]]) -> bool:
    """It stands twice, or for one side alone: "A cas" may be team A's, or the away team's."""
    side, _underscore, detail = column.partition("_")
    alone = side in SIDES and detail in ("score", "casualties")
    return len(places[column]) > 1 or (alone and any(f"{s}_{detail}" not in places for s in SIDES))


def _twins(
    cells: Sequence[str], places: Mapping[str, list[int]], named: Collection[str]
) -> dict[str, list[int]]:
    """Such as "Team, TD, TD, Team", where a heading stands once for each side, in their order."""
    by_heading = defaultdict[str, list[int]](list)
    taken = {found[0] for found in places.values() if len(found) == 1}
    for at, cell in enumerate(cells):
        if cell and at not in taken:
            by_heading[keyword(cell[:100])].append(at)
    sides = sorted(SIDES, key=lambda side: places.get(side, [len(cells)]))
    twins: dict[str, list[int]] = {}
    for suffix, keywords in synonyms.twins().items():
        columns = [side + suffix for side in sides]
        pairs = [by_heading[word] for word in keywords if len(by_heading[word]) == len(SIDES)]
        if len(pairs) == 1 and not any(name in places or name in named for name in columns):
            twins |= {column: [at] for column, at in zip(columns, pairs[0], strict=True)}
    return twins
