"""Each chance is how often the rules give the win, over all the dice that can be rolled."""

from fractions import Fraction
from itertools import product

import pytest

from domain.classic.editions import EDITIONS
from domain.errors import Refusal
from tests.domain.classic.match import Match
from tests.domain.luck import counted, weighed

D6 = range(1, 7)
TWO_D6 = list(product(D6, D6))
BLOCK_DIE = ("player_down", "both_down", "push_back", "push_back", "stumble", "pow")
BEST_FIRST = ("pow", "stumble", "push_back", "both_down", "player_down")
BREAKS = [6, 5]
BLOCK = {"type": "block", "by": "home:1", "target": "away:1"}
INJURY = {"type": "injury", "by": "home:1", "victim": "away:1", "cause": "block"}
every = pytest.mark.parametrize("edition", EDITIONS)


def completed(game, report):
    """The report's events and chances, with low dice for any harm that it leaves out."""
    try:
        return weighed(game, report)
    except Refusal as refusal:
        awaiting = refusal.facts["awaiting"]
    *within, field = awaiting["path"]
    dice = {field: {"2d6": [1, 2], "d68": [1, 1], "d16": 1}[awaiting["dice"]]}
    more = {within[0]: report.get(within[0], {}) | dice} if within else dice
    return completed(game, report | more)


def over(match, reports, which=slice(2)):
    chances = [completed(match.game, report)[1][which] for report in reports]
    return counted([(Fraction(1, len(reports)), each) for each in chances])


@every
@pytest.mark.parametrize(("zones", "chance"), [(0, "2/3"), (1, "1/2"), (5, "1/6")])
def test_a_d6_is_its_roller_s_alone(edition, zones, chance):
    roll = {"type": "pick_up", "player": "home:1", "tackle_zones": zones}
    assert over(Match(edition), [roll | {"d6": d6} for d6 in D6]) == f"home {chance}"


@pytest.mark.parametrize(("edition", "chance"), [("2010", "1/2"), ("2020", "1/2"), ("2025", "1/2")])
def test_a_pass_is_won_by_being_accurate(edition, chance):
    match = Match(edition)
    throw = {"type": "pass", "thrower": "home:1", "range": "short", "held_by": "home:2"}
    for d6 in D6:
        events, [only] = weighed(match.game, throw | {"d6": d6})
        assert only.won == any(getattr(e, "outcome", None) == "accurate" for e in events)
    assert over(match, [throw | {"d6": d6} for d6 in D6]) == f"home {chance}"


@every
def test_a_reroll_and_a_loner_s_die_are_rolls_of_their_own(edition):
    match = Match(edition, home1="loner")
    roll = {"type": "pick_up", "player": "home:1", "d6": 1}
    again = [roll | {"reroll": {"source": "team", "loner": 4, "d6": d6}} for d6 in D6]
    assert over(match, again, slice(2, None)) == "home 2/3"
    _, chances = weighed(match.game, again[-1])
    assert [(c.won, str(c.chance)) for c in chances] == [
        (False, "2/3"),
        (True, "1/2"),
        (True, "2/3"),
    ]
    assert weighed(match.game, again[-1] | {"called": "success"})[1] == []


@pytest.mark.parametrize(
    ("edition", "blocker", "target", "dice", "chances"),
    [
        ("2010", "", "", 1, "home 1/3 away 1/3"),
        ("2020", "block", "", 1, "home 1/2 away 1/6"),
        ("2025", "block", "block dodge", 1, "home 1/6 away 1/6"),
        ("2020", "tackle wrestle", "dodge", 1, "home 1/3 away 1/6"),
        ("2010", "", "", 2, "home 5/9 away 1/9"),
        ("2025", "", "", -2, "home 1/9 away 5/9"),
        ("2020", "", "", 3, "home 19/27 away 1/27"),
    ],
)
def test_a_block_goes_as_the_picker_s_best_face_does(edition, blocker, target, dice, chances):
    match, pick, ways = Match(edition, home1=blocker, away1=target), min if dice > 0 else max, []
    for faces in product(BLOCK_DIE, repeat=abs(dice)):
        roll = {"dice": abs(dice), "uphill": dice < 0, "faces": faces}
        report = BLOCK | roll | {"chosen": pick(faces, key=BEST_FIRST.index)}
        events, (his, theirs, *_) = completed(match.game, report)
        fell = {event.player for event in events if getattr(event, "roll", None) == "armour"}
        assert (his.won, theirs.won) == (fell == {"away:1"}, "home:1" in fell)
        ways.append((Fraction(1, 6 ** abs(dice)), [his, theirs]))
    assert counted(ways) == chances


