from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from domain.errors import Invalid
from domain.league.fixtures import Fixture, Outcome
from domain.league.scoring import Adjustment, Scoring, TableRules, TieBreak, Withdrawal
from domain.league.standings import figures, ranks_by_round, standings
from domain.league.table import Table
from domain.parsing import parse
from domain.structs import replace
from domain.values import Score, opponent


def played(teams, home, away, casualties=(0, 0), **place):
    """`played("ab", 2, 1)`: a beat b."""
    outcome = Outcome(home, away, *casualties, Score(home=home, away=away).leader)
    return Fixture(teams, *teams, outcome, **place)


def forfeited(teams, *sides):
    winner = opponent(sides[0]) if len(sides) == 1 else None
    return Fixture(teams, *teams, Outcome(0, 0, winner=winner, forfeited=sides))


def conceded(teams, home, away, side):
    return Fixture(teams, *teams, Outcome(home, away, winner=opponent(side), conceded=side))


def rules(*tie_breaks, **others):
    return TableRules(Scoring(tie_breaks=tie_breaks), **others)


def column(rows, name):
    return {row.team: getattr(row, name) for row in rows}


def order(rows):
    return " ".join(f"{row.rank}{row.team}" for row in rows)


def points(fixtures, **scoring):
    return column(standings([], fixtures, TableRules(Scoring(**scoring))), "points")


def test_a_row_adds_up_the_teams_finished_matches():
    fixtures = [played("ab", 2, 1, (3, 0)), played("ca", 1, 1, (2, 1)), played("ad", 0, 3)]
    [row] = [row for row in standings("abcd", fixtures, TableRules()) if row.team == "a"]
    assert (row.played, row.won, row.drawn, row.lost, row.points) == (3, 1, 1, 1, 4)
    assert (row.score_for, row.score_against) == (3, 5)
    assert (row.casualties_for, row.casualties_against) == (4, 2)
    assert row.tie_breaks == {"score_difference": -2, "casualty_difference": 2}


def test_play_offs_and_unfinished_matches_do_not_count():
    fixtures = [played("ab", 2, 0, playoff=True), Fixture("later", "a", "c")]
    rows = standings("cba", fixtures, TableRules())
    assert order(rows) == "1a 1b 1c"
    assert {(row.played, row.points, row.score_for) for row in rows} == {(0, 0, 0)}


def test_a_group_has_only_its_own_fixtures_and_their_teams():
    fixtures = [
        played("ab", 0, 1, group="A"),
        Fixture("later", "c", "a", group="A"),
        played("ad", 5, 0, group="B"),
    ]
    assert order(standings("abcde", fixtures, TableRules(), group="A")) == "1b 2c 3a"
    assert standings("abcde", fixtures, TableRules(), group="Z") == []


def test_an_open_dispute_makes_both_rows_provisional_finished_or_not():
    fixtures = [played("ab", 1, 0, provisional=True), Fixture("live", "c", "d", provisional=True)]
    rows = standings("abcde", [*fixtures, played("ea", 1, 0)], TableRules())
    assert {row.team for row in rows if row.provisional} == set("abcd")


def test_scores_and_casualties_can_pay_points():
    fixtures = [played("ab", 2, 1, (0, 3))]
    assert points(fixtures, win=100, per_score=10, per_casualty=1) == {"a": 120, "b": 13}


def test_a_league_may_pay_for_a_defeat_and_not_for_conceding():
    fixtures = [conceded("ab", 2, 1, "home"), played("cd", 0, 1)]
    assert points(fixtures, loss=1, concession=0) == {"a": 0, "b": 3, "c": 1, "d": 3}
    rows = standings("", fixtures, TableRules())
    assert column(rows, "conceded") == {"a": 1, "b": 0, "c": 0, "d": 0}


def test_conceding_and_forfeiting_pay_as_a_loss_unless_the_league_says_otherwise():
    fixtures = [conceded("ab", 0, 0, "home"), forfeited("cd", "home")]
    assert points(fixtures, loss=1) == {"a": 1, "b": 3, "c": 1, "d": 3}
    assert points(fixtures, loss=1, forfeit=-2) == {"a": 1, "b": 3, "c": -2, "d": 3}


