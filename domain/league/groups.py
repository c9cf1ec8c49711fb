"""A season's groups: who is in which, and the rules as they bear on each alone."""

from collections import defaultdict
from collections.abc import Iterable, Sequence, Set
from typing import TypeVar

from domain.league.coin_tosses import Tosses
from domain.league.fixtures import Fixture
from domain.league.scoring import Adjustment, Bye, TableRules, Withdrawal

_Decision = TypeVar("_Decision", Adjustment, Bye, Withdrawal)


class Groups:
    def __init__(self, fixtures: Sequence[Fixture], rules: TableRules) -> None:
        self.names = sorted({fixture.group for fixture in fixtures if fixture.group is not None})
        self.latest_of: dict[str, str] = {}
        """By team."""
        self.matches = defaultdict[str, list[int]](list)
        """Each group's places among the fixtures."""
        for index, fixture in enumerate(fixtures):
            if fixture.group is not None and not fixture.playoff:
                self.matches[fixture.group].append(index)
                self.latest_of[fixture.home] = self.latest_of[fixture.away] = fixture.group
        # One group's fixtures cannot tell whether a bye has lapsed.
        self._byes = _by_team(bye._replace(matches=()) for bye in rules.standing_byes(fixtures))
        self._adjustments = _by_team(rules.adjustments)
        self._withdrawals = _by_team(rules.withdrawals)
        self._scoring, self._tosses = rules.scoring, Tosses(rules.coin_tosses)

    def rules_among(self, teams: Set[str]) -> TableRules:
        return TableRules(
            scoring=self._scoring,
            coin_tosses=self._tosses.among(teams),
            adjustments=tuple(each for team in teams for each in self._adjustments[team]),
            withdrawals=tuple(each for team in teams for each in self._withdrawals[team]),
            byes=tuple(each for team in teams for each in self._byes[team]),
        )


def _by_team(decisions: Iterable[_Decision]) -> defaultdict[str, list[_Decision]]:
    by_team = defaultdict[str, list[_Decision]](list)
    for decision in decisions:
        by_team[decision.team].append(decision)
    return by_team
