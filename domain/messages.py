"""What we say to people: English that remembers how it was made, and so can be translated.

The rules never know their reader's language. It is chosen where an answer or a page is written.
"""

from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from string import Formatter
from typing import Any, NamedTuple, Self

from pydantic_core import core_schema

WORD = "word"
"""The context of ids that are shown as words, such as `lightly_injured`."""


class Source(NamedTuple):
    """A catalogue's key. A slot is `{name}`, or `{name:style}` with `n`, `capital` or `title`."""

    text: str
    plural: str | None = None
    """Chosen by the value `count`."""
    context: str | None = None


class Language:
    """English, as the source has it. A subclass has a catalogue."""

    def template(self, source: Source, count: int) -> str:
        return source.plural if source.plural and count != 1 else source.text

    def number(self, number: float) -> str:
        return f"{number:,}"


ENGLISH = Language()


class Message(str):
    """Any operation of `str` on it gives plain English, so build with slots and `joined`."""

    source: Source
    values: Mapping[str, Any]

    def __new__(cls, source: Source, values: Mapping[str, Any]) -> Self:
        english = "".join(_pieces(source, values, ENGLISH)) if values else source.text
        message = super().__new__(cls, english)
        message.source, message.values = source, values
        return message

    def __getnewargs__(self) -> tuple[Source, Mapping[str, Any]]:  # type: ignore[override]
        return self.source, self.values

    def filled(self, **values: object) -> "Message":
        """For one that was declared without its values."""
        return Message(self.source, values)

    def told(self, language: Language) -> str:
        return "".join(self.pieces(language))

    def pieces(self, language: Language) -> Iterator[str]:
        """A value that is a string stays the same object, so that a page can keep its markup."""
        return _pieces(self.source, self.values, language)

    @classmethod
    def __get_pydantic_core_schema__(cls, *_: object) -> core_schema.CoreSchema:
        """JSON has it in the language given as `context`. A `round_trip` keeps it whole."""
        return core_schema.no_info_plain_validator_function(
            lambda value: verbatim(_unpacked(value)),
            json_schema_input_schema=core_schema.str_schema(),
            serialization=core_schema.plain_serializer_function_ser_schema(
                _serialised, info_arg=True, when_used="json"
            ),
        )

    @classmethod
    def __get_pydantic_json_schema__(cls, *_: object) -> dict[str, str]:
        return {"type": "string"}


def _(text: str, /, **values: object) -> Message:
    return Message(Source(text), values)


def ngettext(text: str, plural: str, count: int, /, **values: object) -> Message:
    return Message(Source(text, plural), {"count": count, **values})


def pgettext(context: str, text: str, /, **values: object) -> Message:
    """For English that another language says in two ways."""
    return Message(Source(text, None, context), values)


def words(name: str) -> Message:
    """An id as words. One that no catalogue knows, such as a league's own trait, stays as it is."""
    return Message(Source(name.replace("_", " "), None, WORD), {})


def verbatim(text: str) -> Message:
    """What a user wrote, where a message could also stand."""
    return text if isinstance(text, Message) else joined([text])


def capitalised(text: str) -> Message:
    return Message(Source("{0:capital}"), {"0": text})


def unstopped(sentence: str) -> Message:
    """Without its full stop, to stand within another."""
    return Message(Source("{0:unstopped}"), {"0": verbatim(sentence)})


def joined(parts: Iterable[str], between: str = " ") -> Message:
    """Whole sentences, or the items of a list."""
    values = {str(place): part for place, part in enumerate(parts)}
    return Message(Source(between.join(f"{{{place}}}" for place in values)), values)


def listed(items: Iterable[str]) -> Message:
    *most, last = list(items) or [_("nobody")]
    return _("{most} and {last}", most=joined(most, ", "), last=last) if most else verbatim(last)


def either(items: Iterable[str]) -> Message:
    *most, last = items
    return _("{most} or {last}", most=joined(most, ", "), last=last) if most else verbatim(last)


@lru_cache(maxsize=8_192)
def slots(template: str) -> tuple[tuple[str, str | None, str | None], ...]:
    """Each stretch of text, with the name and style of the slot that follows it."""
    return tuple(part[:3] for part in Formatter().parse(template))


def _pieces(source: Source, values: Mapping[str, Any], language: Language) -> Iterator[str]:
    template = language.template(source, values.get("count", 1))
    if not values:
        yield template
        return
    for text, slot, style in slots(template):
        yield text
        if slot is not None:
            yield from _shown(values[slot], style, language)


def _shown(value: Any, style: str | None, language: Language) -> Iterator[str]:
    if style == "n":
        yield language.number(value)
    elif not isinstance(value, Message):
        yield value if isinstance(value, str) else str(value)
    elif style == "title":
        yield value.told(language).title()
    elif style == "unstopped":
        yield value.told(language).rstrip(".")
    elif style == "capital":
        first, *rest = [piece for piece in value.pieces(language) if piece] or [""]
        yield from (first[:1].upper() + first[1:], *rest)
    else:
        yield from value.pieces(language)


def _serialised(message: Message, info: core_schema.SerializationInfo) -> object:
    return _packed(message) if info.round_trip else message.told(info.context or ENGLISH)


def _packed(value: object) -> object:
    if not isinstance(value, Message):
        return value if isinstance(value, int | float) else str(value)
    return [*value.source, {slot: _packed(inner) for slot, inner in value.values.items()}]


def _unpacked(value: Any) -> Any:
    if not isinstance(value, list):
        return value
    *source, values = value
    return Message(Source(*source), {slot: _unpacked(inner) for slot, inner in values.items()})
