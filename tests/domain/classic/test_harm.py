"""Armour, injuries, fouls, and what is done for the hurt."""

from tests.domain.classic.match import CLASSIC, Match, block, casualty, short_pass
from tests.domain.remarks import remarks


def injured(total, cause="block", **players):
    dice = {"armour": [6, 6], "injury": [total // 2, total - total // 2]}
    match = Match(**players)
    match.play("injury", **block(cause=cause, **dice, called="stunned"))
    return match.roll("injury").reads


def test_armour_breaks_only_above_av_and_a_fallen_active_player_is_a_turnover():
    match = Match().play("injury", **block(armour=[4, 4]))
    assert (match.player("away:1").prone, match.view.turnover) == (True, None)
    assert match.awaits("injury", **block(armour=[4, 5])) == {
        "contest": "injury",
        "players": ["away:1"],
        "dice": "2d6",
        "path": ["injury"],
    }
    match.play("injury", victim="home:1", by="away:1", called="badly_hurt")
    assert (match.view.turnover, match.view.casualties.away) == ("knocked_down", 1)


def test_the_injury_table_with_stunty_thick_skull_and_niggles():
    def table(cause="block", **players):
        return "".join(injured(total, cause, **players)[0] for total in range(6, 11))

    assert table() == "sskkc"
    assert table(away1="stunty") == "skkcc"
    assert table(away1="thick_skull") == "ssskc"
    assert table(away1="stunty thick_skull") == "skscc"
    assert table(away1={"injuries": ["smashed_knee"], "niggling_injuries": 1}) == "kkccc"
    assert table("stab", away1={"skills": ["stunty"], "niggling_injuries": 1}) == "sskkc"


def test_a_chainsaw_adds_three_both_ways_and_a_stab_takes_no_skill_but_stakes():
    def modifier(cause, **more):
        players = {"home1": "mighty_blow claw", "away2": "chainsaw"}
        play = block(cause=cause, armour=[1, 1]) | more
        return Match(**players).play("injury", **play).modifier("armour")

    assert [modifier("chainsaw"), modifier("fall", victim="away:2")] == [3, 3]
    assert [modifier("stab", armour=[4, 4]), modifier("stab", stakes=True)] == [0, 1]
    assert not Match().play("injury", **block(cause="stab", armour=[1, 1])).player("away:1").prone


def test_the_crowd_skips_armour_credits_nobody_and_benches_the_stunned_for_the_drive():
    match = Match(home1="mighty_blow").play("injury", **block(cause="crowd", injury=[3, 4]))
    assert match.player("away:1").status == "reserves"
    match.play("injury", **block(victim="away:2", cause="crowd", injury=[6, 6], casualty=[4, 1]))
    assert (match.count("home:1"), match.view.casualties.home) == (0, 0)
    match.play("injury", victim="home:3", cause="crowd", called="stunned")
    assert match.view.turnover is None
    match.play("ball", player="home:2").play(
        "injury", victim="home:2", cause="crowd", injury=[1, 2]
    )
    assert (match.view.ball, match.view.turnover) == (None, "carrier_down")


def test_a_stunned_player_rolls_over_at_the_end_of_his_sides_next_turn():
    match = Match().play("injury", **block(called="stunned"))
    match.play("injury", victim="home:2", cause="kickoff", called="stunned")
    match.play("injury", victim="home:1", cause="fall", called="stunned")
    stunned = []
    for _ in range(3):
        players = match.end_turns(1).view.players
        stunned.append([player for player, his in players.items() if his.stunned])
    assert stunned == [["home:1", "away:1"], ["home:1"], []]
    assert not match.play("stand_up", player="home:1").player("home:1").prone


def test_a_stunned_player_does_nothing():
    match = Match().play("injury", victim="home:1", cause="other", called="stunned")
    match.refuses("injury.table", "pass", **short_pass())


def test_the_casualty_table_reaches_the_aftermath():
    def fate(d68):
        return Match().play("injury", **casualty(d68)).fates("away").get(1)

    assert [fate([3, 8]), fate([4, 1]), fate([6, 1])] == [
        None,
        {"misses_next": True},
        {"dead": True},
    ]
    assert fate([5, 1]) == {"misses_next": True, "injuries": ("damaged_back",)}
    losses = [fate([5, units])["losses"] for units in range(3, 9)]
    assert losses == [{field: 1} for field in ("ma", "ma", "av", "av", "ag", "st")]


def test_decay_takes_both_results_and_no_characteristic_loses_over_two_or_reaches_zero():
    match = Match(away1={"skills": ["decay"], "injuries": ["smashed_hip"]}, away2={"ag": 1})
    assert match.awaits("injury", **casualty([5, 3]))["path"] == ["decay"]
    match.play("injury", **casualty([5, 3], decay=[5, 4]))
    match.play("injury", **casualty([5, 7], victim="away:2"))
    assert match.fates("away") == {
        1: {"misses_next": True, "injuries": ("smashed_hip", "smashed_ankle"), "losses": {"ma": 1}},
        2: {"misses_next": True, "injuries": ("broken_neck",)},
    }


def test_a_block_that_kills_is_one_casualty_one_kill_and_one_award():
    match = Match().play("injury", **block(called="dead"))
    counts = match.summary.counts["home:1"]
    assert counts == {"appearances": 1, "casualties": 1, "kills": 1, "star_player_points": 2}
    assert "is dead" in match.refuses("sheet.available", "fall", player="away:1").detail


def test_a_called_serious_injury_may_be_named():
    match = Match().play("injury", **block(wound="broken_neck"))
    assert match.fates("away")[1]["losses"] == {"ag": 1}


def test_an_apothecary_works_once_and_not_on_a_star():
    match = Match(away3={"hired": "star"})
    match.refuses("casualty.apothecary", "apothecary", player="away:1")
    for number in (1, 2, 3):
        match.play("injury", **block(victim=f"away:{number}", called="knocked_out"))
    match.refuses("casualty.apothecary", "apothecary", player="away:3")
    assert match.play("apothecary", player="away:1").player("away:1").stunned
    match.refuses("casualty.apothecary", "apothecary", player="away:2")


def test_an_apothecary_benches_one_knocked_out_in_the_crowd_or_badly_hurt_without_a_roll():
    for harm in ({"cause": "crowd", "called": "knocked_out"}, {"called": "badly_hurt"}):
        match = Match().play("injury", **block(**harm)).play("apothecary", player="away:1")
        assert (match.player("away:1").status, match.player("away:1").health) == (
            "reserves",
            "healthy",
        )


def test_a_coach_may_keep_the_worse_result():
    match = Match().play("injury", **casualty([5, 8]))
    assert match.awaits("apothecary", player="away:1")["dice"] == "d68"
    match.play("apothecary", player="away:1", casualty=[6, 2], keeps="second")
    assert (match.fates("away"), match.count("home:1", "kills")) == ({1: {"dead": True}}, 1)


def test_regeneration_has_one_roll_after_the_apothecary_and_an_igor_has_another():
    match = Match(away1="regeneration").play("injury", **casualty([6, 1]))
    match.refuses("casualty.regeneration", "regenerate", player="away:1", d6=4, igor=True)
    assert match.play("regenerate", player="away:1", d6=3).player("away:1").health == "dead"
    match.refuses("casualty.regeneration", "regenerate", player="away:1", d6=4)
    match.refuses("casualty.apothecary", "apothecary", player="away:1", casualty=[1, 1])
    match.play("regenerate", player="away:1", d6=4, igor=True)
    assert (match.player("away:1").status, match.fates("away")) == ("reserves", {})
    assert (match.count("home:1"), match.summary.deaths[0].afterwards) == (2, "regenerated")


def raised(size):
    match = Match(size=size, away2="stunty")
    for number in (1, 2, 3):
        match.play("injury", **block(victim=f"away:{number}", called="dead"))
    match.refuses("casualty.raise_dead", "raise", player="away:2")
    match.refuses("casualty.raise_dead", "raise", player="away:4")
    return match.play("raise", player="away:1")


def test_one_dead_opponent_rises_as_a_zombie_whom_a_team_with_room_keeps():
    match = raised(size=15)
    match.refuses("casualty.raise_dead", "raise", player="away:3")
    assert (match.player("home:16").form, match.player("home:16").status) == ("zombie", "reserves")
    assert match.fates("home")[16]["recruit"]["skills"] == ["Regeneration"]
    assert match.fates("away")[1] == {"dead": True}
    assert raised(size=16).fates("home") == {}


def test_a_knocked_out_player_has_one_roll_in_each_break_helped_by_two_babes_at_most():
    match = (
        Match().play("dugout", team="away", babes=3).play("injury", **block(called="knocked_out"))
    )
    match.refuses("injury.ko_recovery", "recovery", player="away:1", d6=6)
    match.play("touchdown", player="home:1").play("recovery", player="away:1", d6=1)
    match.refuses("injury.ko_recovery", "recovery", player="away:1", d6=6)
    match.play("kickoff", team="home").play("touchdown", player="away:2")
    assert match.play("recovery", player="away:1", d6=2).player("away:1").available


def fouling(settings=None, **players):
    return Match(settings, **players).play("fall", player="away:1")


def test_a_side_fouls_once_a_turn_and_only_an_opponent_who_is_down():
    Match().refuses("foul.action", "foul", **block(armour=[1, 2]))
    match = fouling().play("foul", **block(armour=[3, 4], assists=3, defending_assists=2))
    assert match.outcome("armour") == "held"
    match.refuses("foul.action", "foul", **block(by="home:2", armour=[1, 2]))


def test_a_double_on_either_roll_sends_the_fouler_off_and_the_injury_stands():
    match = fouling().play("ball", player="home:1")
    match.play("foul", **block(armour=[4, 5], injury=[4, 4], bribes=[1]))
    assert (match.player("home:1").status, match.player("away:1").status) == (
        "sent_off",
        "knocked_out",
    )
    assert (match.view.turnover, match.view.ball) == ("sent_off", None)
    assert [remark.kind for remark in remarks(CLASSIC, match.events)] == ["card"]


def test_a_sneaky_git_gets_away_with_a_double_that_fails_to_break_armour():
    assert fouling().play("foul", **block(armour=[2, 2])).count("home:1", "red_cards") == 1
    match = fouling(home1="sneaky_git").play("foul", **block(armour=[2, 2]))
    assert match.player("home:1").card is None


def test_arguing_the_call_needs_the_setting_and_a_coach_who_is_not_banned():
    fouling().refuses("foul.argue_the_call", "foul", **block(armour=[2, 2], argue=6))
    match = fouling({"argue_the_call": True}).play("foul", **block(armour=[2, 2], argue=6))
    assert (match.player("home:1").status, match.view.turnover) == ("reserves", "sent_off")
    match.end_turns(2).play("foul", **block(by="home:2", armour=[2, 2], argue=1)).end_turns(2)
    match.refuses("foul.argue_the_call", "foul", **block(by="home:3", armour=[2, 2], argue=6))


def test_bribes_run_out_once_they_are_counted():
    match = fouling().play("dugout", team="home", bribes=1)
    match.refuses("foul.bribe", "foul", **block(armour=[2, 2], bribes=[1, 2]))


def test_a_secret_weapon_who_was_set_up_goes_after_the_drive_unless_a_bribe_saves_him():
    match = Match(kickoff=False, **dict.fromkeys(("home1", "home2", "home3"), "secret_weapon"))
    match.play("kickoff", team="away", lineup=["home:1", "home:2", "away:1"])
    match.refuses("foul.secret_weapon", "send_off", player="home:1")
    match.play("touchdown", player="home:1")
    assert {"type": "send_off", "player": "home:1"} in match.view.open
    match.play("send_off", player="home:2", bribes=[2]).play("kickoff", team="home")
    assert [match.player(f"home:{n}").status for n in (1, 2, 3)] == [
        "sent_off",
        "playing",
        "playing",
    ]
