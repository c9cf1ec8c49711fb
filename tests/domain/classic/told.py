"""What classic events leave in English."""

from tests.languages import untranslated


def english_in(events, *allowed):
    sentences = {event.tell(lambda _: "1") for event in events}
    return {sentence for sentence in sentences if untranslated(sentence, *allowed)}
