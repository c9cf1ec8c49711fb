import pytest

from domain.live import ruleset as live
from tests.domain.live.pitch import (
    A1,
    BREAK,
    END,
    KICKOFF,
    LOSS,
    TIE,
    card,
    challenge,
    given,
    refused,
    report,
)
from tests.domain.remarks import remarks

YELLOW, RED = card(A1, "yellow"), card(A1, "red")
PROTEST, LOOPHOLE = challenge("protest", A1), challenge("loophole", A1)


@pytest.mark.parametrize(
    ("reports", "status"),
    [
        ([YELLOW, END], "suspended"),
        ([YELLOW, YELLOW], "suspended"),
        ([YELLOW, YELLOW, BREAK], "ready"),
        ([BREAK, YELLOW, KICKOFF, END], "suspended"),
        ([BREAK, YELLOW, KICKOFF, BREAK], "ready"),
        ([RED, BREAK, KICKOFF, BREAK], "sent_off"),
        ([RED, YELLOW, BREAK], "sent_off"),
        ([BREAK, RED, KICKOFF], "sent_off"),
    ],
)
def test_a_yellow_lasts_to_the_next_break_and_a_red_to_the_end(reports, status):
    assert given(*reports)[A1].status == status


@pytest.mark.parametrize("shown", [YELLOW, RED])
def test_a_carded_player_drops_the_ball(shown):
    assert given(report("ball", A1), shown).view.ball is None


@pytest.mark.parametrize(
    ("reports", "left"),
    [
        ([RED], None),
        ([BREAK, YELLOW], None),
        ([YELLOW, END, RED], "yellow"),
        ([YELLOW, YELLOW], "yellow"),
        ([RED, YELLOW], "red"),
        ([YELLOW, RED, PROTEST], None),
    ],
)
def test_a_won_protest_lifts_the_latest_card_only(reports, left):
    assert given(*reports, PROTEST)[A1].card == left


@pytest.mark.parametrize(
    ("reports", "rule"),
    [
        ([RED, challenge("protest", A1, TIE)], "protest.immediate"),
        ([RED, BREAK], "protest.immediate"),
        ([BREAK, RED, KICKOFF], "protest.immediate"),
        ([YELLOW, END, RED, PROTEST], "protest.immediate"),
        ([YELLOW, BREAK], "break.nothing_to_mend"),
    ],
)
def test_a_card_is_protested_at_once_and_once(reports, rule):
    match = given(*reports)
    with refused(rule):
        match.play(PROTEST)


@pytest.mark.parametrize(
    ("cards", "left"), [([YELLOW, RED], "yellow"), ([RED, YELLOW], None), ([RED, RED], None)]
)
def test_a_loophole_lifts_red_and_leaves_a_yellow_that_counted(cards, left):
    assert given(BREAK, *cards, LOOPHOLE)[A1].card == left


def test_there_is_no_loophole_for_a_yellow():
    with refused("break.nothing_to_mend"):
        given(BREAK, YELLOW, LOOPHOLE)


def test_a_protest_is_not_the_breaks_attempt():
    assert given(BREAK, RED, challenge("protest", A1, LOSS), LOOPHOLE)[A1].available


def test_cards_and_challenges_reach_the_audit_trail():
    match = given(RED | {"reason": "A chainsaw"}, challenge("protest", A1, TIE), BREAK, LOOPHOLE)
    assert remarks(live, match.history) == [
        ("card", A1, "A chainsaw", "red"),
        ("protest", A1, None, "lost"),
        ("loophole", A1, None, "won"),
    ]
