"""The throw, and the ball's way after it."""

from tests.domain.classic.match import Match, short_pass

WILD = {"d6": 2, "scatter": ["N", "N", "N"]}


def test_a_side_passes_once_a_turn_and_only_in_its_own_turn():
    match = Match().play("pass", **short_pass())
    match.refuses("pass.once_per_turn", "pass", **short_pass(thrower="home:3"))
    match.refuses("match.turns", "hand_off", thrower="home:1", receiver="home:2")
    match.end_turns(1).refuses("match.turns", "pass", **short_pass())
    assert match.end_turns(1).play("pass", **short_pass()).count("home:1", "completions") == 2


def test_a_pass_action_ends_in_a_throw_at_a_square_on_the_pitch_within_the_ruler():
    match = Match()
    match.refuses("pass.must_throw", "pass", thrower="home:1", from_=[10, 7])
    match.refuses("pass.declare_target", "pass", thrower="home:1", d6=4)
    match.refuses("pass.not_into_crowd", "pass", **short_pass(to=[10, 15], override="Please."))
    match.refuses("pass.any_target", "pass", **short_pass(to=[10, 7], receiver=None))
    match.refuses("pass.range", "pass", **short_pass(to=[22, 12]))
    match.refuses("pass.range", "pass", **short_pass(range="quick"))
    match.refuses("pitch.grid", "pass", **short_pass(squares={"away:1": [14, 7]}))


def test_an_opponent_may_be_the_target_and_his_catch_is_a_turnover_but_no_interception():
    match = Match().play("pass", **short_pass(receiver="away:1"))
    assert (match.view.ball, match.view.turnover) == ("away:1", "ball_lost")
    assert (match.count("home:1"), match.count("away:1")) == (0, 0)
    match.refuses("turnover.list", "foul", by="home:3", victim="away:2", called="unhurt")


def test_every_modifier_of_the_pass_and_the_catch_is_named_and_they_add_up():
    match = Match(
        weather="very_sunny",
        home1="accurate strong_arm stunty",
        home2="nerves_of_steel extra_arms diving_catch",
        away1="disturbing_presence",
    )
    squares = {"away:1": [13, 4], "away:2": [9, 7], "away:3": [11, 7], "away:4": [15, 7]}
    match.play("pass", **short_pass(d6=6, squares=squares, down=["away:1", "away:3"]))
    assert match.roll("pass").modifiers == {
        "pitch.tackle_zone": -1,
        "skill.disturbing_presence": -1,
        "weather.very_sunny": -1,
        "skill.accurate": 1,
        "skill.strong_arm": 1,
        "skill.stunty": -1,
    }
    assert match.roll("catch").modifiers == {
        "modifiers.catch": 1,
        "pitch.tackle_zone": -1,
        "skill.nerves_of_steel": 1,
        "skill.disturbing_presence": -1,
        "skill.extra_arms": 1,
        "skill.diving_catch": 1,
    }


def test_a_blizzard_allows_only_quick_and_short_passes():
    match = Match(weather="blizzard", home1="hail_mary_pass")
    match.refuses("weather.blizzard", "pass", **short_pass(to=[17, 7]))
    match.refuses("weather.blizzard", "pass", **short_pass(hail_mary=True))
    assert match.play("pass", **short_pass()).modifier("pass") == 0


def test_a_hail_mary_goes_anywhere_but_is_never_accurate_nor_intercepted():
    play = short_pass(from_=[1, 1], to=[24, 13], hail_mary=True, d6=6, scatter=["N", "E", "SW"])
    Match().refuses("skill.hail_mary_pass", "pass", **play)
    match = Match(home1="hail_mary_pass")
    match.refuses("skill.hail_mary_pass", "pass", **play, interception={"player": "away:1"})
    match.play("pass", **play)
    assert (match.outcome("pass"), match.view.ball) == ("inaccurate", "home:2")
    assert match.count("home:1") == 0


def test_a_fumble_is_a_turnover_even_if_a_team_mate_catches_it():
    match = Match().play("pass", **short_pass(d6=1, squares={"home:3": [10, 8]}, bounces=["S"]))
    assert (match.view.ball, match.view.turnover) == ("home:3", "fumble")


def test_a_dropped_pass_that_bounces_to_a_team_mate_is_no_turnover_and_no_completion():
    catches = [{"d6": 1}, {"d6": 4}]
    play = short_pass(squares={"home:3": [14, 8]}, catches=catches, bounces=["S"])
    match = Match(home2={"ag": 6}).play("pass", **play)
    assert (match.view.ball, match.view.turnover, match.count("home:1")) == ("home:3", None, 0)
    assert match.last("dice_rolled")[1].rule == "agility.naturals"
    match = Match().play("pass", **play, completion=True)
    assert (match.count("home:1"), match.last("discrepancy_noted")[0].judged) == (1, "incomplete")


