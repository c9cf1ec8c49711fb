"""What a row of results says, and whether a match says the same."""

from domain.league.fixtures import Outcome
from domain.parsing import digest
from domain.values import SIDES, Json, opponent
from formats.tables import ResultRow

Row = ResultRow[str]

_OTHER: dict[str | None, str] = {side: opponent(side) for side in SIDES}


def is_level(row: Row) -> bool:
    score = (row.report or {}).get("score")
    return bool(score and score["home"] == score["away"] and not row.conceded)


def named_winner(row: Row) -> Json:
    """The field of a report, where the score does not say who won."""
    return {"winner": row.winner} if is_level(row) and row.winner in SIDES else {}


def row_digest(row: Row, day: str | None) -> str:
    """What the row says, wherever in a file it is. It is stored, so its recipe is fixed."""
    report = row.report and row.report | named_winner(row)
    billing = [row.home, row.away, row.league_round, row.group, row.playoff, row.id]
    return digest([0, *billing, report, row.conceded, day])[:16]


def own_day(row: Row) -> str | None:
    return next(iter(row.day.keys), None)


def other_digests(row: Row) -> list[str]:
    """Those it may have had: with its date read otherwise, or in stored format 1."""
    unread = row.unread_in_format_1
    blanks = {name: None for name in ("league_round", "group", "conceded") if name in unread}
    as_then = row._replace(**blanks, playoff=row.playoff and "playoff" not in unread)  # type: ignore[arg-type]
    if not as_then.playoff or "winner" in unread:
        as_then = as_then._replace(winner=None)
    if row.report and unread & {"casualties", "home_casualties", "away_casualties"}:
        report = {name: value for name, value in row.report.items() if name != "casualties"}
        as_then = as_then._replace(report=report)
    day_then = None if "date" in unread else row.day.in_format_1
    return [*(row_digest(row, day) for day in row.day.keys[1:]), row_digest(as_then, day_then)]


def turned(row: Row) -> Row:
    """The same match with its sides exchanged."""
    report = row.report and {
        field: _turned(value) if isinstance(value, dict) else _OTHER.get(value, value)
        for field, value in row.report.items()
    }
    return row._replace(
        home=row.away,
        away=row.home,
        report=report,
        conceded=_OTHER.get(row.conceded),
        winner=_OTHER.get(row.winner, row.winner),
        awarded=row.awarded and _turned(row.awarded),
        completions=row.completions and _turned(row.completions),
    )


def _turned(counts: Json) -> Json:
    return {_OTHER[side]: count for side, count in counts.items()}


def agrees(outcome: Outcome | None, row: Row) -> bool:
    """Whether the match has the row's result, as far as both give it."""
    if outcome is None or row.report is None or row.conceded not in (None, outcome.conceded):
        return False
    if row.report["type"] == "concede":
        return True
    if team := row.report.get("team"):
        return outcome.forfeited == (SIDES if team == "both" else (team,))
    scores = [(outcome.home_score, outcome.away_score), outcome.conceded and outcome.played_score]
    casualties = {"home": outcome.home_casualties, "away": outcome.away_casualties}
    return (
        not outcome.forfeited
        and (row.report["score"]["home"], row.report["score"]["away"]) in scores
        and row.report.get("casualties", casualties) == casualties
        and (outcome.winner is None or named_winner(row) in ({}, {"winner": outcome.winner}))
    )
