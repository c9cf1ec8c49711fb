"""The frame of a match, and its sheets."""

import pytest

from domain.errors import Invalid, Refusal
from domain.parsing import parse
from domain.play.game import Game
from tests.domain.classic.match import CLASSIC, Match, block, casualty, short_pass


def test_the_sides_alternate_for_eight_turns_and_the_first_receivers_kick_the_second_half():
    Match(kickoff=False).refuses("match.turns", "touchdown", player="home:1")
    match = Match()
    match.refuses("match.turns", "end_turn", turn="away")
    assert match.end_turns(15).game.position == ("drive", 1, 8, "away")
    assert match.end_turns(1).game.position == ("break", 1, 8, None)
    match.refuses("match.turns", "kickoff", team="away")
    assert match.play("kickoff", team="home").game.position == ("drive", 2, 1, "away")


def test_the_scorers_kick_off_and_a_score_in_the_opponents_turn_costs_them_a_turn():
    match = Match().play("touchdown", player="away:1")
    assert (match.view.score.away, match.count("away:1")) == (1, 3)
    match.refuses("match.turns", "kickoff", team="home")
    assert match.play("kickoff", team="away").end_turns(1).game.position == ("drive", 1, 2, "away")


def test_a_touchdown_ends_the_half_only_if_the_receivers_have_no_turn_left():
    match = Match().end_turns(14).play("touchdown", player="home:1").play("kickoff", team="home")
    assert match.game.position == ("drive", 1, 8, "away")
    match.play("touchdown", player="away:1").play("kickoff", team="home")
    assert match.game.position == ("drive", 2, 1, "away")


def test_nobody_scores_after_a_turnover_unless_the_ball_came_to_him_in_it():
    match = Match().play("pass", thrower="home:1", called="fumble", held_by="home:2")
    match.refuses("turnover.list", "touchdown", player="home:3")
    assert match.play("touchdown", player="home:2").view.score.home == 1


def test_running_out_of_time_is_a_turnover():
    assert Match().play("end_turn", out_of_time=True).last("turnover")[0].cause == "out_of_time"


def test_the_markers_may_be_set_for_a_blitz():
    match = Match().play("set_turn", team="away", turns={"home": 0, "away": 0}, reason="Blitz.")
    assert match.end_turns(1).game.position == ("drive", 1, 1, "home")


def played_out(settings):
    return Match(settings).end_turns(16).play("kickoff", team="home").end_turns(16)


def test_overtime_needs_agreement_and_ends_at_the_first_touchdown():
    played_out({}).refuses("match.overtime", "kickoff", team="home")
    match = played_out({"overtime": True}).play("kickoff", team="home")
    assert match.play("touchdown", player="away:1").view.open == [{"type": "finish"}]
    match.refuses("match.overtime", "kickoff", team="away")
    assert (match.play("finish").view.winner, match.view.half) == ("away", 3)


def test_the_weather_table():
    rolls = ([1, 1], [1, 2], [2, 2], [5, 5], [5, 6], [6, 6])
    assert [Match().play("weather", dice=dice).view.weather for dice in rolls] == [
        *("sweltering_heat", "very_sunny", "nice", "nice", "pouring_rain", "blizzard")
    ]


def test_a_one_in_the_heat_costs_the_next_drive():
    Match().play("touchdown", player="home:1").refuses("weather.table", "heat", player="home:1")
    match = Match(weather="sweltering_heat").play("touchdown", player="home:1")
    match.play("heat", player="home:1", d6=1).play("heat", player="home:2", d6=2)
    match.play("kickoff", team="home", ball_to="away:1")
    assert [match.player(f"home:{n}").status for n in (1, 2)] == ["exhausted", "playing"]
    assert match.play("touchdown", player="away:1").player("home:1").available


def test_each_side_has_one_mvp_and_a_hired_players_points_are_lost():
    match = Match(away1={"hired": "mercenary"}).play("mvp", player="home:1")
    match.refuses("spp.mvp", "mvp", player="home:2")
    match.play("mvp", player="away:1")
    assert [match.count("home:1"), match.count("away:1"), match.count("away:1", "mvps")] == [
        5,
        0,
        1,
    ]


def test_only_a_side_that_concedes_gives_its_mvp_to_the_winner():
    match = Match().play("mvp", player="home:1").play("mvp", player="home:1", conceded=True)
    match.refuses("match.concession", "finish")
    match.refuses("match.concession", "concede", team="home")
    assert (match.play("concede", team="away").view.winner, match.count("home:1")) == ("home", 10)


def test_the_dead_and_the_missing_are_on_the_sheet_but_take_no_part():
    match = Match(home1={"missing": True}, home2={"dead": True})
    assert "misses this match" in match.refuses("sheet.available", "fall", player="home:1").detail
    assert "is dead" in match.refuses("sheet.available", "fall", player="home:2").detail
    assert [match.count(f"home:{n}", "appearances") for n in (1, 2, 3)] == [0, 0, 1]
    assert match.fates("home") == {}


def test_an_unknown_player_is_refused_with_the_nearest_numbers():
    assert "home:6, home:5" in Match().refuses("sheet.player", "fall", player="home:9").detail


