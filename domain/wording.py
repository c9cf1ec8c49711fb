"""A sentence of our own as an event holds it: an id and values, put into words when it is read."""

from collections.abc import Callable, Mapping

from domain.messages import Message, slots, words
from domain.structs import Struct

Names = Callable[[str], str]
"""Turns `home:7` into a player's name and `home` into a team's."""

Value = str | int | tuple[int, ...]

SENTENCES: dict[str, Message] = {}
"""The English for each id. A sentence may be reworded; its id and its slots are stored, and stay.

A slot is `{value}` or `{value:style}`: a player by `name` or by `id`, an id as `words` or as a
`title`, a `square`, or `d` for a number.
"""


class Wording(Struct):
    id: str
    values: dict[str, Value] = {}

    def tell(self, names: Names = str) -> Message:
        sentence = SENTENCES[self.id]
        styles = {slot: style for _, slot, style in slots(sentence) if slot}
        return sentence.filled(
            **{slot: _shown(self.values[slot], style, names) for slot, style in styles.items()}
        )


def sentences(room: str, english: Mapping[str, Message]) -> Callable[..., Wording]:
    """Enter a room's sentences. What is returned makes a `Wording` from a key and its values."""
    SENTENCES.update({f"{room}.{key}": sentence for key, sentence in english.items()})
    return lambda key, **values: Wording(f"{room}.{key}", values)


def _shown(value: Value, style: str | None, names: Names) -> object:
    if style == "name":
        return names(str(value))
    return words(str(value)) if style in ("words", "title") else value
