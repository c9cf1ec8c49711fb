import pytest

from tests.domain.live.pitch import (
    A1,
    A2,
    A3,
    BREAK,
    H1,
    H2,
    H7,
    KICKOFF,
    LOSS,
    TIE,
    WIN,
    card,
    challenge,
    given,
    has,
    hurt,
    refused,
    report,
)

SERIOUS, DEAD = hurt(A1, "seriously_injured"), hurt(A1, "dead", by=H1)
TROLL = has(A1, "regeneration")
RAISE, REGENERATE = challenge("raise", A1), challenge("regenerate", A1)
NEXT_BREAK = (KICKOFF, BREAK)


def test_each_effect_of_a_break_is_an_event_of_its_own():
    match = given(TROLL, SERIOUS, card(H1, "yellow"), card(H2, "yellow"), report("ball", H7))
    match.play(hurt(A2, "lightly_injured"), report("crowd", A3, called="unhurt"), BREAK)
    assert match.rules[2:] == [
        "break.yellow_returns",
        "break.yellow_returns",
        "break.light_recovers",
        "regeneration.wounds",
        "break.reset",
    ]
    assert {(seen.status, seen.prone) for seen in match.view.players.values()} == {("ready", False)}
    assert match.view.ball is None


@pytest.mark.parametrize(
    ("hands", "in_the_drive", "after_it"),
    [
        (WIN, "healthy", "healthy"),
        (TIE, "lightly_injured", "healthy"),
        (LOSS, "seriously_injured", "seriously_injured"),
    ],
)
def test_a_treatment_heals_on_a_win_and_halfway_on_a_tie(hands, in_the_drive, after_it):
    match = given(SERIOUS, BREAK, challenge("treat", A1, hands), KICKOFF)
    assert match[A1].health == in_the_drive
    assert match.play(BREAK)[A1].health == after_it


def test_regeneration_has_one_throw_for_each_death():
    match = given(TROLL, DEAD, BREAK, REGENERATE)
    assert (match[A1].health, match[A1].form) == ("healthy", "living")
    match.play(KICKOFF, DEAD, BREAK, challenge("regenerate", A1, TIE), *NEXT_BREAK)
    with refused("regeneration.death"):
        match.play(REGENERATE)
    assert match.play(RAISE)[A1].status == "zombified"
    deaths = [(d.by, d.cause, d.round, d.afterwards) for d in match.summary.deaths]
    assert deaths == [
        (H1, "armour_test", 1, "regenerated"),
        (H1, "armour_test", 2, "raised_as_zombie"),
    ]


def test_a_league_may_allow_one_attempt_of_each_kind():
    failed = (TROLL, DEAD, BREAK, challenge("regenerate", A1, LOSS))
    with refused("break.one_attempt"):
        given(*failed, RAISE)
    match = given(*failed, challenge("raise", A1, LOSS), break_attempts="per_kind")
    with refused("break.one_attempt"):
        match.play(RAISE)


def test_a_raise_may_be_tried_at_every_break_and_keeps_his_traits():
    match = given(has(A1, "agile"), DEAD, BREAK, challenge("raise", A1, TIE))
    assert match[A1].status == "dead"
    raised = match.play(*NEXT_BREAK, RAISE)[A1]
    assert (raised.status, raised.available, raised.traits) == ("zombified", True, ["agile"])


@pytest.mark.parametrize(
    ("form", "returns_as"),
    [("living", "mummy"), ("zombie", "zombie"), ("mummy", "mummy"), ("vampire", "vampire")],
)
def test_only_the_living_are_mummified(form, returns_as):
    match = given(has(A1, form=form), DEAD, BREAK, raise_forms=["zombie", "mummy"])
    assert match.play(RAISE | {"as": "mummy"})[A1].form == returns_as


def test_the_view_shows_the_attempts_that_are_open():
    match = given(TROLL, DEAD, hurt(A2, "seriously_injured"), card(H2, "red"))
    assert match.view.attempts == {H2: ["protest"]}
    assert match.play(BREAK).view.attempts == {
        H2: ["loophole"],
        A1: ["regenerate", "raise"],
        A2: ["treat"],
    }
    assert A1 not in match.play(challenge("raise", A1, LOSS)).view.attempts
    assert match.play(report("concede", team="home")).view.attempts == {}
