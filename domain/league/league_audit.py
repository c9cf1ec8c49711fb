"""A league's part of the audit trail."""

from collections.abc import Iterator

from domain.audit import AuditNote
from domain.league.league import League
from domain.league.league_events import (
    CoinTossed,
    DrawCancelled,
    LeagueAmended,
    PointsAdjusted,
    TeamWithdrew,
)

_NOT_PARTICULARS = {"digest", "after_table", "spared", "wording", "of_match", "ruling"}


def audit(league: League) -> Iterator[AuditNote]:
    for record in league.log:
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
            case DrawCancelled():
                kind, sentence = "cancellation", f"{event.draw} is taken back: {event.reason}"
            case _:
                continue
        fields = event.as_json(without=_NOT_PARTICULARS)
        yield AuditNote(
            **fields, seq=record.seq, kind=kind, report=record.report, sentence=sentence
        )
