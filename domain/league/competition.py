"""Drawing a league's fixtures: which teams, which rounds, and the matches that result."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from itertools import chain, count
from typing import NamedTuple

from pydantic import TypeAdapter

from domain.errors import NotFound, Refusal, quoted, suggestion
from domain.events import filed_by
from domain.league import draws, knockout
from domain.league.fixtures import Fixture
from domain.league.league import Bracket, League
from domain.league.league_events import ByeGiven, DrawCancelled, Drawn, FixturesDrawn
from domain.league.requests import Cancellation, Draw, Knockout, NextTies, RoundRobin, Swiss
from domain.league.standings import standings
from domain.league.swiss import Wishes, swiss
from domain.league.team_events import Profile
from domain.messages import Message, _
from domain.parsing import Path, invalid, parse
from domain.values import Actor, Json
from domain.wording import sentences

RULES = {
    "draw.teams": _("A draw needs two teams or more, none of them withdrawn."),
    "draw.groups": _("Each group needs two teams."),
    "draw.unfinished": _("A draw from the table waits until every match of the table is finished."),
    "draw.level": _("No team misses a bracket to one that the table does not put ahead of it."),
    "draw.swiss": _("A Swiss round has no rematch, and no second bye while a team has had none."),
    "draw.cancel": _("A draw is taken back only before any of its matches has begun."),
    "draw.bracket": _("A tie is scheduled once both its teams are known."),
}

_NO_TEAM = _("The league has no such team")

DRAW: TypeAdapter[Draw] = TypeAdapter(Draw)

# The reason of a bye that stored format 1 holds as an adjustment.
sentences("league", {"bye": _("A bye.")})


class Season(NamedTuple):
    """A league's team names by id, in the order they entered, and its fixtures."""

    teams: Mapping[str, str]
    fixtures: Sequence[Fixture]
    profiles: Mapping[str, Profile] = {}


def draw(
    league: League, season: Season, raw: object, actor: Actor
) -> tuple[FixturesDrawn] | tuple[FixturesDrawn, ByeGiven]:
    request = parse(DRAW, raw)
    filed: Json = {**filed_by(actor, raw), "draw": request.type}
    match request:
        case RoundRobin():
            pairings = _round_robin(league, season, request)
            return (FixturesDrawn(**filed, matches=_numbered(request.id, pairings)),)
        case Swiss():
            pairings, bye = _swiss(league, season, request)
            filed |= {"keep_apart": request.keep_apart, "bye_points": request.bye_points}
            drawn = FixturesDrawn(**filed, matches=_numbered(request.id, pairings), bye=bye)
            if bye is None:
                return (drawn,)
            terms: Json = {"league_round": pairings[0].league_round, "points": request.bye_points}
            return drawn, ByeGiven(**filed_by(actor, raw), team=bye, **terms)
        case Knockout():
            seeds = _seeds(league, season, request)
            ties = _due_ties(request.id, Bracket(seeds, {}), league, season)
            filed["named"] = request.teams is not None
            return (FixturesDrawn(**filed, matches=ties, bracket=request.id, seeds=seeds),)
        case NextTies():
            if request.bracket not in league.brackets:
                hint = suggestion(request.bracket, league.brackets)
                raise invalid((["bracket"], _("The league has no such bracket.{hint}", hint=hint)))
            ties = _due_ties(request.id, league.brackets[request.bracket], league, season)
            return (FixturesDrawn(**filed, matches=ties, bracket=request.bracket),)


def cancel(league: League, name: str, raw: object, actor: Actor) -> DrawCancelled:
    """Whether its matches have begun is for them to say."""
    request = parse(Cancellation, raw)
    known = {*league.draws, *(str(bye.request) for bye in league.table_rules.byes)}
    if name not in known:
        if any(isinstance(r.event, DrawCancelled) and r.event.draw == name for r in league.log):
            raise Refusal("draw.cancel", _("The draw {name} is cancelled already.", name=name))
        raise NotFound(
            _(
                "The league has no draw {name}.{hint}",
                name=quoted(name),
                hint=suggestion(name, known),
            )
        )
    for later, ties in league.draws.items():
        if ties.bracket == name != later:
            raise Refusal(
                "draw.cancel", _("Cancel {later}, a later draw of the bracket, first.", later=later)
            )
    return DrawCancelled(**filed_by(actor, [name, raw]), draw=name, reason=request.reason)


