"""A league's part of the audit trail."""

from collections.abc import Iterator

from domain.audit import AuditNote
from domain.league.league import League
from domain.league.league_events import (
    ByeGiven,
    CoinTossed,
    DrawCancelled,
    FixturesDrawn,
    LeagueAmended,
    PointsAdjusted,
    TeamWithdrew,
)
from domain.values import Json

_NOT_PARTICULARS = {"digest", "after_table", "spared", "wording", "of_match", "ruling"}


def audit(league: League) -> Iterator[AuditNote]:
    drawn = {record.report for record in league.log if isinstance(record.event, FixturesDrawn)}
    made: dict[str | None, Json] = {}
    for record in league.log:
        if isinstance(record.event, FixturesDrawn | ByeGiven):
            made.setdefault(record.report, _particulars(record.event))
        match event := record.event:
            case LeagueAmended():
                kind, sentence = "amendment", f"The league is amended: {event.reason}"
            case CoinTossed():
                kind, sentence = "coin_toss", f"A coin toss ranks {', '.join(event.order)}."
            case PointsAdjusted(ruling=None):
                kind = "adjustment"
                sentence = f"{event.team} get {event.points:+} points: {event.said()}"
            case TeamWithdrew():
                kind, sentence = "withdrawal", f"{event.team} ({event.matches}): {event.reason}"
            case ByeGiven() if record.report not in drawn:
                kind, sentence = "bye", f"{event.team} are given a bye."
            case DrawCancelled():
                kind, sentence = "cancellation", f"{event.draw} is taken back: {event.reason}"
            case _:
                continue
        fields = event.as_json(without=_NOT_PARTICULARS)
        if isinstance(event, DrawCancelled):
            fields |= made[event.draw]
        yield AuditNote(
            **fields, seq=record.seq, kind=kind, report=record.report, sentence=sentence
        )


def _particulars(event: FixturesDrawn | ByeGiven) -> Json:
    """What a cancellation took back."""
    if isinstance(event, ByeGiven):
        return {"cancelled": "bye", "team": event.team, "league_round": event.league_round}
    league_round = event.matches[0].league_round if event.draw == "swiss" else None
    return {"cancelled": event.draw, "league_round": league_round}
