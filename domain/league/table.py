"""The standings: a pure function of the fixtures and the table rules."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, TypeVar

from pydantic import Field

from domain.league.coin_tosses import Tosses
from domain.league.fixtures import Fixture, Outcome
from domain.league.scoring import Adjustment, Bye, TableRules, TieBreak, Withdrawal
from domain.league.tallies import Tallies
from domain.league.tie_breaks import Basis, Value, measure
from domain.structs import replace
from domain.values import SIDES, Model, opponent

_Game = TypeVar("_Game", Fixture, Bye)
_Decision = TypeVar("_Decision", Adjustment, Bye, Withdrawal)


class Figures(Model):
    """The first columns of a line in the table."""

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
    provisional: bool = Field(description="One of its matches is disputed or unconfirmed.")
    adjustment: int = Field(description="The part of `points` that no match gave.")
    conceded: int = Field(description="How many of `lost` it conceded.")
    forfeited: int = Field(description="How many of `lost` it forfeited.")
    withdrawn: bool
    tie_breaks: dict[TieBreak, Value] = Field(description="Its value in each, in their order.")


class Row(Figures):
    """A team's line in the table."""

    byes: int


class _Place(NamedTuple):
    """Teams that are level so far, with the tie-break values that they have in common."""

    teams: set[str]
    values: dict[TieBreak, Value]


class _Start(NamedTuple):
    """An empty tally for each team of a table, and the fixtures and byes as they count for it."""

    tallies: Tallies
    fixtures: list[Fixture]
    byes: list[Bye]
    left: set[str]
    """The teams that withdrew from this table, and not from a later stage alone."""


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
    provisional = _teams_of([fixture for fixture in fixtures if fixture.provisional])
    tallies, counted, byes, left = _start(teams, fixtures, rules, group)
    tallies.add(_up_to(up_to_round, counted), _up_to(up_to_round, byes))
    adjustments = _adjustments(rules, up_to_round)
    basis = Basis(tallies, Tosses(rules.coin_tosses))

    def row(rank: int, team: str, place: _Place) -> Row:
        tally = tallies[team]
        played, drawn = tally.played, tally.counts["draw"]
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
            provisional=team in provisional,
            adjustment=adjustments[team],
            conceded=tally.counts["concession"],
            forfeited=tally.counts["forfeit"],
            withdrawn=team in rules.withdrawal_of,
            tie_breaks={
                name: place.values[name]
                if name in place.values
                else measure(name, {team}, basis)[team]
                for name in rules.tie_breaks
            },
            byes=tally.byes,
        )

    return [row(*ranked) for ranked in _ranked(tallies, rules, adjustments, left)]


def overall_ranks(
    teams: Sequence[str],
    fixtures: Sequence[Fixture],
    rules: TableRules,
    up_to_round: int | None = None,
) -> dict[str, int]:
    tallies, counted, byes, left = _start(teams, list(fixtures), rules, None)
    tallies.add(_up_to(up_to_round, counted), _up_to(up_to_round, byes))
    ranked = _ranked(tallies, rules, _adjustments(rules, up_to_round), left)
    return {team: rank for rank, team, _ in ranked}


def ranks_by_round(
    teams: Sequence[str],
    fixtures: Iterable[Fixture],
    rules: TableRules,
    *,
    group: str | None = None,
    from_round: int = 0,
) -> dict[int, dict[str, int]]:
    """Every team's rank after each league round that has a result."""
    tallies, counted, byes, left = _start(teams, list(fixtures), rules, group)
    rounds: defaultdict[int, list[Fixture]] = defaultdict(list)
    for fixture in counted:
        if fixture.outcome is not None and fixture.league_round is not None:
            rounds[fixture.league_round].append(fixture)
    ranks, untallied = {}, list[Fixture]()
    for league_round in sorted(rounds):
        untallied += rounds[league_round]
        if league_round < from_round:
            continue
        tallies.add(untallied, _up_to(league_round, byes))
        untallied, byes = [], [bye for bye in byes if not _is_by(bye, league_round)]
        ranked = _ranked(tallies, rules, _adjustments(rules, league_round), left)
        ranks[league_round] = {team: rank for rank, team, _ in ranked}
    return ranks


def group_ranks(
    fixtures: Sequence[Fixture], rules: TableRules, up_to_round: int | None = None
) -> dict[str, tuple[str, int]]:
    """Each team's latest group, and its rank there."""
    groups, group_of = defaultdict[str, list[Fixture]](list), {}
    for fixture in fixtures:
        if fixture.group is not None and not fixture.playoff:
            groups[fixture.group].append(fixture)
            group_of[fixture.home] = group_of[fixture.away] = fixture.group
    # One group's fixtures cannot tell whether a bye has lapsed.
    byes = _by_team(bye._replace(matches=()) for bye in rules.standing_byes(fixtures))
    adjustments, withdrawals = _by_team(rules.adjustments), _by_team(rules.withdrawals)
    tosses, ranks = Tosses(rules.coin_tosses), dict[str, tuple[str, int]]()
    for group, own in groups.items():
        teams = _teams_of(own)
        own_rules = TableRules(
            scoring=rules.scoring,
            coin_tosses=tosses.among(teams),
            adjustments=tuple(each for team in teams for each in adjustments[team]),
            withdrawals=tuple(each for team in teams for each in withdrawals[team]),
            byes=tuple(each for team in teams for each in byes[team]),
        )
        ranked = overall_ranks((), own, own_rules, up_to_round).items()
        ranks |= {team: (group, rank) for team, rank in ranked if group_of[team] == group}
    return ranks


