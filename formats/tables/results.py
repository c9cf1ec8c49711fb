"""A file of results and fixtures."""

from typing import NamedTuple

from domain.values import SIDES, Count, Id, Json, LeagueRound, Model, Name
from formats.tables.headings import SIDE_WORDS
from formats.tables.names import keyword
from formats.tables.reading import read_table
from formats.tables.records import NO_WORDS, Record

_REQUIRED = ("home", "away", "home_score", "away_score")
_FORFEITS: dict[str, str | None] = {
    **{word: side for side, words in SIDE_WORDS.items() for word in words},
    **dict.fromkeys(("both", "molemmat"), "both"),
    **dict.fromkeys(NO_WORDS),
}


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
    """Every match of a CSV or xlsx file, in the file's order."""
    lines: dict[str, int] = {}

    def read(record: Record) -> ResultRow:
        row = _row(record)
        if row.id and (first := lines.setdefault(row.id, row.line)) != row.line:
            raise record.fault("id", f"{row.id!r} is the id of row {first} too.")
        return row

    return read_table(data, [*_Cells.model_fields, "forfeit"], _REQUIRED, read)


def _row(record: Record) -> ResultRow:
    counts = "home_score", "away_score", "home_casualties", "away_casualties", "league_round"
    cells = record.validated(
        _Cells,
        {
            **{side: record.text(side) for side in SIDES},
            **{column: record.integer(column) for column in counts},
            "group": record.value("group"),
            "playoff": record.flag("playoff"),
            "id": record.value("id"),
        },
    )
    if cells.home == cells.away:
        raise record.fault("away", f"{cells.away!r} cannot play itself.")
    return ResultRow(
        line=record.line,
        home=cells.home,
        away=cells.away,
        league_round=cells.league_round,
        group=cells.group,
        playoff=cells.playoff,
        id=cells.id,
        report=_report(record, cells),
    )


def _report(record: Record, cells: _Cells) -> Json | None:
    score = {"home": cells.home_score, "away": cells.away_score}
    casualties = {"home": cells.home_casualties, "away": cells.away_casualties}
    if team := _forfeiter(record, cells):
        if any(score.values()) or any(casualties.values()):
            raise record.fault("forfeit", "A forfeit is 0–0. Empty either it or the counts.")
        return {"type": "forfeit", "team": team}
    empty = [side for side in SIDES if score[side] is None]
    if not empty:
        report: Json = {"type": "result", "score": score}
        return report | {"casualties": casualties} if any(casualties.values()) else report
    if len(empty) == len(SIDES) and not any(casualties.values()):
        return None
    raise record.fault(f"{empty[0]}_score", "The cell is empty, yet the match has other counts.")


def _forfeiter(record: Record, cells: _Cells) -> str | None:
    """The side that the cell names, by a keyword or by its team's name."""
    if (written := record.value("forfeit")) is None:
        return None
    teams = {cells.home: "home", cells.away: "away"}
    if written in teams and keyword(written) not in _FORFEITS:
        return teams[written]
    return record.choice("forfeit", _FORFEITS)
