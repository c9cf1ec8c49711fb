"""A commissioner's changes to a team: entering it, hires, departures, traits and raises."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any, NamedTuple

from domain.errors import Refusal, Stale, TooLarge
from domain.events import filed_by
from domain.league.coaches import without_coach
from domain.league.fixtures import Fixture
from domain.league.league import League
from domain.league.requests import NewTeam, RaiseRequest, Removal, TeamAmendment, TeamDetails
from domain.league.roster import Member
from domain.league.team import NO_TEAM, Team
from domain.league.team_events import (
    Career,
    Posting,
    Profile,
    RaisedBetweenMatches,
    TeamAmended,
    TeamEntered,
    TeamRemoved,
)
from domain.limits import TEAM_PLAYERS_MAX
from domain.messages import _, either
from domain.parsing import Path, invalid, parse
from domain.rulesets import RULESETS
from domain.structs import replace
from domain.values import Actor, Json

RULES = {
    "roster.number": _("A number has one wearer, until he dies or leaves."),
    "team.played": _("A team is removed only while it has no match, bye or place in a bracket."),
    "raise.between_matches": _("Between matches a dead player is raised with no throw."),
    "aftermath.carried": _("What a match leaves on a player carries into his team's next."),
}


class Transfers(NamedTuple):
    departures: tuple[Career, ...]
    hires: tuple[Posting, ...]
    changes: tuple[Posting, ...]


def enter(league: League, raw: object, actor: Actor) -> TeamEntered:
    new = parse(NewTeam, raw)
    hires = transfers(league, NO_TEAM, players=new.players).hires
    filed = filed_by(actor, without_coach(raw))
    return TeamEntered(**filed, name=new.name, hires=hires, **_details(NO_TEAM, new))


def amend(league: League, team: Team, raw: object, actor: Actor) -> TeamAmended:
    change = parse(TeamAmendment, raw)
    details = _details(team, change)
    if not (change.name or change.players or change.hires or change.departures or details):
        fields = either(
            ("name", "race", "club", "rating", "coach", "players", "hires", "departures")
        )
        raise invalid(([], _("Name what changes: {fields}", fields=fields)))
    meant: list[tuple[Any, Any]] = [*change.careers.items()]
    meant += [(line.get("number"), line["career"]) for line in change.players if "career" in line]
    _check_wearers(team, meant)
    players = [{k: v for k, v in line.items() if k != "career"} for line in change.players]
    moves = transfers(league, team, players, change.hires, change.departures, dict(meant))
    name = change.name or team.name
    filed = filed_by(actor, without_coach(raw))
    return TeamAmended(**filed, reason=change.reason, name=name, **moves._asdict(), **details)


def remove(
    league: League, fixtures: Sequence[Fixture], team: str, raw: object, actor: Actor
) -> TeamRemoved:
    request = parse(Removal, raw)
    booked = {
        *(each for fixture in fixtures for each in (fixture.home, fixture.away)),
        *(bye.team for bye in league.byes(fixtures)),
        *(seed for bracket in league.brackets.values() for seed in bracket.seeds),
    }
    if team in booked:
        raise Refusal(
            "team.played",
            _(
                "{team} has been given a match or a bye. Cancel the draw or annul its matches "
                "first, or withdraw the team.",
                team=team,
            ),
        )
    return TeamRemoved(**filed_by(actor, raw), reason=request.reason)


def _check_wearers(team: Team, meant: Sequence[tuple[Any, Any]]) -> None:
    wearers = team.roster().wearers.values() if meant else ()
    for career in meant:
        if career not in wearers:
            raise Stale(
                _(
                    "Number {number} has changed hands since this roster was read. Read it again.",
                    number=career[0],
                ),
                version=len(team.log),
            )


def _details(team: Team, request: TeamDetails) -> Json:
    """The event's fields for those that the request gives."""
    given = request.model_dump(include=set(Profile.__struct_fields__), exclude_unset=True)
    profile: Json = {"profile": replace(team.profile, **given)} if given else {}
    return profile | ({"names_coach": True} if request.coach else {})


