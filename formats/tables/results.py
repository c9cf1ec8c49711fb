"""A file of results and fixtures."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from domain.values import SIDES, Count, Id, Json, LeagueRound, Model, Name
from formats.tables.cells import NO_WORDS, FileRow
from formats.tables.headings import SIDE_WORDS
from formats.tables.names import keyword
from formats.tables.reading import read_table

_REQUIRED = ("home", "away", "home_score", "away_score")
_OTHERS = ("forfeit", "conceded", "winner", "annulled", "date")
_SIDES: dict[str, str | None] = {
    **{word: side for side, words in SIDE_WORDS.items() for word in words},
    **dict.fromkeys(NO_WORDS),
}
_FORFEITS = _SIDES | dict.fromkeys(("both", "molemmat"), "both")
_WINNERS = _SIDES | dict.fromkeys(("draw", "tie", "tasapeli"))
_ROUND_WORD = re.compile(r"^\s*(round|rd|r|week|matchday|kierros|viikko)\.?\s*(?=\d)", re.I)
_DATE = re.compile(r"(\d{1,4})[-./] ?(\d{1,2})[-./] ?(\d{1,4})")


class ResultRow(NamedTuple):
    """A match, with its teams' names or ids as they were written."""

    line: int
    home: str
    away: str
    league_round: int | None = None
    group: str | None = None
    playoff: bool = False
    id: str | None = None
    report: Json | None = None
    """A `result` or `forfeit` report without its id; None for a match not yet played."""
    conceded: str | None = None
    day: str | None = None
    """Equal for one date however it is written, and no date to be read."""


class _Cells(Model):
    home: Name
    away: Name
    home_score: Count | None = None
    away_score: Count | None = None
    home_casualties: Count = 0
    away_casualties: Count = 0
    league_round: LeagueRound | None = None
    group: Name | None = None
    playoff: bool = False
    id: Id | None = None


def read_results(data: bytes) -> list[ResultRow]:
    """Every match of a CSV or xlsx file that is not annulled, in the file's order."""
    lines: dict[str, int] = {}

    def read(row: FileRow) -> ResultRow | None:
        if row.flag("annulled"):
            return None
        result = _result(row)
        if result.id and (first := lines.setdefault(result.id, result.line)) != result.line:
            raise row.fault("id", f"{result.id!r} is the id of row {first} too.")
        return result

    return list(filter(None, read_table(data, [*_Cells.model_fields, *_OTHERS], _REQUIRED, read)))


def _result(row: FileRow) -> ResultRow:
    counts = "home_score", "away_score", "home_casualties", "away_casualties"
    cells = row.validated(
        _Cells,
        {
            **{side: row.text(side) for side in SIDES},
            **{column: row.integer(column) for column in counts},
            "league_round": _league_round(row),
            "group": row.value("group"),
            "playoff": row.flag("playoff"),
            "id": row.value("id"),
        },
    )
    if cells.home == cells.away:
        raise row.fault("away", f"{cells.away!r} cannot play itself.")
    report, conceded = _report(row, cells), _side(row, cells, "conceded", _SIDES)
    if conceded and report is None:
        raise row.fault("conceded", "A conceded match has a score.")
    return ResultRow(
        line=row.line,
        home=cells.home,
        away=cells.away,
        league_round=cells.league_round,
        group=cells.group,
        playoff=cells.playoff,
        id=cells.id,
        report=report,
        conceded=conceded,
        day=_day(row),
    )


def _league_round(row: FileRow) -> int | None:
    number = _ROUND_WORD.sub("", row.cells.get("league_round", ""))
    return FileRow(row.line, {"league_round": number}).integer("league_round")


def _report(row: FileRow, cells: _Cells) -> Json | None:
    score = {"home": cells.home_score, "away": cells.away_score}
    casualties = {"home": cells.home_casualties, "away": cells.away_casualties}
    if team := _side(row, cells, "forfeit", _FORFEITS):
        if any(score.values()) or any(casualties.values()):
            raise row.fault("forfeit", "A forfeit is 0–0. Empty either it or the counts.")
        return {"type": "forfeit", "team": team}
    empty = [side for side in SIDES if score[side] is None]
    if not empty:
        report: Json = {"type": "result", "score": score}
        if cells.playoff and cells.home_score == cells.away_score:
            winner = _side(row, cells, "winner", _WINNERS)
            report |= {"winner": winner} if winner else {}
        return report | {"casualties": casualties} if any(casualties.values()) else report
    if len(empty) == len(SIDES) and not any(casualties.values()):
        return None
    raise row.fault(f"{empty[0]}_score", "The cell is empty, yet the match has other counts.")


def _side(row: FileRow, cells: _Cells, column: str, words: Mapping[str, str | None]) -> str | None:
    """The side that the cell names, by a keyword or by its team's name."""
    if (written := row.value(column)) is None:
        return None
    teams = {cells.home.casefold(): "home", cells.away.casefold(): "away"}
    if written.casefold() in teams and keyword(written) not in words:
        return teams[written.casefold()]
    return row.choice(column, words)


def _day(row: FileRow) -> str | None:
    """The date's numbers in order of size, since 1/2/25 may be either of two days."""
    found = _DATE.search(row.cells.get("date", "")[:100])
    return "-".join(sorted(f"{int(part) % 100:02}" for part in found.groups())) if found else None
