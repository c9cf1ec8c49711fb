"""A table: which games count in it, and its ranking at the end of any round."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from itertools import chain
from math import inf
from operator import attrgetter

from domain.league.coin_tosses import Tosses
from domain.league.fixtures import Fixture, Outcome, changes, teams_of
from domain.league.groups import Groups
from domain.league.ranking import Ranking
from domain.league.scoring import TableRules
from domain.league.tallies import Share, Tally, recounted, shares_of_byes, shares_of_matches, worth
from domain.league.tie_breaks import Basis
from domain.structs import replace
from domain.values import SIDES, opponent

_RANKINGS_KEPT_MAX = 16
_billing = attrgetter("id", "home", "away", "league_round", "group", "playoff")


class Table:
    """Of all teams or of one group. It works out only what it is asked, and never changes."""

    def __init__(
        self,
        teams: Iterable[str],
        fixtures: Iterable[Fixture],
        rules: TableRules,
        group: str | None = None,
    ) -> None:
        self.rules, self._group = rules, group
        self._entered, self._fixtures = list(teams), list(fixtures)
        self.groups = Groups(self._fixtures, rules)
        self._by_round = defaultdict[float, list[int]](list)
        for index, fixture in enumerate(self._fixtures):
            if self._holds(fixture):
                self._by_round[_due(fixture.league_round)].append(index)
        own = list(self._of_rounds(self._by_round))
        self.teams = teams_of(own).union(self._entered if group is None else ())
        self._byes = [
            bye
            for bye in rules.standing_byes(self._fixtures)
            if bye.team in self.teams and rules.withdrawal_rule(bye.team, bye.request) != "expunge"
        ]
        self._left, self._tosses = _left(rules, own), Tosses(rules.coin_tosses)
        self._provisional = _provisional(self._fixtures)
        self._rankings: dict[float, Ranking] = {}
        self._of_groups: dict[str, Table] = {}

    def updated(
        self, teams: Iterable[str], fixtures: Sequence[Fixture], rules: TableRules
    ) -> "Table":
        """The table of these. Where only results have changed, only they are counted again."""
        teams, (old, new) = list(teams), changes(self._fixtures, fixtures)
        is_billed_alike = list(map(_billing, old)) == list(map(_billing, new))
        if not (is_billed_alike and (teams, rules) == (self._entered, self.rules)):
            return Table(teams, fixtures, rules, self._group)
        table = copy(self)
        table._fixtures, table._of_groups = list(fixtures), {}
        table._provisional = self._provisional.copy()
        table._provisional.subtract(_provisional(old))
        table._provisional.update(_provisional(new))
        table._rankings = {}
        for until, ranking in self._rankings.items():
            added, taken = (list(self._shares(each, until)) for each in (new, old))
            if added != taken:
                ranking = self._ranked(recounted(ranking.basis.tallies, added, taken), until)
            table._rankings[until] = ranking
        return table

    @property
    def rounds(self) -> list[int]:
        """Those that have a result."""
        numbered = sorted(self._by_round.keys() - {inf})
        return [int(each) for each in numbered if any(self._shares(self._of_rounds([each]), each))]

    def ranking(self, up_to_round: int | None = None) -> Ranking:
        """It goes on from that of an earlier round, where one has been asked for."""
        kept, until = self._rankings, _due(up_to_round)
        if until in kept:
            return kept[until]
        since = max((each for each in kept if each < until), default=-inf)
        tallies = kept[since].basis.tallies if since in kept else dict.fromkeys(self.teams, Tally())
        matches = self._of_rounds(each for each in self._by_round if since < each <= until)
        byes = (bye for bye in self._byes if since < _due(bye.league_round) <= until)
        shares = chain(self._shares(matches, until), shares_of_byes(byes, self.rules.scoring))
        ranking = self._ranked(recounted(tallies, shares), until)
        # A new dictionary, since another thread may be going through the old.
        self._rankings = dict([*kept.items(), (until, ranking)][-_RANKINGS_KEPT_MAX:])
        return ranking

    def group_rank(self, team: str, up_to_round: int | None = None) -> tuple[str, int] | None:
        """The team's latest group, and its rank there."""
        if (group := self.groups.latest_of.get(team)) is None:
            return None
        if group not in self._of_groups:
            own = [self._fixtures[index] for index in self.groups.matches[group]]
            self._of_groups[group] = Table((), own, self.groups.rules_among(teams_of(own)))
        return group, self._of_groups[group].ranking(up_to_round)[team]

    def is_provisional(self, team: str) -> bool:
        return self._provisional.get(team, 0) > 0

    def _holds(self, fixture: Fixture) -> bool:
        return not fixture.playoff and self._group in (None, fixture.group)

    def _of_rounds(self, rounds: Iterable[float]) -> Iterator[Fixture]:
        return (self._fixtures[index] for each in rounds for index in self._by_round[each])

    def _shares(self, fixtures: Iterable[Fixture], until: float) -> Iterator[Share]:
        own = (it for it in fixtures if self._holds(it) and _due(it.league_round) <= until)
        counted = _after_withdrawals(own, self.rules, self._left)
        return shares_of_matches(counted, self.rules.scoring)

    def _ranked(self, tallies: Mapping[str, Tally], until: float) -> Ranking:
        adjustments = Counter[str]()
        for team, points, league_round, _request in self.rules.adjustments:
            if (league_round or 0) <= until:
                adjustments[team] += points
        basis = Basis(tallies, worth(self.rules.scoring), self._tosses)
        return Ranking(basis, self.rules.tie_breaks, adjustments, self._left)


def _due(league_round: int | None) -> float:
    """A game of no round counts only in the table of all rounds."""
    return inf if league_round is None else league_round


def _provisional(fixtures: Iterable[Fixture]) -> Counter[str]:
    return Counter(team for it in fixtures if it.provisional for team in (it.home, it.away))


def _left(rules: TableRules, fixtures: Sequence[Fixture]) -> set[str]:
    """Those who withdrew, unless they had played all that this table has for them."""
    spared = {gone.team: gone.spared for gone in rules.withdrawals if not gone.after_table}
    left = {team for team, games in spared.items() if not games}
    for fixture in fixtures if spared else ():
        for team in fixture.home, fixture.away:
            if team in spared and fixture.id not in spared[team]:
                left.add(team)
    return left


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