def test_a_double_forfeit_is_a_loss_for_both():
    rows = standings("ab", [forfeited("ab", "home", "away")], TableRules())
    assert [(row.lost, row.drawn, row.forfeited, row.points) for row in rows] == [(1, 0, 1, 0)] * 2


@pytest.mark.parametrize(
    ("fixture", "margin", "expected"),
    [
        (played("ab", 1, 2), 1, 1),
        (played("ab", 0, 2), 1, 0),
        (played("ab", 0, 2), 2, 1),
        (conceded("ab", 1, 2, "home"), 1, 0),
        (forfeited("ab", "home"), 1, 0),
    ],
)
def test_only_a_defeat_played_out_within_the_margin_is_narrow(fixture, margin, expected):
    assert points([fixture], narrow_loss=1, narrow_margin=margin) == {"a": expected, "b": 3}


def test_adjustments_add_to_the_points_and_are_shown_apart():
    adjustments = (Adjustment("a", -5), Adjustment("a", 1))
    rows = standings("ab", [played("ab", 1, 0)], TableRules(adjustments=adjustments))
    assert [(row.team, row.points, row.adjustment) for row in rows] == [("b", 0, 0), ("a", -1, -4)]


def test_the_table_of_a_round_leaves_out_later_matches_and_adjustments():
    fixtures = [played("ab", 1, 0, league_round=1), played("ba", 1, 0, league_round=2)]
    adjusted = TableRules(adjustments=(Adjustment("a", 10), Adjustment("b", 20, league_round=2)))
    rows = standings("ab", [*fixtures, played("ba", 1, 0)], adjusted, up_to_round=1)
    assert column(rows, "points") == {"a": 13, "b": 0}


SEASON_LEFT_BY_A = [played("ab", 4, 0), played("ca", 1, 0), Fixture("later", "a", "d")]


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("expunge", [("b", 0, 0), ("c", 0, 0), ("d", 0, 0), ("a", 0, 0)]),
        ("forfeit", [("c", 1, 3), ("d", 1, 3), ("b", 1, 0), ("a", 3, 3)]),
    ],
)
def test_one_rule_covers_all_opponents_of_a_withdrawn_team_which_is_last(rule, expected):
    rows = standings("abcd", SEASON_LEFT_BY_A, TableRules(withdrawals=(Withdrawal("a", rule),)))
    assert [(row.team, row.played, row.points) for row in rows] == expected
    assert [(row.team, row.rank) for row in rows if row.withdrawn] == [("a", 4)]


def test_two_withdrawn_teams_both_forfeit_the_match_between_them():
    both = TableRules(withdrawals=(Withdrawal("a", "forfeit"), Withdrawal("b", "forfeit")))
    assert column(standings("ab", [Fixture("m", "a", "b")], both), "lost") == {"a": 1, "b": 1}


def test_teams_that_nothing_separates_share_a_rank():
    rows = standings("abcd", [played("ad", 1, 0), played("bc", 1, 1)], TableRules())
    assert order(rows) == "1a 2b 2c 4d"
    assert set(column(rows, "separated_by").values()) == {None}


def test_each_level_team_names_the_tie_break_that_gave_it_a_rank_of_its_own():
    fixtures = [played("az", 3, 0), played("bz", 1, 0), played("cz", 1, 0, (1, 0))]
    rows = standings("", fixtures, TableRules())
    assert [(row.team, row.separated_by) for row in rows] == [
        ("a", "score_difference"),
        ("c", "casualty_difference"),
        ("b", "casualty_difference"),
        ("z", None),
    ]


