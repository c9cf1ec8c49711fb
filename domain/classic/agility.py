"""The Agility roll and the pass roll, as pure arithmetic. Modifiers are named by rule id."""

from typing import Literal, NamedTuple

from domain.classic.objections import grounds
from domain.classic.pitch import Range, Square, measure, on_pitch
from domain.play.bench import Objection

Weather = Literal["sweltering_heat", "very_sunny", "nice", "pouring_rain", "blizzard"]
PassOutcome = Literal["accurate", "inaccurate", "fumble", "kept"]
Modifiers = dict[str, int]

_RANGE_MODIFIER: dict[Range, int] = {"quick": 1, "short": 0, "long": -1, "long_bomb": -2}


class Reading(NamedTuple):
    """What a die means, and the rule that says so."""

    outcome: str
    rule: str


class Athlete(NamedTuple):
    """A player about to roll, and all that bears on him."""

    ag: int
    skills: frozenset[str]
    weather: str
    tackle_zones: int = 0
    disturbing_presences: int = 0

    def skill(self, name: str, value: int) -> Modifiers:
        return {f"skill.{name}": value} if name in self.skills else {}

    def marked(self, unless: str | None) -> Modifiers:
        """The tackle zones on him, and the skill that cancels them."""
        cancelled = self.skill(unless, self.tackle_zones) if unless else {}
        return {"pitch.tackle_zone": -self.tackle_zones} | cancelled

    def harried(self) -> Modifiers:
        disturbed = {"skill.disturbing_presence": -self.disturbing_presences}
        return self.marked(unless="nerves_of_steel") | disturbed

    def in_weather(self, weather: Weather) -> Modifiers:
        return {f"weather.{weather}": -1} if self.weather == weather else {}


def felt(modifiers: Modifiers) -> Modifiers:
    return {rule: value for rule, value in modifiers.items() if value}


def pass_modifiers(thrower: Athlete, band: Range) -> Modifiers:
    return felt(
        {"modifiers.pass": _RANGE_MODIFIER[band]}
        | thrower.harried()
        | thrower.in_weather("very_sunny")
        | thrower.skill("accurate", 1)
        | thrower.skill("strong_arm", int(band != "quick"))
        | thrower.skill("stunty", -1)
    )


def _grasping(player: Athlete) -> Modifiers:
    return player.harried() | player.in_weather("pouring_rain") | player.skill("extra_arms", 1)


def catch_modifiers(catcher: Athlete, *, well_delivered: bool, aimed_at_him: bool) -> Modifiers:
    return felt(
        {"modifiers.catch": int(well_delivered)}
        | _grasping(catcher)
        | catcher.skill("diving_catch", int(aimed_at_him))
    )


def interception_modifiers(player: Athlete) -> Modifiers:
    return felt({"modifiers.intercept": -2} | _grasping(player) | player.skill("very_long_legs", 1))


def pick_up_modifiers(player: Athlete) -> Modifiers:
    hindrances = player.marked(unless=None) | player.in_weather("pouring_rain")
    return felt(
        {"modifiers.pickup": 1}
        | hindrances
        | player.skill("big_hand", -sum(hindrances.values()))
        | player.skill("extra_arms", 1)
    )


def dodge_modifiers(player: Athlete, tails: int, diving_tackle: bool) -> Modifiers:
    return felt(
        {"modifiers.dodge": 1}
        | player.marked(unless=None if "secret_weapon" in player.skills else "stunty")
        | player.skill("titchy", 1)
        | player.skill("two_heads", 1)
        | {"skill.prehensile_tail": -tails, "skill.diving_tackle": -2 * diving_tackle}
    )


def _reaches(ag: int, total: int) -> bool:
    return total >= max(1, 7 - ag)


def read_agility(ag: int, modifier: int, d6: int) -> Reading:
    reached = _reaches(ag, d6 + modifier)
    succeeds = d6 == 6 or (d6 != 1 and reached)
    rule = "agility.table" if succeeds == reached else "agility.naturals"
    return Reading("success" if succeeds else "failure", rule)


def read_pass(thrower: Athlete, modifier: int | None, fumbles: bool, d6: int) -> Reading:
    """The pass roll. A Hail Mary has no modifier at all, not even 0."""
    if d6 == 1:
        reading = Reading("fumble", "pass.natural_one")
    elif modifier is None:
        reading = Reading("inaccurate", "skill.hail_mary_pass")
    elif d6 == 6:
        reading = Reading("accurate", "pass.natural_six")
    elif d6 + modifier <= 1:
        reading = Reading("fumble", "pass.fumble")
    elif _reaches(thrower.ag, d6 + modifier):
        reading = Reading("accurate", "pass.accurate")
    else:
        reading = Reading("inaccurate", "pass.inaccurate")

    if reading.outcome == "fumble" and not fumbles:
        return Reading("inaccurate", "pass.fumbles_off")
    if reading.rule == "pass.fumble" and "safe_throw" in thrower.skills:
        return Reading("kept", "skill.safe_throw")
    return reading


def bar_on_aim(origin: Square | None, target: Square, hail_mary: bool) -> Objection | None:
    if not on_pitch(target):
        return Objection("pass.not_into_crowd", grounds("aimed_at_crowd", square=target))
    if origin == target:
        return Objection("pass.any_target", grounds("aimed_at_self"))
    if origin and not hail_mary and measure(origin, target) is None:
        return Objection("pass.range", grounds("out_of_range", origin=origin, square=target))
    return None


def bar_on_throw(thrower: Athlete, band: Range | None, hail_mary: bool) -> Objection | None:
    if hail_mary and "hail_mary_pass" not in thrower.skills:
        return Objection("skill.hail_mary_pass", grounds("no_hail_mary"))
    if thrower.weather == "blizzard" and (hail_mary or band in ("long", "long_bomb")):
        return Objection("weather.blizzard", grounds("blizzard"))
    return None
