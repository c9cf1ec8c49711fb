import random
from collections import Counter
from itertools import combinations, permutations

import pytest

from domain.errors import Refusal, TooLarge
from domain.league.draws import Pairing, Tie, bracket, round_robin, split_into_groups
from domain.league.fixtures import Fixture, Outcome
from domain.league.scoring import Adjustment, TableRules, Withdrawal
from domain.league.standings import standings
from domain.league.swiss import swiss


def teams_of(count):
    return [f"t{number:03}" for number in range(count)]


def meetings(pairings):
    return sorted(tuple(sorted((pairing.home, pairing.away))) for pairing in pairings)


@pytest.mark.parametrize("count", range(2, 14))
def test_a_round_robin_has_every_pair_once_in_the_fewest_rounds(count):
    teams = teams_of(count)
    pairings = round_robin(teams, first_round=5, group="B")
    assert meetings(pairings) == list(combinations(teams, 2))
    rounds = count if count % 2 else count - 1
    assert {pairing.league_round for pairing in pairings} == set(range(5, 5 + rounds))
    booked = {(p.league_round, team) for p in pairings for team in (p.home, p.away)}
    assert len(booked) == 2 * len(pairings)
    assert {pairing.group for pairing in pairings} == {"B"}


@pytest.mark.parametrize("count", range(2, 14))
def test_home_and_away_are_balanced_and_never_three_in_a_row(count):
    pairings = round_robin(teams_of(count))
    for team in teams_of(count):
        venues = "".join("H" if p.home == team else "A" for p in pairings if team in p)
        assert abs(venues.count("H") - venues.count("A")) <= 1
        assert "HHH" not in venues
        assert "AAA" not in venues


def test_a_double_round_robin_has_a_return_match_in_a_second_half():
    pairings = round_robin("abcde", double=True)
    assert sorted((p.home, p.away) for p in pairings) == list(permutations("abcde", 2))
    assert meetings(p for p in pairings if p.league_round > 5) == list(combinations("abcde", 2))


def test_a_round_robin_past_the_limit_is_refused():
    assert len(round_robin(teams_of(100), double=True)) == 9_900
    with pytest.raises(TooLarge, match="10,100 matches"):
        round_robin(teams_of(101), double=True)


@pytest.mark.parametrize("teams", ["", "a", "aba"])
@pytest.mark.parametrize(
    "draw", [round_robin, lambda t: split_into_groups(t, 1), lambda t: bracket(t, {})]
)
def test_a_draw_needs_two_or_more_different_teams(draw, teams):
    with pytest.raises(Refusal) as refusal:
        draw(teams)
    assert refusal.value.rule == "draw.teams"


def test_groups_are_seeded_in_a_snake():
    assert split_into_groups("12345678", 3) == {"A": [*"167"], "B": [*"258"], "C": [*"34"]}
    assert list(split_into_groups(teams_of(56), 28))[-3:] == ["Z", "AA", "AB"]


@pytest.mark.parametrize("count", [0, 3])
def test_a_group_needs_two_teams(count):
    with pytest.raises(Refusal, match="1 to 2 groups"):
        split_into_groups("abcde", count)


def table_of(**points):
    adjustments = tuple(Adjustment(*entry) for entry in points.items())
    return standings(list(points), [], TableRules(adjustments=adjustments))


def met(*pairs, league_round=1):
    return [Fixture("m", *pair, league_round=league_round) for pair in pairs]


@pytest.mark.parametrize(("count", "rounds"), [(2, 1), (3, 3), (8, 4), (9, 5), (41, 6), (200, 3)])
def test_swiss_rounds_pair_everyone_with_no_rematch_and_no_second_bye(count, rounds):
    teams, fixtures, byes, dice = teams_of(count), [], [], random.Random(count)
    for number in range(1, rounds + 1):
        pairings, bye = swiss(standings(teams, fixtures, TableRules()), fixtures, number, byes)
        byes += [bye] if bye else []
        playing = [team for pairing in pairings for team in (pairing.home, pairing.away)]
        assert sorted(playing) == [team for team in teams if team != bye]
        for league_round, home, away, _ in pairings:
            outcome = Outcome(0, 0, winner=dice.choice(["home", "away", None]))
            fixtures.append(Fixture("m", home, away, outcome, league_round))
    assert set(Counter(meetings(fixtures)).values()) == {1}
    assert len(set(byes)) == rounds * (count % 2)


def test_swiss_pairs_the_closest_on_points_and_rests_the_last():
    pairings, bye = swiss(table_of(e=9, a=9, d=6, b=4, c=0), [], 1)
    assert (meetings(pairings), bye) == ([("a", "e"), ("b", "d")], "c")


def test_swiss_parts_the_leaders_when_the_rest_have_met():
    pairings, _ = swiss(table_of(a=9, b=6, c=3, d=0), met("cd"), 2)
    assert meetings(pairings) == [("a", "c"), ("b", "d")]


def test_swiss_looks_down_the_whole_table_for_a_pairing():
    """The last team has met all but the first."""
    teams = teams_of(40)
    fixtures = met(*((team, teams[-1]) for team in teams[1:-1]))
    pairings, _ = swiss(standings(teams, [], TableRules()), fixtures, 2)
    assert (teams[0], teams[-1]) in meetings(pairings)


def test_swiss_gives_home_to_the_team_that_has_had_it_less():
    assert swiss(table_of(a=3, b=0), met("ax", "yb"), 2) == ([Pairing(2, "b", "a")], None)


def test_swiss_leaves_out_the_withdrawn_and_those_already_paired():
    table = standings("abcde", [], TableRules(withdrawals=(Withdrawal("a"),)))
    assert swiss(table, met("bd"), 1) == ([Pairing(1, "c", "e")], None)


@pytest.mark.parametrize(
    ("table", "fixtures"),
    [
        (table_of(a=0), []),
        (table_of(a=0, b=0), met("ab")),
        (table_of(a=0, b=0, c=0, d=0), met("ab", "ac", "bc")),
    ],
)
def test_swiss_refuses_when_no_pairing_is_left(table, fixtures):
    with pytest.raises(Refusal) as refusal:
        swiss(table, fixtures, 2)
    assert refusal.value.rule == "draw.swiss"


@pytest.mark.parametrize("count", range(2, 20))
def test_the_best_seeds_get_the_byes_and_the_top_two_meet_last(count):
    seeds, winners = teams_of(count), {}
    for stage in range(len(bracket(seeds, {}))):
        for tie in bracket(seeds, winners)[stage]:
            if not tie.bye:
                winners[tie.stage, tie.slot] = min(tie.home, tie.away)
    stages = bracket(seeds, winners)
    assert stages[-1] == [Tie(len(stages), 1, seeds[0], seeds[1], seeds[0], bye=False)]
    assert len(winners) == count - 1
    byes = sorted(tie.winner for ties in stages for tie in ties if tie.bye)
    assert byes == seeds[: 2 ** len(stages) - count]


def test_a_tie_waits_for_both_its_teams():
    assert bracket("abc", {(2, 1): "a"})[1] == [Tie(2, 1, "a", None, None, bye=False)]


def test_a_corrected_winner_empties_the_later_ties_of_the_former_one():
    assert bracket("abc", {(1, 2): "c", (2, 1): "b"})[1] == [Tie(2, 1, "a", "c", None, bye=False)]
