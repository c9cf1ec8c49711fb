import pytest

from domain.errors import Refusal
from tests.domain.live.pitch import (
    A1,
    A2,
    A3,
    A7,
    BREAK,
    END,
    H1,
    H2,
    H3,
    H7,
    LOSS,
    ROCK,
    TIE,
    WIN,
    brawl,
    card,
    given,
    goal,
    has,
    hurt,
    kick,
    miss,
    refused,
    report,
    tackle,
    unhurt,
)

ALL_ROUNDER = has(H7, "thrower", "catcher", "tentacles")
ACTIONS = [
    report("stand_up", H7),
    report("leap", H7),
    report("ball", H7),
    report("pass", thrower=H7, result="loose"),
    report("pass", thrower=H2, result="caught", catcher=H7),
    report("mutation", H7, target=A7, mutation="lonkerot"),
    tackle(LOSS),
    tackle(LOSS, tacklers=[H7], leaper=A7),
    miss(H7, A1),
    kick(H7, A2),
]


def ready(*reports):
    return given(ALL_ROUNDER, has(H2, "thrower"), report("fall", A2), *reports)


@pytest.mark.parametrize("action", ACTIONS)
@pytest.mark.parametrize(
    ("past", "rule"),
    [
        ([report("fall", H7)], "prone.down"),
        ([report("fall", H7), hurt(H7, "stunned"), END], "stun.helpless"),
        ([hurt(H7, "lightly_injured")], "play.available"),
        ([hurt(H7, "dead"), BREAK], "play.in_drive"),
        ([BREAK, report("concede", team="home")], "time.finish"),
    ],
)
def test_an_unfit_player_is_refused_by_the_first_rule_that_he_breaks(past, rule, action):
    match = ready(*past)
    with refused(rule):
        match.play(action)


@pytest.mark.parametrize("action", [*ACTIONS, miss(A1, H7)])
def test_a_later_report_shows_a_prone_player_on_his_feet(action):
    match = ready(report("fall", H7), END, END)
    assert match[H7].prone
    assert not match.play(action)[H7].prone


@pytest.mark.parametrize(
    ("raw", "rule"),
    [
        (brawl([(H1, H2), (H3, "away:9")]), "play.on_sheet"),
        (brawl([(H1, A1)], harm=unhurt("away:9")), "play.on_sheet"),
        (brawl([(H1, A1)], {"away:9": ROCK}), "play.on_sheet"),
        (brawl([(H1, H2)]), "play.opponents"),
        (tackle(tacklers=[H7]), "play.opponents"),
        (kick(H2, H1), "play.opponents"),
        (brawl([(A2, H2), (A3, H1)]), "play.available"),
        (brawl([(H2, A1), (H2, A3)]), "brawl.one_blow"),
    ],
)
def test_refusals_take_precedence_across_all_of_a_reports_players(raw, rule):
    with refused(rule):
        given(card(H1, "red"), hurt(A2, "stunned"), raw)


def test_an_unknown_player_is_answered_with_the_nearest_numbers():
    with pytest.raises(Refusal, match=r"Nearest by number: Home 8 \(home:8\)"):
        given(report("fall", "home:17"))


def test_a_fallen_player_drops_the_ball():
    assert given(report("ball", H7), END, tackle(WIN)).view.ball is None


def test_leaps_and_blows_are_counted_afresh_each_round():
    a_round = [report("leap", H7), report("leap", H7), tackle(LOSS), miss(A1, H7), END]
    assert given(*a_round, *a_round).clock == ("drive", 1, 3)


def test_evading_a_tackle_is_leaping_but_uses_no_leap():
    match = given(tackle(TIE, TIE))
    with refused("brawl.who"):
        match.play(miss(H7, A1))
    with refused("brawl.who"):
        match.play(report("fall", A2), kick(H7, A2) | {"phase": "leap"})
    with refused("tackle.who"):
        match.play(tackle(LOSS, tacklers=[H7], leaper=A7))
    assert match.play(report("leap", H7), report("leap", H7)).of("leap_taken")


def test_each_repeat_allows_one_tackle_or_kick_and_a_landing_is_free():
    leap_kick = kick(A1, H1) | {"phase": "leap"}
    match = given(report("fall", H1), tackle(LOSS, landing=True), leap_kick)
    with refused("leap.one_action"):
        match.play(tackle(LOSS))
    match.play(tackle(LOSS, landing=True), tackle(LOSS, repeat=2))
    with refused("leap.one_action"):
        match.play(leap_kick | {"repeat": 2})


def test_the_leap_phase_repeats_only_while_someone_has_leaps():
    with refused("leap.one_action"):
        given(tackle(LOSS, repeat=3))
    assert given(has(A3, leaps=3), tackle(WIN, repeat=3))[H7].prone


def test_a_kick_uses_the_blow_only_in_the_brawl_phase():
    match = given(report("fall", A1), kick(H1, A1) | {"phase": "leap"}, kick(H1, A1))
    with refused("brawl.one_blow"):
        match.play(miss(H1, A2))


def test_a_mass_feller_strikes_several_in_one_report_only():
    match = given(has(H1, "mass_feller"), brawl([(H1, A1), (H1, A2)], called=[]))
    with refused("brawl.one_blow"):
        match.play(miss(H1, A3))


def test_losing_to_someone_who_did_not_strike_has_no_effect():
    assert not given(miss(H1, A1))[H1].prone
    assert given(brawl([(H1, A1), (A1, H1)], LOSS, harm=unhurt(H1)))[H1].prone


def test_a_stunned_player_is_struck_if_he_stands_and_kicked_if_he_lies():
    assert given(hurt(A1, "stunned"), miss(H1, A1)).of("blows_struck")
    with refused("brawl.prone_target"):
        given(report("fall", A1), hurt(A1, "stunned"), END, miss(H1, A1))


def test_a_holder_binds_only_in_the_round_in_which_he_was_reported():
    match = given(report("ball", A1), END, tackle(LOSS))
    assert match.view.ball == A1
    assert match.play(goal(H1)).view.score.home == 1


def test_a_null_player_is_a_loose_ball():
    assert given(report("ball", A1), report("ball", player=None)).view.ball is None


@pytest.mark.parametrize("action", [*ACTIONS[2:5], goal(H7)])
def test_a_player_with_no_hands_has_nothing_to_do_with_the_ball(action):
    with refused("ball.no_hands"):
        ready(has(H7, "no_hands", "thrower", "catcher"), action)


def test_a_catch_is_a_completion_or_an_interception():
    match = given(has(H1, "thrower"), has(H2, "catcher"), has(A2, "catcher"))
    for catcher in (H2, A2):
        match.play(report("pass", thrower=H1, result="caught", catcher=catcher))
        assert match.view.ball == catcher
    assert match.summary.counts[H1] == {"appearances": 1, "completions": 1}
    assert match.summary.counts[A2] == {"appearances": 1, "interceptions": 1}
    assert match.play(report("pass", thrower=H1, result="out")).view.ball is None


@pytest.mark.parametrize("fields", [{"result": "caught"}, {"result": "out", "catcher": H2}])
def test_only_a_caught_pass_has_a_catcher(fields):
    with refused("pass.catcher"):
        given(has(H1, "thrower"), has(H2, "catcher"), report("pass", thrower=H1, **fields))
