"""What a change to one match does to the league's knockouts and to its table."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, NamedTuple

from pydantic import Field

from domain.errors import Refusal
from domain.events import Event, Record, filed_by
from domain.league import knockout
from domain.league.competition import Season
from domain.league.fixtures import Fixture
from domain.league.league import League
from domain.league.league_events import (
    DrawUpset,
    PointsAdjusted,
    TieContradicted,
    TieVindicated,
)
from domain.league.standings import standings
from domain.league.team_events import Upset
from domain.messages import Message, _
from domain.values import Actor, Json, Model

RULES = {"draw.contradicted": _("A tie stands, marked, when what it was drawn from has changed.")}

_UPSETS: dict[DrawUpset, Message] = {
    "bracket": _("{home} against {away} was played by a team that no longer goes through."),
    "seeding": _("{home} against {away} was drawn from a table that has since changed."),
}
ROW_FIELDS = {"team", "rank", "points", "played", "won", "drawn", "lost"}
ROW_FIELDS |= {"score_for", "score_against"}


class KnockOn(Model):
    """A contradiction that a change brings about."""

    match: str = Field(description="The match that is upset. For a shirt since taken, this one.")
    was: Literal[Upset, DrawUpset]
    detail: Message


class Competition(NamedTuple):
    """All that tables and brackets are made from."""

    league: League
    season: Season


class _UpsetTie(NamedTuple):
    match: str
    was: DrawUpset


def contradictions(
    before: Competition, after: Competition, because_of: str, actor: Actor
) -> Iterator[Event]:
    """Enter those that the change brings about, and supersede those that it ends."""
    upset, entered = _upset_ties(after), open_contradictions(after.league.log)
    for match, was in entered:
        if (match, was) not in upset:
            yield TieVindicated(of_match=match, was=was)
    known = {*entered, *_upset_ties(before)} if upset else ()
    for tie, fixture in upset.items():
        if tie not in known:
            yield TieContradicted(
                **filed_by(actor, None),
                rule="draw.contradicted",
                of_match=tie.match,
                because_of=because_of,
                was=tie.was,
                teams=(after.season.teams[fixture.home], after.season.teams[fixture.away]),
            )


def open_contradictions(log: Sequence[Record]) -> dict[_UpsetTie, int]:
    """Each with the seq of its entry."""
    entered = {}
    for record in log:
        if isinstance(event := record.event, TieContradicted):
            entered[_UpsetTie(event.of_match, event.was)] = record.seq
        elif isinstance(event, TieVindicated):
            del entered[_UpsetTie(event.of_match, event.was)]
    return entered


def points_in_force(log: Sequence[Record]) -> dict[int, PointsAdjusted]:
    """By seq, those of the rulings that are not reversed."""
    given: dict[int, PointsAdjusted] = {}
    for record in log:
        if isinstance(event := record.event, PointsAdjusted) and event.ruling:
            if event.rule == "panel.sanction":
                given[record.seq] = event
            else:
                taken_back = event.of_match, event.ruling
                given = {seq: e for seq, e in given.items() if (e.of_match, e.ruling) != taken_back}
    return given


def told(found: TieContradicted) -> KnockOn:
    detail = _UPSETS[found.was].filled(home=found.teams[0], away=found.teams[1])
    return KnockOn(match=found.of_match, was=found.was, detail=detail)


def stray_ties(
    league: League, bracket: str, fixtures: Sequence[Fixture]
) -> list[tuple[tuple[int, int], Fixture]]:
    """The matches that were played as its ties and that it no longer has, by stage and slot."""
    stages = knockout.ties_of(league.brackets[bracket], fixtures, league.withdrawn)
    rightful = {fixture.id for stage in stages for _tie, fixture in stage if fixture}
    drawn = _drawn_ties(league, bracket, fixtures)
    return [
        (tie, fixture) for tie, fixture in drawn if fixture.begun and fixture.id not in rightful
    ]


def table_moves(before: Competition, after: Competition, group: str | None) -> Json:
    """The rows that differ, `before` and `after`."""
    old, new = _rows(before, group), _rows(after, group)
    return {
        "before": [row for team, row in old.items() if row != new.get(team)],
        "after": [row for team, row in new.items() if row != old.get(team)],
    }


def _rows(competition: Competition, group: str | None) -> dict[str, Json]:
    league, season = competition
    rows = standings(list(season.teams), season.fixtures, league.table_rules, group=group)
    return {row.team: row.model_dump(include=ROW_FIELDS) for row in rows}


def _upset_ties(competition: Competition) -> Mapping[_UpsetTie, Fixture]:
    league, fixtures = competition.league, competition.season.fixtures
    upset = {}
    for bracket in league.brackets:
        for _tie, fixture in stray_ties(league, bracket, fixtures):
            upset[_UpsetTie(fixture.id, "bracket")] = fixture
        for fixture in _misseeded(competition, bracket):
            upset[_UpsetTie(fixture.id, "seeding")] = fixture
    return upset


def _misseeded(competition: Competition, bracket: str) -> Iterator[Fixture]:
    """The first tie of each team that the table would now seed elsewhere, or not at all."""
    league, season = competition
    drawn = _drawn_ties(league, bracket, season.fixtures)
    if not drawn or league.draws[bracket].named:
        return
    seeds = league.brackets[bracket].seeds
    due = _seeds_now(competition, seeds)
    moved = {team for place, team in enumerate(seeds) if due[place : place + 1] != (team,)}
    for _tie, fixture in drawn:
        if teams := moved & {fixture.home, fixture.away}:
            moved -= teams
            yield fixture


def _seeds_now(competition: Competition, seeds: tuple[str, ...]) -> tuple[str, ...]:
    """Short of the last, if the table has no one team for that place."""
    league, season = competition
    gone = league.withdrawn.keys() - seeds
    teams = [team for team in season.teams if team not in gone]
    try:
        return knockout.seeds(teams, season.fixtures, league.table_rules, len(seeds))
    except Refusal:
        ranked = knockout.seeds(teams, season.fixtures, league.table_rules, len(teams))
        return ranked[: len(seeds) - 1]


def _drawn_ties(
    league: League, bracket: str, fixtures: Sequence[Fixture]
) -> list[tuple[tuple[int, int], Fixture]]:
    """Every match drawn for the bracket and not annulled, even if its tie was drawn again."""
    ties = {fixture.id: fixture for fixture in fixtures if fixture.playoff}
    drawn = sorted(league.brackets[bracket].matches.items())
    return [(tie, ties[match]) for tie, matches in drawn for match in matches if match in ties]
