"""Drawing a league's fixtures: which teams, which rounds, and the matches that result."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from pydantic import TypeAdapter

from domain.errors import Refusal, suggestion
from domain.events import filed_by
from domain.league import draws, knockout
from domain.league.fixtures import Fixture
from domain.league.league import Bracket, League
from domain.league.league_events import Drawn, FixturesDrawn, PointsAdjusted
from domain.league.requests import Draw, Knockout, NextTies, RoundRobin, Swiss
from domain.league.table import standings
from domain.league.team_events import Profile
from domain.parsing import invalid, parse
from domain.values import Actor, Json
from domain.wording import sentences

RULES = {
    "draw.teams": "A draw needs two teams or more, none of them withdrawn.",
    "draw.groups": "Each group needs two teams.",
    "draw.unfinished": "A draw from the table waits until every match of the table is finished.",
    "draw.level": "No team misses a bracket to one that the table does not put ahead of it.",
    "draw.swiss": "A Swiss round has no rematch.",
    "draw.bracket": "A tie is scheduled once both its teams are known.",
}

DRAW: TypeAdapter[Draw] = TypeAdapter(Draw)

_BYE = sentences("league", {"bye": "A bye."})("bye")


class Season(NamedTuple):
    """A league's team names by id, in the order they entered, and its fixtures."""

    teams: Mapping[str, str]
    fixtures: Sequence[Fixture]
    profiles: Mapping[str, Profile] = {}


def draw(
    league: League, season: Season, raw: object, actor: Actor
) -> tuple[FixturesDrawn] | tuple[FixturesDrawn, PointsAdjusted]:
    request = parse(DRAW, raw)
    filed: Json = {**filed_by(actor, raw), "draw": request.type}
    match request:
        case RoundRobin():
            pairings = _round_robin(league, season, request)
            return (FixturesDrawn(**filed, matches=_numbered(request.id, pairings)),)
        case Swiss():
            pairings, bye = _swiss(league, season, request)
            drawn = FixturesDrawn(**filed, matches=_numbered(request.id, pairings), bye=bye)
            points = request.bye_points
            points = league.table_rules.scoring.win if points is None else points
            if bye is None or not points:
                return (drawn,)
            round_ = pairings[0].league_round
            return drawn, PointsAdjusted(
                **filed_by(actor, raw),
                team=bye,
                points=points,
                reason=_BYE.tell(),
                wording=_BYE,
                league_round=round_,
            )
        case Knockout():
            seeds = _seeds(league, season, request)
            ties = _due_ties(request.id, Bracket(seeds, {}), league, season)
            return (FixturesDrawn(**filed, matches=ties, bracket=request.id, seeds=seeds),)
        case NextTies():
            if request.bracket not in league.brackets:
                hint = suggestion(request.bracket, league.brackets)
                raise invalid((["bracket"], f"The league has no such bracket.{hint}"))
            ties = _due_ties(request.id, league.brackets[request.bracket], league, season)
            return (FixturesDrawn(**filed, matches=ties, bracket=request.bracket),)


def _entrants(league: League, season: Season, named: Sequence[str] | None) -> list[str]:
    teams = list(named or (team for team in season.teams if team not in league.withdrawn))
    for index, team in enumerate(named or ()):
        if team not in season.teams or team in teams[:index]:
            why = "Named twice" if team in season.teams else "The league has no such team"
            raise invalid((["teams", index], why))
        if team in league.withdrawn:
            raise Refusal("draw.teams", f"{team} has withdrawn.")
    draws.check_entrants(teams)
    return teams


def _next_round(league: League, season: Season) -> int:
    rounds = (fixture.league_round or 0 for fixture in season.fixtures)
    return max(league.last_round_drawn, max(rounds, default=0)) + 1


def _round_robin(league: League, season: Season, request: RoundRobin) -> list[draws.Pairing]:
    teams = _entrants(league, season, request.teams)
    groups: dict[str | None, list[str]] = {None: teams}
    if request.groups > 1:
        groups = dict(draws.split_into_groups(teams, request.groups).items())
    draws.check_size(groups.values(), double=request.double)
    first = _next_round(league, season) if request.first_round is None else request.first_round
    pairings = [
        pairing
        for group, members in groups.items()
        for pairing in draws.round_robin(
            members, double=request.double, first_round=first, group=group
        )
    ]
    return sorted(pairings, key=lambda pairing: pairing.league_round)


def _swiss(
    league: League, season: Season, request: Swiss
) -> tuple[list[draws.Pairing], str | None]:
    teams = set(_entrants(league, season, request.teams))
    _check_finished(season, teams)
    table = standings(list(season.teams), season.fixtures, league.table_rules)
    rows = [row for row in table if row.team in teams]
    return draws.swiss(rows, season.fixtures, _next_round(league, season))


def _seeds(league: League, season: Season, request: Knockout) -> tuple[str, ...]:
    teams = _entrants(league, season, request.teams)
    size = request.size or len(teams)
    if size > len(teams):
        raise Refusal("draw.teams", f"There are only {len(teams)} teams.")
    if request.teams is not None:
        return tuple(teams[:size])
    _check_finished(season, set(teams))
    return knockout.seeds(teams, season.fixtures, league.table_rules, size)


def _check_finished(season: Season, teams: set[str]) -> None:
    for fixture in season.fixtures:
        if not (fixture.outcome or fixture.playoff) and {fixture.home, fixture.away} <= teams:
            raise Refusal("draw.unfinished", f"Finish or annul the match {fixture.id} first.")


def _due_ties(draw_id: str, bracket: Bracket, league: League, season: Season) -> tuple[Drawn, ...]:
    due = [
        (tie.home, tie.away, (tie.stage, tie.slot))
        for stage in knockout.ties_of(bracket, season.fixtures, league.withdrawn)
        for tie, fixture in stage
        if tie.home and tie.away and not (tie.winner or fixture)
    ]
    if not due:
        raise Refusal("draw.bracket", "No tie is waiting: each is scheduled or lacks a team.")
    return tuple(
        Drawn(id=f"{draw_id}-{number}", home=home, away=away, tie=tie)
        for number, (home, away, tie) in enumerate(due, 1)
    )


def _numbered(draw_id: str, pairings: Iterable[draws.Pairing]) -> tuple[Drawn, ...]:
    return tuple(
        Drawn(id=f"{draw_id}-{number}", **pairing._asdict())
        for number, pairing in enumerate(pairings, 1)
    )