def _entrants(league: League, season: Season, named: Sequence[str] | None) -> list[str]:
    withdrawn = league.withdrawn
    teams = list(named or (team for team in season.teams if team not in withdrawn))
    _check_named(((["teams", index], team) for index, team in enumerate(named or ())), season.teams)
    for team in teams:
        league.check_not_withdrawn(team)
    draws.check_entrants(teams)
    return teams


def _check_named(
    named: Iterable[tuple[Path, str]],
    known: Container[str],
    if_unknown: Message = _NO_TEAM,
) -> None:
    seen = set()
    for path, team in named:
        if team in seen or team not in known:
            raise invalid((path, _("Named twice") if team in seen else if_unknown))
        seen.add(team)


def _next_round(league: League, season: Season) -> int:
    standing = league.standing_draws(season.fixtures).values()
    drawn = (match.league_round or 0 for draw in standing for match in draw.matches)
    return 1 + max([0, *drawn, *(fixture.league_round or 0 for fixture in season.fixtures)])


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
    league_round, byes = _next_round(league, season), league.byes(season.fixtures)
    teams = set(_entrants(league, season, request.teams))
    _check_finished(season, teams)
    teams -= {bye.team for bye in byes if bye.league_round == league_round}
    paired = ((("pairs", index), team) for index, pair in enumerate(request.pairs) for team in pair)
    _check_named(paired, teams, _("The draw has no such team"))
    table = standings(list(season.teams), season.fixtures, league.table_rules)
    rows = [row for row in table if row.team in teams]
    kin = {team: _kin(profile, request.keep_apart) for team, profile in season.profiles.items()}
    wishes = Wishes(request.seed, kin, request.pairs)
    return swiss(rows, season.fixtures, league_round, [bye.team for bye in byes], wishes)


def _kin(profile: Profile, kinds: Iterable[str]) -> frozenset[str]:
    names = ((kind, getattr(profile, kind)) for kind in kinds)
    return frozenset(f"{kind}:{name.strip().casefold()}" for kind, name in names if name)


def _seeds(league: League, season: Season, request: Knockout) -> tuple[str, ...]:
    teams = _entrants(league, season, request.teams)
    size = request.size or len(teams)
    if size > len(teams):
        raise Refusal("draw.teams", _("There are only {teams} teams.", teams=len(teams)))
    if request.teams is not None:
        return tuple(teams[:size])
    _check_finished(season, set(teams))
    return knockout.seeds(teams, season.fixtures, league.table_rules, size)


def _check_finished(season: Season, teams: set[str]) -> None:
    for fixture in season.fixtures:
        if not (fixture.outcome or fixture.playoff) and {fixture.home, fixture.away} <= teams:
            raise Refusal(
                "draw.unfinished", _("Finish or annul the match {match} first.", match=fixture.id)
            )


def _due_ties(draw_id: str, bracket: Bracket, league: League, season: Season) -> tuple[Drawn, ...]:
    ties = list(chain(*knockout.ties_of(bracket, season.fixtures, league.withdrawn)))
    due = [tie for tie, fixture in ties if knockout.need_of(tie, fixture) == "match"]
    if not due:
        for tie, fixture in ties:
            if fixture and knockout.need_of(tie, fixture) == "winner":
                detail = _(
                    "{home} and {away} ended level in {match}. Name its winner first.",
                    home=tie.home,
                    away=tie.away,
                    match=fixture.id,
                )
                raise Refusal("draw.bracket", detail, match=fixture.id)
        raise Refusal("draw.bracket", _("No tie is waiting: each is scheduled or lacks a team."))
    return tuple(
        Drawn(f"{draw_id}-{n}", str(tie.home), str(tie.away), tie=(tie.stage, tie.slot), table=n)
        for n, tie in enumerate(due, 1)
    )


def _numbered(draw_id: str, pairings: Iterable[draws.Pairing]) -> tuple[Drawn, ...]:
    """Each round's tables are counted from 1."""
    tables = defaultdict[int, Iterator[int]](lambda: count(1))
    return tuple(
        Drawn(f"{draw_id}-{number}", **pairing._asdict(), table=next(tables[pairing.league_round]))
        for number, pairing in enumerate(pairings, 1)
    )
