from fractions import Fraction
from itertools import product

import pytest

from domain.errors import Refusal
from domain.live import ruleset as live
from domain.play.bench import outcomes_of
from domain.play.game import parse_report
from domain.play.judge import judge
from tests.domain.live.pitch import (
    A1,
    A2,
    H1,
    H2,
    H7,
    HANDS,
    LOSS,
    PAPER,
    ROCK,
    SCISSORS,
    TIE,
    WIN,
    brawl,
    card,
    challenge,
    given,
    has,
    hurt,
    refused,
    report,
    tackle,
    unhurt,
)


def odds(match, write, throws=()):
    """The chance of each outcome, over every pair of hands for each throw that is awaited."""
    try:
        events = judge(match.game, parse_report(live, {"id": "r1", **write(*throws)}))
    except Refusal as refusal:
        if "awaiting" not in refusal.facts:
            raise
        chances = {}
        for hands in product(HANDS, repeat=2):
            for outcome, chance in odds(match, write, (*throws, list(hands))).items():
                chances[outcome] = chances.get(outcome, 0) + chance / 9
        return chances
    return {outcome: Fraction(1) for outcome in outcomes_of(events).values()}


@pytest.mark.parametrize(
    ("traits", "chance"),
    [
        ([], Fraction(4, 9)),
        ([has(A1, "pro")], Fraction(5, 9)),
        ([has(A1, "pro"), has(H7, "pro")], Fraction(4, 9)),
        ([has(A1, "tackler")], Fraction(2, 3)),
        ([has(H7, "dodger")], Fraction(1, 3)),
        ([has(A1, "tackler"), has(H7, "agile")], Fraction(4, 9)),
        ([has(A1, "tackler"), has(H7, "agile", "dodger")], Fraction(1, 3)),
        ([has(H7, "agile", "dodger", "clumsy")], Fraction(2, 3)),
    ],
)
def test_the_odds_of_one_against_one(traits, chance):
    assert odds(given(*traits), tackle)["tackled"] == chance


def test_the_odds_after_broken_armour():
    def broken(*injury):
        return report("armour_test", by=H1, victim=A1, armour=[WIN], injury=list(injury))

    assert odds(given(), broken) == {
        "stunned": Fraction(45, 81),
        "lightly_injured": Fraction(24, 81),
        "seriously_injured": Fraction(8, 81),
        "dead": Fraction(4, 81),
    }


def test_a_challenge_beats_the_referee_one_time_in_three():
    chances = odds(given(card(A1, "red")), lambda hands=(): challenge("protest", A1, hands))
    assert chances == {"won": Fraction(1, 3), "lost": Fraction(2, 3)}


MUTUAL, ONE_WAY = [(H1, A1), (A1, H1)], [(H1, A1)]


@pytest.mark.parametrize(
    ("traits", "blows", "attacker", "defender"),
    [
        ([has(H1, "brawler", strength=2)], MUTUAL, {"strength": 2, "brawler": 1}, {}),
        ([has(A1, "brawler", strength=1)], ONE_WAY, {}, {"strength": 1, "brawler": 1}),
        ([has(H1, "horns"), has(A1, "horns")], ONE_WAY, {"horns": 1}, {}),
        ([has(H1, "tiny"), has(A1, "tiny")], ONE_WAY, {"tiny": -1}, {}),
        ([has(H1, "dodger"), has(A1, "dodger")], ONE_WAY, {}, {"dodger": 1}),
        ([has(A1, "dodger")], MUTUAL, {}, {}),
        ([has(H1, "tackler"), has(A1, "dodger")], ONE_WAY, {}, {}),
        ([has(A1, "horns", "dodger", "tiny")], [(H1, A1), (A1, H2)], {}, {"tiny": -1}),
        ([has(A1, "dodger", strength=1), hurt(A1, "stunned")], ONE_WAY, {}, {"strength": 1}),
    ],
)
def test_tie_points_in_a_brawl(traits, blows, attacker, defender):
    tied = {player: ROCK for blow in blows for player in blow}
    pair = given(*traits, brawl(blows, tied, called=[])).of("hands_thrown")[0].pairs[0]
    assert {point.source: point.points for point in pair.attacker_points} == attacker
    assert {point.source: point.points for point in pair.defender_points} == defender


def test_traits_come_before_numbers_and_are_not_pooled():
    match = given(has(A1, "tackler"), has(A2, "tackler"), has(H7, "dodger", "agile"))
    match.play(tackle({A1: ROCK, A2: ROCK, H7: ROCK}, tacklers=[A1, A2]))
    assert not match[H7].prone


def test_only_the_tied_pairs_throw_again():
    blows = [(H1, A1), (A1, H2), (A2, H2)]
    first = {H1: SCISSORS, A1: ROCK, H2: PAPER, A2: PAPER}
    with refused("contest.throws") as caught:
        given(brawl(blows, first))
    assert caught.value.facts["awaiting"]["players"] == [A2, H2]
    with refused("contest.throws"):
        given(brawl(blows, first, first))
    match = given(brawl(blows, first, {A2: PAPER, H2: ROCK}, harm=unhurt(H2)))
    assert [len(throw.pairs) for throw in match.of("hands_thrown")] == [3, 1]


def test_the_larger_side_wins_ties_whoever_strikes():
    blows, tied = [(H1, A1), (A1, H2)], {H1: ROCK, A1: ROCK, H2: ROCK}
    match = given(brawl(blows, tied, harm=unhurt(A1)))
    assert [match[player].prone for player in (H1, A1, H2)] == [False, True, False]


def test_a_throw_is_told_with_its_rule_and_tie_points():
    (throw,) = given(has(A1, "tackler"), tackle(TIE)).of("hands_thrown")
    assert throw.tell(str) == (
        "Tackle: away:1 shows rock and home:7 shows rock; away:1 and home:7 tie, with "
        "1 tie point (tackler +1) against no tie points, and away:1 wins on tie points."
    )


def test_a_missing_throw_says_who_is_awaited_and_where_it_goes():
    broken = {"victim": A1, "armour": [WIN]}
    steps = [
        (brawl(MUTUAL), "brawl", [H1, A1], ["throws"]),
        (brawl(MUTUAL, {H1: ROCK}), "brawl", [A1], ["throws"]),
        (brawl(MUTUAL, TIE), "brawl", [H1, A1], ["throws"]),
        (brawl(MUTUAL, WIN), "armour", [H1, A1], ["harm", 0, "armour"]),
        (brawl(MUTUAL, WIN, harm=[broken]), "injury", [H1, A1], ["harm", 0, "injury"]),
        (report("crowd", A1), "injury", [A1], ["injury"]),
        (report("armour_test", by=None, victim=A1), "armour", [A1], ["armour"]),
    ]
    for raw, contest, players, path in steps:
        with refused("contest.throws") as caught:
            given(raw)
        awaiting = caught.value.facts["awaiting"]
        assert awaiting.items() >= {"contest": contest, "players": players, "path": path}.items()


@pytest.mark.parametrize(
    "raw",
    [
        tackle(WIN, WIN),
        tackle(TIE, TIE, TIE),
        tackle({A1: ROCK, H7: PAPER, A2: ROCK}),
        report("armour_test", by=H1, victim=A1, armour=[LOSS, WIN]),
        report("armour_test", by=H1, victim=A1, armour=[LOSS], injury=[WIN]),
        report("crowd", A1, injury=[WIN] * 4),
    ],
)
def test_a_throw_too_many_is_refused(raw):
    with refused("contest.throws") as caught:
        given(raw)
    assert "awaiting" not in caught.value.facts
