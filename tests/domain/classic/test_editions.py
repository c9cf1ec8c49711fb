"""Where the later editions differ, beyond their worked examples."""

import pytest

from domain.classic.editions import EDITIONS
from domain.errors import Invalid
from domain.parsing import parse
from domain.rulesets import PassQuestion, calculate_pass, range_ruler
from tests.domain.classic.match import CLASSIC, Match, block, d16, short_pass

both = pytest.mark.parametrize("edition", ["2020", "2025"])
LINE = {"number": 1, "name": "Ox", "ma": 6, "st": 3, "ag": 3, "pa": 4, "av": 9}


def rostered(edition, **fields):
    return parse(CLASSIC.player_shape({"edition": edition}), LINE | fields).model_dump()


@both
def test_a_roster_is_read_as_it_is_printed(edition):
    player = rostered(edition, ag="3+", pa="-", av="10+", skills=["Loner (3+)", "Animosity (Orcs)"])
    assert (player["ag"], player["pa"], player["av"]) == (3, None, 10)
    for wrong in ({"ag": 7}, {"ag": "-"}, {"ag": True}, {"pa": "0+"}, {"av": "12+"}, {"ma": "6+"}):
        with pytest.raises(Invalid, match=f"^{next(iter(wrong))}: "):
            rostered(edition, **wrong)
    with pytest.raises(Invalid, match="Did you mean 'cannoneer'"):
        rostered(edition, skills=["Canoneer"])


def test_2010_knows_no_target_numbers():
    with pytest.raises(Invalid, match="later edition") as refused:
        rostered("2010", ag="3+")
    assert {error["field"] for error in refused.value.facts["errors"]} == {"ag", "pa"}
    for change in ({"ag": "3+"}, {"pa": 3}, {"skills": ["Acurate"]}):
        with pytest.raises(Invalid, match=f"^{next(iter(change))}"):
            Match().play("sheet", player="home:1", **change)


def test_players_who_join_in_a_match_have_the_editions_shape():
    match, line = Match("2020"), {"name": "Star", "ma": 6, "st": 3, "ag": "2+", "av": "9+"}
    assert "needs pa" in match.refuses("sheet.change", "sheet", player="home:9", **line).detail
    assert match.play("sheet", player="home:9", pa=None, **line).player("home:9").ag == 2
    assert match.play("sheet", player="home:1", pa="-").player("home:1").pa is None
    zombie = match.play("injury", **d16(16)).play("raise", player="away:1").player("home:7")
    assert (zombie.ag, zombie.pa, zombie.av) == (4, None, 9)


@pytest.mark.parametrize("edition", EDITIONS.values())
def test_an_edition_is_whole(edition):
    assert edition.rules.keys() <= CLASSIC.RULES.keys()
    assert all(edition.wounds[name] in edition.limits for name in edition.lasting_injuries)
    assert edition.zombie.keys() == edition.limits.keys()


@both
def test_a_rule_keeps_its_id_and_is_told_as_the_edition_has_it(edition):
    asked = {"edition": edition, "pa": 3, "from": [10, 7], "to": [12, 7], "d6": 1}
    answer = calculate_pass(parse(PassQuestion, asked | {"skills": ["Safe Pass"]}))
    told = CLASSIC.RULES | EDITIONS[edition].rules
    assert (answer.outcome, answer.rule) == ("kept", "skill.safe_throw")
    assert told[answer.rule].startswith("Safe Pass")
    assert "+1" not in told["modifiers.pickup"] + told["modifiers.dodge"] + told["skill.strong_arm"]


def test_the_ruler_gains_two_squares():
    old, new = range_ruler({}), range_ruler({"edition": "2020"})
    gained = {(x, y): new[x][y] for x in range(14) for y in range(14) if old[x][y] != new[x][y]}
    assert gained == {(13, 2): "long_bomb", (2, 13): "long_bomb"}


