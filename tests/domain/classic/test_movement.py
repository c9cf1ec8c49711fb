"""The move before the throw."""

from tests.domain.classic.match import Match, short_pass

MARKED = {"from_": [9, 7], "squares": {"away:1": [8, 7]}}


def walk(start, end=10, **last):
    steps = [{"to": [x, 7]} for x in range(start + 1, end + 1)]
    return {"from_": [start, 7], "steps": [*steps[:-1], steps[-1] | last]}


def test_each_step_goes_to_a_free_square_next_door():
    match = Match()
    match.refuses("move.allowance", "pass", **short_pass(steps=[{"to": [12, 7]}]))
    match.refuses("move.allowance", "pass", **short_pass(**walk(9), squares={"home:3": [10, 7]}))
    match.refuses("move.allowance", "pass", thrower="home:1", steps=[{"to": [1, 1]}])
    assert match.play("pass", **short_pass(**walk(4))).last("pass_aimed")[0].origin == (10, 7)


def test_standing_up_costs_three_squares_unless_he_has_jump_up():
    play = short_pass(**walk(6), down=["home:1"])
    assert Match().awaits("pass", **play)["path"] == ["steps", 3, "go_for_it", "d6"]
    assert Match(home1="jump_up").play("pass", **play).view.ball == "home:2"


def test_a_slow_player_rolls_to_stand_and_failing_is_no_turnover():
    match = Match(home1={"ma": 2}).play("fall", player="home:1")
    match.play("pass", thrower="home:1", stand_up={"d6": 3})
    assert (match.player("home:1").prone, match.view.turnover) == (True, None)
    match.end_turns(2)
    assert (
        match.awaits("pass", **short_pass(**walk(9), stand_up={"d6": 4}))["contest"] == "go_for_it"
    )


def test_a_carrier_who_fails_to_go_for_it_rolls_armour_before_the_ball_bounces():
    match = Match(weather="blizzard")
    play = {"thrower": "home:1", **walk(3, go_for_it={"d6": 2})}
    assert match.awaits("pass", **play)["path"] == ["harm", "armour"]
    match.play("pass", **play, harm={"armour": [6, 6], "injury": [1, 2]}, bounces=["N"])
    assert (match.player("home:1").stunned, match.view.turnover) == (True, "knocked_down")
    assert match.way() == [("bounce", (10, 6))]


def test_sprint_allows_a_third_square_and_sure_feet_works_once_a_turn():
    sure = {"d6": 1, "reroll": {"source": "skill", "d6": 2}}
    match = Match(home1={"ma": 1, "skills": ["sprint", "sure_feet"]})

    def play(*rolls):
        rushes = [{"to": [8 + n, 7], "go_for_it": roll} for n, roll in enumerate(rolls)]
        return short_pass(from_=[6, 7], steps=[{"to": [7, 7]}, *rushes])

    match.refuses("reroll.skill", "pass", **play(sure, sure, {"d6": 2}))
    assert match.play("pass", **play(sure, {"d6": 2}, {"d6": 2})).view.ball == "home:2"


def dodging(dodge, **more):
    return short_pass(**MARKED | more, steps=[{"to": [10, 7], "dodge": dodge}], d6=6)


def test_leaving_a_tackle_zone_takes_a_dodge_against_the_zones_entered():
    assert Match().awaits("pass", **dodging(None))["contest"] == "dodge"
    squares = {"away:1": [8, 7], "away:2": [11, 7], "away:3": [11, 8], "away:4": [11, 6]}
    play = dodging({"d6": 6}, squares=squares)
    assert Match(away4="titchy").play("pass", **play).modifier("dodge") == -1
    assert Match(home1="stunty titchy two_heads").play("pass", **play).modifier("dodge") == 3
    assert Match(home1="stunty secret_weapon").play("pass", **play).modifier("dodge") == -2


def test_tails_diving_tackles_and_tackle_hinder_a_dodge_away_from_them():
    dive = dodging({"d6": 6, "diving_tackle": True})
    Match().refuses("skill.diving_tackle", "pass", **dive)
    assert Match(away1="prehensile_tail diving_tackle").play("pass", **dive).modifier("dodge") == -2
    play = dodging({"d6": 1, "reroll": {"source": "skill", "d6": 3}})
    Match(home1="dodge", away1="tackle").refuses("reroll.skill", "pass", **play)
    assert Match(home1="dodge").play("pass", **play).outcome("dodge") == "success"


def test_a_failed_pick_up_is_a_turnover_whoever_ends_up_with_the_ball():
    play = {"thrower": "home:1", "ball": [10, 7], "squares": {"home:2": [10, 8]}}
    play |= {"bounces": ["S"], "catches": [{"d6": 6}]}
    match = Match().play("pass", **play, **walk(9, pick_up={"d6": 2}))
    assert (match.view.ball, match.view.turnover) == ("home:2", "failed_pick_up")
    assert Match(home1="no_hands").play("pass", **play, **walk(9)).view.turnover == "failed_pick_up"


def test_big_hand_ignores_tackle_zones_and_rain():
    play = short_pass(**walk(9, pick_up={"d6": 3, "tackle_zones": 2}))
    match = Match(weather="pouring_rain", home1="big_hand").play("pass", **play)
    assert match.modifier("pick_up") == 1


def test_a_thrower_who_never_reaches_the_loose_ball_cannot_throw_it():
    Match().refuses("pass.pick_up_en_route", "pass", **short_pass(ball=[3, 3]))


def test_a_carrier_who_enters_the_end_zone_scores_and_cannot_throw():
    match = Match()
    match.refuses("pass.must_throw", "pass", **short_pass(**walk(23, 25), to=[22, 7]))
    match.play("pass", thrower="home:1", **walk(23, 25)).play("touchdown", player="home:1")
    assert match.view.score.home == 1


def test_when_the_pass_is_called_a_roll_left_out_on_the_way_was_made():
    assert Match().play("pass", **dodging(None), called="accurate").view.ball == "home:2"


def test_a_diving_tackler_marks_the_dodge_and_then_lies_in_the_square_left():
    step = {"to": [10, 7], "dodge": {"d6": 6, "diving_tackle": True}}
    play = short_pass(from_=[9, 7], squares={"away:1": [9, 8]}, steps=[step])
    match = Match(away1="diving_tackle").play("pass", **play)
    assert (match.modifier("dodge"), match.modifier("pass")) == (1 - 1 - 2, 0)
    assert match.player("away:1").prone
    assert match.last("pass_aimed")[0].squares["away:1"] == (9, 7)


def test_the_ball_may_rest_where_its_carrier_was_knocked_out():
    play = {"thrower": "home:1", "from_": [9, 7], "squares": {"away:1": [10, 8]}}
    play |= {"steps": [{"to": [10, 7], "dodge": {"d6": 1}}], "catches": [{"d6": 1}]}
    match = Match().play("pass", **play, harm={"called": "knocked_out"}, bounces=["S", "N"])
    assert match.last("ball_held")[-1].square == (10, 7)
