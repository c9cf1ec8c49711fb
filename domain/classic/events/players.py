"""The events that befall one player."""

from domain.classic.events.phrases import words
from domain.classic.wounds import Wound
from domain.events import Event, Names
from domain.values import Json


def _told(wounds: tuple[Wound, ...]) -> str:
    return " and ".join(words(wound.name) for wound in wounds)


class PlayerEvent(Event):
    player: str


class StoodUp(PlayerEvent, name="classic_stood_up"):
    """A player is on his feet."""

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} stands up."


class WentProne(PlayerEvent, name="classic_went_prone"):
    """A player is prone: he fell, or is no longer stunned."""

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} is prone."


class Stunned(PlayerEvent, name="classic_stunned"):
    """A player is stunned. `since` counts the team turns begun in the match."""

    since: int

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} is stunned."


class KnockedOut(PlayerEvent, name="classic_knocked_out"):
    """A player is knocked out. `off_pitch` is set if it happened in the crowd."""

    off_pitch: bool

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} is knocked out."


class Benched(PlayerEvent, name="classic_benched"):
    """A player goes to the reserves."""

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} goes to the reserves."


class CasualtySuffered(PlayerEvent, name="classic_casualty_suffered"):
    """A player is out for the match. `credited` says whether it counts for `by`."""

    by: str | None
    cause: str
    credited: bool
    wounds: tuple[Wound, ...]

    def tell(self, names: Names) -> str:
        by = f" at the hands of {names(self.by)}" if self.by else ""
        wounds = f": {_told(self.wounds)}" if self.wounds else ""
        return f"{names(self.player)} is a casualty{by}{wounds}."


class Treated(PlayerEvent, name="classic_treated"):
    """An apothecary's work. `wounds` take the place of those of the latest casualty."""

    outcome: str
    wounds: tuple[Wound, ...]

    def tell(self, names: Names) -> str:
        result = _told(self.wounds) or words(self.outcome)
        return f"The apothecary treats {names(self.player)}: {result}."


class RegenerationTried(PlayerEvent, name="classic_regeneration_tried"):
    """A try at Regeneration. If it healed him, his latest casualty is wiped."""

    healed: bool
    igor: bool

    def tell(self, names: Names) -> str:
        result = "regenerates" if self.healed else "fails to regenerate"
        return f"{names(self.player)} {result}{' with an Igor' if self.igor else ''}."


class Raised(PlayerEvent, name="classic_raised"):
    """A dead player rises as `recruit`, a new player of the other side."""

    recruit: str
    roster: Json

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} rises as {self.roster['name']}, for the other side."


class RecoveryTried(PlayerEvent, name="classic_recovery_tried"):
    """A knocked-out player's one try in a break. If he recovered, he is in the reserves."""

    recovered: bool

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} {'comes round' if self.recovered else 'stays knocked out'}."


class HeatFaced(PlayerEvent, name="classic_heat_faced"):
    """A player's roll against the heat. If he is exhausted, he sits out the next drive."""

    exhausted: bool

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} {'collapses in' if self.exhausted else 'bears'} the heat."


class SentOff(PlayerEvent, name="classic_sent_off"):
    """A player is sent off for the match."""

    cause: str

    def tell(self, names: Names) -> str:
        cause = "" if self.cause == "other" else f" for a {words(self.cause)}"
        return f"{names(self.player)} is sent off{cause}."


class LetOff(PlayerEvent, name="classic_let_off"):
    """A player escapes a sending-off."""

    cause: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} is not sent off after all."


class SheetChanged(PlayerEvent, name="classic_sheet_changed"):
    """Roster fields for this match. A player not yet on the sheet is added to it."""

    roster: Json

    def tell(self, names: Names) -> str:
        return f"The sheet is changed for {names(self.player)}: {', '.join(self.roster)}."


class Decreed(PlayerEvent, name="classic_decreed"):
    """A panel sets facets. With `health`, `wounds` take the place of all he had in this match."""

    facets: dict[str, str | bool | None]
    wounds: tuple[Wound, ...]
    reason: str
    if_alive: bool = False
    """It was made ahead of the match, and lapses if he has died before the sheets are fixed."""

    def tell(self, names: Names) -> str:
        facets = ", ".join(
            f"{facet} {words(str(value).lower())}" for facet, value in self.facets.items()
        )
        return f"The panel decrees for {names(self.player)} ({facets}): {self.reason}"
