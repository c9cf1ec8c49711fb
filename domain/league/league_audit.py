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
from domain.messages import _, words
from domain.stock_phrases import recognised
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
                kind = "amendment"
                sentence = _("The league is amended: {reason}", reason=event.reason)
            case CoinTossed():
                kind = "coin_toss"
                sentence = _("A coin toss ranks {teams}.", teams=", ".join(event.order))
            case PointsAdjusted(ruling=None):
                kind, points = "adjustment", f"{event.points:+}"
                sentence = _(
                    "{team} get {points} points: {reason}",
                    team=event.team,
                    points=points,
                    reason=event.said(),
                )
            case TeamWithdrew():
                kind = "withdrawal"
                sentence = _(
                    "{team} ({rule}): {reason}",
                    team=event.team,
                    rule=words(event.matches),
                    reason=recognised(event.reason),
                )
            case ByeGiven() if record.report not in drawn:
                kind, sentence = "bye", _("{team} are given a bye.", team=event.team)
            case DrawCancelled():
                kind = "cancellation"
                sentence = _("{draw} is taken back: {reason}", draw=event.draw, reason=event.reason)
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
