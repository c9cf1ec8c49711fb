"""A file of results and fixtures."""

import re
from collections.abc import Collection
from typing import Generic, NamedTuple, TypeVar, get_args

from domain.errors import quoted
from domain.league.scoring import WithdrawalRule
from domain.messages import _
from domain.values import SIDES, Id, Json, LeagueRound, Model, Name, TableNumber
from formats.tables.cells import EMPTY, FileRow
from formats.tables.dates import Day, read_days
from formats.tables.entrants import DETAILS, Entrant, read_entrant
from formats.tables.faults import Note
from formats.tables.headings import Layout
from formats.tables.hints import NO_HINTS, DateOrder, Hints
from formats.tables.names import keyword, spelling
from formats.tables.outcomes import read_outcome
from formats.tables.reading import Table, read_table
from formats.tables.scores import Counts

Team = TypeVar("Team", Entrant, str)

BYE = "BYE"
LATER = "later"
"""In place of a withdrawal's rule: the team withdrew when this match's stage was over."""

_BYES = ("bye", "vapaa", "exempt")
_WITHDRAWALS = {word: word for word in (*get_args(WithdrawalRule), LATER)}
_ROUND_WORD = r"(?:round|rnd|rd|r|week|match ?day|md|kierros|viikko|ronde|journée)"
_ROUND = re.compile(
    rf"{_ROUND_WORD}\.? ?#?(\d+):?|(\d+)(?:st|nd|rd|th|\.)? {_ROUND_WORD}|(\d+)(?:st|nd|rd|th)",
    re.I,
)
_PLAYOFF_STAGE = re.compile(
    r"((grand|semi|quarter|demi|puoli)?(finale?|finaali|valiera)s?|semis?|[qs]f|playoffs?"
    r"|roundof|(3rd|third)place|bronze(final)?)\d*"
)
_TABLE = re.compile(r"\D*(\d{1,5})(\.0)?")


class ByeRow(NamedTuple):
    line: int
    team: Entrant
    league_round: int | None = None
    points: int | None = None
    withdrawal: str | None = None


class ResultRow(NamedTuple, Generic[Team]):
    """A match, with its teams as they were written, or by their ids once they are found."""

    line: int
    home: Team
    away: Team
    league_round: int | None = None
    group: str | None = None
    playoff: bool = False
    id: str | None = None
    report: Json | None = None
    """A `result`, `concede` or `forfeit` without its id; None for a match not yet played."""
    conceded: str | None = None
    winner: str | None = None
    """A side, or else what the cell says, which may be any name that finds a team."""
    awarded: Json | None = None
    """The score, if a panel gave it."""
    completions: Json | None = None
    withdrawals: tuple[str | None, ...] = (None, None)
    """For the home team and the away team: the rule under which it withdrew, or `LATER`."""
    day: Day = Day()
    table: int | None = None
    unread_in_format_1: frozenset[str] = frozenset()


Written = ResultRow[Entrant] | ByeRow


class Known(NamedTuple):
    """What reading a file takes from its league."""

    team_names: Collection[str] = ()
    """Ids too, by `spelling`. A team that is called Bye is no bye."""
    walkover_score: int = 0


_NO_LEAGUE = Known()


class Billing(Model):
    league_round: LeagueRound | None = None
    group: Name | None = None
    playoff: bool = False
    id: Id | None = None
    table: TableNumber | None = None


def _lacking(found: Collection[str]) -> list[str]:
    teams = [side for side in SIDES if side not in found and f"{side}_coach" not in found]
    scores = [f"{side}_score" for side in SIDES if f"{side}_score" not in found]
    return teams + ([] if "score" in found else scores)


def _unneeded(found: Collection[str]) -> list[str]:
    return [
        column
        for kind in ("score", "casualties")
        for sides in [[f"{side}_{kind}" for side in SIDES]]
        for column in ([kind] if set(sides) <= set(found) else sides if kind in found else [])
    ]


_LAYOUT = Layout(
    [
        *SIDES,
        *Counts.model_fields,
        *("score", "casualties", "date", "forfeit", "conceded", "winner", "awarded", "annulled"),
        *(*Billing.model_fields, "bye", "bye_points"),
        *(f"{side}_{detail}" for side in SIDES for detail in ("name", "withdrawal", *DETAILS)),
    ],
    _lacking,
    _unneeded,
)


def read_results(
    data: bytes, hints: Hints = NO_HINTS, known: Known = _NO_LEAGUE
) -> tuple[list[Written], Table]:
    """Every match of a CSV or xlsx file that is not annulled, in the file's order."""
    return read_table(data, _LAYOUT, hints, lambda table: _rows(table, hints.dates, known))


