"""Each chance is how often the rules give the win, over all the hands that can be thrown."""

from fractions import Fraction
from itertools import product

import pytest

from domain.errors import Refusal
from tests.domain.live.pitch import (
    A1,
    A2,
    BREAK,
    H1,
    H2,
    H7,
    HANDS,
    LOSS,
    ROCK,
    TIE,
    WIN,
    brawl,
    card,
    challenge,
    given,
    has,
    hurt,
    kick,
    report,
    tackle,
    unhurt,
)
from tests.domain.luck import counted, weighed


def ways(game, raw, probability=Fraction(1)):
    """Throws every hand that the rules ask for. Only how hands differ matters, so one is rock."""
    try:
        return [(probability, weighed(game, raw)[1])]
    except Refusal as refusal:
        awaiting = refusal.facts["awaiting"]
    field, *within = awaiting["path"]
    if within:
        harm = [*raw.get("harm", []), *unhurt(awaiting["victim"], by=awaiting["testers"][0])]
        return ways(game, raw | {"harm": harm}, probability)
    players = awaiting["players"] if field == "throws" else (1, 2)
    throws = [(ROCK, *others) for others in product(HANDS, repeat=len(players) - 1)]
    found = []
    for hands in throws:
        throw = dict(zip(players, hands, strict=True)) if field == "throws" else hands
        more = raw | {field: [*raw.get(field, []), throw]}
        found += ways(game, more, probability / len(throws))
    return found


DUEL = brawl([(H1, A1)])
TEST = report("armour_test", by=H1, victim=A1)
LATER_TESTS = " home 1/3 away 2/3" * 2


@pytest.mark.parametrize(
    ("sheets", "play", "chances"),
    [
        ([], DUEL, "home 4/9 away 4/9"),
        ([has(H1, "pro")], DUEL, "home 5/9 away 4/9"),
        ([has(H1, "pro"), has(A1, "pro")], DUEL, "home 4/9 away 4/9"),
        ([has(H1, "pro"), has(A1, strength=1)], DUEL, "home 1/3 away 2/3"),
        ([has(A1, "dodger")], brawl([(H1, A1), (A1, H1)]), "home 4/9 away 4/9"),
        (
            [has(H2, "tiny")],
            brawl([(H1, A1), (H2, A1)]),
            "home 2/3 away 1/3 home 1/3 away 2/3",
        ),
        (
            [has(A2, "pro")],
            brawl([(H1, A1), (H2, A1), (A2, H2)]),
            "home 4/9 away 4/9 home 4/9 away 4/9 away 5/9 home 4/9",
        ),
        ([], tackle(), "away 4/9 home 4/9"),
        ([has(H7, "agile", "clumsy")], tackle(), "away 2/3 home 1/3"),
        (
            [has(H7, "agile"), has(A2, "tackler")],
            tackle(tacklers=[A1, A2]),
            "away 1/3 home 2/3 away 2/3 home 1/3",
        ),
        ([], TEST, "home 4/9 away 4/9 home 4/9 away 4/9" + LATER_TESTS),
        (
            [has(A1, "pro")],  # A stunned man has no skills.
            TEST,
            "home 4/9 away 5/9 home 4/9 away 4/9" + LATER_TESTS,
        ),
        (
            [has(H1, "piling_on"), has(A1, "heavy_armour", "armoured", "tough")],
            TEST,
            "home 2/3 away 1/3 home 1/3 away 2/3" + LATER_TESTS,
        ),
        (
            [has(H1, "kicker"), report("fall", A1)],
            kick(H1, A1, armour=[]),
            "home 2/3 away 1/3 home 4/9 away 4/9" + LATER_TESTS,
        ),
        ([], TEST | {"by": None}, "away 4/9 away 4/9 away 2/3 away 2/3"),
        ([has(A1, "pro")], report("crowd", A1), "away 5/9 away 2/3 away 2/3"),
    ],
)
def test_a_chance_is_how_often_the_rules_give_the_win(sheets, play, chances):
    assert counted(ways(given(*sheets).game, play)) == chances


@pytest.mark.parametrize(
    ("before", "kind"),
    [([card(H1, "yellow")], "protest"), ([hurt(H1, "seriously_injured"), BREAK], "treat")],
)
def test_a_challenger_needs_the_better_hand(before, kind):
    game = given(*before).game
    plays = [challenge(kind, H1, hands) for hands in (WIN, TIE, LOSS)]
    assert counted([(Fraction(1, 3), weighed(game, play)[1]) for play in plays]) == "home 1/3"
    assert weighed(game, plays[0] | {"called": "won"})[1] == []


def test_a_call_is_no_luck_even_beside_hands_that_agree_but_the_test_after_it_is():
    play = brawl([(H1, A1)], WIN, called=[A1], harm=[{"victim": A1, "armour": [LOSS]}])
    _, chances = weighed(given(has(A1, "armoured")).game, play)
    assert chances == [("home", False, Fraction(1, 3)), ("away", True, Fraction(2, 3))]


def test_a_tester_who_falls_in_the_same_brawl_tests_with_the_skills_that_he_began_with():
    harm = [{"victim": H1, "armour": [WIN], "injury": [LOSS]}, {"victim": A1, "armour": [LOSS]}]
    play = brawl([(H1, A1), (A1, H1)], called=[H1, A1], harm=harm)
    _, chances = weighed(given(has(H1, "crusher")).game, play)
    assert chances[-2] == ("home", False, Fraction(2, 3))
