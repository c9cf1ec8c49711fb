"""The edition of 2020, as it differs from that of 2010."""

from dataclasses import replace

from domain.classic.edition import LASTING, NIGGLING
from domain.classic.editions.bb2010 import EDITION as EARLIER
from domain.messages import _

_NEW_SKILLS = """
    animal_savagery arm_bar big_guy brawler breathe_fire cannoneer cloud_burster defensive drunkard
    fumblerooskie hit_and_run iron_hard_skin kick_team_mate monstrous_mouth my_ball on_the_ball
    pick_me_up pile_driver plague_ridden pogo_stick projectile_vomit running_pass
    safe_pair_of_hands safe_pass swarming swoop timmm_ber trickster unchannelled_fury
"""

_RULES = {
    "agility.table": _("An Agility roll needs a total of AG or more."),
    "move.go_for_it": _("A Rush of two squares, three with Sprint, takes a 2 or more for each."),
    "pass.must_throw": _(
        "A declared pass need not be thrown, and a player who scores cannot throw."
    ),
    "pass.agility_roll": _("The pass is a roll against the thrower's PA."),
    "pass.fumble": _("A fumbled ball bounces from the thrower, and it is a turnover."),
    "pass.fumbles_off": _("Every league has fumbles."),
    "modifiers.pass": _("A quick pass has 0, a short one -1, a long one -2 and a long bomb -3."),
    "modifiers.catch": _("Any catch but that of an accurate pass or a hand-off has -1."),
    "modifiers.intercept": _("An accurate pass gives -3, an inaccurate one -2 and a wild one -1."),
    "modifiers.pickup": _("A pick-up has no bonus of its own."),
    "modifiers.dodge": _(
        "A dodge has no bonus, and counts the tackle zones on the square entered."
    ),
    "weather.table": _(
        "2D6 give the weather; the heat keeps D3 of each side out of the next drive."
    ),
    "skill.accurate": _("Accurate gives +1 to a quick or short pass."),
    "skill.strong_arm": _("Strong Arm does nothing for a pass."),
    "skill.safe_throw": _("Safe Pass keeps hold of any fumble, with no turnover."),
    "skill.stunty": _("Stunty dodges ignore zones, barring a weapon; his pass is +1 to deflect."),
    "skill.very_long_legs": _("Very Long Legs gives +2 to interfere with a pass."),
    "skill.prehensile_tail": _("Prehensile Tails give -1 in all to a dodge away from them."),
    "skill.hail_mary_pass": _("A Hail Mary is a long bomb to anywhere, never accurate or cut off."),
    "reroll.team": _("A side may use any number of re-rolls in its turn; a Loner rolls for each."),
    "intercept.geometry": _("He stands under the ruler, between the thrower and where it lands."),
    "intercept.roll": _("He rolls after the pass, at -1 in any zones, and success deflects it."),
    "throw_in.direction": _("A D6 picks one of three directions away from the edge or the corner."),
    "throw_in.distance": _("The ball goes 2D6 squares on from the one at the edge."),
    "armour.roll": _("Armour breaks when 2D6 and their modifiers reach AV."),
    "armour.mighty_blow": _(
        "A blocker adds his Mighty Blow to armour if it helps, else to injury."
    ),
    "armour.claw": _("A blocker's Claws break any armour when the dice alone show 8."),
    "injury.table": _("Up to 7 stuns, 8 or 9 knocks out, and 10 is a casualty."),
    "injury.thick_skull": _("A Thick Skull is only stunned by an 8, or by a 7 if he is Stunty."),
    "injury.ko_recovery": _(
        "Between drives a 4 or more ends a knock-out; two kegs may add 1 each."
    ),
    "casualty.table": _("A D16, +1 for each niggle and for Decay: 7 is serious, and 15 is death."),
    "casualty.lasting": _("10 to 12 niggle, and 13 or 14 cost a point that a D6 finds to take."),
    "casualty.regeneration": _("A 4 or more wipes a casualty; a Mortuary Assistant re-rolls it."),
    "foul.dirty_player": _("Dirty Player adds its number to armour if that helps, else to injury."),
    "foul.bribe": _(
        "A bribe undoes a sending-off on a 2 or more, unless the coach was just ejected."
    ),
    "foul.argue_the_call": _("Before any bribe, a 6 keeps the player on and a 1 ejects the coach."),
    "match.overtime": _("Where agreed, a level match goes on for eight more turns."),
    "match.shoot_out": _("After a level overtime, the best of five roll-offs wins."),
    "match.concession": _("The winner gets all the touchdowns and one more; the loser has no MVP."),
    "spp.awards": _("Completion or deflection 1, interception or casualty 2, touchdown 3, MVP 4."),
    "spp.mvp": _("Each side has one MVP award, for a player who is neither dead nor hired."),
}