def raise_dead(league: League, team: Team, raw: object, actor: Actor) -> RaisedBetweenMatches:
    request, roster = parse(RaiseRequest, raw), team.roster()
    career = _wearer(roster.wearers, request.number, ["number"])
    member = roster.members[career]
    if not member.dead:
        raise Refusal("break.nothing_to_mend", _("{name} is not dead.", name=member.player["name"]))
    form = RULESETS[league.ruleset].raised_form(league.settings, member.player, request.form)
    return RaisedBetweenMatches(
        **filed_by(actor, raw), rule="raise.between_matches", career=career, form=form
    )


def transfers(
    league: League,
    team: Team,
    players: Sequence[Json] = (),
    hires: Sequence[Json] = (),
    departures: Sequence[int] = (),
    named: Collection[int] = (),
) -> Transfers:
    """Departures come first, so a number can change hands in one amendment.

    A new name on a dead man's number is a hire, unless his career was `named`.
    """
    roster = team.roster()
    wearers = roster.wearers
    leaving = [_wearer(wearers, number, ["departures", i]) for i, number in enumerate(departures)]
    wearers = {number: career for number, career in wearers.items() if career not in leaving}
    hired, changed = [], []
    for path, fields in _lines(players, hires):
        career = wearers.get(fields["number"]) if isinstance(fields.get("number"), int) else None
        member = roster.members[career] if career else None
        is_meant = career and member and (career[0] in named or not _is_newcomer(member, fields))
        if career and member and is_meant and path[0] == "players":
            merged = _player(league, _amendable(league, member.player) | fields, path)
            merged.setdefault("position", None)  # A dump leaves out one that was cleared.
            differs = {name: new for name, new in merged.items() if new != member.player.get(name)}
            changed += [Posting(career=career, player=differs)] if differs else []
        elif member and not member.dead:
            raise number_worn(fields["number"], member)
        else:
            player = _player(league, fields, path)
            hired.append(Posting(career=team.next_career(player["number"]), player=player))
    check_room(wearers.keys() | {hire.career[0] for hire in hired})
    return Transfers(tuple(dict.fromkeys(leaving)), tuple(hired), tuple(changed))


def number_worn(number: int, wearer: Member) -> Refusal:
    detail = _("Number {number} is worn by {name}.", number=number, name=wearer.player["name"])
    return Refusal("roster.number", detail)


def check_room(numbers: Collection[int]) -> None:
    if len(numbers) > TEAM_PLAYERS_MAX:
        raise TooLarge(
            _("A team has {most} players at most, its dead included.", most=TEAM_PLAYERS_MAX)
        )


def _lines(players: Sequence[Json], hires: Sequence[Json]) -> Iterator[tuple[Path, Json]]:
    numbers = []
    for field, lines in (("players", players), ("hires", hires)):
        for index, fields in enumerate(lines):
            if "number" in fields and fields["number"] in numbers:
                place = f"{field}[{index}].number"
                twice = _(
                    "{place}: Number {number} is given twice.",
                    place=place,
                    number=fields["number"],
                )
                raise Refusal("roster.number", twice)
            numbers.append(fields.get("number"))
            yield (field, index), fields


def _is_newcomer(wearer: Member, fields: Json) -> bool:
    return wearer.dead and fields.get("name", wearer.player["name"]) != wearer.player["name"]


def _amendable(league: League, player: Json) -> Json:
    """Without what only a match can give him, such as a classic zombie's form."""
    fields = league.player_shape.model_fields
    return {name: value for name, value in player.items() if name in fields}


def _player(league: League, fields: Json, path: Path) -> Json:
    return parse(league.player_shape, fields, path).model_dump(mode="json")


def _wearer(wearers: dict[int, Career], number: int, path: Path) -> Career:
    if number not in wearers:
        raise invalid((path, _("Nobody wears number {number}", number=number)))
    return wearers[number]
