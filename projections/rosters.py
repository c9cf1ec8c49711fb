"""A team's players as of now, read from its aggregate and from no table."""

from typing import Literal

from pydantic import ConfigDict, Field

from domain.league.roster import Roster
from domain.league.team_events import Career
from domain.structs import asdict
from domain.values import Model
from ledger.coaches import coaches_of_teams
from projections.leagues import ListedTeam
from projections.reader import Reader


class RosterLine(Model):
    """A player as of now, with the ruleset's roster fields.

    After those come `status` (`ready`, `banned`, `seriously_injured`, `dead` or `left`),
    `banned_for` (matches), `may_rejoin`, and `formerly`: his number and career before he rejoined.
    """

    model_config = ConfigDict(extra="allow")

    number: int
    name: str
    career: int = Field(description="Which wearer of the number he is.")
    health: Literal["healthy", "seriously_injured", "dead"]
    form: str = "living"
    available: bool = Field(description="For the team's next match.")
    injuries: tuple[str, ...] = Field(description="The lasting ones.")
    left: bool


class TeamView(ListedTeam):
    players: list[RosterLine]
    former_players: list[RosterLine]


def roster_line(roster: Roster, career: Career) -> RosterLine:
    member, missing = roster.members[career], career in roster.missing
    fields = dict(member.player)
    fields["position"] = fields.pop("position", None)  # An export's released columns come first.
    banned_for = roster.banned[career]
    out = {"dead": member.dead, "left": member.left, "banned": banned_for}
    status = next((why for why, holds in out.items() if holds), None)
    fields |= {
        "status": status or ("seriously_injured" if missing else "ready"),
        "banned_for": banned_for,
        "may_rejoin": roster.may_rejoin(career),
        "formerly": member.formerly,
    }
    return RosterLine(
        **fields,
        career=career[1],
        health="dead" if member.dead else "seriously_injured" if missing else "healthy",
        available=not (status or missing),
        injuries=member.injuries,
        left=member.left,
    )


class Rosters(Reader):
    def of(self, league: str, team_id: str) -> TeamView:
        team = self._team(league, team_id)
        roster = team.roster()
        lines = [roster_line(roster, career) for career in sorted(roster.members)]
        return TeamView(
            id=team_id,
            name=team.name,
            **asdict(team.profile),
            coach=coaches_of_teams(self._store, league, [team_id]).get(team_id),
            players=[line for line in lines if not line.left],
            former_players=[line for line in lines if line.left],
        )
