"""What a classic league brings to a match: its players, their skills, and its settings."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, BeforeValidator, Field, PlainValidator, create_model

from domain.classic.edition import Edition
from domain.classic.editions import DEFAULT_EDITION, EDITIONS, EditionName
from domain.limits import SKILLS_MAX, WORD_CHARS_MAX
from domain.messages import _
from domain.parsing import Path, parse
from domain.play.ruleset import CommonSettings
from domain.play.sheets import RosterPlayer
from domain.values import Json

Skill = Annotated[str, Field(min_length=1, max_length=WORD_CHARS_MAX, pattern=r"\S")]
# Only the first slip is looked up, since finding the nearest word is slow.
_FEW_SKILLS = Field(max_length=SKILLS_MAX, fail_fast=True)
Skills = Annotated[tuple[Skill, ...], _FEW_SKILLS]
"""As they are written. It takes an edition to tell whether they are spelt right."""
Characteristic = Annotated[int, Field(ge=1, le=20)]
Few = Annotated[int, Field(ge=0, le=20)]
Hired = Literal["star", "mercenary", "journeyman"]
Printed = Literal["1+", "2+", "3+", "4+", "5+", "6+", "7+", "8+", "9+", "10+", "11+", "-"]
"""A target number as a roster prints it: `3+`, or `-` for none."""


def _not_printed(value: object) -> object:
    if value in get_args(Printed):
        raise ValueError(
            _("'{value}' is of a later edition: set the league's `edition` first", value=value)
        )
    return value


class Player(RosterPlayer):
    """A tabletop player. Skills may be written in any letter case and spacing."""

    ma: Characteristic
    st: Characteristic
    ag: Annotated[Characteristic, BeforeValidator(_not_printed)]
    av: Annotated[Characteristic, BeforeValidator(_not_printed)]
    skills: Annotated[
        tuple[Annotated[Skill, AfterValidator(DEFAULT_EDITION.skills.spelt_right)], ...],
        _FEW_SKILLS,
    ] = ()
    niggling_injuries: Few = Field(0, description="Those from before the ledger knew him.")
    hired: Hired | None = Field(None, description="Set for one who is induced for a match.")


class Settings(CommonSettings):
    """A classic league's choices."""

    edition: EditionName = Field(
        DEFAULT_EDITION.name, description="The rulebook's year. Fixed once the league has a team."
    )
    fumbles: bool = Field(True, description="If false, every failed pass of 2010 scatters.")
    argue_the_call: bool = Field(
        False, description="A coach may argue against a sending-off. From 2020 he always may."
    )
    overtime: bool = Field(False, description="A level match may go on to a third half.")
    strict: bool = Field(False, description="Only the ball's known holder passes or hands off.")


ROSTER_SETTINGS: Mapping[str, Sequence[str]] = {"edition": tuple(EDITIONS)}


def edition_of(settings: Json) -> Edition:
    return EDITIONS[settings.get("edition", DEFAULT_EDITION.name)]


def player_shape(settings: Json) -> type[Player]:
    return player_of(edition_of(settings))


@cache
def player_of(edition: Edition) -> type[Player]:
    if edition is DEFAULT_EDITION:
        return Player
    skill: Any = Annotated[Skill, AfterValidator(edition.skills.spelt_right)]
    fields = {name: _characteristic(edition, name) for name in edition.limits}
    fields["skills"] = Annotated[tuple[skill, ...], _FEW_SKILLS], ()
    about = f"A tabletop player of the {edition.name} edition."
    return create_model(f"Player{edition.name}", __base__=Player, __doc__=about, **fields)


def _characteristic(edition: Edition, name: str) -> Any:
    least, most = sorted(edition.limits[name])
    number: Any = Annotated[int, Field(ge=least, le=most)]
    if not edition.target_numbers or name in ("ma", "st"):
        return number
    optional = name == "pa"
    wanted = (
        _("Input should be from {least} to {most}, written as {most} or '{most}+', or '-' for none")
        if optional
        else _("Input should be from {least} to {most}, written as {most} or '{most}+'")
    )

    def read(value: object) -> int | None:
        if optional and value in (None, "-"):
            return None
        if isinstance(value, str) and value in get_args(Printed) and value != "-":
            value = int(value[:-1])
        if type(value) is not int or not least <= value <= most:
            raise ValueError(wanted.filled(least=least, most=most))
        return value

    written = number | Printed | None if optional else number | Printed
    return Annotated[int | None, PlainValidator(read, json_schema_input_type=written)]


def as_rostered(edition: Edition, fields: Json, within: Path = ()) -> Json:
    """A player whom a report brings. Its model is for all editions, so he is checked again."""
    return parse(player_of(edition), fields, within).model_dump(mode="json")
