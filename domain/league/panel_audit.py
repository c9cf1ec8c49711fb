"""What rulings leave in the league's stream, for the audit trail: points, and upset ties."""

from collections.abc import Iterator

from domain.audit import AuditNote
from domain.league.knock_on import open_contradictions, points_in_force, told
from domain.league.league import League
from domain.league.league_events import PointsAdjusted, TieContradicted
from domain.messages import _
from domain.values import Json


def audit(league: League) -> Iterator[AuditNote]:
    holding = {*open_contradictions(league.log).values(), *points_in_force(league.log)}
    for record in league.log:
        own: Json
        match event := record.event:
            case PointsAdjusted(rule="panel.sanction"):
                points = f"{event.points:+}"
                sentence = _(
                    "Points for {team}: {points}. {reason}",
                    team=event.team,
                    points=points,
                    reason=event.reason,
                )
                own = {"kind": "sanction", "sentence": sentence}
            case TieContradicted():
                detail = told(event).detail
                own = {"kind": "contradiction", "sentence": detail, "reason": detail}
            case _:
                continue
        yield AuditNote(
            **event.as_json(without={"digest", "wording", "of_match"}) | own,
            seq=record.seq,
            match=event.of_match,
            report=record.report,
            superseded=record.seq not in holding,
        )