def test_the_ball_bounces_off_a_player_who_is_down_distracted_or_has_no_hands():
    squares = {"home:3": [15, 7], "away:1": [16, 7]}
    play = short_pass(squares=squares, down=["home:2"], distracted=["home:3"], catches=None)
    match = Match(away1="no_hands").play("pass", **play, bounces=["E", "E", "E"])
    assert match.last("ball_held")[0].square == (17, 7)


def test_only_the_final_square_of_a_scatter_allows_a_catch():
    crossed = {"squares": {"home:3": [14, 6], "away:1": [14, 4]}}
    play = short_pass(**WILD, **crossed, catches=[{"player": "home:3", "d6": 6}])
    Match().refuses("scatter.final_square_only", "pass", **play)


def test_a_diving_catch_reaches_the_next_square_for_no_completion_and_drops_from_his_own():
    play = short_pass(receiver=None, squares={"home:2": [15, 7]})
    dive = {"player": "home:2", "diving": True}
    Match().refuses("skill.diving_catch", "pass", **play | {"catches": [dive]})
    match = Match(home2="diving_catch").play("pass", **play | {"catches": [dive | {"d6": 3}]})
    assert (match.modifier("catch"), match.view.ball, match.count("home:1")) == (1, "home:2", 0)
    play |= {"catches": [dive | {"d6": 2}], "bounces": ["E"]}
    assert Match(home2="diving_catch").play("pass", **play).way()[-1] == ("bounce", (16, 7))


def test_a_throw_in_that_goes_out_is_thrown_again_from_its_last_square_in_bounds():
    throw_ins = [{"direction": 5, "distance": [6, 6]}, {"direction": 3, "distance": [1, 2]}]
    play = short_pass(from_=[2, 0], to=[5, 0], d6=1, catches=None, throw_ins=throw_ins)
    match = Match().play("pass", **play, bounces=["N", "S"])
    assert [to for _, to in match.way()] == [(2, -1), (-1, 3), (2, 2), (2, 3)]


def test_an_interceptor_is_an_opponent_with_hands_and_very_long_legs_deny_safe_throw():
    match = Match(home1="safe_throw", away1="very_long_legs", away2="no_hands")
    for player in ("home:3", "away:2"):
        match.refuses("intercept.who", "pass", **short_pass(interception={"player": player}))
    rival = {"player": "away:1", "d6": 5, "safe_throw": {"d6": 6}}
    match.refuses("skill.very_long_legs", "pass", **short_pass(interception=rival))
    match.play("pass", **short_pass(interception={"player": "away:1", "d6": 4}))
    assert (match.modifier("interception"), match.view.ball) == (-1, "home:2")


def test_a_skill_re_rolls_only_its_own_failed_roll_and_the_second_die_stands():
    reroll = {"source": "skill", "d6": 4}
    Match().refuses("reroll.skill", "pass", **short_pass(d6=1, reroll=reroll))
    match = Match(home1="pass")
    match.refuses("reroll.skill", "pass", **short_pass(d6=5, reroll=reroll))
    assert match.play("pass", **short_pass(d6=1, reroll=reroll)).outcome("pass") == "accurate"
    worse = short_pass(d6=6, reroll={"source": "other", "d6": 1}, catches=None, bounces=["N"])
    assert Match().play("pass", **worse).outcome("pass") == "fumble"


def test_a_side_has_one_team_re_roll_in_its_own_turn_while_its_stock_lasts():
    team = {"reroll": {"source": "team", "d6": 6}}
    match = Match().play("dugout", team="home", rerolls=1)
    match.refuses("reroll.team", "pass", **short_pass(**team, catches=[{"d6": 1, **team}]))
    rival = {"player": "away:1", "d6": 1, **team}
    match.refuses("reroll.team", "pass", **short_pass(interception=rival))
    match.play("pass", **short_pass(**team)).end_turns(2)
    match.refuses("reroll.team", "reroll", player="home:1")
    match.end_turns(14).play("kickoff", team="home")
    assert match.view.dugouts["home"]["rerolls_left"] == 1


def test_a_loner_may_spend_the_team_re_roll_to_no_effect():
    match = Match(home1="loner").play("dugout", team="home", rerolls=2)
    play = short_pass(d6=1, catches=None, bounces=["N"])
    assert match.awaits("pass", **play, reroll={"source": "team"})["path"] == ["reroll", "loner"]
    match.play("pass", **play, reroll={"source": "team", "loner": 3})
    assert (match.outcome("pass"), match.view.dugouts["home"]["rerolls_left"]) == ("fumble", 1)


def test_each_missing_die_is_awaited_with_its_place_in_the_report():
    match, play = Match(), short_pass(to=[14, 2], squares={"away:1": [14, 3]}, catches=None)
    del play["d6"]
    for path, more in [
        (["d6"], {"d6": 2}),
        (["scatter", 0], {"scatter": ["N", "N"]}),
        (["scatter", 2], {"scatter": ["N", "N", "N"]}),
        (["throw_ins", 0], {"throw_ins": [{"direction": 3, "distance": [2, 2]}]}),
        (["catches", 0, "d6"], {"catches": [{"d6": 1}]}),
        (["bounces", 0], {"bounces": ["W"]}),
    ]:
        assert match.awaits("pass", **play | {"from_": [10, 2]})["path"] == path
        play |= more
    assert match.play("pass", **play | {"from_": [10, 2]}).view.turnover == "ball_lost"


