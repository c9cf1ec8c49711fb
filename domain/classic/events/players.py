"""The events that befall one player."""

from domain.classic.wounds import Wound
from domain.events import Event, Names
from domain.messages import Message, _, joined, listed, pgettext, words
from domain.values import Json

_REGENERATION = {
    (True, False): _("{player} regenerates."),
    (True, True): _("{player} regenerates with an Igor."),
    (False, False): _("{player} fails to regenerate."),
    (False, True): _("{player} fails to regenerate with an Igor."),
}
"""By whether he is healed, and whether an Igor helps."""

_FIELDS = {"niggling_injuries": pgettext("word", "niggling_injuries")}
"""English names a roster's field as it is written."""


def _told(wounds: tuple[Wound, ...]) -> Message:
    return listed(words(wound.name) for wound in wounds)


class PlayerEvent(Event):
    player: str


class StoodUp(PlayerEvent, name="classic_stood_up"):
    """A player is on his feet."""

    def tell(self, names: Names) -> Message:
        return _("{player} stands up.", player=names(self.player))


class WentProne(PlayerEvent, name="classic_went_prone"):
    """A player is prone: he fell, or is no longer stunned."""

    def tell(self, names: Names) -> Message:
        return _("{player} is prone.", player=names(self.player))


class Stunned(PlayerEvent, name="classic_stunned"):
    """A player is stunned. `since` counts the team turns begun in the match."""

    since: int

    def tell(self, names: Names) -> Message:
        return _("{player} is stunned.", player=names(self.player))


class KnockedOut(PlayerEvent, name="classic_knocked_out"):
    """A player is knocked out. `off_pitch` is set if it happened in the crowd."""

    off_pitch: bool

    def tell(self, names: Names) -> Message:
        return _("{player} is knocked out.", player=names(self.player))


class Benched(PlayerEvent, name="classic_benched"):
    """A player goes to the reserves."""

    def tell(self, names: Names) -> Message:
        return _("{player} goes to the reserves.", player=names(self.player))


class CasualtySuffered(PlayerEvent, name="classic_casualty_suffered"):
    """A player is out for the match. `credited` says whether it counts for `by`."""

    by: str | None
    cause: str
    credited: bool
    wounds: tuple[Wound, ...]

    def tell(self, names: Names) -> Message:
        player, by, wounds = names(self.player), self.by and names(self.by), _told(self.wounds)
        if by and self.wounds:
            return _(
                "{player} is a casualty at the hands of {by}: {wounds}.",
                player=player,
                by=by,
                wounds=wounds,
            )
        if by:
            return _("{player} is a casualty at the hands of {by}.", player=player, by=by)
        if self.wounds:
            return _("{player} is a casualty: {wounds}.", player=player, wounds=wounds)
        return _("{player} is a casualty.", player=player)


class Treated(PlayerEvent, name="classic_treated"):
    """An apothecary's work. `wounds` take the place of those of the latest casualty."""

    outcome: str
    wounds: tuple[Wound, ...]

    def tell(self, names: Names) -> Message:
        result = _told(self.wounds) if self.wounds else words(self.outcome)
        return _(
            "The apothecary treats {player}: {result}.", player=names(self.player), result=result
        )


class RegenerationTried(PlayerEvent, name="classic_regeneration_tried"):
    """A try at Regeneration. If it healed him, his latest casualty is wiped."""

    healed: bool
    igor: bool

    def tell(self, names: Names) -> Message:
        return _REGENERATION[self.healed, self.igor].filled(player=names(self.player))


class Raised(PlayerEvent, name="classic_raised"):
    """A dead player rises as `recruit`, a new player of the other side."""

    recruit: str
    roster: Json

    def tell(self, names: Names) -> Message:
        return _(
            "{player} rises as {name}, for the other side.",
            player=names(self.player),
            name=self.roster["name"],
        )


class RecoveryTried(PlayerEvent, name="classic_recovery_tried"):
    """A knocked-out player's one try in a break. If he recovered, he is in the reserves."""

    recovered: bool

    def tell(self, names: Names) -> Message:
        if self.recovered:
            return _("{player} comes round.", player=names(self.player))
        return _("{player} stays knocked out.", player=names(self.player))


class HeatFaced(PlayerEvent, name="classic_heat_faced"):
    """A player's roll against the heat. If he is exhausted, he sits out the next drive."""

    exhausted: bool

    def tell(self, names: Names) -> Message:
        if self.exhausted:
            return _("{player} collapses in the heat.", player=names(self.player))
        return _("{player} bears the heat.", player=names(self.player))


class SentOff(PlayerEvent, name="classic_sent_off"):
    """A player is sent off for the match."""

    cause: str

    def tell(self, names: Names) -> Message:
        player = names(self.player)
        if self.cause == "other":
            return _("{player} is sent off.", player=player)
        return _("{player} is sent off for a {cause}.", player=player, cause=words(self.cause))


class LetOff(PlayerEvent, name="classic_let_off"):
    """A player escapes a sending-off."""

    cause: str

    def tell(self, names: Names) -> Message:
        return _("{player} is not sent off after all.", player=names(self.player))


class SheetChanged(PlayerEvent, name="classic_sheet_changed"):
    """Roster fields for this match. A player not yet on the sheet is added to it."""

    roster: Json

    def tell(self, names: Names) -> Message:
        fields = joined((_FIELDS.get(name) or words(name) for name in self.roster), ", ")
        return _(
            "The sheet is changed for {player}: {fields}.", player=names(self.player), fields=fields
        )


class Decreed(PlayerEvent, name="classic_decreed"):
    """A panel sets facets. With `health`, `wounds` take the place of all he had in this match."""

    facets: dict[str, str | bool | None]
    wounds: tuple[Wound, ...]
    reason: str
    if_alive: bool = False
    """It was made ahead of the match, and lapses if he has died before the sheets are fixed."""

    def tell(self, names: Names) -> Message:
        facets = (
            joined([words(facet), words(str(value).lower())])
            for facet, value in self.facets.items()
        )
        return _(
            "The panel decrees for {player} ({facets}): {reason}",
            player=names(self.player),
            facets=joined(facets, ", "),
            reason=self.reason,
        )
