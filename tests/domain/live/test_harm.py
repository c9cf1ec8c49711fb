import pytest

from tests.domain.live.pitch import (
    A1,
    A2,
    BREAK,
    END,
    H1,
    H2,
    H7,
    KICKOFF,
    LOSS,
    OVERRIDE,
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
    kick,
    miss,
    refused,
    report,
    tackle,
    unhurt,
)


def armour_test(armour, injury=(), by=H1):
    return report("armour_test", by=by, victim=A1, armour=armour, injury=list(injury))


@pytest.mark.parametrize(
    ("injury", "status", "prone"),
    [
        ([LOSS], "stunned", False),
        ([TIE, TIE], "stunned", False),
        ([TIE, WIN, TIE], "lightly_injured", True),
        ([WIN, WIN, TIE], "seriously_injured", True),
        ([WIN, WIN, WIN], "dead", True),
    ],
)
def test_injury_tests_go_on_until_the_attacker_fails(injury, status, prone):
    match = given(report("ball", A1), armour_test([WIN], injury))
    assert (match[A1].status, match[A1].prone, match[A1].stunned) == (status, prone, True)
    assert len(match.of("hands_thrown")) == 1 + len(injury)
    assert match.view.ball is None


@pytest.mark.parametrize(
    ("attacker", "victim", "broken"),
    [
        (["crusher"], [], True),
        (["kicker"], [], True),
        (["dirty_player"], [], True),
        ([], ["unprotected"], True),
        ([], ["armoured"], False),
        (["crusher"], ["armoured", "heavy_armour"], False),
        (["piling_on"], ["armoured", "heavy_armour"], True),
    ],
)
def test_traits_settle_a_tied_armour_test(attacker, victim, broken):
    match = given(has(H1, *attacker), has(A1, *victim), armour_test([TIE], [LOSS] * broken))
    assert match[A1].stunned is broken


@pytest.mark.parametrize("trait", ["claws", "dirty_player"])
def test_traits_win_the_first_injury_tie_and_no_later_one(trait):
    assert given(has(H1, trait), armour_test([WIN], [TIE, TIE]))[A1].health == "lightly_injured"


def test_a_stunned_victim_is_still_tough_but_no_longer_a_pro():
    assert given(has(A1, "tough"), armour_test([WIN], [TIE]))[A1].health == "healthy"
    match = given(has(H1, "pro"), has(A1, "pro"), armour_test([WIN], [TIE, TIE, LOSS]))
    assert match[A1].health == "lightly_injured"


def test_a_test_by_nobody_still_counts_the_victims_traits():
    assert given(has(A1, "unprotected"), armour_test([TIE], [LOSS], by=None))[A1].stunned


def test_nobody_tests_his_own_armour():
    with refused("armour.when"):
        given(hurt(A1, "dead", by=A1))


def test_making_an_armour_test_does_not_show_a_player_on_his_feet():
    assert given(report("fall", H1), armour_test([LOSS]))[H1].prone


def test_a_stun_lasts_through_the_next_round_and_starts_again():
    match = given(hurt(A1, "stunned"), hurt(A2, "stunned"), END, hurt(A2, "stunned"))
    assert match[A1].stunned
    assert not match.play(END)[A1].stunned
    assert match[A2].stunned
    assert not match.play(END)[A2].stunned


def test_an_override_gives_a_stunned_player_no_skills():
    match = given(has(A1, "tackler"), hurt(A1, "stunned"))
    assert not match.play(tackle(TIE, TIE) | OVERRIDE)[H7].prone


def test_injuries_do_not_stack_and_each_worsening_is_a_casualty():
    match = given(hurt(A1, "lightly_injured", H1), hurt(A1, "lightly_injured", H1))
    assert (match[A1].health, match.view.casualties.home) == ("lightly_injured", 0)
    match.play(*(hurt(A1, harm, H1) for harm in ["seriously_injured"] * 2 + ["lightly_injured"]))
    assert (match[A1].health, match.view.casualties.home) == ("seriously_injured", 1)
    match.play(hurt(A1, "dead", H2), BREAK, challenge("raise", A1))
    assert match.view.casualties.home == 2
    assert match.summary.counts[H1] == {"appearances": 1, "casualties": 1}
    assert match.summary.counts[H2] == {"appearances": 1, "casualties": 1, "kills": 1}


@pytest.mark.parametrize(
    "death", [hurt(A1, "dead", A2), hurt(A1, "dead"), report("crowd", A1, called="dead")]
)
def test_only_an_opponent_is_credited_with_a_casualty(death):
    match = given(death)
    assert (match[A1].health, str(match.view.casualties)) == ("dead", "0–0")


def test_the_injured_can_be_kicked_for_the_rest_of_the_drive():
    match = given(hurt(A1, "seriously_injured"), END, END, END, kick(H1, A1))
    with refused("play.available"):
        match.play(miss(H2, A1))
    with refused("play.available"):
        match.play(BREAK, KICKOFF, kick(H1, A1))


@pytest.mark.parametrize(
    "out", [hurt(A1, "dead"), card(A1, "yellow"), report("crowd", A1, called="lightly_injured")]
)
def test_the_dead_the_carded_and_those_in_the_crowd_cannot_be_kicked(out):
    with refused("play.available"):
        given(report("fall", A1), out, kick(H1, A1))


@pytest.mark.parametrize("beating", [{"injury": [LOSS]}, {"called": "stunned"}])
def test_the_crowd_keeps_a_player_until_the_break_and_does_not_stun(beating):
    match = given(report("ball", A1), report("crowd", A1, **beating), END)
    assert (match[A1].status, match[A1].stunned, match.view.ball) == ("in_crowd", False, None)
    assert match.play(BREAK)[A1].available


def test_a_league_may_give_the_crowd_traits():
    match = given(report("crowd", A1, injury=[TIE, TIE]), crowd_traits=["kynnet"])
    assert (match[A1].health, match[A1].prone) == ("lightly_injured", False)


def test_only_a_dirty_tackler_who_won_his_own_pair_tests_armour():
    raw = tackle({A1: PAPER, A2: SCISSORS, H7: ROCK}, tacklers=[A1, A2])
    assert given(has(A2, "dirty_tackler"), raw)[H7].prone
    with refused("contest.throws"):
        given(has(A1, "dirty_tackler"), raw)


def test_a_victim_takes_one_test():
    with refused("armour.one_tester"):
        given(brawl([(H1, A1)], WIN, harm=unhurt(A1, A1)))


def test_a_player_who_falls_and_fells_tests_with_the_skills_that_he_had():
    harm = [{"victim": A1, "called": "dead"}, {"victim": H2, "armour": [TIE], "injury": [LOSS]}]
    raw = brawl([(H1, A1), (A1, H2)], {H1: PAPER, A1: ROCK, H2: SCISSORS}, harm=harm)
    match = given(has(A1, "crusher"), raw)
    assert (match[A1].status, match[H2].status) == ("dead", "stunned")
