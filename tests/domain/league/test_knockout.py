import random

import pytest

from domain.league import draws
from domain.league.fixtures import Fixture, Outcome
from domain.league.knockout import seeds
from domain.league.scoring import TableRules
from domain.league.standings import standings


def group_stage(rng, groups):
    """Groups of four, named by their teams' first letter, with scores too wide to be level."""
    for group in groups:
        for pairing in draws.round_robin([f"{group}{number}" for number in range(4)]):
            home, away = rng.sample(range(10**9), 2)
            outcome = Outcome(home, away, winner="home" if home > away else "away")
            yield Fixture("match", pairing.home, pairing.away, outcome, group=group)


@pytest.mark.parametrize("groups", ["ab", "abc", "abcd", "abcdef", "abcdefgh"])
def test_each_groups_best_two_go_through_and_do_not_meet_at_once(groups):
    rng = random.Random(groups)
    for _ in range(20):
        fixtures = list(group_stage(rng, groups))
        teams = sorted({fixture.home for fixture in fixtures})
        seeded = seeds(teams, fixtures, TableRules(), 2 * len(groups))

        tables = [standings(teams, fixtures, TableRules(), group=group) for group in groups]
        assert set(seeded[: len(groups)]) == {table[0].team for table in tables}
        assert set(seeded[len(groups) :]) == {table[1].team for table in tables}
        assert all(tie.bye or tie.home[0] != tie.away[0] for tie in draws.bracket(seeded, {})[0])
