"""Players' figures: in a match, over a career, and as leaderboards."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import Literal, get_args

from pydantic import Field

from domain.errors import NotFound, quoted
from domain.league.team import Team
from domain.match.aggregate import Match
from domain.messages import _
from domain.play.ruleset import Stat
from domain.values import Json, Model, Side, number_of, side_of
from ledger.store.database import Row, marks
from ledger.streams import match_stream
from projections.careers import Careers
from projections.entrants import Entrants
from projections.follower import Follower
from projections.mirrors import Mirrors
from projections.moves import Depth
from projections.projection import Projection, Source
from projections.reader import Page, Reader
from projections.rosters import RosterLine, roster_line

STATS: tuple[Stat, ...] = get_args(Stat)
Ranking = Stat | Literal["cards"]

_SUMS = ", ".join(f"SUM({stat}) AS {stat}" for stat in STATS)
# A late substitute has no career, so only his name tells him from another in the same shirt.
_CAREER = "team, number, career, CASE WHEN career = 0 THEN name END"
_TODAY = ", ".join(
    f"COALESCE(MAX(latest_{column}), MAX({column})) AS {column}"
    for column in ("number", "career", "name")
)
_LATEST = {"latest_number": "INTEGER", "latest_career": "INTEGER", "latest_name": "TEXT"}
_FIELDS = ("team", "number", "career", "name", *STATS, "cards", "match", "side")
_TEAMS_MOVED = " UNION ".join(
    f"SELECT {team} FROM projected_{table} WHERE league = ? AND revision > ?"
    for table, team in (("teams", "id"), ("matches", "home"), ("matches", "away"))
)
_LEAGUES_CACHED_MAX, _TEAMS_PER_QUERY = 8, 500


class Stats(Model):
    appearances: int
    scores: int
    casualties: int
    kills: int
    completions: int
    interceptions: int
    yellow_cards: int
    red_cards: int
    cards: int
    mvps: int
    star_player_points: int
    deaths: int
    rock: int = Field(description="How often he has shown this hand.")
    paper: int
    scissors: int


class Identity(Model):
    team: str
    number: int
    career: int = Field(description="Which wearer of the number he is; 0 for a late substitute.")
    name: str


class PlayerRow(Stats, Identity):
    match: str | None = Field(None, description="Set when the row is for one match.")
    side: Side | None = None


class CareerView(Model):
    player: RosterLine
    total: PlayerRow
    matches: list[PlayerRow]


def identity(source: Source, player: str) -> Identity:
    return identity_in(source.state, player, source.match_state.players[player].name)


def identity_in(match: Match, player: str, name: str) -> Identity:
    """Who a player of the match is in his team."""
    side, number = side_of(player), number_of(player)
    lines = match.fixed.sheets[side].lines if match.fixed else ()
    return Identity(
        team=match.scheduled.team(side),
        number=number,
        career=next((line.career for line in lines if line.number == number), 0),
        name=name,
    )


def _rows(source: Source) -> Iterator[Json]:
    if isinstance(team := source.state, Team):
        # A line of no match for every career lists those who have not played, and says who each
        # is today: he may have been renamed, or have rejoined under another number.
        roster = team.roster()
        latest = {worn: last for last in roster.members for worn in roster.careers_up_to(last)}
        for (number, career), last in latest.items():
            name = roster.members[last].player["name"]
            who = Identity(team=source.id, number=number, career=career, name=name)
            today = {"latest_number": last[0], "latest_career": last[1], "latest_name": name}
            yield _line(who, Counter(), match_id=None, side=None, **today)
    elif summary := source.match_summary:
        for player, counts in summary.counts.items():
            who, side = identity(source, player), side_of(player)
            yield _line(who, counts, match_id=source.id, side=side, **dict.fromkeys(_LATEST))


def _line(who: Identity, counts: Counter[Stat], **where: object) -> Json:
    return {**dict(who), **where, **{stat: counts[stat] for stat in STATS}}


LINES = Projection(
    "projected_lines",
    _rows,
    (
        "match_id TEXT",
        "side TEXT",
        "team TEXT",
        "name TEXT",
        *(f"{count} INTEGER" for count in ("number", "career", *STATS)),
        *map(" ".join, _LATEST.items()),
    ),
    ("league, team, number, career",),
    listed=False,
)


class Players(Reader):
    def __init__(self, follower: Follower, entrants: Entrants) -> None:
        super().__init__(follower)
        self._entrants = entrants
        self._mirrors = Mirrors(Careers, self._mended, _LEAGUES_CACHED_MAX)

    def page(
        self,
        league: str,
        after: int,
        limit: int,
        match: str | None = None,
        team: str | None = None,
        sort: Ranking | None = None,
        depth: Depth = Depth.PLAYS,
    ) -> Page[PlayerRow]:
        """Careers, or one match's lines. With `sort`, a leaderboard."""
        progress = self._ready(league, match, depth, team)
        if match or team:
            named = {"stream": [match_stream(league, match)]} if match else {"league": [league]}
            rows = self._select(
                named | ({"team": [team]} if team else {}),
                by_match=match is not None,
                order=f"{f'{sort} DESC, ' if sort else ''}team, number, career, 4 "
                f"LIMIT {limit:d} OFFSET {after:d}",
            )
        else:
            with self._mirrors.of(league, progress) as careers:
                rows = careers.by(sort and _FIELDS.index(sort))[after : after + limit]
        return Page(list(map(_player_row, rows)), after + len(rows))

    def career(self, league: str, team: str, number: int, nth: int | None = None) -> CareerView:
        """By default, of the number's latest wearer. It includes a number that he lost."""
        roster = self._team(league, team).roster()
        careers = [key for key in roster.members if key[0] == number and nth in (None, key[1])]
        if not careers:
            raise NotFound(
                _(
                    "The team {team} has had no such number {number}.",
                    team=quoted(team),
                    number=number,
                )
            )
        self._ready(league, team=team)
        player, lines = roster_line(roster, max(careers)), list[PlayerRow]()
        for worn, career in roster.careers_up_to(max(careers)):
            key: Json = {"league": [league], "team": [team], "number": [worn], "career": [career]}
            lines += map(_player_row, self._select(key, by_match=True, order="MIN(position)"))
        sums = {stat: sum(getattr(line, stat) for line in lines) for stat in Stats.model_fields}
        return CareerView(
            player=player,
            total=PlayerRow(
                team=team, number=number, career=player.career, name=player.name, **sums
            ),
            matches=[line for line in lines if line.match],
        )

    def _mended(self, league: str, careers: Careers, revision: int) -> Careers:
        """Only the teams that changed or played since the last read are added up again."""
        careers.keep(self._entrants.of(league).names.keys())
        rows = self._store.query(_TEAMS_MOVED, [league, revision] * 3)
        moved = [team for (team,) in rows]
        for start in range(0, len(moved), _TEAMS_PER_QUERY):
            key = {"league": [league], "team": moved[start : start + _TEAMS_PER_QUERY]}
            careers.replace(key["team"], self._select(key, by_match=False, order="team"))
        return careers

    def _select(
        self, key: Mapping[str, Sequence[object]], *, by_match: bool, order: str
    ) -> Sequence[Row]:
        where = " AND ".join(f"{column} IN ({marks(values)})" for column, values in key.items())
        match = ", match_id, side" if by_match else ""
        by_shirt = (
            f"SELECT team, {_TODAY}, {_SUMS}, MIN(position) AS position{match} "
            f"FROM projected_lines WHERE {where} "
            f"GROUP BY {_CAREER}{match}"
        )
        return self._store.query(
            f"SELECT team, number, career, MAX(name), {_SUMS}, "
            f"SUM(yellow_cards + red_cards) AS cards{match} FROM ({by_shirt}) AS shirts "
            f"GROUP BY {_CAREER}{match} ORDER BY {order}",
            list(chain(*key.values())),
        )


def _player_row(row: Row) -> PlayerRow:
    return PlayerRow(**dict(zip(_FIELDS, row, strict=False)))