def test_the_calculator_knows_the_edition():
    def asked(**fields):
        return calculate_pass(parse(PassQuestion, {"from": [10, 7], "to": [18, 7], **fields}))

    answer = asked(edition="2020", pa="3+", d6=3)
    assert (answer.target, answer.outcome) == (5, "wildly_inaccurate")
    sixths = {outcome: round(6 * odds) for outcome, odds in answer.odds.items() if odds}
    assert sixths == {"fumble": 1, "wildly_inaccurate": 2, "inaccurate": 1, "accurate": 2}
    assert asked(edition="2025", pa=3, d6=3, fumbles=False).outcome == "fumble"
    assert asked(edition="2025", pa=1, d6=3).outcome == "accurate"
    assert asked(edition="2025", pa=None).odds["fumble"] == 1
    assert "wildly_inaccurate" not in asked(ag=3).odds
    for wrong in ({"edition": "2020", "ag": 3}, {"edition": "2020"}, {"ag": 3, "pa": 3}, {}):
        with pytest.raises(Invalid):
            asked(**wrong)


@pytest.mark.parametrize(("edition", "saved"), [("2020", "kept"), ("2025", "fumble")])
def test_a_player_with_no_pa_rolls_no_die(edition, saved):
    throw = short_pass(d6=None, catches=None, held_by="home:1")
    match = Match(edition, home1={"pa": None})
    match.refuses("contest.throws", "pass", **throw, d6=6)
    assert match.play("pass", **throw).view.turnover == "fumble"
    match = Match(edition, home1={"pa": None, "skills": ["Safe Pass"]})
    assert match.play("pass", **throw).outcome("pass") == saved


def test_a_hail_mary_is_a_long_bomb_that_is_never_accurate():
    def thrown(d6):
        throw = short_pass(d6=d6, hail_mary=True, catches=None, held_by="nobody")
        return Match("2020", home1="hail_mary_pass").play("pass", **throw).outcome("pass")

    assert [thrown(d6) for d6 in (1, 4, 6)] == ["fumble", "wildly_inaccurate", "inaccurate"]


def test_a_wild_pass_that_a_mate_catches_is_no_turnover():
    match, throw = Match("2020"), short_pass(d6=2, squares={"home:3": [10, 9]})
    assert match.awaits("pass", **throw)["path"] == ["deviation", "direction"]
    assert match.awaits("pass", **throw, deviation={"direction": "S"})["dice"] == "d6"
    match.play("pass", **throw, deviation={"direction": "S", "distance": 2})
    assert (match.view.ball, match.view.turnover, match.modifier("catch")) == ("home:3", None, -1)
    Match("2025").refuses("pass.agility_roll", "pass", thrower="home:1", called="wildly_inaccurate")


def test_interference_is_measured_to_the_last_square_in_bounds():
    def wild(square):
        crowd, rival = {"direction": 3, "distance": [1, 1]}, {"player": "away:1", "d6": 1}
        throw = short_pass(from_=[10, 4], d6=2, catches=None, interception=rival, bounces=["E"])
        deviation = {"direction": "N", "distance": 6}
        return throw | {"deviation": deviation, "throw_ins": [crowd], "squares": {"away:1": square}}

    Match("2020").refuses("intercept.geometry", "pass", **wild([12, 6]))
    match = Match("2020").play("pass", **wild([10, 1]))
    assert (match.modifier("interception"), match.way()[1]) == (-1, ("throw_in", (10, 2)))


@pytest.mark.parametrize(("edition", "modifier"), [("2020", -3 + 2 + 1), ("2025", -3 - 2 + 2 - 1)])
def test_the_skills_of_an_interception(edition, modifier):
    match = Match(edition, home1="stunty", away1="stunty very_long_legs nerves_of_steel catch")
    rival = {"player": "away:1", "d6": 1, "tackle_zones": 2}
    again = rival | {"reroll": {"source": "skill", "d6": 6}}
    match.refuses("reroll.skill", "pass", **short_pass(interception=again))
    match.refuses("contest.throws", "pass", **short_pass(interception=rival, d6=1))
    assert match.play("pass", **short_pass(interception=rival)).modifier("interception") == modifier


def test_2025_intercepts_with_no_catch():
    throw = short_pass(interception={"player": "away:1", "d6": 6}, catches=None)
    match = Match("2025").play("pass", **throw)
    assert (match.view.ball, match.view.turnover) == ("away:1", "interception")


def test_a_deflection_that_the_receiver_catches_is_neither_turnover_nor_completion():
    rival = {"player": "away:1", "d6": 6, "scatter": ["E", "NE", "S"]}
    throw = short_pass(interception=rival, catches=[{"d6": 1}, {"d6": 6}])
    match = Match("2020").play("pass", **throw, squares={"away:1": [12, 7]})
    assert (match.view.ball, match.view.turnover, match.count("home:1")) == ("home:2", None, 0)


