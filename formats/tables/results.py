"""A file of results and fixtures."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from domain.values import SIDES, Count, Id, Json, LeagueRound, Model, Name
from formats.tables.headings import SIDE_WORDS
from formats.tables.names import keyword
from formats.tables.reading import read_table
from formats.tables.records import NO_WORDS, Record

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

    def read(record: Record) -> ResultRow | None:
        if record.flag("annulled"):
            return None
        row = _row(record)
        if row.id and (first := lines.setdefault(row.id, row.line)) != row.line:
            raise record.fault("id", f"{row.id!r} is the id of row {first} too.")
        return row

    return list(filter(None, read_table(data, [*_Cells.model_fields, *_OTHERS], _REQUIRED, read)))


def _row(record: Record) -> ResultRow:
    counts = "home_score", "away_score", "home_casualties", "away_casualties"
    cells = record.validated(
        _Cells,
        {
            **{side: record.text(side) for side in SIDES},
            **{column: record.integer(column) for column in counts},
            "league_round": _league_round(record),
            "group": record.value("group"),
            "playoff": record.flag("playoff"),
            "id": record.value("id"),
        },
    )
    if cells.home == cells.away:
        raise record.fault("away", f"{cells.away!r} cannot play itself.")
    report, conceded = _report(record, cells), _side(record, cells, "conceded", _SIDES)
    if conceded and report is None:
        raise record.fault("conceded", "A conceded match has a score.")
    return ResultRow(
        line=record.line,
        home=cells.home,
        away=cells.away,
        league_round=cells.league_round,
        group=cells.group,
        playoff=cells.playoff,
        id=cells.id,
        report=report,
        conceded=conceded,
        day=_day(record),
    )


def _league_round(record: Record) -> int | None:
    number = _ROUND_WORD.sub("", record.cells.get("league_round", ""))
    return Record(record.line, {"league_round": number}).integer("league_round")


def _report(record: Record, cells: _Cells) -> Json | None:
    score = {"home": cells.home_score, "away": cells.away_score}
    casualties = {"home": cells.home_casualties, "away": cells.away_casualties}
    if team := _side(record, cells, "forfeit", _FORFEITS):
        if any(score.values()) or any(casualties.values()):
            raise record.fault("forfeit", "A forfeit is 0–0. Empty either it or the counts.")
        return {"type": "forfeit", "team": team}
    empty = [side for side in SIDES if score[side] is None]
    if not empty:
        report: Json = {"type": "result", "score": score}
        if cells.playoff and cells.home_score == cells.away_score:
            winner = _side(record, cells, "winner", _WINNERS)
            report |= {"winner": winner} if winner else {}
        return report | {"casualties": casualties} if any(casualties.values()) else report
    if len(empty) == len(SIDES) and not any(casualties.values()):
        return None
    raise record.fault(f"{empty[0]}_score", "The cell is empty, yet the match has other counts.")


def _side(
    record: Record, cells: _Cells, column: str, words: Mapping[str, str | None]
) -> str | None:
    """The side that the cell names, by a keyword or by its team's name."""
    if (written := record.value(column)) is None:
        return None
    teams = {cells.home.casefold(): "home", cells.away.casefold(): "away"}
    if written.casefold() in teams and keyword(written) not in words:
        return teams[written.casefold()]
    return record.choice(column, words)


def _day(record: Record) -> str | None:
    """The date's numbers in order of size, since 1/2/25 may be either of two days."""
    found = _DATE.search(record.cells.get("date", "")[:100])
    return "-".join(sorted(f"{int(part) % 100:02}" for part in found.groups())) if found else None