@pytest.mark.parametrize(
    ("tie_break", "values"),
    [
        ("score_difference", {"a": 3, "b": 0}),
        ("score_for", {"b": 6, "a": 4}),
        ("casualty_difference", {"a": 1, "b": -2}),
        ("casualties_for", {"b": 3, "a": 1}),
        ("wins", {"a": 1, "b": 0}),
        ("strength_of_schedule", {"b": 9, "a": 0}),
    ],
)
def test_a_tie_break_puts_the_higher_value_first(tie_break, values):
    fixtures = [played("ay", 4, 1, (1, 0)), played("bz", 2, 2, (3, 5)), *[played("zb", 2, 2)] * 2]
    rows = [row for row in standings("", fixtures, rules(tie_break)) if row.team in "ab"]
    assert [(row.team, row.tie_breaks[tie_break]) for row in rows] == list(values.items())


@pytest.mark.parametrize("head_to_head", ["sweep", "mini_league"])
def test_a_circle_of_wins_goes_on_to_the_next_tie_break(head_to_head):
    fixtures = [played("ab", 1, 0), played("bc", 5, 0), played("ca", 2, 0)]
    rows = standings("abc", fixtures, rules(head_to_head, "score_difference"))
    assert order(rows) == "1b 2a 3c"
    assert {row.separated_by for row in rows} == {"score_difference"}


def level_order(teams, fixtures, *tie_breaks):
    """The order when the matches leave all level on points."""
    return order(
        standings(teams, fixtures, TableRules(Scoring(win=0, draw=0, tie_breaks=tie_breaks)))
    )


def test_a_sweep_is_not_done_again_for_the_teams_in_the_middle():
    fixtures = [played(teams, 1, 0) for teams in ("ab", "ac", "ad", "bc", "bd", "cd")]
    assert level_order("abcd", fixtures, "sweep") == "1a 2b 2c 4d"


@pytest.mark.parametrize(
    ("meetings", "expected"),
    [
        ([played("ba", 1, 0), played("ab", 1, 1)], "1b 2a"),
        ([played("ba", 5, 0), played("ab", 1, 0)], "1a 1b"),
        ([conceded("ab", 1, 0, "home")], "1b 2a"),
        ([forfeited("ab", "home")], "1a 1b"),
        ([], "1a 1b"),
    ],
)
def test_a_sweep_counts_the_played_matches_won_and_nothing_else(meetings, expected):
    assert level_order("ab", meetings, "sweep") == expected


def test_a_tie_break_looks_only_at_the_teams_still_level():
    fixtures = [played("ab", 1, 0), played("bc", 2, 0), played("ca", 2, 1)]
    assert level_order("abc", fixtures, "score_for", "sweep") == "1a 1b 1c"
    fixtures[0] = played("ab", 3, 0)
    assert level_order("abc", fixtures, "score_for", "sweep") == "1a 2b 3c"


def test_a_mini_league_counts_wins_by_forfeit():
    fixtures = [forfeited("ab", "home"), played("az", 9, 0)]
    assert order(standings("", fixtures, rules("mini_league", "score_for"))) == "1b 2a 3z"


@pytest.mark.parametrize(
    ("tosses", "expected"),
    [
        ([], "1a 1b 1c"),
        (["czab"], "1c 2a 3b"),
        (["abc", "cba"], "1c 2b 3a"),
        (["abc", "ca"], "1c 2a 3b"),
        (["cb", "ba"], "1c 2b 3a"),
        (["ca", "cb"], "1c 2a 2b"),
        (["ba"], "1a 1b 1c"),
    ],
)
def test_a_later_toss_outranks_an_earlier_and_parts_only_those_it_names(tosses, expected):
    tossed = rules("coin_toss", coin_tosses=tuple(map(tuple, tosses)))
    assert order(standings("abc", [], tossed)) == expected


@pytest.mark.parametrize(
    ("scoring", "message"),
    [
        ({"tie_breaks": ["wins", "sweep", "wins"]}, "'wins' is listed twice"),
        ({"tie_breaks": ["swep"]}, "Did you mean 'sweep'"),
        ({"win": 10**9}, "win: "),
        ({"narrow_margin": -1}, "narrow_margin: "),
    ],
)
def test_bad_scoring_is_refused(scoring, message):
    with pytest.raises(Invalid, match=message):
        parse(Scoring, scoring)


