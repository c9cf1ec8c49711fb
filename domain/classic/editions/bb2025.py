"""The edition of 2025, as it differs from that of 2020."""

from dataclasses import replace

from domain.classic.edition import LASTING, NIGGLING
from domain.classic.editions.bb2020 import EDITION as EARLIER
from domain.messages import _

_NEW_SKILLS = """
    brawlin_brutes bullseye eye_gouge fumblerooski give_and_go hatred insignificant lethal_flight
    lone_fouler pogo punt put_the_boot_in quick_foul saboteur steady_footing taunt unsteady
    violent_innovator
"""

_RULES = {
    "pass.fumble": _("A total of 1 or less is a fumble: the ball bounces, and it is a turnover."),
    "pass.completion": _(
        "An accurate pass is complete if a team-mate catches it before any bounce."
    ),
    "modifiers.catch": _("Catching a bounce or a throw-in has -1."),
    "modifiers.intercept": _("An accurate pass gives -3 to intercept, and an inaccurate one -2."),
    "skill.stunty": _("Stunty dodges ignore zones, and he has -1 to intercept."),
    "skill.safe_throw": _("Safe Pass keeps hold of the ball on a natural 1, with no turnover."),
    "skill.nerves_of_steel": _("Nerves of Steel cancels zones on a pass or a catch."),
    "intercept.roll": _("He rolls after the pass does, and success takes the ball and the turn."),
    "throw_in.distance": _("The ball goes 2D6 squares, of which the one at the edge is the first."),
    "armour.mighty_blow": _(
        "In a block, Mighty Blow adds 1 to armour if that helps, else to injury."
    ),
    "armour.claw": _("In a block, Claws break any armour when the dice alone show 8."),
    "injury.crowd_push": _(
        "The crowd rolls no armour, benches the stunned and ends a side's turn."
    ),
    "casualty.table": _("A D16, +1 for each niggle and for Decay: 9 is serious, and 15 is death."),
    "casualty.lasting": _("11 or 12 niggle, and 13 or 14 cost the point that a D6 picks, if any."),
    "casualty.regeneration": _("A 4 or more, rolled before the casualty is, wipes it."),
    "foul.dirty_player": _(
        "In a foul, Dirty Player adds 1 to armour if that helps, else to injury."
    ),
    "foul.bribe": _("A bribe undoes a sending-off on a 2 or more."),
    "match.concession": _(
        "The winner has at least 2, and both MVPs; the loser has 0 and no points."
    ),
    "spp.awards": _("Completion 1, interception or casualty 2, touchdown 3, MVP 4; Brutes differ."),
    "spp.mvp": _("Each side has one MVP award, whose points are lost on a hired player."),
}

EDITION = replace(
    EARLIER,
    name="2025",
    rules={**EARLIER.rules, **_RULES},
    # Players
    skills=EARLIER.skills.plus(_NEW_SKILLS, {"noball": "no_hands"}, rated=True),
    zombie={**EARLIER.zombie, "pa": 6},
    # Moving
    stunty_is_marked_with=frozenset(),
    secures_the_ball=True,
    # The pass roll
    lowest_pass="fumble",
    saved_fumbles=frozenset({"pass.natural_one"}),
    # The ball in flight
    deflects=False,
    intercept_modifiers={"accurate": -3, "inaccurate": -2},
    intercept_zones_max=None,
    intercept_skills={"very_long_legs": 2, "stunty": -1},
    intercepts_with_nerves=False,
    stunty_thrower_bonus=0,
    catch_modifiers={"bounce": -1, "throw_in": -1},
    throw_in_counts_the_edge=True,
    completes_without_a_bounce=True,
    # Harm
    rated_blows=False,
    blocked_strike_back=True,
    crowd_always_turns_over=True,
    d16=(
        (1, "badly_hurt"),
        (9, "seriously_hurt"),
        (11, "serious_injury"),
        (13, LASTING),
        (15, "dead"),
    ),
    wounds={
        "seriously_hurt": None,
        "serious_injury": NIGGLING,
        "head_injury": "av",
        "smashed_knee": "ma",
        "broken_arm": "pa",
        "dislocated_hip": "ag",
        "broken_shoulder": "st",
    },
    lasting_injuries=(*EARLIER.lasting_injuries[:4], "dislocated_hip", "broken_shoulder"),
    rolls_again_at_worst=False,
    apothecary_refuses=frozenset(),
    wandering_apothecary_for=frozenset(),
    regenerates_first=True,
    # Fouls and re-rolls
    sneaky_git_hides_every_armour_double=False,
    ejected_coach_bribes=True,
    # Points and results
    points={deed: n for deed, n in EARLIER.points.items() if deed != "deflection"} | {"landing": 1},
    team_points={"brawlin_brutes": {"casualty": 3, "touchdown": 2}},
    mvp_is_alive_and_unhired=False,
    conceded_score="at_least_two",
    conceded_mvp_changes_sides=True,
    conceding_loses_points=True,
    too_few_to_field=2,
)
