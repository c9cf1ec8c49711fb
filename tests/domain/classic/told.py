"""What classic events leave in English, where a catalogue knows only the ids of the vocabulary."""

from functools import cache

from domain.messages import WORD
from msggen.vocabulary import vocabulary
from tests.languages import Circled, untranslated

known_words = cache(lambda: frozenset(vocabulary()))


class _Catalogued(Circled):
    def template(self, source, count):
        unknown = source.context == WORD and source.text.replace("_", " ") not in known_words()
        return source.text if unknown else super().template(source, count)


def english_in(events, *allowed):
    sentences = {event.tell(lambda _: "1") for event in events}
    told = (sentence.told(_Catalogued()) for sentence in sentences)
    return {text for text in told if untranslated(text, *allowed)}
