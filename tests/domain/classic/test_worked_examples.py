"""The ten worked examples of the rules."""

from tests.domain.classic.match import Match, block, casualty, short_pass


def test_1_an_accurate_pass_caught_by_its_receiver_is_a_completion():
    match = Match().play("pass", **short_pass(squares={"away:1": [15, 7]}, catches=[{"d6": 4}]))
    assert match.last("pass_aimed")[0].range == "short"
    assert (match.roll("pass").needed, match.outcome("pass")) == (4, "accurate")
    assert match.roll("catch").modifiers == {"modifiers.catch": 1, "pitch.tackle_zone": -1}
    assert (match.view.ball, match.count("home:1")) == ("home:2", 1)


def test_2_a_prone_player_stands_goes_for_it_twice_and_picks_up():
    match = Match(weather="pouring_rain", home1="sure_hands").play("fall", player="home:1")
    pick_up = {"d6": 4, "reroll": {"source": "skill", "d6": 5}}
    steps = [{"to": [x, 7]} for x in (6, 7, 8)] + [
        {"to": [9, 7], "go_for_it": {"d6": 2}},
        {"to": [10, 7], "go_for_it": {"d6": 5}, "pick_up": pick_up},
    ]
    play = short_pass(from_=[5, 7], ball=[10, 7], squares={"away:1": [11, 8]}, d6=6)
    match.refuses("move.go_for_it", "pass", **play, steps=[*steps, {"to": [10, 6]}])
    match.play("pass", **play, steps=steps)
    rolls = [(e.reads, sum(e.modifiers.values())) for e in match.last("dice_rolled")]
    assert rolls[:4] == [("success", 0), ("success", 0), ("failure", -1), ("success", -1)]
    assert not match.player("home:1").prone


def test_3_a_pass_that_scatters_back_on_target_is_no_completion():
    play = short_pass(from_=[5, 7], to=[13, 10], squares={"away:1": [14, 9]}, catches=[{"d6": 5}])
    match = Match().play("pass", **play, scatter=["N", "E", "SW"])
    assert [to for _, to in match.way()] == [(13, 10), (13, 9), (14, 9), (13, 10)]
    assert (match.outcome("pass"), match.modifier("catch")) == ("inaccurate", -1)
    assert (match.view.ball, match.view.turnover, match.count("home:1")) == ("home:2", None, 0)


def test_4_a_total_of_one_is_a_fumble_unless_safe_throw_or_the_league_says_not():
    bomb = {"thrower": "home:1", "from_": [3, 7], "to": [15, 7], "tackle_zones": 1}
    scatter = {"scatter": ["N", "N", "N"], "bounces": ["N"]}
    match = Match(home1={"ag": 4}).play("pass", **bomb, d6=4, bounces=["N"])
    assert (match.way(), match.view.turnover) == ([("bounce", (3, 6))], "fumble")
    match = Match(home1={"ag": 4, "skills": ["Safe Throw"]}).play("pass", **bomb, d6=4)
    assert (match.outcome("pass"), match.view.ball, match.view.turnover) == ("kept", "home:1", None)
    match = Match({"fumbles": False}, home1={"ag": 4}).play("pass", **bomb, d6=4, **scatter)
    assert match.way()[:2] == [("pass", (15, 7)), ("scatter", (15, 6))]
    match = Match(home1={"ag": 4}).play("pass", **bomb, d6=5, **scatter)
    assert match.outcome("pass") == "inaccurate"


def test_5_a_natural_six_is_accurate_and_a_natural_one_is_a_fumble():
    match = Match(weather="very_sunny", home1={"ag": 2})
    match.play("pass", **short_pass(from_=[2, 7], tackle_zones=3, d6=6))
    assert (6 + match.modifier("pass"), match.outcome("pass")) == (0, "accurate")
    match = Match(home1={"ag": 5, "skills": ["accurate", "safe_throw"]})
    match.play("pass", **short_pass(to=[12, 7], d6=1, catches=None, bounces=["S"]))
    assert (1 + match.modifier("pass"), match.view.turnover) == (3, "fumble")


def test_6_only_an_opponent_under_the_ruler_intercepts_and_safe_throw_may_cancel_it():
    def play(square, **more):
        rival = {"player": "away:1", "d6": 5} | more
        aim = {"from_": [5, 7], "to": [13, 10], "squares": {"away:1": square}}
        return short_pass(**aim, interception=rival, d6=None, catches=None)

    match = Match(away1={"ag": 4})
    match.refuses("intercept.geometry", "pass", **play([8, 10]))
    match.play("pass", **play([9, 10]))
    assert (match.view.ball, match.view.turnover) == ("away:1", "interception")
    assert (match.count("away:1"), match.count("away:1", "interceptions")) == (2, 1)
    match = Match(home1="safe_throw", away1={"ag": 4})
    assert match.awaits("pass", **play([9, 10], safe_throw={"d6": 4}))["contest"] == "pass"
    assert match.play("pass", **play([9, 10], safe_throw={"d6": 3})).view.ball == "away:1"


def test_7_a_scatter_off_the_pitch_is_thrown_in_from_the_last_square():
    match = Match().play(
        "pass",
        **short_pass(from_=[16, 3], to=[20, 1], d6=2, receiver=None, catches=None),
        scatter=["N", "NE"],
        throw_ins=[{"direction": 5, "distance": [3, 4]}],
        bounces=["E"],
    )
    assert match.way()[1:] == [
        ("scatter", (20, 0)),
        ("scatter", (21, -1)),
        ("throw_in", (14, 6)),
        ("bounce", (15, 6)),
    ]
    assert (match.view.ball, match.view.turnover) == (None, "ball_lost")


def test_8_mighty_blow_goes_on_the_armour_only_when_claw_needs_it():
    players = {"home1": "claw mighty_blow", "away1": {"av": 9}}
    match = Match(**players).play("injury", **block(armour=[3, 4], injury=[4, 5]))
    assert match.player("away:1").status == "knocked_out"
    match = Match(**players).play("injury", **block(armour=[4, 4], injury=[4, 5], casualty=[1, 1]))
    assert (match.player("away:1").status, match.count("home:1")) == ("casualty", 2)


def test_9_a_bribe_cancels_the_sending_off_and_its_turnover():
    match = Match(home1="dirty_player", away1={"av": 7, "skills": ["stunty"]})
    match.play("fall", player="away:1")
    match.play("foul", **block(assists=1, armour=[4, 4], injury=[3, 5], bribes=[3]))
    assert (match.modifier("armour"), match.modifier("injury")) == (1, 1)
    assert (match.player("away:1").wounds, match.count("home:1")) == (["badly_hurt"], 0)
    assert (match.player("home:1").card, match.view.turnover) == (None, None)


def test_10_an_apothecary_rolls_a_death_again_and_the_blocker_keeps_his_points():
    match = Match().play("injury", **casualty([6, 2]))
    match.play("apothecary", player="away:1", casualty=[5, 3], keeps="second")
    assert match.fates("away") == {
        1: {"misses_next": True, "injuries": ("smashed_hip",), "losses": {"ma": 1}}
    }
    assert match.count("home:1") == 2
    match = Match().play("injury", **casualty([6, 2]))
    match.play("apothecary", player="away:1", casualty=[2, 7])
    assert (match.player("away:1").status, match.fates("away")) == ("reserves", {})
    assert (match.count("home:1"), match.summary.deaths[0].afterwards) == (2, "treated")
