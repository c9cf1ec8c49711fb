"""What an edition is: every table and threshold on which the rulebooks differ."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from domain.classic.pitch import Range, Ruler
from domain.classic.skills import SkillList
from domain.messages import Message
from domain.values import Json

PassOutcome = Literal["accurate", "inaccurate", "wildly_inaccurate", "fumble", "kept"]
Arrival = Literal[
    "accurate",
    "inaccurate",
    "wildly_inaccurate",
    "hand_off",
    "deflection",
    "bounce",
    "throw_in",
    "kickoff",
]
"""How the ball comes to a square."""

NIGGLING = "niggling"
LASTING = "lasting_injury"


@dataclass(frozen=True, kw_only=True, eq=False)
class Edition:
    """The chapters ask one of these, and never which edition it is."""

    name: str
    rules: Mapping[str, Message]
    """The sentences that read otherwise than in `rules.py`."""

    # Players
    target_numbers: bool
    """AG, PA and AV are rolls to reach. Otherwise AG is read from a table, and there is no PA."""
    limits: Mapping[str, tuple[int, int]]
    """Each characteristic at its worst and at its best."""
    skills: SkillList
    zombie: Json

    # Moving
    dodge_and_pick_up_bonus: int
    tails_max: int | None
    stunty_is_marked_with: frozenset[str]
    """The skills that cost a Stunty player his easy dodges."""
    secures_the_ball: bool
    heat_takes_max: int | None
    """How many of a side the heat picks at most. None if every player rolls against it."""

    # The pass roll
    must_throw: bool
    ruler: Ruler
    range_modifiers: Mapping[Range, int]
    pass_skills: Mapping[str, Mapping[Range, int]]
    pass_outcomes: tuple[PassOutcome, ...]
    lowest_pass: PassOutcome
    """What comes of a total of 1 or less."""
    fumbles_are_optional: bool
    safe_hands: str
    """The skill that keeps hold of a fumble."""
    saved_fumbles: frozenset[str]
    """Which fumbles it saves, by the rule that makes them."""
    hail_mary_range: Range | None
    """The band at which it is rolled. None is an unmodified die."""

    # The ball in flight
    intercepts_first: bool
    """The interception comes before the pass roll."""
    deflects: bool
    """Success only deflects the pass, which must then be caught."""
    intercept_modifiers: Mapping[Arrival, int]
    intercept_zones_max: int | None
    intercept_skills: Mapping[str, int]
    intercepts_with_nerves: bool
    stunty_thrower_bonus: int
    catch_modifiers: Mapping[Arrival, int]
    throw_in_counts_the_edge: bool
    corner_throw_ins: bool
    completes_without_a_bounce: bool
    """A completion is any clean catch by a team-mate, in place of one in the target square."""

    # Harm
    rated_blows: bool
    """Mighty Blow and Dirty Player add the number written beside them."""
    blocked_strike_back: bool
    """The target's Mighty Blow and Claw count when the blocker falls."""
    claws_need_a_natural_roll: bool
    thick_skull_shifts_with_stunty: bool
    crowd_always_turns_over: bool
    d16: tuple[tuple[int, str], ...] | None
    """The least total of each casualty. None if a D68 reads `wounds` from 41 to 58."""
    wounds: Mapping[str, str | None]
    """Each serious injury, with the characteristic that it costs, or `NIGGLING`."""
    lasting_injuries: tuple[str, ...]
    """By the face of a D6."""
    losses_max: int | None
    rolls_again_at_worst: bool
    apothecary_refuses: frozenset[str]
    wandering_apothecary_for: frozenset[str]
    regenerates_first: bool

    # Fouls and re-rolls
    sneaky_git_hides_every_armour_double: bool
    argues_first: bool
    """Every coach may argue, before any bribe, and a 6 keeps the player on the pitch."""
    ejected_coach_bribes: bool
    one_team_reroll_a_turn: bool

    # Points and results
    points: Mapping[str, int]
    """Star player points for each deed."""
    team_points: Mapping[str, Mapping[str, int]]
    """Those that a team's special rule changes."""
    mvp_is_alive_and_unhired: bool
    sudden_death: bool
    shoot_out_kicks: int | None
    """The best of how many roll-offs wins. None is one roll, with the unused re-rolls."""
    conceded_score: Literal["as_played", "all_and_one_more", "at_least_two"]
    conceded_mvp_changes_sides: bool
    conceding_loses_points: bool
    too_few_to_field: int

    @property
    def passes_with(self) -> str:
        return "pa" if self.target_numbers else "ag"

    def worsened(self, characteristic: str, value: int, times: int = 1) -> int:
        worst, best = self.limits[characteristic]
        return value + times if worst > best else value - times

    def can_lose(self, characteristic: str, value: int | None) -> bool:
        worst, best = self.limits[characteristic]
        return value is not None and (value < worst if worst > best else value > worst)
