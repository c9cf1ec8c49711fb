"""The pass calculator: one pass roll, read by the code that reads it in a match."""

from typing import get_args

from pydantic import ConfigDict, Field

from domain.classic.agility import (
    Athlete,
    Modifiers,
    PassOutcome,
    Weather,
    bar_on_aim,
    bar_on_throw,
    pass_modifiers,
    read_pass,
)
from domain.classic.pitch import AimedSquare, PitchSquare, Range, measure
from domain.classic.reports.dice import D6, FACES
from domain.classic.roster import Characteristic, Few, Skills, rulebook_skills
from domain.errors import Refusal
from domain.values import Model, example


class PassQuestion(Model):
    """A pass that a coach has in mind. With `d6`, one that he has rolled."""

    model_config = ConfigDict(serialize_by_alias=True) | example(
        **{"ag": 3, "from": [10, 7], "to": [14, 7], "d6": 4}
    )

    ag: Characteristic
    origin: PitchSquare = Field(alias="from")
    to: AimedSquare
    weather: Weather = "nice"
    skills: Skills = ()
    tackle_zones: Few = 0
    disturbing_presences: Few = 0
    d6: D6 | None = None
    hail_mary: bool = False
    fumbles: bool = Field(True, description="The league setting of that name.")


class PassAnswer(Model):
    """What a pass needs, and how it is likely to end."""

    range: Range | None = Field(description="Null for a Hail Mary.")
    target: int | None = Field(description="The lowest accurate die. Null for a Hail Mary.")
    modifiers: Modifiers = Field(description="By rule id.")
    odds: dict[PassOutcome, float] = Field(description="Of each outcome, on one roll.")
    outcome: PassOutcome | None = Field(None, description="Of `d6`, if that was given.")
    rule: str | None = Field(None, description="The rule that gives `outcome`.")


def calculate_pass(question: PassQuestion) -> PassAnswer:
    """The answer, or a `Refusal` for a pass that the rules forbid."""
    thrower = Athlete(
        question.ag,
        rulebook_skills(question.skills),
        question.weather,
        question.tackle_zones,
        question.disturbing_presences,
    )
    band = None if question.hail_mary else measure(question.origin, question.to)
    bar = bar_on_aim(question.origin, question.to, question.hail_mary)
    if bar := bar or bar_on_throw(thrower, band, question.hail_mary):
        raise Refusal(bar.rule, bar.wording.tell())

    modifiers = pass_modifiers(thrower, band) if band else {}
    modifier = sum(modifiers.values()) if band else None
    readings = {d6: read_pass(thrower, modifier, question.fumbles, d6) for d6 in FACES}
    outcomes = [reading.outcome for reading in readings.values()]
    rolled = readings[question.d6]._asdict() if question.d6 else {}
    return PassAnswer(
        range=band,
        target=next((d6 for d6 in FACES if readings[d6].outcome == "accurate"), None),
        modifiers=modifiers,
        odds={outcome: outcomes.count(outcome) / len(FACES) for outcome in get_args(PassOutcome)},
        **rolled,
    )
