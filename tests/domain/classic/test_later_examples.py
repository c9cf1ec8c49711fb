"""The worked examples of the 2020 and 2025 editions, by their numbers.

The costs of advancement in 19 are out of scope, and 21 is in `tests/api/test_editions.py`.
"""

import pytest

from tests.domain.classic.match import Match, block, d16, short_pass

both = pytest.mark.parametrize("edition", ["2020", "2025"])
LONG, BOMB = [18, 7], [22, 7]


def thrown(edition, thrower, d6, weather=None, **fields):
    """How the pass roll reads, with the rest called."""
    match = Match(edition, weather=weather, home1=thrower)
    match.play("pass", **short_pass(d6=d6, catches=None, held_by="home:2", **fields))
    return match.outcome("pass")


@both
def test_1_a_short_pass(edition):
    assert [thrown(edition, {"pa": 3}, d6) for d6 in (4, 3)] == ["accurate", "inaccurate"]


def test_2_a_total_of_one():
    throw = short_pass(to=LONG, d6=3, catches=None, bounces=["N"])
    match = Match("2020").play("pass", **throw, deviation={"direction": "NE", "distance": 4})
    assert match.outcome("pass") == "wildly_inaccurate"
    assert match.way() == [("deviation", (14, 3)), ("bounce", (14, 2))]
    match = Match("2025").play("pass", **throw)
    assert (match.outcome("pass"), match.view.turnover) == ("fumble", "fumble")


@pytest.mark.parametrize(("edition", "five"), [("2020", "wildly_inaccurate"), ("2025", "fumble")])
def test_3_a_natural_six(edition, five):
    rolls = [thrown(edition, {"pa": 5}, d6, "very_sunny", to=BOMB, tackle_zones=2) for d6 in (6, 5)]
    assert rolls == ["accurate", five]


@both
def test_4_safe_pass_on_a_one(edition):
    match = Match(edition, home1={"pa": 2, "skills": ["Accurate", "Safe Pass"]})
    match.play("pass", **short_pass(to=[12, 7], d6=1, catches=None))
    assert (match.outcome("pass"), match.view.ball, match.view.turnover) == ("kept", "home:1", None)


def test_5_safe_pass_on_a_total_of_one():
    thrower = {"pa": 4, "skills": ["Safe Pass"]}
    assert thrown("2020", thrower, 2) == "wildly_inaccurate"
    match = Match("2025", home1=thrower)
    match.play("pass", **short_pass(d6=2, catches=None, bounces=["N"]))
    assert (match.outcome("pass"), match.view.turnover) == ("fumble", "fumble")


@both
def test_6_cannoneer(edition):
    rolls = [
        thrown(edition, {"skills": [skill, "Nerves of Steel"]}, 4, to=LONG, tackle_zones=2)
        for skill in ("Cannoneer", "Accurate")
    ]
    assert rolls == ["accurate", "inaccurate"]


def test_7_interference():
    def interfered(edition, catch, scatter=(), **more):
        rival = {"player": "away:1", "d6": 5, "tackle_zones": 2, "scatter": scatter}
        throw = short_pass(d6=3, scatter=["N", "E", "SW"], interception=rival, catches=[catch])
        match = Match(edition, away1={"ag": 2})
        return match.play("pass", **throw, squares={"away:1": [12, 7]}, **more)

    match = interfered("2025", {"d6": 6})
    assert (match.modifier("interception"), match.view.ball) == (-4, "home:2")
    match = interfered("2020", {"d6": 5, "tackle_zones": 2})
    assert (match.modifier("interception"), match.modifier("catch")) == (-3, -3)
    assert (match.view.ball, match.view.turnover) == ("away:1", "interception")
    assert (match.count("away:1"), match.count("away:1", "interceptions")) == (2, 1)
    match = interfered("2020", {"d6": 4, "tackle_zones": 2}, ["N"] * 3, bounces=["N"])
    assert (match.view.ball, match.way()[-1]) == (None, ("bounce", (12, 3)))
    assert (match.count("away:1"), match.count("away:1", "interceptions")) == (1, 0)


@pytest.mark.parametrize(("edition", "catch"), [("2020", "failure"), ("2025", "success")])
def test_8_catching_an_inaccurate_pass(edition, catch):
    throw = short_pass(d6=3, scatter=["N", "E", "SW"], catches=[{"d6": 3}])
    bounces = ["N"] if catch == "failure" else []
    assert Match(edition).play("pass", **throw, bounces=bounces).outcome("catch") == catch


@both
def test_9_a_pick_up_in_the_rain(edition):
    match = Match(edition, weather="pouring_rain", home1={"ag": 4})
    assert match.play("pick_up", player="home:1", d6=3).view.turnover == "failed_pick_up"


def test_9_securing_the_ball():
    match = Match("2025", weather="pouring_rain", home1={"ag": 4})
    match.play("pick_up", player="home:1", d6=3, secure=True)
    assert (match.modifier("pick_up"), match.view.ball) == (-1, "home:1")