EDITION = replace(
    EARLIER,
    name="2020",
    rules=_RULES,
    # Players
    target_numbers=True,
    limits={"ma": (1, 9), "st": (1, 8), "ag": (6, 1), "pa": (6, 1), "av": (3, 11)},
    skills=EARLIER.skills.plus(_NEW_SKILLS, {}, rated=True),
    zombie={"ma": 4, "st": 3, "ag": 4, "pa": None, "av": 9},
    # Moving
    dodge_and_pick_up_bonus=0,
    tails_max=1,
    stunty_is_marked_with=frozenset({"bombardier", "chainsaw", "swoop"}),
    heat_takes_max=3,
    # The pass roll
    must_throw=False,
    ruler={**EARLIER.ruler, "long_bomb": (13, 13, 13, 12, 12, 11, 11, 10, 10, 9, 8, 6, 4, 2)},
    range_modifiers={"quick": 0, "short": -1, "long": -2, "long_bomb": -3},
    pass_skills={"accurate": {"quick": 1, "short": 1}, "cannoneer": {"long": 1, "long_bomb": 1}},
    pass_outcomes=(*EARLIER.pass_outcomes, "wildly_inaccurate"),
    lowest_pass="wildly_inaccurate",
    fumbles_are_optional=False,
    safe_hands="safe_pass",
    saved_fumbles=frozenset({"pass.natural_one", "pass.ability"}),
    hail_mary_range="long_bomb",
    # The ball in flight
    intercepts_first=False,
    deflects=True,
    intercept_modifiers={"accurate": -3, "inaccurate": -2, "wildly_inaccurate": -1},
    intercept_zones_max=1,
    intercept_skills={"very_long_legs": 2},
    stunty_thrower_bonus=1,
    catch_modifiers=dict.fromkeys(
        ("inaccurate", "wildly_inaccurate", "deflection", "bounce", "throw_in", "kickoff"), -1
    ),
    throw_in_counts_the_edge=False,
    corner_throw_ins=True,
    # Harm
    rated_blows=True,
    blocked_strike_back=False,
    claws_need_a_natural_roll=True,
    thick_skull_shifts_with_stunty=True,
    d16=(
        (1, "badly_hurt"),
        (7, "seriously_hurt"),
        (10, "serious_injury"),
        (13, LASTING),
        (15, "dead"),
    ),
    wounds={
        "seriously_hurt": None,
        "serious_injury": NIGGLING,
        "head_injury": "av",
        "smashed_knee": "ma",
        "broken_arm": "pa",
        "neck_injury": "ag",
        "dislocated_shoulder": "st",
    },
    lasting_injuries=(
        "head_injury",
        "head_injury",
        "smashed_knee",
        "broken_arm",
        "neck_injury",
        "dislocated_shoulder",
    ),
    losses_max=None,
    rolls_again_at_worst=True,
    wandering_apothecary_for=frozenset({"mercenary", "journeyman"}),
    # Fouls and re-rolls
    sneaky_git_hides_every_armour_double=True,
    argues_first=True,
    ejected_coach_bribes=False,
    one_team_reroll_a_turn=False,
    # Points and results
    points={**EARLIER.points, "MVP": 4, "deflection": 1, "superb_throw": 1},
    mvp_is_alive_and_unhired=True,
    sudden_death=False,
    shoot_out_kicks=5,
    conceded_score="all_and_one_more",
    conceded_mvp_changes_sides=False,
    too_few_to_field=3,
)