def test_a_brawler_rolls_one_die_again():
    roll = BLOCK | {"dice": 2, "faces": ["both_down", "push_back"], "chosen": "push_back"}
    again = [roll | {"reroll": {"source": "skill", "faces": [f, "push_back"]}} for f in BLOCK_DIE]
    assert over(Match("2020", home1="brawler"), again, slice(2, 4)) == "home 1/3 away 0"


@every
@pytest.mark.parametrize(
    ("skills", "report", "chance"),
    [
        ("", INJURY, "5/18"),
        ("mighty_blow", INJURY, "5/12"),
        ("mighty_blow", INJURY | {"cause": "stab"}, "5/18"),
        ("claw", INJURY, "5/12"),
        (
            "dirty_player",
            {"type": "foul", "by": "home:1", "victim": "away:1", "assists": 1},
            "7/12",
        ),
    ],
)
def test_armour_breaks_by_skills_that_were_not_needed_too(edition, skills, report, chance):
    match = Match(edition, home1=skills).play("fall", player="away:1")
    reports = [report | {"armour": dice} for dice in TWO_D6]
    assert over(match, reports, slice(1, 2)) == f"home {chance}"


@pytest.mark.parametrize(
    ("edition", "by", "back"),
    [("2010", "7/12", "7/12"), ("2020", "5/12", "5/18"), ("2025", "5/12", "5/12")],
)
def test_claws_and_a_mighty_blow_in_a_block_go_by_the_edition(edition, by, back):
    match = Match(edition, home1="claw mighty_blow", away1="claw mighty_blow")
    down = [BLOCK | {"faces": ["pow"], "target_harm": {"armour": d}} for d in TWO_D6]
    assert over(match, down, slice(3, 4)) == f"home {by}"
    down = [BLOCK | {"faces": ["player_down"], "blocker_harm": {"armour": d}} for d in TWO_D6]
    assert over(match, down, slice(3, 4)) == f"away {back}"


@every
@pytest.mark.parametrize(
    ("attacker", "victim", "armour", "chance"),
    [
        ("", "", BREAKS, "5/12"),
        ("mighty_blow", "", BREAKS, "7/12"),
        ("mighty_blow", "", [4, 4], "5/12"),
        ("", "thick_skull", BREAKS, "5/18"),
        ("", "stunty", BREAKS, "7/12"),
    ],
)
def test_an_injury_roll_is_won_by_taking_him_off(edition, attacker, victim, armour, chance):
    reports = [INJURY | {"armour": armour, "injury": dice} for dice in TWO_D6]
    assert (
        over(Match(edition, home1=attacker, away1=victim), reports, slice(3, 4)) == f"home {chance}"
    )


@pytest.mark.parametrize(
    ("edition", "victim", "chance"),
    [("2010", "", "1/2"), ("2020", "", "3/8"), ("2020", "decay", "5/16"), ("2025", "", "1/2")],
)
def test_a_casualty_roll_is_escaped_by_being_badly_hurt(edition, victim, chance):
    rolls = [
        {"d16": d16} | ({"lasting": [1]} if d16 + bool(victim) in (13, 14) else {})
        for d16 in range(1, 17)
    ]
    if edition == "2010":
        rolls = [{"casualty": d68} for d68 in product(D6, range(1, 9))]
    reports = [INJURY | {"armour": BREAKS, "injury": BREAKS} | roll for roll in rolls]
    assert over(Match(edition, away1=victim), reports, slice(4, 5)) == f"away {chance}"


def test_a_shoot_out_leaves_out_the_ties_that_are_rolled_again():
    shoot_out = {"type": "shoot_out", "override": "It is late."}
    match = Match().play("dugout", team="home", rerolls=1)
    reports = [
        shoot_out | {"home": home, "away": away} for home, away in TWO_D6 if home + 1 != away
    ]
    assert over(match, reports) == "home 21/31 away 10/31"
    _, chances = weighed(Match("2020").game, shoot_out | {"kicks": [[3, 3], *[[2, 1]] * 3]})
    assert chances == [("home", True, Fraction(1, 2)), ("away", False, Fraction(1, 2))] * 3