TEAMS = "abcdef"
team, small = st.sampled_from(TEAMS), st.integers(0, 2)
pair = st.permutations(TEAMS).map(lambda teams: "".join(teams[:2]))
side = st.sampled_from(["home", "away"])
seasons = st.lists(
    st.builds(
        lambda fixture, number: replace(fixture, league_round=number),
        st.builds(played, pair, small, small, st.tuples(small, small))
        | st.builds(forfeited, pair, side)
        | st.builds(conceded, pair, small, small, side)
        | pair.map(lambda teams: Fixture(teams, *teams)),
        st.integers(1, 4),
    ),
    min_size=4,
    max_size=15,
)
any_rules = st.builds(
    TableRules,
    st.permutations(get_args(TieBreak)).map(lambda names: Scoring(tie_breaks=names)),
    st.lists(st.lists(team, unique=True), max_size=3),
    st.lists(st.builds(Adjustment, team, small, st.none() | small), max_size=2),
    st.lists(
        st.tuples(team, st.sampled_from(["expunge", "forfeit"])).map(lambda it: Withdrawal(*it)),
        max_size=2,
    ),
)


@given(seasons, any_rules, st.data())
def test_the_table_does_not_depend_on_the_order_of_results_or_teams(fixtures, chosen, data):
    shuffled = data.draw(st.permutations(TEAMS)), data.draw(st.permutations(fixtures))
    assert standings(*shuffled, chosen) == standings(TEAMS, fixtures, chosen)


@given(seasons, any_rules)
def test_the_values_shown_explain_every_rank(fixtures, chosen):
    rows = standings(TEAMS, fixtures, chosen)
    keys = [(not row.withdrawn, row.points, *row.tie_breaks.values()) for row in rows]
    assert [row.rank for row in rows] == [1 + sum(other > key for other in keys) for key in keys]


@given(seasons, any_rules)
def test_the_ranks_of_each_round_are_those_of_its_table(fixtures, chosen):
    for number, ranks in ranks_by_round(Table(TEAMS, fixtures, chosen)).items():
        assert ranks == column(standings(TEAMS, fixtures, chosen, up_to_round=number), "rank")


@given(seasons, any_rules, st.data())
def test_an_updated_table_is_the_one_that_is_made_afresh(fixtures, chosen, data):
    def every_row(table):
        return [
            [figures(table, ranking, *placed) for placed in ranking.placed()]
            for ranking in map(table.ranking, (*table.rounds, None))
        ]

    outcomes = st.sampled_from([None, *(fixture.outcome for fixture in fixtures)])
    table = Table(TEAMS, fixtures, chosen)
    for at in data.draw(st.lists(st.integers(0, len(fixtures) - 1), min_size=1, max_size=4)):
        earlier, was = table, every_row(table)
        change = {"outcome": data.draw(outcomes), "provisional": data.draw(st.booleans())}
        change |= data.draw(st.sampled_from([{}, {}, {}, {"league_round": 2}, {"playoff": True}]))
        fixtures = [*fixtures[:at], replace(fixtures[at], **change), *fixtures[at + 1 :]]
        table = table.updated(TEAMS, fixtures, chosen)
        assert every_row(table) == every_row(Table(TEAMS, fixtures, chosen))
        assert every_row(earlier) == was


@given(seasons, any_rules, st.integers(0, len(TEAMS)))
def test_a_part_of_a_ranking_is_as_it_is_in_the_whole(fixtures, chosen, start):
    whole = standings(TEAMS, fixtures, chosen)
    part, one = (Table(TEAMS, fixtures, chosen).ranking() for _ in range(2))
    assert [team for team, _ in part.placed(start)] == [row.team for row in whole[start:]]
    for nth, row in enumerate(whole):
        assert (one[row.team], one.listed_before(row.team)) == (row.rank, nth)


def test_only_rounds_with_a_result_have_ranks():
    fixtures = [
        played("ba", 3, 0, league_round=3),
        played("ab", 1, 0, league_round=1),
        Fixture("later", "a", "b", league_round=4),
    ]
    assert ranks_by_round(Table("ab", fixtures, TableRules())) == {
        1: {"a": 1, "b": 2},
        3: {"b": 1, "a": 2},
    }
