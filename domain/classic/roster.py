"""What a classic league brings to a match: its players, their skills, and its settings."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from domain.limits import SKILLS_MAX, WORD_CHARS_MAX
from domain.play.sheets import RosterPlayer
from domain.values import Model

_SKILL_NAMES = """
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
_SKILL_BY_LETTERS = {name.replace("_", ""): name for name in _SKILL_NAMES.split()} | {
    "claws": "claw",
    "clawclaws": "claw",
    "ballchain": "ball_and_chain",
    "fanfavorite": "fan_favourite",
}


def _letters(skill: str) -> str:
    return re.sub(r"[\W_]", "", skill.casefold())


@lru_cache(maxsize=1024)
def _spelt_right(skill: str) -> str:
    """A league's own skill is kept, but a slip of the pen would silently lose a real one."""
    letters = _letters(skill)
    if letters not in _SKILL_BY_LETTERS:
        for near in get_close_matches(letters, _SKILL_BY_LETTERS, n=1, cutoff=0.8):
            raise ValueError(f"Unknown skill {skill!r}. Did you mean {_SKILL_BY_LETTERS[near]!r}?")
    return skill


def rulebook_skills(written: Iterable[str]) -> frozenset[str]:
    """The rulebook's skills among those written, as the rules spell them: `sure_hands`."""
    return frozenset(filter(None, (_SKILL_BY_LETTERS.get(_letters(skill)) for skill in written)))


Skill = Annotated[
    str, Field(min_length=1, max_length=WORD_CHARS_MAX, pattern=r"\S"), AfterValidator(_spelt_right)
]
# Only the first slip is looked up, since finding the nearest word is slow.
Skills = Annotated[tuple[Skill, ...], Field(max_length=SKILLS_MAX, fail_fast=True)]
Characteristic = Annotated[int, Field(ge=1, le=20)]
Few = Annotated[int, Field(ge=0, le=20)]
Hired = Literal["star", "mercenary"]


class Player(RosterPlayer):
    """A tabletop player. Skills may be written in any letter case and spacing."""

    ma: Characteristic
    st: Characteristic
    ag: Characteristic
    av: Characteristic
    skills: Skills = ()
    niggling_injuries: Few = Field(0, description="Those from before the ledger knew him.")
    hired: Hired | None = Field(None, description="Set for one who is induced for a match.")


class Settings(Model):
    """A classic league's choices."""

    fumbles: bool = Field(True, description="If false, every failed pass scatters.")
    argue_the_call: bool = Field(False, description="A coach may argue against a sending-off.")
    overtime: bool = Field(False, description="A level match may go on to a third half.")
    strict: bool = Field(False, description="Only the ball's known holder passes or hands off.")
