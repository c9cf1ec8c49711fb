"""The pass calculator: one pass roll, read by the code that reads it in a match."""

from pydantic import ConfigDict, Field

from domain.classic.agility import Athlete, Modifiers, Throw, Weather, bar_on_aim, bar_on_throw
from domain.classic.edition import PassOutcome
from domain.classic.editions import DEFAULT_EDITION, EDITIONS, EditionName
from domain.classic.pitch import AimedSquare, PitchSquare, Range, bands, measure
from domain.classic.reports.dice import D6, FACES
from domain.classic.roster import Characteristic, Few, Printed, Skills, edition_of, player_of
from domain.errors import Refusal
from domain.messages import _
from domain.parsing import invalid, parse
from domain.validation_messages import REQUIRED
from domain.values import Json, Model, example


class PassQuestion(Model):
    """A pass that a coach has in mind. With `d6`, one that he has rolled."""

    model_config = ConfigDict(serialize_by_alias=True) | example(
        **{"ag": 3, "from": [10, 7], "to": [14, 7], "d6": 4}
    )

    edition: EditionName = DEFAULT_EDITION.name
    ag: Characteristic | None = Field(None, description="Needed in 2010.")
    pa: Characteristic | Printed | None = Field(None, description="From 2020, in place of `ag`.")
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
    target: int | None = Field(description="The lowest accurate die. Null if there is none.")
    modifiers: Modifiers = Field(description="By rule id.")
    odds: dict[PassOutcome, float] = Field(description="Of each outcome, on one roll.")
    outcome: PassOutcome | None = Field(None, description="Of `d6`, if that was given.")
    rule: str | None = Field(None, description="The rule that gives `outcome`.")


def calculate_pass(question: PassQuestion) -> PassAnswer:
    """The answer, or a `Refusal` for a pass that the rules forbid."""
    thrower = _thrower(question)
    edition, origin, target = thrower.edition, question.origin, question.to
    band = None if question.hail_mary else measure(edition.ruler, origin, target)
    bar = bar_on_aim(edition, origin, target, question.hail_mary)
    if bar := bar or bar_on_throw(thrower, band, question.hail_mary):
        raise Refusal(bar.rule, bar.wording.tell())

    throw = Throw(thrower, band, question.fumbles)
    readings = {d6: throw.read(d6) for d6 in FACES}
    outcomes = [reading.outcome for reading in readings.values()]
    rolled = readings[question.d6]._asdict() if question.d6 else {}
    return PassAnswer(
        range=band,
        target=next((d6 for d6 in FACES if readings[d6].outcome == "accurate"), None),
        modifiers=throw.modifiers,
        odds={outcome: outcomes.count(outcome) / len(FACES) for outcome in edition.pass_outcomes},
        **rolled,
    )


def _thrower(question: PassQuestion) -> Athlete:
    """He is read as a roster's line is, so that the edition's limits and spelling hold."""
    edition = EDITIONS[question.edition]
    ability, other = ("pa", "ag") if edition.target_numbers else ("ag", "pa")
    if getattr(question, other) is not None:
        fault = _(
            "The {edition} edition passes with `{field}`", edition=edition.name, field=ability
        )
        raise invalid(([other], fault))
    if ability not in question.model_fields_set:
        raise invalid(([ability], REQUIRED))
    given = question.model_dump(include={ability, "skills"})
    line = {"number": 1, "name": "Thrower", **edition.zombie, **given}
    player = parse(player_of(edition), line)
    return Athlete(
        edition,
        getattr(player, ability),
        edition.skills.among(player.skills),
        question.weather,
        question.tackle_zones,
        question.disturbing_presences,
    )


def range_ruler(settings: Json) -> list[list[str | None]]:
    return bands(edition_of(settings).ruler)
