"""A language that needs no catalogue, and shows what did not come from one."""

import re
from functools import cache
from string import ascii_letters

from domain.messages import WORD, Language, Message
from msggen.vocabulary import vocabulary

_TO_CIRCLED = str.maketrans(ascii_letters, "ⓐⓑⓒⓓⓔⓕⓖⓗⓘⓙⓚⓛⓜⓝⓞⓟⓠⓡⓢⓣⓤⓥⓦⓧⓨⓩ" * 2)
_SLOT_OR_TEXT = re.compile(r"(\{[^}]*\})|[^{]+")
_PLAYER_ID = re.compile(r"(home|away):\d+")

_known_words = cache(lambda: frozenset(vocabulary()))


class Circled(Language):
    """English with every letter in a circle, but for ids that no catalogue would list."""

    def template(self, source, count):
        english = super().template(source, count)
        if source.context == WORD and english.replace("_", " ") not in _known_words():
            return english
        return _SLOT_OR_TEXT.sub(lambda part: part[1] or part[0].translate(_TO_CIRCLED), english)


CIRCLED = Circled()


def untranslated(text, *allowed):
    """Its words that no catalogue could reach, but for players' ids and the `allowed` texts."""
    told = _PLAYER_ID.sub("", text.told(CIRCLED) if isinstance(text, Message) else text)
    for own in sorted(allowed, key=len, reverse=True):
        told = re.sub(rf"(?<![A-Za-z]){re.escape(own)}(?![A-Za-z])", "", told)
    return re.findall("[A-Za-z]+", told)