def test_a_die_that_the_play_does_not_call_for_is_refused():
    for spare in ({"bounces": ["N"]}, {"scatter": ["N"]}, {"catches": [{"d6": 6}, {"d6": 6}]}):
        assert (
            "awaiting" not in Match().refuses("contest.throws", "pass", **short_pass(**spare)).facts
        )


def test_counts_and_a_band_serve_in_place_of_squares():
    play = {"thrower": "home:1", "receiver": "home:2", "range": "long", "tackle_zones": 1, "d6": 6}
    match = Match().play("pass", **play, catches=[{"d6": 5, "tackle_zones": 2}])
    assert (match.modifier("pass"), match.modifier("catch"), match.count("home:1")) == (-2, -1, 1)
    match = Match().play("pass", **play, catches=[{"d6": 1}, {"player": "away:1", "d6": 4}])
    assert (match.modifier("catch"), match.view.ball) == (0, "away:1")


def test_the_outcome_alone_serves():
    match = Match().play("pass", thrower="home:1", called="accurate", held_by="home:2")
    assert (match.count("home:1"), match.view.ball) == (1, "home:2")
    assert not match.last("discrepancy_noted")
    assert Match().play("pass", thrower="home:1", called="fumble").view.turnover == "fumble"
    rival = {"player": "away:1", "called": "success"}
    assert Match().play("pass", thrower="home:1", interception=rival).count("away:1") == 2


def test_a_call_stands_against_the_die_and_is_noted():
    match = Match().play("pass", **short_pass(d6=2, called="accurate"))
    [noted] = match.last("discrepancy_noted")
    assert (noted.called, noted.judged, match.count("home:1")) == ("accurate", "inaccurate", 1)


def test_a_dump_off_falls_in_the_opponents_turn_and_ends_nothing():
    play = short_pass(dump_off=True, d6=1, catches=None, bounces=["N"])
    Match().end_turns(1).refuses("skill.dump_off", "pass", **play)
    assert Match(home1="dump_off").end_turns(1).play("pass", **play).view.turnover is None


def test_a_hand_off_is_one_catch_by_a_neighbour_and_never_a_completion():
    play = {"thrower": "home:1", "receiver": "home:2", "from_": [10, 7], "catches": [{"d6": 3}]}
    match = Match()
    match.refuses("catch.hand_off", "hand_off", **play, to=[12, 7])
    match.play("hand_off", **play, to=[11, 7])
    assert (match.view.ball, match.count("home:1")) == ("home:2", 0)
    match.refuses("catch.hand_off", "hand_off", thrower="home:2", receiver="home:3")


def test_outside_an_action_a_failed_pick_up_is_a_turnover_and_a_failed_catch_is_not():
    match = Match(home2="no_hands").play("catch", player="home:1", d6=3)
    assert (match.view.ball, match.view.turnover) == (None, None)
    assert match.play("pick_up", player="home:1", d6=3).view.ball == "home:1"
    match.refuses("skill.no_hands", "ball", player="home:2")
    assert match.play("ball", player=None).view.ball is None
    assert match.play("pick_up", player="home:2").view.turnover == "failed_pick_up"


def test_without_squares_a_bounce_or_a_dive_to_a_team_mate_is_no_completion():
    play = {"thrower": "home:1", "range": "short", "d6": 6}
    dropped, held = {"player": "home:2", "d6": 1}, {"player": "home:3", "d6": 6}
    outcomes = [
        Match(home3="diving_catch").play("pass", **play, catches=catches).outcome("completion")
        for catches in ([held], [dropped, held], [held | {"diving": True}])
    ]
    assert outcomes == ["complete", "incomplete", "incomplete"]


def test_nobody_passes_to_himself():
    play = {"thrower": "home:1", "receiver": "home:1", "range": "quick", "d6": 6}
    Match().refuses("pass.any_target", "pass", **play, catches=[{"d6": 6}])


def test_in_strict_play_only_the_known_holder_passes_or_hands_off():
    hand_off = {"thrower": "home:1", "receiver": "home:2", "catches": [{"d6": 6}]}
    for kind, fields in (("pass", short_pass()), ("hand_off", hand_off)):
        Match().play("ball", player="home:3").play(kind, **fields)
        Match({"strict": True}).play(kind, **fields)
        match = Match({"strict": True}).play("ball", player="home:3")
        assert match.refuses("pass.has_ball", kind, **fields).facts["holder"] == "home:3"
        assert match.play("ball", player="home:1").play(kind, **fields).view.ball == "home:2"
