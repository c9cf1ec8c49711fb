import pytest

from tests.domain.live.pitch import (
    A1,
    BREAK,
    END,
    FINISH,
    H1,
    KICKOFF,
    OVERRIDE,
    WIN,
    Match,
    card,
    challenge,
    given,
    goal,
    hurt,
    refused,
    report,
    tackle,
)


def at_full_time(last=END, **settings):
    return given(END, KICKOFF, last, rounds_per_half=1, **settings)


def test_the_count_runs_on_across_drives_and_starts_again_in_the_second_half():
    match = Match()
    assert match.clock == ("scheduled", 0, 0)
    assert match.play(KICKOFF, END, goal(H1)).clock == ("break", 1, 2)
    assert match.play(KICKOFF).clock == ("drive", 1, 3)
    assert match.play(*[END] * 6).clock == ("break", 1, 8)
    assert match.play(KICKOFF).clock == ("drive", 2, 1)


def test_a_goal_at_the_end_of_a_half_makes_one_break():
    match = given(goal(A1), rounds_per_half=1)
    assert len(match.of("break_began")) == 1
    assert match.play(KICKOFF).clock == ("drive", 2, 1)


def test_a_stoppage_is_a_break_without_a_goal():
    match = given(BREAK)
    assert (match.clock, str(match.view.score)) == (("break", 1, 1), "0–0")
    with refused("time.break"):
        match.play(KICKOFF, goal(H1) | {"stoppage": True})


@pytest.mark.parametrize(
    ("raw", "rule"),
    [
        (END, "play.in_drive"),
        (report("ball", player=None), "play.in_drive"),
        (challenge("raise", H1), "break.only"),
        (FINISH, "time.finish"),
    ],
)
def test_nothing_is_played_before_the_kickoff(raw, rule):
    with refused(rule):
        Match().play(raw)


def test_a_round_ended_in_a_break_by_override_was_played_without_a_kickoff():
    assert given(goal(H1), END | OVERRIDE).clock == ("drive", 1, 3)


@pytest.mark.parametrize("result", ["low", "close", "out"])
def test_after_a_bad_kick_a_receiver_is_handed_the_ball(result):
    match = Match().play(KICKOFF | {"result": result, "ball_to": A1})
    assert match.view.ball == A1
    with refused("tackle.who"):
        match.play(tackle(WIN))


def test_after_a_good_kick_nobody_is_handed_the_ball():
    with refused("kickoff.bad"):
        Match().play(KICKOFF | {"ball_to": A1})


@pytest.mark.parametrize(
    "past",
    [[report("fall", H1)], [hurt(H1, "stunned"), END], [card(H1, "yellow")], [hurt(H1, "dead")]],
)
def test_an_unfit_player_cannot_score(past):
    match = given(*past)
    with refused("goal.end_of_round"):
        match.play(goal(H1))


def test_a_player_who_fell_in_an_earlier_round_can_score():
    assert given(report("fall", H1), END, goal(H1)).view.score.home == 1


def test_only_finish_ends_the_closing_break():
    match = given(END, KICKOFF, hurt(A1, "dead"), goal(H1), rounds_per_half=1)
    assert match.view.closing
    with refused("time.finish"):
        match.play(KICKOFF)
    view = match.play(challenge("raise", A1), FINISH).view
    assert (view.stage, view.winner, view.closing) == ("finished", "home", False)


def test_the_first_goal_wins_overtime():
    match = at_full_time().play(KICKOFF, BREAK)
    assert (match.clock, match.view.closing) == (("break", 3, 1), False)
    assert match.play(KICKOFF, goal(A1), FINISH).view.winner == "away"


def test_overtime_is_a_draw_after_eight_rounds_whatever_a_half_has():
    match = at_full_time().play(KICKOFF, *[END] * 7)
    assert match.clock == ("drive", 3, 8)
    view = match.play(END, FINISH).view
    assert (view.stage, view.winner) == ("finished", None)


def test_a_league_may_play_until_a_goal_or_have_no_overtime():
    assert at_full_time(overtime="until_goal").play(KICKOFF, *[END] * 20).clock == ("drive", 3, 21)
    assert at_full_time(overtime="none").view.closing


def test_an_equaliser_in_the_last_round_brings_overtime():
    assert given(goal(H1), KICKOFF, goal(A1), rounds_per_half=1).of("overtime_called")


def test_a_team_that_concedes_loses_whatever_the_score():
    assert given(goal(H1), report("concede", team="home")).view.winner == "away"
