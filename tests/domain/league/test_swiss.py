"""What an organiser can ask of a Swiss round, and what holds in every tournament."""

import random
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.errors import Refusal
from domain.league.fixtures import Fixture, Outcome
from domain.league.scoring import Bye, TableRules
from domain.league.standings import standings
from domain.league.swiss import Wishes, swiss
from tests.domain.league.test_draws import meetings, met, table_of, teams_of
from tests.domain.league.test_table import forfeited, played

ENDINGS = [
    *(Outcome(1, 0, winner="home"), Outcome(0, 2, winner="away"), Outcome(1, 1)),
    Outcome(0, 0, winner="home", forfeited=("away",)),
]


class Tournament:
    def __init__(self, count, seed):
        self.teams, self.dice = teams_of(count), random.Random(seed)
        self.fixtures, self.byes, self.rounds = [], [], 0

    def play_round(self):
        self.rounds += 1
        rules = TableRules(byes=tuple(map(Bye, self.byes)))
        kin = {team: frozenset({f"club {int(team[1:]) // 3}"}) for team in self.teams}
        wishes = Wishes(self.dice.randrange(99), kin if self.dice.randrange(2) else {})
        table = [row for row in standings(self.teams, self.fixtures, rules) if row.team in kin]
        pairings, bye = swiss(table, self.fixtures, self.rounds, self.byes, wishes)

        playing = [team for pairing in pairings for team in (pairing.home, pairing.away)]
        assert sorted(playing) == [team for team in self.teams if team != bye]
        assert bye not in self.byes or set(self.byes) == set(self.teams)
        self.byes += [bye] if bye else []
        for number, home, away, _ in pairings:
            self.fixtures.append(Fixture("m", home, away, self.dice.choice(ENDINGS), number))
        assert set(Counter(meetings(self.fixtures)).values()) == {1}


@given(st.integers(7, 25), st.integers(), st.lists(st.booleans(), min_size=4, max_size=4))
def test_no_rematch_and_no_second_bye_whoever_comes_late_or_leaves(count, seed, arrivals):
    tournament = Tournament(count + 4, seed)
    for number, arrives in enumerate(arrivals):
        tournament.play_round()
        if arrives:
            tournament.teams.append(f"t9{number}0")
        else:
            tournament.teams.remove(tournament.dice.choice(tournament.teams))


@given(st.sampled_from([5, 6]), st.integers())
def test_five_or_six_teams_get_through_five_rounds_whatever_the_results(count, seed):
    tournament = Tournament(count, seed)
    for _ in range(5):
        tournament.play_round()
    assert len(tournament.fixtures) == count * (count - 1) // 2


def test_a_field_of_several_windows_is_paired_whole():
    tournament = Tournament(251, seed=1)
    for _ in range(3):
        tournament.play_round()


def test_the_window_widens_for_a_last_team_that_has_met_all_but_the_first():
    teams = teams_of(120)
    fixtures = met(*((team, teams[-1]) for team in teams[1:-1]))
    pairings, _ = swiss(standings(teams, [], TableRules()), fixtures, 2)
    assert (teams[0], teams[-1]) in meetings(pairings)


def test_a_team_that_had_a_walkover_gets_no_bye_while_another_has_had_neither():
    fixtures = [forfeited("da", "away"), played("bc", 1, 0)]
    table = table_of(e=9, b=8, c=7, a=6, d=0)
    assert swiss(table, fixtures, 2, ["e"])[1] == "a"
    assert swiss(table, fixtures, 2, "eabc")[1] == "d"


def test_a_late_entry_plays_rather_than_rests_but_rests_before_any_second_bye():
    table, fixtures = table_of(a=3, b=1, late=0), met("ax", "by")
    assert swiss(table, fixtures, 2)[1] == "b"
    assert swiss(table, fixtures, 2, "ab")[1] == "late"


def test_a_seed_shuffles_level_teams_repeatably_and_no_others():
    table = table_of(a=9, b=9, **dict.fromkeys("cdefghij", 0))
    draws = [swiss(table, [], 1, wishes=Wishes(seed))[0] for seed in (1, 1, 2, 3)]
    assert draws[0] == draws[1]
    assert len({tuple(meetings(draw)) for draw in draws}) == 3
    assert all(meetings(draw[:1]) == [("a", "b")] for draw in draws)


@pytest.mark.parametrize(("count", "club"), [(8, 4), (13, 6), (200, 10)])
def test_clubs_are_kept_apart_where_that_is_possible(count, club):
    teams = teams_of(count)
    kin = {team: frozenset({str(place // club)}) for place, team in enumerate(teams)}
    pairings, _ = swiss(standings(teams, [], TableRules()), [], 1, wishes=Wishes(kin=kin))
    assert not any(kin[pairing.home] & kin[pairing.away] for pairing in pairings)


def test_a_club_too_large_to_keep_apart_still_gets_its_draw():
    kin = dict.fromkeys("abc", frozenset({"hill"}))
    pairings, _ = swiss(table_of(a=0, b=0, c=0, d=0), [], 1, wishes=Wishes(kin=kin))
    assert meetings(pairings) == [("a", "b"), ("c", "d")]


def test_pairs_fixed_by_hand_keep_their_ends_and_take_their_table_by_rank():
    table = table_of(a=9, b=6, c=3, d=1, e=0)
    pairings, bye = swiss(table, [], 1, wishes=Wishes(pairs=[("e", "b")]))
    assert ([(p.home, p.away) for p in pairings], bye) == ([("a", "c"), ("e", "b")], "d")
    with pytest.raises(Refusal, match="have met"):
        swiss(table, met("be"), 2, wishes=Wishes(pairs=[("e", "b")]))
