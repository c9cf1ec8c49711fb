"""One scenario for each rule id, so that no rule goes untriggered or undocumented."""

import re

import pytest

from domain.errors import Refusal
from domain.live import ruleset as live
from domain.live.roster import TRAITS
from domain.play.game import parse_report
from tests import needs
from tests.domain.live.pitch import (
    A1,
    A2,
    A7,
    BREAK,
    END,
    FINISH,
    H1,
    H2,
    H7,
    KICKOFF,
    LOSS,
    OVERRIDE,
    ROCK,
    TIE,
    WIN,
    brawl,
    card,
    challenge,
    given,
    goal,
    has,
    hurt,
    kick,
    miss,
    pass_,
    refused,
    report,
    stop,
    tackle,
    unhurt,
)
from tests.manual.pages import page

SERIOUS, DEAD = hurt(A1, "seriously_injured"), hurt(A1, "dead")
LEVEL_AT_FULL_TIME = [END] * 8 + [KICKOFF] + [END] * 8

# The last report of each has a consequence that cites the rule.
CITED = {
    "contest.special": [has(H7, "clumsy"), tackle(TIE)],
    "contest.traits": [has(A1, "tackler"), tackle(TIE)],
    "contest.larger_side": [tackle({A1: ROCK, A2: ROCK, H7: ROCK}, tacklers=[A1, A2])],
    "contest.rethrow": [tackle(TIE, WIN)],
    "contest.pro": [has(A1, "pro"), tackle(TIE, TIE)],
    "contest.no_effect": [tackle(TIE, TIE)],
    "contest.direct": [card(A1, "red"), challenge("protest", A1, TIE)],
    "armour.broken": [hurt(A1, "stunned")],
    "stun.duration": [hurt(A1, "stunned"), END, END],
    "injury.chain": [SERIOUS],
    "injury.no_stacking": [SERIOUS, hurt(A1, "lightly_injured")],
    "injury.casualty": [hurt(A1, "dead", by=H1)],
    "crowd.beating": [report("crowd", A1, injury=[LOSS])],
    "crowd.out": [report("crowd", A1, injury=[LOSS])],
    "prone.rises": [report("fall", A1), END, report("ball", A1)],
    "tackle.outcome": [tackle(WIN)],
    "brawl.outcome": [brawl([(H1, A1)], WIN, harm=unhurt(A1))],
    "ball.holder": [report("ball", A1)],
    "ball.out": [has(H1, "thrower"), report("pass", thrower=H1, result="out")],
    "rise.slow": [has(A1, "slow"), report("fall", A1), END, report("stand_up", A1)],
    "card.offence": [card(A1, "red") | {"offence": "minor"}],
    "time.halves": [END],
    "time.break": [goal(H1)],
    "time.concede": [report("concede", team="home")],
    "card.yellow": [card(A1, "yellow")],
    "card.red": [card(A1, "red")],
    "loophole.red": [card(A1, "red"), BREAK, challenge("loophole", A1)],
    "break.yellow_returns": [card(A1, "yellow"), BREAK],
    "break.light_recovers": [hurt(A1, "lightly_injured"), BREAK],
    "regeneration.wounds": [has(A1, "regeneration"), SERIOUS, BREAK],
    "break.reset": [BREAK],
    "treat.outcome": [SERIOUS, BREAK, challenge("treat", A1)],
    "raise.outcome": [DEAD, BREAK, challenge("raise", A1)],
    "panel.decree": [report("decree", A1, health="dead", reason="He was.")],
}

# The last report of each is refused by the rule, with or without an override.
FIRM = {
    "contest.throws": [tackle(TIE)],
    "armour.when": [tackle(WIN, harm=unhurt(H7))],
    "armour.one_tester": [brawl([(H1, A1), (H2, A1)], called=[A1], harm=unhurt(A1))],
    "play.on_sheet": [report("fall", "home:9")],
    "play.opponents": [miss(H1, H2)],
    "brawl.one_melee": [brawl([(H1, A1), (H2, A2)], called=[])],
    "kickoff.starts_drive": [KICKOFF],
    "kickoff.bad": [BREAK, KICKOFF | {"result": "low", "ball_to": H1}],
    "time.round": [END, END | {"half": 1, "round": 1}],
    "aftermath.carried": [BREAK, challenge("treat", "away:8")],
}

# The last report of each is refused by the rule, and taken with an override.
OVERRIDABLE = {
    "stun.helpless": [hurt(A1, "stunned"), report("ball", A1)],
    "play.in_drive": [BREAK, report("fall", A1)],
    "play.available": [card(A1, "red"), report("ball", A1)],
    "prone.down": [report("fall", A1), report("stand_up", A1)],
    "leap.needs_trait": [tackle(WIN, leaper=H1)],
    "leap.count": [report("leap", H7)] * 3,
    "leap.one_action": [tackle(LOSS), tackle(LOSS)],
    "tackle.who": [report("ball", A1), tackle(LOSS)],
    "brawl.who": [report("leap", H7), miss(H7, A1)],
    "brawl.one_blow": [miss(H1, A1), miss(H1, A2)],
    "brawl.prone_target": [report("fall", A1), miss(H1, A1)],
    "kick.prone_target": [kick(H1, A1)],
    "ball.no_hands": [has(A1, "no_hands"), report("ball", A1)],
    "pass.thrower": [report("pass", thrower=H1, result="loose")],
    "pass.catcher": [has(H1, "thrower"), report("pass", thrower=H1, result="caught", catcher=H2)],
    "mutation.before_tackle": [report("mutation", A1, target=H7, mutation="tentacles")],
    "stop.who": [report("fall", A1), END, report("stand_up", A1), stop(A1, H1)],
    "stop.one": [stop(A1, H1), stop(A1, H2)],
    "goal.end_of_round": [report("ball", H2), goal(H1)],
    "time.overtime": [*LEVEL_AT_FULL_TIME, FINISH],
    "time.finish": [FINISH],
    "protest.immediate": [card(A1, "red"), END, challenge("protest", A1)],
    "break.only": [SERIOUS, challenge("treat", A1)],
    "break.nothing_to_mend": [BREAK, challenge("treat", A1)],
    "break.one_attempt": [SERIOUS, BREAK, challenge("treat", A1, LOSS), challenge("treat", A1)],
    "regeneration.death": [DEAD, BREAK, challenge("regenerate", A1)],
    "raise.form": [DEAD, BREAK, challenge("raise", A1) | {"as": "mummy"}],
}