@pytest.mark.parametrize(("edition", "points"), [("2020", (1, 0)), ("2025", (0, 1))])
def test_what_a_completion_is(edition, points):
    rolls = [{"d6": 1}, {"d6": 1}, {"d6": 6}]
    juggled = short_pass(catches=rolls, bounces=["N", "S"], squares={"home:3": [14, 6]})
    dive = [{"player": "home:2", "diving": True, "d6": 6}]
    dived = short_pass(receiver=None, catches=dive, squares={"home:2": [14, 6]})
    matches = (Match(edition, home2="diving_catch").play("pass", **one) for one in (juggled, dived))
    assert tuple(match.count("home:1") for match in matches) == points


@pytest.mark.parametrize(("edition", "way"), [("2010", "NE"), ("2020", "N"), ("2025", "N")])
def test_a_throw_in_from_a_corner(edition, way):
    crowd = {"direction": 1, "distance": [2, 2]}
    throw = short_pass(from_=[0, 14], to=[3, 14], d6=1, catches=None, throw_ins=[crowd])
    match = Match(edition).play("pass", **throw, bounces=["SW", "E"])
    assert match.roll("throw_in_direction").reads == way


@pytest.mark.parametrize(("edition", "kick"), [("2020", -1), ("2025", 0)])
def test_a_loose_catch_goes_by_what_brought_the_ball(edition, kick):
    match = Match(edition)
    assert match.play("catch", player="home:1", d6=6).modifier("catch") == -1
    assert match.play("catch", player="home:1", d6=6, after="kickoff").modifier("catch") == kick


@pytest.mark.parametrize(("edition", "modifier"), [("2010", -1), ("2020", -3), ("2025", -1)])
def test_tails_and_a_stunty_with_a_chainsaw(edition, modifier):
    dodge = {"d6": 6, "tackle_zones": 2, "prehensile_tails": 2}
    throw = short_pass(steps=[{"to": [11, 7], "dodge": dodge}], d6=6)
    assert (
        Match(edition, home1="stunty chainsaw").play("pass", **throw).modifier("dodge") == modifier
    )


def test_who_may_secure_the_ball():
    secure = {"player": "home:1", "d6": 2, "secure": True}
    Match("2020").refuses("pickup.secure", "pick_up", **secure)
    Match("2025", home1="big_guy").refuses("pickup.secure", "pick_up", **secure)
    match = Match("2025")
    match.refuses("pickup.secure", "pick_up", **secure, tackle_zones=1)
    match.play("pick_up", **secure).refuses("match.turns", "pass", **short_pass())
    match.refuses("pickup.secure", "pick_up", **secure | {"player": "home:2"})


@both
def test_rerolls_are_many_and_a_loner_has_his_own_target(edition):
    match = Match(edition, home1={"skills": ["Loner (3+)"]}).play("reroll", player="home:2")
    match.play("pick_up", player="home:1", d6=1, reroll={"source": "team", "loner": 3, "d6": 6})
    assert match.view.ball == "home:1"


@pytest.mark.parametrize(("edition", "armour"), [("2020", "broken"), ("2025", "held")])
def test_mighty_blow_adds_its_own_number_only_in_2020(edition, armour):
    match = Match(edition, home1={"skills": ["Mighty Blow (+2)"]})
    injury = {"injury": [1, 2]} if armour == "broken" else {}
    assert match.play("injury", **block(armour=[3, 4], **injury)).outcome("armour") == armour


@pytest.mark.parametrize(("edition", "turnover"), [("2020", None), ("2025", "knocked_down")])
def test_an_active_player_in_the_crowd(edition, turnover):
    match = Match(edition).play("injury", victim="home:1", cause="crowd", injury=[1, 2])
    assert match.view.turnover == turnover


def test_a_wound_and_its_dice_belong_to_their_edition():
    Match("2020").refuses("casualty.table", "injury", **block(wound="broken_neck"))
    Match().refuses("casualty.table", "injury", **block(wound="head_injury"))
    Match("2020").refuses("contest.throws", "injury", **d16(3, casualty=[1, 1]))
    Match("2020").refuses("contest.throws", "injury", **d16(3, lasting=[1]))
    match = Match("2020", away1={"injuries": ("smashed_knee",) * 2})
    assert match.play("injury", **block(wound="smashed_knee")).fates("away")[1]["losses"] == {
        "ma": 1
    }


