"""Strict play, as far as it needs no docket, and the rules of the source that came with it."""

import pytest

from domain.errors import Invalid
from domain.live import ruleset as live
from domain.live.cards import COLOURS
from domain.live.roster import Player, Settings
from domain.parsing import parse
from tests.domain.live.pitch import (
    A1,
    A2,
    A7,
    BREAK,
    END,
    H1,
    H2,
    H7,
    LOSS,
    OVERRIDE,
    WIN,
    Match,
    brawl,
    card,
    challenge,
    given,
    goal,
    has,
    hurt,
    kick,
    miss,
    pass_,
    refused,
    report,
    stop,
    tackle,
    unhurt,
)

LEAP, LANDING = report("leap", H7), tackle(LOSS, landing=True)
OUT = report("ball", out=True)


def strict(*reports):
    return given(has(H1, "thrower"), has(H2, "catcher"), *reports, strict=True)


def thrown_back(result, catcher=None):
    return report("ball_return", result=result, catcher=catcher)


@pytest.mark.parametrize("is_strict", [False, True])
def test_the_phase_is_the_latest_that_the_round_has_reached(is_strict):
    assert Match().view.phase is None
    match = given(has(H1, "thrower"), strict=is_strict)
    plays = [stop(A1, H2), LEAP, card(A2, "red"), miss(H2, A1), pass_(H1, "loose"), END, BREAK]
    phases = ["movement", "leap", "leap", "brawl", "pass", "movement", None]
    assert [match.play(play).view.phase for play in plays] == phases
    assert given(miss(H2, A1), LEAP).view.phase == "brawl"
    assert given(report("concede", team="home")).view.phase is None


@pytest.mark.parametrize(
    ("rule", "play"),
    [
        ("goal.end_of_round", goal(H2)),
        ("tackle.who", tackle(LOSS)),
        ("pass.has_ball", pass_(H1, "loose")),
    ],
)
def test_the_holder_binds_later_rounds_and_the_refusal_names_him(rule, play):
    match = strict(report("ball", A1), END, END)
    with refused(rule) as refusal:
        match.play(play)
    assert refusal.value.facts["holder"] == A1
    match.play(report("ball", play.get("goal", H1)), play)


def test_a_catch_leaves_no_doubt_of_the_holder():
    with refused("goal.end_of_round") as refusal:
        strict(pass_(H1, "caught", H2), goal(H1))
    assert "holder" not in refusal.value.facts


@pytest.mark.parametrize("play", [report("ball", H2), pass_(H1, "loose"), goal(H2)])
def test_a_ball_dropped_after_movement_lies_until_the_next_round(play):
    strict(report("ball", H7), report("fall", H7), play)
    match = strict(report("ball", H7), tackle(WIN))
    with refused("ball.movement_only"):
        match.play(play)
    match.play(END, play)


def test_a_ball_that_is_out_is_thrown_back_until_it_stays_in():
    match = strict(pass_(H1, "out"), thrown_back("out"))
    with refused("pass.ends_in_play"):
        match.play(END)
    with refused("pass.catcher"):
        match.play(thrown_back("caught", H1))
    match.play(thrown_back("caught", H2))
    with refused("ball.out"):
        match.play(thrown_back("loose") | OVERRIDE)
    assert match.play(goal(H2)).view.score.home == 1
    assert not match.summary.counts[H1]["completions"]


def test_a_ball_may_roll_out_and_nobody_scores_with_it_uncaught():
    match = strict(report("ball", H1), OUT)
    assert (match.view.ball, match.view.ball_out, match.view.phase) == (None, True, "movement")
    with refused("pass.ends_in_play"):
        match.play(pass_(H1, "loose"))
    with refused("ball.movement_only"):
        match.play(thrown_back("loose"), goal(H2))
    with pytest.raises(Invalid):
        match.play(report("ball", H1, out=True))


def test_without_strict_play_the_return_may_be_reported_or_not():
    assert given(has(H2, "catcher"), OUT, thrown_back("caught", H2)).view.ball == H2
    assert given(report("ball", H1), thrown_back("loose")).view.ball is None


@pytest.mark.parametrize(
    ("rule", "play"),
    [
        ("prone.stays", report("leap", A7)),
        ("brawl.prone_target", miss(H2, A7)),
        ("goal.end_of_round", goal(A7)),
    ],
)
def test_one_who_is_kicked_where_he_lies_is_down_for_that_round(rule, play):
    match = strict(report("fall", A7), END, kick(H1, A7, phase="leap", called="unhurt"))
    with refused(rule):
        match.play(play)
    assert not match.play(END, play)[A7].prone