# The same in strict play. Otherwise the last report of each is taken as it is.
STRICT = {
    "ball.movement_only": [report("ball", H1), miss(H2, A1), report("fall", H1), goal(H2)],
    "pass.has_ball": [has(H1, "thrower"), report("ball", H2), END, pass_(H1, "loose")],
    "pass.ends_in_play": [has(H1, "thrower"), pass_(H1, "out"), END],
    "prone.stays": [report("fall", A1), END, kick(H1, A1), miss(A1, H2)],
    "leap.who": [tackle(LOSS, tacklers=[A7]), report("leap", A7)],
    "tackle.repeat": [has(H1, leaps=1), tackle(LOSS, leaper=H1, repeat=2)],
    "tackle.landing": [tackle(LOSS, landing=True)],
    "brawl.once": [miss(H1, A1), miss(H2, A1)],
    "protest.same_phase": [card(A1, "red"), report("leap", H7), challenge("protest", A1)],
}

# These neither refuse a report nor are cited by one, and have tests of their own.
ELSEWHERE = ["raise.between_matches", "phase.order", "ball.stays"]


@pytest.mark.parametrize("rule", CITED)
def test_a_consequence_cites_its_rule(rule):
    assert rule in given(*CITED[rule]).rules


@pytest.mark.parametrize("override", [{}, OVERRIDE])
@pytest.mark.parametrize("rule", FIRM)
def test_a_firm_rule_refuses_even_with_an_override(rule, override):
    *past, last = FIRM[rule]
    match = given(*past, missing=["away:8"])
    with refused(rule):
        match.play(last | override)


@pytest.mark.parametrize("rule", OVERRIDABLE)
def test_an_overridable_rule_refuses_until_it_is_set_aside(rule):
    *past, last = OVERRIDABLE[rule]
    match = given(*past)
    with refused(rule):
        match.play(last)
    set_aside = match.play(last | OVERRIDE).of("rule_set_aside")
    assert [(event.rule, event.reason) for event in set_aside] == [(rule, OVERRIDE["override"])]


@pytest.mark.parametrize("rule", STRICT)
def test_a_strict_rule_refuses_only_in_strict_play_and_until_it_is_set_aside(rule):
    *past, last = STRICT[rule]
    assert not given(*past, last).of("rule_set_aside")
    match = given(*past, strict=True)
    with refused(rule):
        match.play(last)
    assert [event.rule for event in match.play(last | OVERRIDE).of("rule_set_aside")] == [rule]


def test_between_matches_a_raise_needs_no_throw():
    assert live.raised_form({}, {"form": "living"}, None) == "zombie"
    assert live.raised_form({}, {"form": "vampire"}, None) == "vampire"
    assert live.raised_form({"raise_forms": ["mummy"]}, {"form": "living"}, "mummy") == "mummy"
    with pytest.raises(Refusal, match="raise_forms"):
        live.raised_form({}, {"form": "living"}, "mummy")


def test_every_rule_has_a_scenario():
    assert sorted([*CITED, *FIRM, *OVERRIDABLE, *STRICT, *ELSEWHERE]) == sorted(live.RULES)


def rule_ids(text, mark=""):
    return set(re.findall(rf"`([a-z]+\.[a-z_]+)`{mark}", text))


def test_the_rules_are_those_of_the_reference():
    reference = needs.shared("rules/live.md").read_text(encoding="utf-8")
    assert rule_ids(reference) - {"api.md"} == set(live.RULES) - {"panel.decree"}
    assert rule_ids(reference, " ○") == {*OVERRIDABLE, *STRICT}


def test_the_manual_has_a_row_for_each_rule_and_marks_the_overridable():
    text = page("referees/live-rules.md")
    assert sorted(re.findall(r"^\| `([a-z]+\.[a-z_]+)`", text, re.MULTILINE)) == sorted(live.RULES)
    assert rule_ids(text) == set(live.RULES)
    assert rule_ids(text, " ○") == {*OVERRIDABLE, *STRICT}


def test_the_manual_names_every_trait_and_setting():
    text = page("referees/live-rules.md")
    for name in (*TRAITS, *live.Settings.model_fields):
        assert f"`{name}`" in text


@pytest.mark.parametrize("kind", live.REPORTS)
def test_each_report_has_a_valid_example_and_a_description(kind):
    schema = kind.model_json_schema()
    (example,) = schema["examples"]
    assert type(parse_report(live, example)) is kind
    assert schema["description"]
