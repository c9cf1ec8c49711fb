"""How a team has fared against each opponent."""

from domain.league.fixtures import Fixture
from domain.league.scoring import TableRules
from domain.league.standings import standings
from domain.structs import replace
from domain.values import Model
from ledger.streams import team_stream
from projections.fixtures import SeasonReader


class HeadToHead(Model):
    """The finished meetings of two teams, play-offs included, as `team` saw them."""

    team: str
    opponent: str
    played: int
    won: int
    drawn: int
    lost: int
    score_for: int
    score_against: int
    casualties_for: int
    casualties_against: int
    matches: list[str]


class Meetings(SeasonReader):
    def of(self, league: str, team: str) -> list[HeadToHead]:
        self._ledger.check_exists(team_stream(league, team))
        meetings: dict[str, list[Fixture]] = {}
        for fixture in self._fixtures.of_team(league, team):
            if fixture.outcome:
                other = fixture.away if fixture.home == team else fixture.home
                meetings.setdefault(other, []).append(replace(fixture, playoff=False))
        return [_record(team, other, met) for other, met in sorted(meetings.items())]


def _record(team: str, other: str, meetings: list[Fixture]) -> HeadToHead:
    rows = standings([team, other], meetings, TableRules())
    row = next(row for row in rows if row.team == team)
    figures = row.model_dump(include=set(HeadToHead.model_fields))
    return HeadToHead(**figures, opponent=other, matches=[fixture.id for fixture in meetings])
