"""Outcomes that a referee calls, and reports that a correction keeps."""

import pytest

from tests.domain.live.pitch import (
    A1,
    A2,
    H1,
    H2,
    H7,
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


@pytest.mark.parametrize("throws", [[], [TIE], [{A1: ROCK}], [WIN]])
def test_beside_a_call_the_hands_are_optional(throws):
    match = given(tackle(*throws, called="tackled"))
    assert match[H7].prone
    assert len(match.of("hands_thrown")) == len(throws)
    assert not match.of("discrepancy_noted")


@pytest.mark.parametrize(
    ("past", "raw", "called", "judged"),
    [
        ([], tackle(WIN, called="evaded"), "evaded", "tackled"),
        ([has(A1, "tackler")], tackle(TIE, LOSS, called="evaded"), "evaded", "tackled"),
        ([], brawl([(H1, A1)], WIN, called=[]), (), (A1,)),
        ([], hurt(A1, "dead") | {"armour": [LOSS]}, "dead", "unhurt"),
        ([], hurt(A1, "unhurt") | {"armour": [WIN]}, "unhurt", "stunned"),
        ([], hurt(A1, "dead") | {"injury": [WIN, LOSS]}, "dead", "lightly_injured"),
        ([], report("crowd", A1, injury=[WIN] * 3, called="unhurt"), "unhurt", "dead"),
        ([card(A1, "red")], challenge("protest", A1, TIE) | {"called": "won"}, "won", "lost"),
    ],
)
def test_a_call_stands_against_the_hands_and_leaves_a_discrepancy(past, raw, called, judged):
    match = given(*past, raw)
    assert [event.outcome for event in match.of("contest_settled")] == [called]
    assert [(e.called, e.judged) for e in match.of("discrepancy_noted")] == [(called, judged)]


@pytest.mark.parametrize("injury", [[], [WIN], [WIN, WIN]])
def test_too_few_hands_that_agree_with_the_call_leave_no_discrepancy(injury):
    match = given(hurt(A1, "seriously_injured") | {"armour": [WIN], "injury": injury})
    assert not match.of("discrepancy_noted")


@pytest.mark.parametrize("called", ["tied", "lost"])
def test_a_tie_with_the_referee_may_be_called_tied_or_lost(called):
    match = given(card(A1, "red"), challenge("protest", A1, TIE) | {"called": called})
    assert match[A1].card == "red"
    assert not match.of("discrepancy_noted")


def test_the_fallen_may_be_called_in_any_order():
    throw = {H1: PAPER, A1: ROCK, A2: ROCK}
    raw = brawl([(H1, A1), (H1, A2)], throw, called=[A2, A1], harm=unhurt(A1, A2))
    assert not given(has(H1, "mass_feller"), raw).of("discrepancy_noted")


def test_only_someone_who_was_struck_can_be_called_down():
    with refused("brawl.outcome"):
        given(brawl([(H1, A1)], called=[H1]))


def test_after_a_called_fall_anyone_who_struck_may_test():
    throw = {H1: PAPER, H2: SCISSORS, A1: ROCK}
    raw = brawl([(H1, A1), (H2, A1)], throw, harm=unhurt(A1, by=H2))
    with refused("armour.one_tester"):
        given(raw)
    assert given(raw | {"called": [A1]}).of("armour_tested")[0].by == H2


def test_after_a_called_tackle_the_test_depends_on_how_many_were_dirty():
    bare = tackle(tacklers=[A1, A2], called="tackled")
    tested, dirty = bare | {"harm": unhurt(H7)}, has(A2, "dirty_tackler")
    with refused("armour.when"):
        given(tested)
    assert not given(dirty, bare).of("armour_tested")
    assert given(dirty, tested).of("armour_tested")[0].by == A2
    with refused("contest.throws") as caught:
        given(dirty, has(A1, "dirty_tackler"), bare)
    assert caught.value.facts["awaiting"]["testers"] == [A1, A2]


def test_a_kept_report_keeps_its_outcome_with_too_few_or_too_many_hands():
    assert given().keep(tackle(TIE), given(has(A1, "tackler")))[H7].prone
    assert given(has(H7, "agile")).keep(tackle(TIE, WIN), given())[H7].prone


def test_a_kept_tackle_keeps_the_test_that_it_had_and_gains_none():
    dirty = has(A1, "dirty_tackler")
    killing = tackle(WIN, harm=[{"victim": H7, "called": "dead"}])
    assert given().keep(killing, given(dirty))[H7].health == "dead"
    assert not given(dirty).keep(tackle(WIN), given()).of("armour_tested")


@pytest.mark.parametrize("hand", [PAPER, ROCK])
def test_a_kept_brawl_keeps_the_tester_whom_it_did_not_need_to_name(hand):
    raw = brawl([(H1, A1), (H2, A1)], {H1: SCISSORS, H2: hand, A1: ROCK}, harm=unhurt(A1))
    assert given(has(A1, "brawler")).keep(raw, given()).of("armour_tested")[0].by == H2