def _by_team(decisions: Iterable[_Decision]) -> defaultdict[str, list[_Decision]]:
    by_team = defaultdict[str, list[_Decision]](list)
    for decision in decisions:
        by_team[decision.team].append(decision)
    return by_team


def _up_to(league_round: int | None, games: list[_Game]) -> list[_Game]:
    return games if league_round is None else [game for game in games if _is_by(game, league_round)]


def _is_by(game: Fixture | Bye, league_round: int) -> bool:
    return game.league_round is not None and game.league_round <= league_round


def _start(
    teams: Sequence[str], fixtures: Sequence[Fixture], rules: TableRules, group: str | None
) -> _Start:
    counted = [fixture for fixture in fixtures if not fixture.playoff]
    if group is not None:
        teams, counted = (), [fixture for fixture in counted if fixture.group == group]
    tallies = Tallies(_teams_of(counted).union(teams), rules.scoring)
    byes = [
        bye
        for bye in rules.standing_byes(fixtures)
        if bye.team in tallies and rules.withdrawal_rule(bye.team, bye.request) != "expunge"
    ]
    left = _left(rules, counted)
    return _Start(tallies, list(_after_withdrawals(counted, rules, left)), byes, left)


def _left(rules: TableRules, fixtures: Sequence[Fixture]) -> set[str]:
    """Those who withdrew, unless they had played all that this table has for them."""
    spared = {gone.team: gone.spared for gone in rules.withdrawals if not gone.after_table}
    left = {team for team, games in spared.items() if not games}
    for fixture in fixtures if spared else ():
        for team in fixture.home, fixture.away:
            if team in spared and fixture.id not in spared[team]:
                left.add(team)
    return left


def _teams_of(fixtures: Sequence[Fixture]) -> set[str]:
    return {fixture.home for fixture in fixtures} | {fixture.away for fixture in fixtures}


def _after_withdrawals(
    fixtures: Iterable[Fixture], rules: TableRules, left: set[str]
) -> Iterator[Fixture]:
    for fixture in fixtures:
        if fixture.home not in left and fixture.away not in left:
            yield fixture
            continue
        applied = [rules.withdrawal_rule(team, fixture.id) for team in (fixture.home, fixture.away)]
        if "expunge" not in applied:
            gone = tuple(side for side, rule in zip(SIDES, applied, strict=True) if rule)
            winner = opponent(gone[0]) if len(gone) == 1 else None
            forfeit = Outcome(0, 0, winner=winner, forfeited=gone)
            yield replace(fixture, outcome=fixture.outcome or forfeit)


def _adjustments(rules: TableRules, up_to_round: int | None) -> Counter[str]:
    sums: Counter[str] = Counter()
    for team, points, league_round, *_ in rules.adjustments:
        if up_to_round is None or league_round is None or league_round <= up_to_round:
            sums[team] += points
    return sums


def _ranked(
    tallies: Tallies, rules: TableRules, adjustments: Counter[str], left: set[str]
) -> Iterator[tuple[int, str, _Place]]:
    """Each team with its rank and its place, best first and those that `left` last."""
    points = {team: tally.earned + adjustments[team] for team, tally in tallies.items()}
    basis = Basis(tallies, Tosses(rules.coin_tosses))
    rank = 1
    for teams in points.keys() - left, points.keys() & left:
        for _, level in _split({team: points[team] for team in teams}):
            for place in _separate(_Place(level, {}), rules.tie_breaks, basis):
                yield from ((rank, team, place) for team in sorted(place.teams))
                rank += len(place.teams)


def _separate(place: _Place, names: Sequence[TieBreak], basis: Basis) -> Iterator[_Place]:
    """Apply each tie-break once, to the teams that those before it left level."""
    if len(place.teams) == 1 or not names:
        yield place
        return
    name, *later = names
    for value, level in _split(measure(name, place.teams, basis)):
        yield from _separate(_Place(level, {**place.values, name: value}), later, basis)


def _split(values: Mapping[str, Value]) -> list[tuple[Value, set[str]]]:
    """The teams that have each value, highest first."""
    teams: defaultdict[Value, set[str]] = defaultdict(set)
    for team, value in values.items():
        teams[value].add(team)
    return sorted(teams.items(), reverse=True)
