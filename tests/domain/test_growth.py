"""What is four times as large takes about four times the work, and not sixteen."""

import random
from itertools import pairwise

import pytest

from domain.league.coin_tosses import Tosses
from domain.league.fixtures import Fixture, Outcome
from domain.league.scoring import Adjustment, Bye, TableRules, Withdrawal
from domain.league.standings import ranks_by_round, standings
from domain.league.table import Table
from domain.structs import replace
from tests.work import lines_run


def season(size):
    """Groups of four that draw every match. A fifth of the teams withdraw."""
    teams = [f"t{n}" for n in range(size)]
    fixtures = [
        Fixture(f"m{n}-{day}", teams[n], teams[n ^ day], Outcome(0, 0), day, f"g{n // 4}")
        for day in (1, 2, 3)
        for n in range(size)
        if n < n ^ day
    ]
    rules = TableRules(
        coin_tosses=(tuple(teams), *zip(teams[1::2], teams[::2], strict=True), tuple(teams[::-1])),
        adjustments=tuple(Adjustment(team, 1) for team in teams[::2]),
        withdrawals=tuple(Withdrawal(t, "forfeit", spared=frozenset("x")) for t in teams[::5]),
        byes=tuple(Bye(team, 1) for team in teams[::4]),
    )
    return teams, fixtures, rules


def history(*season):
    return ranks_by_round(Table(*season))


def group_ranks(teams, *rest):
    return list(map(Table(teams, *rest).group_rank, teams))


@pytest.mark.parametrize("read", [standings, history, group_ranks])
def test_a_table_grows_with_its_field(read):
    small, large = (lines_run(read, *season(size)) for size in (60, 240))
    assert large < 4.4 * small


def test_a_changed_result_is_counted_without_the_others():
    def work(size):
        teams, (first, *others), rules = season(size)
        rules = replace(rules, adjustments=())
        table = Table(teams, [first, *others], rules)
        table.ranking()
        won = replace(first, outcome=Outcome(1, 0, winner="home"))
        return lines_run(table.updated, teams, [won, *others], rules)

    assert work(240) < 1.1 * work(60)


def test_tosses_give_what_taking_every_pair_in_turn_gives():
    rng = random.Random(1)
    for _ in range(300):
        tosses = [rng.sample("abcdefgh", rng.randint(2, 7)) for _ in range(rng.randint(1, 4))]
        level = set(rng.sample("abcdefgh", rng.randint(2, 8)))
        beats = set()
        for toss in reversed(tosses):
            named = [team for team in toss if team in level]
            for gap in range(1, len(named)):
                for winner, loser in zip(named, named[gap:], strict=False):
                    if (loser, winner) not in beats:
                        above = {winner} | {a for a, b in beats if b == winner}
                        below = {loser} | {b for a, b in beats if a == loser}
                        beats |= {(a, b) for a in above for b in below}
        order = sorted(level, key=lambda team: sum(a == team for a, _ in beats))
        lines = [
            n
            for n in range(len(order) + 1)
            if all((a, b) in beats for a in order[n:] for b in order[:n])
        ]
        behind = {team: low for low, high in pairwise(lines) for team in order[low:high]}
        assert Tosses(tosses).left_behind(level) == behind
