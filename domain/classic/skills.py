"""Skills as rosters write them, and as the rules spell them."""

import re
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache
from typing import Self

from domain.errors import quoted
from domain.messages import _

_BRACKETS = re.compile(r"\(.*\)|[+\d\s]+$")
_RATING = re.compile(r"(?<!\d)\d(?!\d)")


class SkillList:
    """An edition's skills. If they are `rated`, one may be written as `Loner (4+)`."""

    def __init__(self, names: str, synonyms: Mapping[str, str], *, rated: bool = False) -> None:
        self._rated = rated
        self._by_letters = {name.replace("_", ""): name for name in names.split()} | dict(synonyms)
        self.spelt_right = lru_cache(maxsize=1024)(self._spelt_right)

    @property
    def names(self) -> frozenset[str]:
        return frozenset(self._by_letters.values())

    def plus(self, names: str, synonyms: Mapping[str, str], *, rated: bool) -> Self:
        return type(self)(names, self._by_letters | dict(synonyms), rated=rated)

    def among(self, written: Iterable[str]) -> frozenset[str]:
        """The rulebook's skills among those written, as the rules spell them: `sure_hands`."""
        return frozenset(filter(None, map(self._named, written)))

    def rating(self, written: Iterable[str], name: str, usual: int) -> int:
        """The number that is written beside one of his skills."""
        for skill in written:
            if self._rated and self._named(skill) == name and (digit := _RATING.search(skill)):
                return int(digit[0])
        return usual

    def _named(self, skill: str) -> str | None:
        return self._by_letters.get(self._letters(skill))

    def _letters(self, skill: str) -> str:
        bare = _BRACKETS.sub("", skill) if self._rated else skill
        return re.sub(r"[\W_]", "", bare.casefold())

    def _spelt_right(self, skill: str) -> str:
        """A league's own skill is kept, but a slip of the pen would silently lose a real one."""
        if self._named(skill) is None:
            for near in get_close_matches(self._letters(skill), self._by_letters, n=1, cutoff=0.8):
                fault = _("Unknown skill {skill}. Did you mean '{meant}'?")
                raise ValueError(fault.filled(skill=quoted(skill), meant=self._by_letters[near]))
        return skill
