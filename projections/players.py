"""Players through a season: rosters, careers, leaderboards and the graveyard."""

from collections.abc import Mapping
from typing import Literal

from pydantic import ConfigDict, Field

from domain.errors import NotFound
from domain.league.roster import Roster
from domain.league.team import Team
from domain.league.team_events import Career
from domain.play.ruleset import Stat
from domain.values import Model
from ledger.streams import match_stream, team_stream
from projections.lists import Page, Reader
from projections.models import Grave, PlayerRow
from projections.schema import STATS

Ranking = Stat | Literal["cards"]

_SUMS = ", ".join(
    [*(f"SUM({stat}) AS {stat}" for stat in STATS), "SUM(yellow_cards + red_cards) AS cards"]
)
_NAME = "COALESCE(MAX(CASE WHEN match_id IS NULL THEN name END), MAX(name))"
# A late substitute has no career, so only his name tells him from another in the same shirt.
_CAREER = "team, number, career, CASE WHEN career = 0 THEN name END"
_FIELDS = ("team", "number", "career", "name", *STATS, "cards", "match", "side")


class RosterLine(Model):
    """A player as of now, with the ruleset's roster fields."""

    model_config = ConfigDict(extra="allow")

    number: int
    name: str
    career: int = Field(description="Which wearer of the number he is.")
    health: Literal["healthy", "seriously_injured", "dead"]
    form: str = "living"
    available: bool = Field(description="For the team's next match.")
    injuries: tuple[str, ...] = Field(description="The lasting ones.")
    left: bool


class TeamView(Model):
    id: str
    name: str
    players: list[RosterLine]
    former_players: list[RosterLine]


class CareerView(Model):
    player: RosterLine
    total: PlayerRow
    matches: list[PlayerRow]


class Players(Reader):
    def team(self, league: str, team_id: str) -> TeamView:
        team = self._team(league, team_id)
        roster = team.roster()
        lines = [_roster_line(roster, career) for career in sorted(roster.members)]
        return TeamView(
            id=team_id,
            name=team.name,
            players=[line for line in lines if not line.left],
            former_players=[line for line in lines if line.left],
        )

    def rows(
        self,
        league: str,
        after: int,
        limit: int,
        match: str | None = None,
        team: str | None = None,
        sort: Ranking | None = None,
    ) -> Page[PlayerRow]:
        """Careers, or one match's lines. With `sort`, a leaderboard."""
        self._ready(league, match)
        named = {"stream": match_stream(league, match)} if match else {"league": league}
        rows = self._select(
            named | ({"team": team} if team else {}),
            by_match=match is not None,
            order=f"{f'{sort} DESC, ' if sort else ''}team, number, career, 4 "
            f"LIMIT {limit:d} OFFSET {after:d}",
        )
        return Page(rows, after + len(rows))

    def career(self, league: str, team: str, number: int, nth: int | None = None) -> CareerView:
        """By default, of the number's latest wearer."""
        roster = self._team(league, team).roster()
        careers = [key for key in roster.members if key[0] == number and nth in (None, key[1])]
        if not careers:
            raise NotFound(f"The team {team!r} has had no such number {number}.")
        self._ready(league)
        key = {"league": league, "team": team, "number": number, "career": max(careers)[1]}
        lines = self._select(key, by_match=True, order="MIN(position)")
        return CareerView(
            player=_roster_line(roster, max(careers)),
            total=self._select(key, by_match=False, order="1")[0],
            matches=[line for line in lines if line.match],
        )

    def graveyard(self, league: str, after: int, limit: int) -> Page[Grave]:
        self._ready(league)
        rows = self._store.query(
            "SELECT json FROM projected_deaths WHERE league = ? "
            "ORDER BY position, nth LIMIT ? OFFSET ?",
            [league, limit, after],
        )
        graves = [Grave.model_validate_json(json) for (json,) in rows]
        rosters = {team: self._team(league, team).roster() for team in {g.team for g in graves}}
        return Page([_later(grave, rosters[grave.team]) for grave in graves], after + len(graves))

    def _team(self, league: str, team: str) -> Team:
        state: Team = self._ledger.read(team_stream(league, team)).state
        return state

    def _select(self, key: Mapping[str, object], *, by_match: bool, order: str) -> list[PlayerRow]:
        match = ", match_id, side" if by_match else ""
        rows = self._store.query(
            f"SELECT team, number, career, {_NAME}, {_SUMS}{match} FROM projected_lines "
            f"WHERE {' AND '.join(f'{column} = ?' for column in key)} "
            f"GROUP BY {_CAREER}{match} ORDER BY {order}",
            list(key.values()),
        )
        return [PlayerRow(**dict(zip(_FIELDS, row, strict=False))) for row in rows]


def _roster_line(roster: Roster, career: Career) -> RosterLine:
    member, missing = roster.members[career], career in roster.missing
    return RosterLine(
        **member.player,
        career=career[1],
        health="dead" if member.dead else "seriously_injured" if missing else "healthy",
        available=not (member.dead or missing or member.left),
        injuries=member.injuries,
        left=member.left,
    )


def _later(grave: Grave, roster: Roster) -> Grave:
    """Add a raise that came after the match, which only the team knows of."""
    member = roster.members.get((grave.number, grave.career))
    form = dict(member.raises).get(grave.match) if member else None
    if grave.afterwards or form is None:
        return grave
    afterwards = "revived" if form == "living" else f"raised_as_{form}"
    return grave.model_copy(update={"afterwards": afterwards, "when": "later"})
