"""The phrases that the sentences of several events share."""

from domain.events import Names
from domain.messages import Message, _, joined

# Those who show a hand without being on a sheet.
CROWD = "crowd"
REFEREE = "referee"
ASSISTANT = "assistant"
HAZARD = "hazard"
"""Stands in for the attacker in an armour test that no player makes."""

_OFF_SHEET = {
    CROWD: _("the crowd"),
    REFEREE: _("the referee"),
    ASSISTANT: _("the assistant"),
    HAZARD: _("the hazard"),
}


def is_player(party: str) -> bool:
    return ":" in party


def who(party: str, names: Names) -> str:
    return _OFF_SHEET.get(party) or names(party)


def because(clause: Message, reason: str | None) -> Message:
    if reason:
        return _("{clause}: {reason}", clause=clause, reason=reason)
    return joined([clause, "."], "")
