"""Blocks, which are the same in every edition."""

import pytest

from domain.classic.editions import EDITIONS
from tests.domain.classic.match import Match

HOLDS = {"armour": [1, 2]}
every = pytest.mark.parametrize("edition", EDITIONS)


def hit(*faces, **fields):
    return {"by": "home:1", "target": "away:1", "faces": faces} | fields


def prone(match):
    return {player for player, his in match.view.players.items() if his.prone}


@pytest.mark.parametrize(
    ("fields", "count", "picker"),
    [
        ({}, 1, "home:1"),
        ({"assists": 1, "defending_assists": 1}, 1, "home:1"),
        ({"assists": 1}, 2, "home:1"),
        ({"assists": 3}, 2, "home:1"),
        ({"assists": 4}, 3, "home:1"),
        ({"defending_assists": 1}, 2, "away:1"),
        ({"strength": 2, "target_strength": 5}, 3, "away:1"),
        ({"dice": 3}, 3, "home:1"),
        ({"dice": 2, "uphill": True}, 2, "away:1"),
    ],
)
def test_strength_gives_the_dice_and_the_choice(fields, count, picker):
    match = Match()
    awaited = {"contest": "block", "players": ["home:1"], "dice": "block", "path": ["faces"]}
    assert match.awaits("block", **hit(**fields)) == awaited | {"count": count}
    match.refuses("block.dice", "block", **hit(*["pow"] * (count % 3 + 1), **fields))
    match.play("block", **hit(*["push_back"] * count, **fields))
    assert match.last("block_rolled")[0].picker == picker


@every
@pytest.mark.parametrize(
    ("face", "blocker", "target", "outcome", "rule"),
    [
        ("player_down", "block", "", "blocker_down", "block.faces"),
        ("both_down", "", "", "both_down", "block.faces"),
        ("both_down", "block", "", "target_down", "skill.block"),
        ("both_down", "", "block", "blocker_down", "skill.block"),
        ("both_down", "block", "block", "nobody_down", "skill.block"),
        ("both_down", "block", "wrestle", "wrestled", "skill.wrestle"),
        ("both_down", "wrestle", "block", "wrestled", "skill.wrestle"),
        ("both_down", "block wrestle", "", "target_down", "skill.block"),
        ("push_back", "", "", "pushed", "block.faces"),
        ("stumble", "dodge", "", "target_down", "block.faces"),
        ("stumble", "", "dodge tackle", "pushed", "skill.dodge"),
        ("stumble", "tackle", "dodge", "target_down", "skill.tackle"),
        ("pow", "", "block dodge", "target_down", "block.faces"),
    ],
)
def test_who_falls(edition, face, blocker, target, outcome, rule):
    falls = {"blocker_down": ["blocker"], "target_down": ["target"]}
    fallen = (falls | {"both_down": ["blocker", "target"]}).get(outcome, [])
    match = Match(edition, home1=blocker, away1=target)
    match.play("block", **hit(face), **{f"{who}_harm": HOLDS for who in fallen})

    assert (match.outcome("block"), match.last("block_face_chosen")[0].rule) == (outcome, rule)
    assert match.last("block_rolled")[0].outcomes[face] == outcome
    down = ["blocker", "target"] if outcome == "wrestled" else fallen
    assert prone(match) == {{"blocker": "home:1", "target": "away:1"}[who] for who in down}
    assert match.view.turnover == ("knocked_down" if "blocker" in fallen else None)


def test_wrestle_is_a_choice_and_ends_the_turn_only_for_the_carrier():
    match = Match(home1="wrestle").play("ball", player="home:1")
    assert match.awaits("block", **hit("both_down", wrestle=False))["contest"] == "armour"
    view = match.play("block", **hit("both_down")).view
    assert (view.ball, view.turnover) == (None, "carrier_down")
    Match().refuses("skill.wrestle", "block", **hit("both_down", wrestle=True))


