"""The Competition Rules Pack of 2010, also called LRB6."""

from domain.classic.edition import NIGGLING, Edition
from domain.classic.skills import SkillList

_SKILLS = """
    accurate always_hungry animosity ball_and_chain big_hand block blood_lust bombardier bone_head
    break_tackle catch chainsaw claw dauntless decay dirty_player disturbing_presence diving_catch
    diving_tackle dodge dump_off extra_arms fan_favourite fend foul_appearance frenzy grab guard
    hail_mary_pass horns hypnotic_gaze juggernaut jump_up kick kick_off_return leader leap loner
    mighty_blow multiple_block nerves_of_steel no_hands nurgles_rot pass pass_block piling_on
    prehensile_tail pro really_stupid regeneration right_stuff safe_throw secret_weapon shadowing
    side_step sneaky_git sprint stab stakes stand_firm strip_ball strong_arm stunty sure_feet
    sure_hands tackle take_root tentacles thick_skull throw_team_mate titchy two_heads
    very_long_legs wild_animal wrestle
"""
_SYNONYMS = {
    "claws": "claw",
    "clawclaws": "claw",
    "ballchain": "ball_and_chain",
    "fanfavorite": "fan_favourite",
}

EDITION = Edition(
    name="2010",
    rules={},
    # Players
    target_numbers=False,
    limits=dict.fromkeys(("ma", "st", "ag", "av"), (1, 20)),
    skills=SkillList(_SKILLS, _SYNONYMS),
    zombie={"ma": 4, "st": 3, "ag": 2, "av": 8},
    # Moving
    dodge_and_pick_up_bonus=1,
    tails_max=None,
    stunty_is_marked_with=frozenset({"secret_weapon"}),
    secures_the_ball=False,
    heat_takes_max=None,
    # The pass roll
    must_throw=True,
    ruler={
        "quick": (3, 3, 2, 1),
        "short": (6, 6, 6, 6, 5, 4, 3),
        "long": (10, 10, 10, 9, 9, 8, 8, 7, 6, 4, 2),
        "long_bomb": (13, 13, 12, 12, 12, 11, 11, 10, 10, 9, 8, 6, 4, 1),
    },
    range_modifiers={"quick": 1, "short": 0, "long": -1, "long_bomb": -2},
    pass_skills={
        "accurate": {"quick": 1, "short": 1, "long": 1, "long_bomb": 1},
        "strong_arm": {"short": 1, "long": 1, "long_bomb": 1},
        "stunty": {"quick": -1, "short": -1, "long": -1, "long_bomb": -1},
    },
    pass_outcomes=("accurate", "inaccurate", "fumble", "kept"),
    lowest_pass="fumble",
    fumbles_are_optional=True,
    safe_hands="safe_throw",
    saved_fumbles=frozenset({"pass.fumble"}),
    hail_mary_range=None,
    # The ball in flight
    intercepts_first=True,
    deflects=False,
    intercept_modifiers={"accurate": -2},
    intercept_zones_max=None,
    intercept_skills={"very_long_legs": 1},
    intercepts_with_nerves=True,
    stunty_thrower_bonus=0,
    catch_modifiers={"accurate": 1, "hand_off": 1},
    throw_in_counts_the_edge=True,
    corner_throw_ins=False,
    completes_without_a_bounce=False,
    # Harm
    rated_blows=False,
    blocked_strike_back=True,
    claws_need_a_natural_roll=False,
    thick_skull_shifts_with_stunty=False,
    crowd_always_turns_over=False,
    d16=None,
    wounds={
        "broken_ribs": None,
        "groin_strain": None,
        "gouged_eye": None,
        "broken_jaw": None,
        "fractured_arm": None,
        "fractured_leg": None,
        "smashed_hand": None,
        "pinched_nerve": None,
        "damaged_back": NIGGLING,
        "smashed_knee": NIGGLING,
        "smashed_hip": "ma",
        "smashed_ankle": "ma",
        "serious_concussion": "av",
        "fractured_skull": "av",
        "broken_neck": "ag",
        "smashed_collar_bone": "st",
    },
    lasting_injuries=(),
    losses_max=2,
    rolls_again_at_worst=False,
    apothecary_refuses=frozenset({"star"}),
    wandering_apothecary_for=frozenset(),
    regenerates_first=False,
    # Fouls and re-rolls
    sneaky_git_hides_every_armour_double=False,
    argues_first=False,
    ejected_coach_bribes=True,
    one_team_reroll_a_turn=True,
    # Points and results
    points={"completion": 1, "interception": 2, "casualty": 2, "touchdown": 3, "MVP": 5},
    team_points={},
    mvp_is_alive_and_unhired=False,
    sudden_death=True,
    shoot_out_kicks=None,
    conceded_score="as_played",
    conceded_mvp_changes_sides=True,
    conceding_loses_points=False,
    too_few_to_field=2,
)
