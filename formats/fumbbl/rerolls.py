"""What gave a roll its second try."""

from collections.abc import Sequence

from domain.values import Json
from formats.fumbbl.scribe import given

_SOURCES = {
    **dict.fromkeys(("Team ReRoll", "Leader", "Brilliant Coaching ReRoll"), "team"),
    **dict.fromkeys(("Pass", "Catch", "Sure Hands", "Brawler"), "skill"),
}


def second_try(rerolls: Sequence[Json], dice: Json) -> Json | None:
    """A report's `reroll`, from FUMBBL's reports and the new dice. None if it left no mark."""
    last = rerolls[-1] if rerolls else {}
    source = str(last.get("reRollSource"))
    if source == "Loner":
        loner = given(source="team", loner=last.get("roll"))
        return loner | dice if last.get("successful") else loner
    if not dice or (source == "Pro" and last.get("successful") is False):
        return None
    return {"source": _SOURCES.get(source, "other"), **dice}