def test_each_missing_die_is_asked_for_in_turn():
    match, report = Match("2020"), hit("both_down", "pow", assists=1)
    awaited = match.awaits("block", **report, chosen="stumble")
    assert (awaited["path"], awaited["options"]) == (["chosen"], ["both_down", "pow"])
    report["chosen"] = "both_down"
    assert match.awaits("block", **report)["path"] == ["target_harm", "armour"]
    report["target_harm"] = {"armour": [6, 6], "injury": [6, 6]}
    assert match.awaits("block", **report)["dice"] == "d16"
    report["target_harm"]["d16"] = 16
    assert match.awaits("block", **report)["path"] == ["blocker_harm", "armour"]
    match.play("block", **report, blocker_harm=HOLDS)
    assert (match.count("home:1"), match.count("home:1", "kills")) == (2, 1)


def test_the_one_who_is_blocked_is_credited_with_a_casualty_too():
    match = Match().play("block", **hit("player_down", blocker_harm={"called": "badly_hurt"}))
    assert (match.count("away:1"), match.view.casualties.away) == (2, 1)


def test_a_reroll_replaces_all_the_dice():
    match = Match(home1="loner").play("dugout", team="home", rerolls=2)
    report = hit("player_down", "player_down", dice=2)
    assert match.awaits("block", **report, reroll={"source": "team"})["contest"] == "loner"
    again = {"source": "team", "loner": 4}
    assert match.awaits("block", **report, reroll=again)["path"] == ["reroll", "faces"]
    match.play("block", **report, reroll=again | {"faces": ["push_back"] * 2})
    assert (match.outcome("block"), match.view.dugouts["home"]["rerolls_left"]) == ("pushed", 1)
    match.refuses("reroll.team", "block", **report, reroll=again)


def test_brawler_rerolls_a_both_down():
    match, again = Match("2020", home1="brawler"), {"source": "skill", "faces": ["push_back"]}
    match.refuses("reroll.skill", "block", **hit("player_down", reroll=again))
    assert match.play("block", **hit("both_down", reroll=again)).outcome("block") == "pushed"


def test_a_call_stands_with_dice_or_without():
    match = Match().play("block", **hit(called="target_down", target_harm={"called": "stunned"}))
    assert (match.player("away:1").stunned, match.last("discrepancy_noted")) == (True, [])
    match = Match().play("block", **hit("pow", called="pushed"))
    assert (match.last("discrepancy_noted")[0].judged, prone(match)) == ("target_down", set())


def test_the_crowd_rolls_no_armour_and_earns_nothing():
    harm = {"injury": [6, 6], "casualty": [1, 1]}
    match = Match(home1="mighty_blow").play("block", **hit("pow", crowd=True, target_harm=harm))
    assert (match.player("away:1").status, match.modifier("injury")) == ("casualty", 0)
    assert match.count("home:1") == 0


def test_what_a_block_may_not_be():
    match = Match()
    match.refuses("block.action", "block", **hit("pow", target="home:2"))
    match.refuses("match.turns", "block", **hit("pow", by="away:2", target="home:2"))
    match.refuses("contest.throws", "block", **hit("push_back", target_harm=HOLDS))
    match.refuses("contest.throws", "block", **hit("player_down", crowd=True, blocker_harm=HOLDS))
    match.play("block", **hit("push_back")).play("block", **hit("push_back"))
    match.refuses("match.turns", "pass", thrower="home:1", called="accurate", held_by="home:2")
    match.play("block", **hit("player_down", blocker_harm=HOLDS))
    match.refuses("turnover.list", "block", **hit("push_back", by="home:2"))


@pytest.mark.parametrize(("edition", "modifier"), [("2010", 1), ("2020", 0), ("2025", 1)])
def test_the_targets_mighty_blow_counts_except_in_2020(edition, modifier):
    harm = {"armour": [6, 6], "injury": [1, 2]}
    match = Match(edition, away1="mighty_blow").play(
        "block", **hit("player_down", blocker_harm=harm)
    )
    assert match.modifier("injury") == modifier