@pytest.mark.parametrize(
    "deed",
    [
        [tackle(LOSS, tacklers=[A7])],
        [LEAP, tackle(LOSS, tacklers=[A7], landing=True)],
        [report("fall", H1), kick(A7, H1, phase="leap", called="unhurt")],
    ],
)
@pytest.mark.parametrize("play", [report("leap", A7), tackle(LOSS, tacklers=[H2], leaper=A7)])
def test_one_who_acted_in_the_leap_phase_is_no_leaper(deed, play):
    match = strict(*deed)
    with refused("leap.who"):
        match.play(play)


def test_a_mutation_comes_before_its_makers_tackle():
    mutation = report("mutation", A1, target=H7, mutation="tentacles")
    given(has(A1, "tentacles"), tackle(LOSS), mutation)
    match = strict(has(A1, "tentacles"), tackle(LOSS, tacklers=[A2]), mutation, tackle(LOSS))
    with refused("mutation.before_tackle"):
        match.play(mutation)


@pytest.mark.parametrize(
    ("plays", "leaps"),
    [
        ([LEAP], 1),
        ([tackle(LOSS)], 1),
        ([tackle(LOSS), LEAP], 1),
        ([tackle(LOSS), tackle(LOSS, tacklers=[A2]), LEAP], 1),
        ([LEAP, LEAP], 2),
        ([tackle(LOSS), LEAP, LEAP], 2),
        ([tackle(LOSS), tackle(LOSS, repeat=2)], 2),
        ([LEAP, tackle(LOSS, repeat=2), LEAP], 2),
        ([LEAP, tackle(LOSS)], 2),
        ([has(H7, leaps=1), LEAP, tackle(LOSS)], 1),
    ],
)
def test_each_leap_allows_a_player_one_landing_tackle(plays, leaps):
    match = strict(*plays, *[LANDING] * leaps)
    with refused("tackle.landing"):
        match.play(LANDING)
    match.play(tackle(LOSS, tacklers=[A2], landing=True))


def test_a_repeat_that_nobody_has_the_leaps_for_is_first_the_leapers_fault():
    with refused("tackle.repeat"):
        strict(tackle(LOSS, repeat=3))
    with refused("leap.one_action"):
        given(tackle(LOSS, repeat=3))


def test_one_who_was_only_struck_has_had_his_brawl():
    match = strict(miss(H1, A1))
    with refused("brawl.once"):
        match.play(miss(A1, H2))
    match.play(END, brawl([(A1, H2)], WIN, harm=unhurt(H2)))


def test_a_protest_in_its_cards_phase_or_break_is_taken():
    assert strict(LEAP, card(A1, "red"), LEAP, challenge("protest", A1))[A1].card is None
    assert strict(BREAK, card(A1, "red"), challenge("protest", A1))[A1].card is None
    assert strict(card(A1, "red"), LEAP).view.attempts == {}


def test_who_may_shout_seis():
    given(stop(A1, H1), stop(A2, H1), stop(H1, H2), END, stop(A1, H2))
    for rule, past in {
        "stop.who": [report("fall", A1), END],
        "prone.down": [report("fall", A1)],
        "stun.helpless": [hurt(A1, "stunned")],
    }.items():
        with refused(rule):
            given(*past, stop(A1, H1))
    with refused("stop.one"):
        given(stop(A1, A1) | OVERRIDE)


@pytest.mark.parametrize("offence", COLOURS)
def test_an_offence_gives_the_colour(offence):
    yellow = offence in ("weapon_carried", "ball_kicked", "minor")
    match = given(BREAK, report("card", A1, offence=offence))
    assert match[A1].card == ("yellow" if yellow else "red")
    assert not match.of("discrepancy_noted")


def test_a_colour_that_differs_stands_and_a_card_needs_one_or_the_other():
    match = given(card(A1, "yellow") | {"offence": "weapon_used"})
    (noted,) = match.of("discrepancy_noted")
    assert (match[A1].card, noted.called, noted.judged) == ("yellow", "yellow", "red")
    with pytest.raises(Invalid, match="colour"):
        match.play(report("card", A1))


@pytest.mark.parametrize("offence", ["dugout", "scuffle"])
def test_some_offences_belong_to_a_break(offence):
    with refused("break.only"):
        given(report("card", A1, offence=offence))


def test_a_form_may_be_spelt_in_finnish_wherever_one_is_given():
    assert parse(Player, {"number": 1, "name": "Vlad", "form": "Vampyyri"}).form == "vampire"
    assert parse(Settings, {"raise_forms": ["kalmo", "muumio"]}).raise_forms == ("zombie", "mummy")
    assert live.raised_form({"raise_forms": ["muumio"]}, {}, "muumio") == "mummy"
    assert given(has(A1, form="kalmo"))[A1].form == "zombie"
    raised = challenge("raise", A1) | {"as": "muumio"}
    assert given(hurt(A1, "dead"), BREAK, raised, raise_forms=["mummy"])[A1].form == "mummy"
    with pytest.raises(Invalid):
        parse(Player, {"number": 1, "name": "Vlad", "form": "haamu"})
