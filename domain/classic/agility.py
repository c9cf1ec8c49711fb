"""The Agility roll and the pass roll, as pure arithmetic. Modifiers are named by rule id."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from domain.classic.edition import Arrival, Edition
from domain.classic.objections import grounds
from domain.classic.pitch import Range, Square, measure, on_pitch
from domain.play.bench import Objection

Weather = Literal["sweltering_heat", "very_sunny", "nice", "pouring_rain", "blizzard"]
Modifiers = dict[str, int]


class Reading(NamedTuple):
    """What a die means, and the rule that says so."""

    outcome: str
    rule: str


class Athlete(NamedTuple):
    """A player about to roll, and all that bears on him."""

    edition: Edition
    passing: int | None
    """What he throws with: his PA, or his AG in an edition that has no PA."""
    skills: frozenset[str]
    weather: str
    tackle_zones: int = 0
    disturbing_presences: int = 0

    def skill(self, name: str, value: int) -> Modifiers:
        return {f"skill.{name}": value} if name in self.skills else {}

    def of_skills(self, values: Mapping[str, int]) -> Modifiers:
        return {f"skill.{name}": value for name, value in values.items() if name in self.skills}

    def marked(self, unless: str | None) -> Modifiers:
        """The tackle zones on him, and the skill that cancels them."""
        cancelled = self.skill(unless, self.tackle_zones) if unless else {}
        return {"pitch.tackle_zone": -self.tackle_zones} | cancelled

    def harried(self, *, nerves: bool = True) -> Modifiers:
        disturbed = {"skill.disturbing_presence": -self.disturbing_presences}
        return self.marked(unless="nerves_of_steel" if nerves else None) | disturbed

    def in_weather(self, weather: Weather) -> Modifiers:
        return {f"weather.{weather}": -1} if self.weather == weather else {}


def felt(modifiers: Modifiers) -> Modifiers:
    return {rule: value for rule, value in modifiers.items() if value}


def _pass_modifiers(thrower: Athlete, band: Range) -> Modifiers:
    skills = thrower.edition.pass_skills
    return felt(
        {"modifiers.pass": thrower.edition.range_modifiers[band]}
        | thrower.harried()
        | thrower.in_weather("very_sunny")
        | thrower.of_skills({name: by_band.get(band, 0) for name, by_band in skills.items()})
    )


def _grasping(player: Athlete, *, nerves: bool = True) -> Modifiers:
    rain = player.in_weather("pouring_rain")
    return player.harried(nerves=nerves) | rain | player.skill("extra_arms", 1)


def catch_modifiers(catcher: Athlete, arrival: Arrival, *, diving: bool = False) -> Modifiers:
    return felt(
        {"modifiers.catch": catcher.edition.catch_modifiers.get(arrival, 0)}
        | _grasping(catcher)
        | catcher.skill("diving_catch", int(arrival == "accurate" and not diving))
    )


def interception_modifiers(player: Athlete, thrower: Athlete, arrival: Arrival) -> Modifiers:
    edition = player.edition
    zones = _at_most(player.tackle_zones, edition.intercept_zones_max)
    return felt(
        {"modifiers.intercept": edition.intercept_modifiers.get(arrival, 0)}
        | _grasping(player._replace(tackle_zones=zones), nerves=edition.intercepts_with_nerves)
        | felt(thrower.skill("stunty", edition.stunty_thrower_bonus))
        | player.of_skills(edition.intercept_skills)
    )


def _at_most(count: int, most: int | None) -> int:
    return count if most is None else min(count, most)


def pick_up_modifiers(player: Athlete) -> Modifiers:
    hindrances = player.marked(unless=None) | player.in_weather("pouring_rain")
    return felt(
        {"modifiers.pickup": player.edition.dodge_and_pick_up_bonus}
        | hindrances
        | player.skill("big_hand", -sum(hindrances.values()))
        | player.skill("extra_arms", 1)
    )


def dodge_modifiers(player: Athlete, tails: int, diving_tackle: bool) -> Modifiers:
    edition = player.edition
    tails = _at_most(tails, edition.tails_max)
    return felt(
        {"modifiers.dodge": edition.dodge_and_pick_up_bonus}
        | player.marked(unless=None if player.skills & edition.stunty_is_marked_with else "stunty")
        | player.skill("titchy", 1)
        | player.skill("two_heads", 1)
        | {"skill.prehensile_tail": -tails, "skill.diving_tackle": -2 * diving_tackle}
    )


def _reaches(edition: Edition, ability: int, total: int) -> bool:
    return total >= (ability if edition.target_numbers else max(1, 7 - ability))


def read_agility(edition: Edition, ag: int, modifier: int, d6: int) -> Reading:
    reached = _reaches(edition, ag, d6 + modifier)
    succeeds = d6 == 6 or (d6 != 1 and reached)
    rule = "agility.table" if succeeds == reached else "agility.naturals"
    return Reading("success" if succeeds else "failure", rule)


class Throw(NamedTuple):
    """A pass about to be rolled. A Hail Mary has no band."""

    thrower: Athlete
    band: Range | None
    fumbles: bool

    @property
    def modifiers(self) -> Modifiers:
        band = self.band or self.thrower.edition.hail_mary_range
        return _pass_modifiers(self.thrower, band) if band else {}

    def read(self, d6: int) -> Reading:
        edition, reading = self.thrower.edition, self._read_plainly(d6)
        if reading.outcome == "accurate" and self.band is None:
            return Reading("inaccurate", "skill.hail_mary_pass")
        if reading.outcome == "fumble" and edition.fumbles_are_optional and not self.fumbles:
            return Reading("inaccurate", "pass.fumbles_off")
        if reading.rule in edition.saved_fumbles and edition.safe_hands in self.thrower.skills:
            return Reading("kept", "skill.safe_throw")
        return reading

    def _read_plainly(self, d6: int) -> Reading:
        edition, ability = self.thrower.edition, self.thrower.passing
        total = d6 + sum(self.modifiers.values())
        if ability is None:
            return Reading("fumble", "pass.ability")
        if d6 == 1:
            return Reading("fumble", "pass.natural_one")
        if not (self.band or edition.hail_mary_range):
            return Reading("inaccurate", "skill.hail_mary_pass")
        if d6 == 6:
            return Reading("accurate", "pass.natural_six")
        # A PA of 1+ is reached by a total of 1, but no AG saves that total.
        if _reaches(edition, ability, total) and (total > 1 or edition.target_numbers):
            return Reading("accurate", "pass.accurate")
        outcome = edition.lowest_pass if total <= 1 else "inaccurate"
        return Reading(outcome, f"pass.{outcome}")


def bar_on_aim(
    edition: Edition, origin: Square | None, target: Square, hail_mary: bool
) -> Objection | None:
    if not on_pitch(target):
        return Objection("pass.not_into_crowd", grounds("aimed_at_crowd", square=target))
    if origin == target:
        return Objection("pass.any_target", grounds("aimed_at_self"))
    if origin and not hail_mary and measure(edition.ruler, origin, target) is None:
        return Objection("pass.range", grounds("out_of_range", origin=origin, square=target))
    return None


def bar_on_throw(thrower: Athlete, band: Range | None, hail_mary: bool) -> Objection | None:
    if hail_mary and "hail_mary_pass" not in thrower.skills:
        return Objection("skill.hail_mary_pass", grounds("no_hail_mary"))
    if thrower.weather == "blizzard" and (hail_mary or band in ("long", "long_bomb")):
        return Objection("weather.blizzard", grounds("blizzard"))
    return None
