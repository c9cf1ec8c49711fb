"""The standings: a pure function of the fixtures and the table rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pydantic import Field

from domain.league.fixtures import Fixture, Outcome
from domain.league.scoring import TableRules, TieBreak
from domain.league.tallies import Tallies
from domain.league.tie_breaks import Evidence, measure
from domain.structs import replace
from domain.values import SIDES, Model, opponent


class Row(Model):
    """A team's line in the table."""

    rank: int
    team: str
    played: int
    won: int
    drawn: int
    lost: int
    points: int
    score_for: int
    score_against: int
    casualties_for: int
    casualties_against: int
    separated_by: TieBreak | None = Field(
        description="The tie-break that gave the team a rank of its own, if it took one."
    )
    provisional: bool = Field(description="One of its matches is under an open dispute.")
    adjustment: int = Field(description="The part of `points` that no match gave.")
    conceded: int = Field(description="How many of `lost` it conceded.")
    forfeited: int = Field(description="How many of `lost` it forfeited.")
    withdrawn: bool
    tie_breaks: dict[TieBreak, int] = Field(description="Its value in each, in the league's order.")


class _Place(NamedTuple):
    """Teams that are level so far, with the tie-break values that they have in common."""

    teams: set[str]
    values: dict[TieBreak, int]


def standings(
    teams: Sequence[str],
    fixtures: Iterable[Fixture],
    rules: TableRules,
    *,
    group: str | None = None,
    up_to_round: int | None = None,
) -> list[Row]:
    """The table, best first. Teams that share a rank are listed by id."""
    fixtures = list(fixtures)
    disputed = _teams_of([fixture for fixture in fixtures if fixture.disputed])
    tallies, counted = _start(teams, fixtures, rules, group)
    if up_to_round is not None:
        counted = [
            fixture
            for fixture in counted
            if fixture.league_round is not None and fixture.league_round <= up_to_round
        ]
    tallies.add(counted)
    adjustments = _adjustments(rules, up_to_round)
    withdrawn = {withdrawal.team for withdrawal in rules.withdrawals}
    evidence = Evidence(tallies, rules.coin_tosses)

    def row(rank: int, team: str, place: _Place) -> Row:
        tally = tallies[team]
        played, drawn = len(tally.endings), tally.counts["draw"]
        return Row(
            rank=rank,
            team=team,
            played=played,
            won=tally.won,
            drawn=drawn,
            lost=played - tally.won - drawn,
            points=tally.earned + adjustments[team],
            score_for=tally.score_for,
            score_against=tally.score_against,
            casualties_for=tally.casualties_for,
            casualties_against=tally.casualties_against,
            separated_by=next(reversed(place.values), None) if len(place.teams) == 1 else None,
            provisional=team in disputed,
            adjustment=adjustments[team],
            conceded=tally.counts["concession"],
            forfeited=tally.counts["forfeit"],
            withdrawn=team in withdrawn,
            tie_breaks={
                name: place.values[name]
                if name in place.values
                else measure(name, {team}, evidence)[team]
                for name in rules.scoring.tie_breaks
            },
        )

    return [row(*ranked) for ranked in _ranked(tallies, rules, adjustments)]


def ranks_by_round(
    teams: Sequence[str],
    fixtures: Iterable[Fixture],
    rules: TableRules,
    *,
    group: str | None = None,
) -> dict[int, dict[str, int]]:
    """Every team's rank after each league round that has a result."""
    tallies, counted = _start(teams, fixtures, rules, group)
    rounds: defaultdict[int, list[Fixture]] = defaultdict(list)
    for fixture in counted:
        if fixture.outcome is not None and fixture.league_round is not None:
            rounds[fixture.league_round].append(fixture)
    ranks = {}
    for league_round in sorted(rounds):
        tallies.add(rounds[league_round])
        ranked = _ranked(tallies, rules, _adjustments(rules, league_round))
        ranks[league_round] = {team: rank for rank, team, _ in ranked}
    return ranks


def _start(
    teams: Sequence[str], fixtures: Iterable[Fixture], rules: TableRules, group: str | None
) -> tuple[Tallies, list[Fixture]]:
    """An empty tally for each team of the table, and the fixtures as they count for it."""
    counted = [fixture for fixture in fixtures if not fixture.playoff]
    if group is not None:
        teams, counted = (), [fixture for fixture in counted if fixture.group == group]
    tallies = Tallies(_teams_of(counted).union(teams), rules.scoring)
    return tallies, list(_after_withdrawals(counted, rules)) if rules.withdrawals else counted


def _teams_of(fixtures: Sequence[Fixture]) -> set[str]:
    return {fixture.home for fixture in fixtures} | {fixture.away for fixture in fixtures}


def _after_withdrawals(fixtures: Iterable[Fixture], rules: TableRules) -> Iterator[Fixture]:
    rule_of = dict(rules.withdrawals)
    for fixture in fixtures:
        if fixture.home not in rule_of and fixture.away not in rule_of:
            yield fixture
            continue
        applied = rule_of.get(fixture.home), rule_of.get(fixture.away)
        if "expunge" not in applied:
            gone = tuple(side for side, rule in zip(SIDES, applied, strict=True) if rule)
            winner = opponent(gone[0]) if len(gone) == 1 else None
            forfeit = Outcome(0, 0, winner=winner, forfeited=gone)
            yield replace(fixture, outcome=fixture.outcome or forfeit)


def _adjustments(rules: TableRules, up_to_round: int | None) -> Counter[str]:
    sums: Counter[str] = Counter()
    for team, points, league_round in rules.adjustments:
        if up_to_round is None or league_round is None or league_round <= up_to_round:
            sums[team] += points
    return sums


def _ranked(
    tallies: Tallies, rules: TableRules, adjustments: Counter[str]
) -> Iterator[tuple[int, str, _Place]]:
    """Each team with its rank and its place, best first and the withdrawn last."""
    withdrawn = {withdrawal.team for withdrawal in rules.withdrawals}
    points = {team: tally.earned + adjustments[team] for team, tally in tallies.items()}
    evidence = Evidence(tallies, rules.coin_tosses)
    rank = 1
    for teams in points.keys() - withdrawn, points.keys() & withdrawn:
        for _, level in _split({team: points[team] for team in teams}):
            for place in _separate(_Place(level, {}), rules.scoring.tie_breaks, evidence):
                yield from ((rank, team, place) for team in sorted(place.teams))
                rank += len(place.teams)


def _separate(place: _Place, names: Sequence[TieBreak], evidence: Evidence) -> Iterator[_Place]:
    """Apply each tie-break once, to the teams that those before it left level."""
    if len(place.teams) == 1 or not names:
        yield place
        return
    name, *later = names
    for value, level in _split(measure(name, place.teams, evidence)):
        yield from _separate(_Place(level, {**place.values, name: value}), later, evidence)


def _split(values: Mapping[str, int]) -> list[tuple[int, set[str]]]:
    """The teams that have each value, highest first."""
    teams: defaultdict[int, set[str]] = defaultdict(set)
    for team, value in values.items():
        teams[value].add(team)
    return sorted(teams.items(), reverse=True)
