"""What the sanctions of a match's rulings come to outside it: a team's bans, a league's points."""

from collections.abc import Iterator

from domain.events import Event, filed_by
from domain.league.knock_on import points_in_force
from domain.league.league import League
from domain.league.league_events import PointsAdjusted
from domain.league.team_events import BansLifted, PlayerBanned
from domain.match import sanctions
from domain.match.aggregate import Match
from domain.structs import replace
from domain.values import Actor


def bans(before: Match, after: Match, match: str, team: str, actor: Actor) -> Iterator[Event]:
    imposed, lapsed = sanctions.changed(before, after)
    for name, ruling in lapsed.items():
        if any(each.team == team and each.matches for each in ruling.sanctions):
            yield BansLifted(rule="panel.reversal", of_match=match, ruling=name)
    for name, ruling in imposed.items():
        for ban in ruling.sanctions:
            if ban.team == team and ban.number is not None and ban.career and ban.matches:
                yield PlayerBanned(
                    **filed_by(actor, None),
                    rule="panel.sanction",
                    of_match=match,
                    ruling=name,
                    career=(ban.number, ban.career),
                    matches=ban.matches,
                    reason=ruling.reason,
                )


def points(
    league: League, match_id: str, before: Match, after: Match, actor: Actor
) -> Iterator[PointsAdjusted]:
    imposed, lapsed = sanctions.changed(before, after)
    filed = filed_by(actor, None)
    for given in points_in_force(league.log).values() if lapsed else ():
        if given.of_match == match_id and given.ruling in lapsed:
            yield replace(given, **filed, rule="panel.reversal", points=-given.points)
    for name, ruling in imposed.items():
        for sanction in ruling.sanctions:
            if sanction.points:
                yield PointsAdjusted(
                    **filed,
                    rule="panel.sanction",
                    team=sanction.team,
                    points=sanction.points,
                    reason=ruling.reason,
                    league_round=after.scheduled.league_round,
                    of_match=match_id,
                    ruling=name,
                )