def test_2025_regenerates_before_the_casualty_roll():
    match = Match("2025", away1="regeneration")
    assert match.awaits("injury", **d16(None))["path"] == ["regeneration", "d6"]
    match.refuses("contest.throws", "injury", **d16(16, regeneration={"d6": 4}))
    match.play("injury", **d16(None, regeneration={"d6": 4}))
    assert (match.player("away:1").status, match.count("home:1")) == ("reserves", 2)

    match = Match("2025", away1="regeneration").play("injury", **d16(16, regeneration={"d6": 3}))
    match.refuses("casualty.regeneration", "regenerate", player="away:1", d6=6)
    assert match.play("apothecary", player="away:1", d16=1).player("away:1").status == "reserves"


def test_whom_an_apothecary_treats():
    def hurt(edition, hired):
        return Match(edition, away1={"hired": hired}).play("injury", **d16(1))

    for hired in ("star", "mercenary", "journeyman"):
        hurt("2020", hired).refuses("casualty.apothecary", "apothecary", player="away:1")
        assert hurt("2025", hired).play("apothecary", player="away:1").last("treated")
    match = hurt("2020", "mercenary").play("apothecary", player="away:1", wandering=True)
    assert match.player("away:1").status == "reserves"


def test_the_argument_comes_before_the_bribes():
    def caught():
        return Match("2020").play("ball", player="home:1").play("fall", player="away:1")

    foul = block(armour=[1, 1])
    view = caught().play("foul", **foul, argue=6).view
    assert (view.players["home:1"].status, view.ball) == ("playing", "home:1")
    assert view.turnover == "sent_off"
    assert caught().play("foul", **foul, argue=3, bribes=[1, 2]).view.turnover is None
    caught().refuses("foul.bribe", "foul", **foul, argue=1, bribes=[4])
    caught().refuses("contest.throws", "foul", **foul, argue=6, bribes=[4])


def test_the_heat_picks_up_to_three_of_a_side():
    match = Match("2020", weather="sweltering_heat").play("touchdown", player="home:1")
    match.refuses("contest.throws", "heat", player="home:1", d6=4)
    for number in (1, 2, 3):
        assert match.play("heat", player=f"home:{number}").last("heat_faced")[0].exhausted
    match.refuses("weather.table", "heat", player="home:4")


@both
def test_overtime_is_played_out_and_then_rolled_off(edition):
    match = Match({"edition": edition, "overtime": True}).end_turns(16)
    match.play("kickoff", team="home").end_turns(16).play("kickoff", team="away")
    for side in ("home", "away"):
        match.play("touchdown", player=f"{side}:1").play("kickoff", team=side)
    kicks = [[6, 1], [3, 3], [1, 2], [5, 4], [2, 6]]
    assert match.end_turns(14).awaits("shoot_out", kicks=kicks)["path"] == ["kicks", 5]
    match.refuses("contest.throws", "shoot_out", kicks=[*kicks, [1, 2], [2, 1]])
    assert str(match.play("shoot_out", kicks=[*kicks, [1, 2]]).view.score) == "1–2"


def test_the_mvp_of_2020_is_alive_and_never_passed_on():
    assert (
        Match("2020", home1={"hired": "journeyman"}).play("mvp", player="home:1").count("home:1")
        == 4
    )
    match = Match("2020").play("injury", **d16(16))
    match.refuses("spp.mvp", "mvp", player="away:1")
    match.refuses("match.concession", "mvp", player="home:1", conceded=True)
    match.play("mvp", player="away:2").refuses("match.concession", "concede", team="away")


@pytest.mark.parametrize(("size", "kept"), [(6, 0), (2, 3)])
def test_conceding_in_2025_loses_the_points_unless_too_few_are_left(size, kept):
    match = Match("2025", size=size).play("touchdown", player="home:1").play("concede", team="home")
    assert (match.count("home:1"), str(match.view.score)) == (kept, "0–2")


def test_points_for_what_no_play_shows():
    match = Match("2025").play("deed", player="home:1", deed="landing")
    Match("2020").refuses("spp.awards", "deed", player="home:1", deed="landing")
    match.play("deed", player="home:1", deed="awarded_touchdown")
    match.refuses("spp.awarded_touchdown", "finish")
    assert match.play("concede", team="away").count("home:1") == 1 + 3
