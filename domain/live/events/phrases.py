"""The phrases that the sentences of several events share."""

from collections.abc import Iterable

from domain.events import Names

# Those who show a hand without being on a sheet.
CROWD = "crowd"
REFEREE = "referee"
ASSISTANT = "assistant"
HAZARD = "hazard"
"""Stands in for the attacker in an armour test that no player makes."""


def is_player(party: str) -> bool:
    return ":" in party


def who(party: str, names: Names) -> str:
    return names(party) if is_player(party) else f"the {party}"


def spaced(word: str) -> str:
    return word.replace("_", " ")


def listed(words: Iterable[str]) -> str:
    *most, last = list(words) or ["nobody"]
    return f"{', '.join(most)} and {last}" if most else last


def because(sentence: str, reason: str | None) -> str:
    return f"{sentence}: {reason}" if reason else f"{sentence}."


def when(half: int, round_: int) -> str:
    return f"round {round_} of " + {1: "the first half", 2: "the second half"}.get(half, "overtime")
