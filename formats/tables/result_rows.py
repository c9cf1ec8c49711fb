"""What a row of results says, and whether a match says the same."""

from domain.errors import Invalid, quoted
from domain.league.fixtures import Outcome
from domain.messages import Message, _
from domain.parsing import digest
from domain.values import SIDES, Json, ends_changed
from formats.tables.results import ResultRow

Row = ResultRow[str]

_BILLING = ("home", "away", "league_round", "group", "playoff")


def is_level(row: Row) -> bool:
    score = (row.report or {}).get("score")
    return bool(score and score["home"] == score["away"] and not row.conceded)


def named_winner(row: Row) -> Json:
    """The field of a report, where the score does not say who won."""
    return {"winner": row.winner} if is_level(row) and row.winner in SIDES else {}


def check_winner(row: Row, *, playoff: bool) -> Message | None:
    """Refuse a winner that the result belies. Gives a note, if the sender should have one."""
    assert row.report
    if is_level(row) and playoff:
        if row.winner is None:
            return _("The play-off is level, and nobody goes on until it has a winner.")
        if row.winner not in SIDES:
            winner = quoted(row.winner[:40])
            raise Invalid(_("The winner, {winner}, is neither of the two teams.", winner=winner))
    elif named_winner(row):
        return _("It is level and no play-off, so it is a draw and has no winner.")
    score = row.report.get("score")
    if (
        score
        and row.winner in SIDES
        and not row.conceded
        and score[row.winner] < max(score.values())
    ):
        raise Invalid(
            _(
                "The winner has the lower score. Scores are the home side's first. If the "
                "other side gave up, name it under `conceded`."
            )
        )
    return None


def billing_of(row: Row) -> Json:
    """The fields that schedule its match."""
    return {name: getattr(row, name) for name in _BILLING}


def report_of(row: Row, *, playoff: bool) -> Json:
    """With an id that is made from it, so that it is known if it comes again."""
    assert row.report
    report = row.report | (named_winner(row) if playoff else {})
    if row.conceded and report["type"] == "result":
        report["conceded"] = row.conceded
    if row.completions and report["type"] == "result":
        report["completions"] = row.completions
    return {"id": f"import-{digest(report)[:16]}", **report}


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
    return row._replace(
        home=row.away,
        away=row.home,
        report=ends_changed(row.report),
        conceded=ends_changed(row.conceded),
        winner=ends_changed(row.winner) if row.winner in SIDES else row.winner,
        awarded=ends_changed(row.awarded),
        completions=ends_changed(row.completions),
    )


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
