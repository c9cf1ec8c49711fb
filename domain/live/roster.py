"""What a league and its teams choose: traits, roster lines and settings."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import Annotated, Literal

from pydantic import AfterValidator, BeforeValidator, Field

from domain.errors import quoted, suggestion
from domain.limits import TRAITS_MAX, WORD_CHARS_MAX
from domain.messages import _
from domain.play.ruleset import CommonSettings
from domain.play.sheets import RosterPlayer
from domain.values import Json

LEVEL_MAX = 99
HALF_ROUNDS_MAX = 10_000

SKILLS = {
    "agile": "ketterä",
    "brawler": "mättäjä",
    "catcher": "sieppari",
    "crusher": "murskaaja",
    "dirty_player": "likainen pelaaja",
    "dirty_tackler": "likainen taklaaja",
    "dodger": "väistäjä",
    "hypnotic_gaze": "hypnoottinen katse",
    "kicker": "potkija",
    "mass_feller": "joukkokaataja",
    "piling_on": "päällehyppy",
    "pro": "pro",
    "tackler": "taklaaja",
    "thrower": "heittäjä",
}
BODY_TRAITS = {
    "armoured": "panssaroitu",
    "claws": "kynnet",
    "clumsy": "kömpelö",
    "heavy_armour": "raskas panssari",
    "horns": "sarvet",
    "no_hands": "kädetön",
    "regeneration": "regeneroiva",
    "slow": "hidas",
    "tentacles": "lonkerot",
    "tiny": "pikkuruinen",
    "tough": "kestävä",
    "unprotected": "suojaton",
}
TRAITS = SKILLS | BODY_TRAITS
FORMS = {"living": "elävä", "zombie": "kalmo", "mummy": "muumio", "vampire": "vampyyri"}
_LEVELS = {"strength": "strength", "voima": "strength", "leaps": "leaps", "harppaus": "leaps"}


def _letters(spelling: str) -> str:
    return re.sub(r"[\s_-]", "", unicodedata.normalize("NFKC", spelling).casefold())


_BY_LETTERS = {_letters(word): name for name in TRAITS for word in (name, TRAITS[name])}
_FORM_BY_LETTERS = {_letters(word): name for name in FORMS for word in (name, FORMS[name])}


def trait_name(spelling: str) -> str:
    """The English name of a trait, however it is spelt in English or Finnish."""
    letters = _letters(spelling)
    if letters in _BY_LETTERS:
        return _BY_LETTERS[letters]
    if level := _LEVELS.get(letters.rstrip("0123456789")):
        raise ValueError(
            _(
                "{trait} has levels: give it as a number in the field {field}.",
                trait=quoted(spelling),
                field=quoted(level),
            )
        )
    hint = suggestion(spelling.casefold(), [*TRAITS, *TRAITS.values()])
    if hint:
        raise ValueError(_("Unknown trait {trait}.{hint}", trait=quoted(spelling), hint=hint))
    known = ", ".join(sorted(TRAITS))
    raise ValueError(
        _("Unknown trait {trait}. The traits are {known}.", trait=quoted(spelling), known=known)
    )


def form_name(spelling: object) -> object:
    """The English name of a form. What is none is left as it is, for its type to refuse."""
    if isinstance(spelling, str) and len(spelling) <= WORD_CHARS_MAX:
        return _FORM_BY_LETTERS.get(_letters(spelling), spelling)
    return spelling


def _each_once(traits: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(traits))


Trait = Annotated[
    str, Field(max_length=WORD_CHARS_MAX, examples=["dodger"]), AfterValidator(trait_name)
]
# Only the first slip is looked up, since finding the nearest word is slow.
Traits = Annotated[
    tuple[Trait, ...], Field(max_length=TRAITS_MAX, fail_fast=True), AfterValidator(_each_once)
]
Level = Annotated[int, Field(ge=0, le=LEVEL_MAX)]
Form = Literal["living", "zombie", "mummy", "vampire"]
IN_EITHER_LANGUAGE = BeforeValidator(form_name)
SpeltForm = Annotated[Form, IN_EITHER_LANGUAGE]
RaisedForm = Annotated[Literal["zombie", "mummy"], IN_EITHER_LANGUAGE]
Health = Literal["healthy", "lightly_injured", "seriously_injured", "dead"]
Colour = Literal["yellow", "red"]
Offence = Literal[
    "weapon_carried",
    "ball_kicked",
    "minor",
    "weapon_used",
    "excessive_kicking",
    "dugout",
    "scuffle",
]
Hand = Literal["rock", "paper", "scissors"]
Harm = Literal["unhurt", "stunned", "lightly_injured", "seriously_injured", "dead"]
Challenge = Literal["protest", "loophole", "treat", "regenerate", "raise"]
Verdict = Literal["won", "tied", "lost"]


class Player(RosterPlayer):
    """A line of a live roster. Traits and forms may be spelt in English or Finnish."""

    traits: Traits = ()
    strength: Level = 0
    leaps: Level = 0
    form: SpeltForm = "living"


class Settings(CommonSettings):
    """How a league plays the live game."""

    rounds_per_half: Annotated[int, Field(ge=1, le=HALF_ROUNDS_MAX)] = 8
    overtime: Literal["sudden_death", "until_goal", "none"] = "sudden_death"
    crowd_traits: Traits = ()
    break_attempts: Literal["per_player", "per_kind"] = "per_player"
    raise_forms: Annotated[tuple[RaisedForm, ...], Field(max_length=2)] = ("zombie",)
    serious_injury_misses_next_match: bool = False
    strict: bool = Field(False, description="Hold each round to its phases, and follow the ball.")


ROSTER_SETTINGS: Mapping[str, Sequence[str]] = {}


def player_shape(settings: Json) -> type[Player]:
    return Player


def edition_outline(settings: Json) -> Json:
    """The live game has no editions."""
    return {}
