"""Blocks in an invented replay: away:1 blocks home:1."""

import pytest

from domain.play.game import parse_report
from domain.play.judge import judge
from tests.formats.fumbbl.played import CLASSIC, Played
from tests.formats.fumbbl.plays import (
    block_roll,
    blocked,
    choice,
    hurt,
    reroll,
    skilled,
    uses,
    with_play,
)
from tests.formats.fumbbl.sample import command, packed, report, state

STUNNED = {"armour": [6, 6], "injury": [1, 2]}
PUSH = {"dice": 1, "faces": ["push_back"], "chosen": "push_back"}
SKULL_THEN_PUSH = PUSH | {"faces": ["player_down"]}


def imported(*commands, skills=()):
    played = Played(packed(skilled(with_play(*commands, version="BB2020"), 1, *skills)))
    assert played.replay.doubts == ()
    return played


def fields(block):
    return {name: block[name] for name in block.keys() - {"id", "type", "by", "target"}}


BLOCKS = {
    "a knock-down": (
        [*blocked("h1", [3, 6], 1), hurt("h1", "a1", 4)],
        {"dice": 2, "faces": ["push_back", "pow"], "chosen": "pow", "target_harm": STUNNED},
    ),
    "uphill": (
        blocked("h1", [4, 6], nrOfDice=-2),
        {"dice": 2, "uphill": True, "faces": ["push_back", "pow"], "chosen": "push_back"},
    ),
    "a team re-roll": (
        [block_roll(1), reroll("a1", "Team ReRoll"), *blocked("h1", [3])],
        SKULL_THEN_PUSH | {"reroll": {"source": "team", "faces": ["push_back"]}},
    ),
    "a re-roll that is declined": ([block_roll(3), *blocked("h1", [3])], PUSH),
    "a Pro who fails": ([block_roll(3), reroll("a1", "Pro", 1), *blocked("h1", [3])], PUSH),
    "into the crowd": (
        [
            *blocked("h1", [6]),
            command(state("h1", 11)),
            hurt("h1", None, 9, "crowdpush", armorRoll=None, injuryRoll=[1, 2]),
        ],
        {
            "dice": 1,
            "faces": ["pow"],
            "chosen": "pow",
            "crowd": True,
            "target_harm": {"injury": [1, 2]},
        },
    ),
}


@pytest.mark.parametrize("name", BLOCKS)
def test_a_block_that_its_dice_explain_has_no_call(name):
    commands, expected = BLOCKS[name]
    assert [fields(block) for block in imported(*commands).reports("block")] == [expected]


def test_a_loner_who_fails_keeps_his_first_faces():
    tries = reroll("a1", "Team ReRoll"), reroll("a1", "Loner", 2)
    played = imported(block_roll(3), *tries, *blocked("h1", [3]), skills=["Loner"])
    assert fields(*played.reports("block")) == PUSH | {"reroll": {"source": "team", "loner": 2}}


def test_a_brawler_rolls_one_die_again():
    again = command(report("blockReRoll", blockRoll=[3], reRollSource="Brawler"))
    played = imported(block_roll(2, 1), again, *blocked("h1", [3, 1]), skills=["Brawler"])
    [block] = played.reports("block")
    assert block["reroll"] == {"source": "skill", "faces": ["push_back", "player_down"]}


def test_a_multiple_block_gives_each_target_his_own_harm():
    choices = choice("h1", [6]), choice("h3", [5])
    played = imported(
        *choices,
        hurt("h3", "a1", 4),
        hurt("h1", "a1", 3, armorRoll=[1, 1], armorBroken=False, injuryRoll=None),
    )
    harms = {block["target"]: block["target_harm"] for block in played.reports("block")}
    assert harms == {"home:1": {"armour": [1, 1]}, "home:3": STUNNED}


@pytest.mark.parametrize(
    ("die", "sequel", "called", "judged"),
    [
        (2, uses("a1", "Juggernaut", "pushBackOpponent"), "pushed", "both_down"),
        (6, uses("h1", "Steady Footing", "avoidFalling"), "pushed", "target_down"),
    ],
)
def test_a_skill_that_the_rules_lack_leaves_a_call_and_a_discrepancy(die, sequel, called, judged):
    [noted] = imported(*blocked("h1", [die]), sequel).of_type("discrepancy_noted")
    assert (noted.contest, noted.called, noted.judged) == ("block", called, judged)


def test_a_changed_face_changes_an_imported_block():
    played = imported(*blocked("h1", [3]))
    [(block, game, _)] = [one for one in played.judged if one[0]["type"] == "block"]
    skull = block | {"faces": ["player_down"], "blocker_harm": {"armour": [1, 1]}}
    assert "classic_turnover" in [e.type_name for e in judge(game, parse_report(CLASSIC, skull))]


def test_dice_that_cannot_be_read_leave_the_casualty_and_a_doubt():
    played = Played(packed(with_play(*blocked("h1", [9]), hurt("h1", "a1"))))
    assert played.figures()["away:1"] == (0, 0, 0, 1)
    assert played.replay.doubts == ("FUMBBL's 'blockChoice' here could not be read.",)