@both
def test_10_a_dodge_into_two_zones(edition):
    def dodge(d6, **more):
        steps = [{"to": [11, 7], "dodge": {"d6": d6, "tackle_zones": 2}}]
        match = Match(edition).play("pass", thrower="home:1", from_=[10, 7], steps=steps, **more)
        return match.outcome("dodge")

    assert (dodge(4, harm={"called": "unhurt"}, held_by="nobody"), dodge(5)) == (
        "failure",
        "success",
    )


@pytest.mark.parametrize(("edition", "square"), [("2020", (13, 7)), ("2025", (14, 6))])
def test_11_a_throw_in(edition, square):
    throw = short_pass(from_=[16, 1], to=[20, 1], d6=3, scatter=["N", "NE"], catches=None)
    crowd = {"direction": 5, "distance": [3, 4]}
    match = Match(edition).play("pass", **throw, throw_ins=[crowd], bounces=["E"])
    assert match.way()[-2] == ("throw_in", square)


@both
def test_12_claws_and_mighty_blow(edition):
    def hit(**dice):
        match = Match(edition, home1={"skills": ["Claws", "Mighty Blow (+1)"]}, away1={"av": 10})
        return match.play("injury", **block(**dice))

    assert hit(armour=[3, 4]).outcome("armour") == "held"
    match = hit(armour=[4, 4], injury=[4, 5], d16=1)
    assert (match.modifier("injury"), match.outcome("injury")) == (1, "casualty")


@both
def test_13_stunty_with_thick_skull(edition):
    def hit(die):
        match = Match(edition, away1="stunty thick_skull")
        return match.play("injury", **block(armour=[6, 5], injury=[3, die])).player("away:1")

    assert hit(4).stunned
    assert (hit(5).status, hit(6).wounds) == ("knocked_out", ["badly_hurt"])


@pytest.mark.parametrize(
    ("edition", "wounds"),
    [("2020", ["seriously_hurt", "serious_injury"]), ("2025", ["badly_hurt", "seriously_hurt"])],
)
def test_14_the_d16(edition, wounds):
    hurt = [Match(edition).play("injury", **d16(die)).player("away:1") for die in (7, 10)]
    assert [wound for his in hurt for wound in his.wounds] == wounds


@both
def test_15_niggles_and_decay(edition):
    old = {"skills": ["Decay"], "niggling_injuries": 1, "injuries": ("serious_injury",)}
    match = Match(edition, away1=old).play("injury", **d16(12))
    assert (match.modifier("injury"), match.modifier("casualty")) == (0, 3)
    assert match.player("away:1").status == "dead"


@pytest.mark.parametrize(("edition", "name"), [("2020", "neck_injury"), ("2025", "dislocated_hip")])
def test_16_a_lasting_injury(edition, name):
    match = Match(edition, away1={"pa": 6}).play("injury", **d16(13, lasting=[5]))
    fate = {"misses_next": True, "injuries": (name,), "losses": {"ag": -1}}
    assert match.fates("away")[1] == fate


def test_16_at_his_worst_already():
    match = Match("2020", away1={"pa": 6})
    assert match.awaits("injury", **d16(13, lasting=[4]))["path"] == ["lasting", 1]
    assert match.play("injury", **d16(13, lasting=[4, 1])).fates("away")[1]["losses"] == {"av": 1}
    match = Match("2025", away1={"pa": 6}).play("injury", **d16(13, lasting=[4]))
    assert match.fates("away") == {1: {"misses_next": True}}


@pytest.mark.parametrize(("edition", "status"), [("2020", "casualty"), ("2025", "reserves")])
def test_17_the_apothecary(edition, status):
    match = Match(edition).play("injury", **d16(15)).play("apothecary", player="away:1", d16=8)
    assert match.player("away:1").status == status
    assert match.fates("away") == ({1: {"misses_next": True}} if status == "casualty" else {})


def test_18_a_sneaky_git():
    def fouled(edition, **pleas):
        match = Match(edition, home1="sneaky_git", away1={"av": 8}).play("fall", player="away:1")
        return match.play("foul", **block(armour=[4, 4], injury=[2, 3]), **pleas)

    match = fouled("2020")
    assert (match.player("away:1").stunned, match.outcome("sending_off")) == (True, "stays")
    assert fouled("2025").player("home:1").status == "sent_off"
    view = fouled("2025", argue=1, bribes=[4]).view
    assert (view.players["home:1"].status, view.turnover) == ("playing", None)
    assert view.dugouts["home"]["coach_banned"]


@pytest.mark.parametrize(
    ("edition", "skills", "points"),
    [("2020", [], 11), ("2025", [], 11), ("2025", ["Brawlin' Brutes"], 12)],
)
def test_19_star_player_points(edition, skills, points):
    match = Match(edition, home2={"skills": skills})
    for victim in ("away:1", "away:2"):
        match.play("injury", **d16(1, victim=victim))
    match.play("touchdown", player="home:1").play("mvp", player="home:1")
    assert match.count("home:1") == points


@pytest.mark.parametrize(("edition", "score"), [("2010", "2–1"), ("2020", "0–4"), ("2025", "0–2")])
def test_20_a_concession(edition, score):
    match = Match(edition)
    for side in ("home", "away", "home"):
        match.play("touchdown", player=f"{side}:1").play("kickoff", team=side)
    view = match.play("concede", team="home").view
    assert (str(view.score), str(view.played_score), view.winner) == (score, "2–1", "away")