def test_a_sheet_report_changes_a_player_or_adds_one_for_this_match_alone():
    match = Match().play("sheet", player="home:1", skills=["ACCURATE"])
    assert match.play("pass", **short_pass()).modifier("pass") == 1
    assert "ma, st" in match.refuses("sheet.change", "sheet", player="away:20", name="Grim").detail
    match.play("sheet", player="away:20", name="Grim", ma=5, st=4, ag=2, av=9)
    assert match.play("injury", **block(victim="away:20", called="dead")).fates("away") == {}


def test_a_decree_after_the_finish_reaches_the_aftermath():
    match = Match(away3={"dead": True}).play("injury", **casualty([6, 1])).play("finish")
    match.play("decree", player="away:1", wound="broken_neck", reason="Cocked die.")
    match.play("decree", player="away:2", health="dead", card="red", reason="Missed.")
    match.play("decree", player="away:3", health="healthy", reason="Never died.")
    assert match.fates("away") == {
        1: {"dead": False, "misses_next": True, "injuries": ("broken_neck",), "losses": {"ag": 1}},
        2: {"dead": True},
        3: {"dead": False},
    }
    assert (
        match.play("decree", player="away:2", card=None, reason="No.").player("away:2").card is None
    )
    match.refuses("panel.decree", "decree", player="away:2", reason="Nothing.")


def test_an_override_names_the_rule_that_it_sets_aside():
    match = Match().end_turns(1).play("pass", **short_pass(override="Agreed."))
    assert [event.rule for event in match.last("rule_set_aside")] == ["match.turns"]


def test_a_late_report_knows_whose_turn_it_was():
    match = Match()
    assert match.parse("pass", **short_pass()).turn_of() == "home"
    assert match.parse("injury", **block(turn="away")).turn_of() == "away"


def test_a_match_with_no_sheets_yet_can_be_read():
    assert Game.start(CLASSIC, {}, {}).view().stage == "scheduled"


def test_nobody_is_raised_between_matches():
    with pytest.raises(Refusal, match="only during a match"):
        CLASSIC.raised_form({}, {}, None)


def test_skills_are_kept_as_written_but_a_misspelt_one_is_refused():
    player = {"number": 1, "name": "A", "ma": 6, "st": 3, "ag": 3, "av": 8}
    skills = ("SURE  hands", "Bone-Head", "Weeping Dagger", "+MA", "Pass Block", "Timmm-ber!")
    assert parse(CLASSIC.Player, player | {"skills": skills}).skills == skills
    with pytest.raises(Invalid, match=r"skills\[0\].*Did you mean 'accurate'"):
        parse(CLASSIC.Player, player | {"skills": ["Acurate"]})


def test_an_impossible_die_or_square_is_refused_by_field():
    with pytest.raises(Invalid, match=r"catches\[0\]\.d6"):
        Match().parse("pass", **short_pass(catches=[{"d6": 7}]))
    with pytest.raises(Invalid, match=r"from\[0\]"):
        Match().parse("pass", **short_pass(from_=[26, 0]))


def wiped_out(side="away", **more):
    """The break after home's first touchdown, with every player of a side a casualty."""
    match = Match(size=3, **more)
    for number in (1, 2, 3):
        match.play("injury", victim=f"{side}:{number}", cause="other", called="badly_hurt")
    return match.play("touchdown", player="home:1")


def test_a_side_with_nobody_to_set_up_gives_up_a_touchdown_and_two_turns():
    Match().refuses("match.no_players", "no_players", team="away")
    match = wiped_out()
    match.refuses("match.no_players", "no_players", team="home")
    match.play("no_players", team="away")
    assert (str(match.view.score), match.view.turns) == ("2–0", {"home": 3, "away": 2})
    assert match.count("home:1", "scores") == 1
    for _ in range(7):
        match.play("no_players", team="away")
    assert (str(match.view.score), match.view.half, match.view.round) == ("9–0", 2, 8)
    match.refuses("match.overtime", "no_players", team="away")


def test_with_nobody_on_either_side_only_the_turns_pass():
    match = Match(size=0, kickoff=False).play("no_players", team="both")
    assert (str(match.view.score), match.view.turns) == ("0–0", {"home": 2, "away": 2})


def test_a_side_that_concedes_with_too_few_to_field_keeps_its_mvp():
    assert wiped_out().play("mvp", player="away:1").play("concede", team="away").view.winner
    taken = wiped_out().play("mvp", player="home:1", conceded=True)
    taken.refuses("match.concession", "concede", team="away")
    Match().play("mvp", player="away:1").refuses("match.concession", "concede", team="away")


def test_a_shoot_out_adds_unused_rerolls_and_settles_a_level_overtime():
    match = Match({"overtime": True}).end_turns(16).play("kickoff", team="home").end_turns(16)
    match.refuses("match.shoot_out", "shoot_out", home=4, away=2)
    match.play("kickoff", team="home").end_turns(16).play("dugout", team="away", rerolls_left=2)
    assert match.awaits("shoot_out", home=4)["path"] == ["away"]
    match.refuses("match.shoot_out", "shoot_out", home=4, away=2)
    match.play("shoot_out", home=4, away=3).refuses("match.shoot_out", "shoot_out", called="home")
    assert (str(match.play("finish").view.score), match.view.winner) == ("0–1", "away")
