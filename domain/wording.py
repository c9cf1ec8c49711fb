"""A sentence of our own as an event holds it: an id and values, put into words when it is read."""

from collections.abc import Callable, Mapping
from string import Formatter

from domain.structs import Struct

Names = Callable[[str], str]
"""Turns `home:7` into a player's name and `home` into a team's."""

Value = str | int | tuple[int, ...]

SENTENCES: dict[str, str] = {}
"""The English for each id. A sentence may be reworded; its id and its slots are stored, and stay.

A slot is `{value}` or `{value:style}`: a player by `name` or by `id`, an id as `words` or as a
`title`, a `square`, or `d` for a number.
"""


class Wording(Struct):
    id: str
    values: dict[str, Value] = {}

    def tell(self, names: Names = str) -> str:
        return "".join(
            text + (_shown(self.values[slot], style, names) if slot else "")
            for text, slot, style, _ in Formatter().parse(SENTENCES[self.id])
        )


def sentences(room: str, english: Mapping[str, str]) -> Callable[..., Wording]:
    """Enter a room's sentences. What is returned makes a `Wording` from a key and its values."""
    SENTENCES.update({f"{room}.{key}": sentence for key, sentence in english.items()})
    return lambda key, **values: Wording(f"{room}.{key}", values)


def _shown(value: Value, style: str | None, names: Names) -> str:
    text = str(value)
    match style:
        case "name":
            return names(text)
        case "words":
            return text.replace("_", " ")
        case "title":
            return text.replace("_", " ").title()
        case _:
            return text