def _rows(table: Table, dates: DateOrder | None, known: Known) -> list[Written]:
    days, doubts = read_days({row.line: row.cells.get("date", "") for row in table.rows}, dates)
    table.notes.extend(doubts)
    lines: dict[str, int] = {}
    # A title is a round's caption only if the file goes on to caption another.
    captioned = any(_stage(row.alone) for row in table.rows)
    caption = _stage(" ".join(table.header.above)) if captioned else None

    def read(row: FileRow) -> Written | None:
        nonlocal caption
        if stage := _stage(row.alone):
            caption = stage
        elif _is_no_match(row):
            table.notes.append(Note(row.line, _("The row is no match, and is left out.")))
        elif not row.flag("annulled"):
            result = _match(row, read_billing(row, caption), known)
            if isinstance(result, ByeRow):
                return result
            if result.id and (first := lines.setdefault(result.id, row.line)) != row.line:
                raise row.fault(
                    "id", _("{id} is the id of row {row} too.", id=quoted(result.id), row=first)
                )
            return result._replace(day=days.get(row.line, Day()))
        return None

    rows = table.each(read)
    table.notes.extend(_rounds_left_blank(rows))
    return rows


def _rounds_left_blank(rows: list[Written]) -> list[Note]:
    """Merged cells come out so in CSV, but so do matches that are in no round."""
    matches = [row for row in rows if isinstance(row, ResultRow) and not (row.playoff or row.id)]
    rounds = [row.league_round for row in matches if row.league_round is not None]
    blank = [row.line for row in matches if row.league_round is None]
    if rounds and blank and len(set(rounds)) == len(rounds):
        cause = _(
            "Its round is empty, so it is in none. If the round above is meant, fill it down."
        )
        return [Note(blank[0], cause)]
    return []


def _stage(text: str | None) -> Json | None:
    """What words such as "Round 3" or "Semi-final" say of a match."""
    text = " ".join((text or "")[:100].split())
    if found := _ROUND.fullmatch(text):
        return {"league_round": int(found[found.lastindex or 0])}
    return {"playoff": True} if _PLAYOFF_STAGE.fullmatch(keyword(text)) else None


def _is_no_match(row: FileRow) -> bool:
    """A sum under the table, or a remark with no team in it."""
    named = [not row.is_empty(side, f"{side}_coach") for side in SIDES]
    if all(named):
        return False
    return row.is_sum() or (not any(named) and row.is_empty("score", *Counts.model_fields))


def read_billing(row: FileRow, caption: Json | None = None) -> Billing:
    fields = {
        "group": row.value("group"),
        "playoff": row.flag("playoff"),
        "id": row.value("id"),
        # Tables may have names too, which a match has no place for.
        "table": int(at[1]) if (at := _TABLE.fullmatch(_raw(row, "table"))) else None,
    }
    stage = caption if row.is_empty("league_round") else _stage(row.value("league_round"))
    return row.validated(Billing, fields | (stage or {"league_round": row.integer("league_round")}))


def _raw(row: FileRow, column: str) -> str:
    return row.cells.get(column, "")[:100].strip()


def _match(row: FileRow, billing: Billing, known: Known) -> Written:
    home, away = (read_entrant(row, side, f"{side}_name", f"{side}_") for side in SIDES)
    withdrawals = tuple(row.choice(f"{side}_withdrawal", _WITHDRAWALS) for side in SIDES)
    if _is_bye(row, home, known) and str(away) and not _is_bye(row, away, known):
        home, away, withdrawals = away, home, withdrawals[::-1]
    if not str(home):
        raise row.fault("home", EMPTY)
    marked_bye = row.flag("bye") or keyword(_raw(row, "score")) in _BYES
    if marked_bye or _is_bye(row, away, known):
        if not _is_bye(row, away, _NO_LEAGUE) and str(away):
            raise row.fault(
                "away",
                _("A bye has no opponent, yet the row names {team}.", team=quoted(str(away))),
            )
        if not marked_bye and _is_bye(row, home, known):
            raise row.fault("home", _("Both sides are a bye."))
        points = row.integer("bye_points")
        return ByeRow(row.line, home, billing.league_round, points, withdrawals[0])
    if not str(away):
        raise row.fault("away", _("The cell is empty. For a bye, write {bye}.", bye=BYE))
    if home == away:
        raise row.fault("away", _("{team} cannot play itself.", team=quoted(str(away))))
    names = {
        spelling(name): side
        for side, team in zip(SIDES, (home, away), strict=True)
        for name in (team.coach and team.coach.name, team.name, team.team)
        if name
    }
    return ResultRow(
        row.line,
        home,
        away,
        **dict(billing),
        **read_outcome(row, names, known.walkover_score),
        withdrawals=withdrawals,
        unread_in_format_1=row.unread_in_format_1,
    )


def _is_bye(row: FileRow, side: Entrant, known: Known) -> bool:
    name = str(side)
    return (
        keyword(name) in _BYES
        and spelling(name) not in known.team_names
        and (row.flag("bye") is not False)
    )
