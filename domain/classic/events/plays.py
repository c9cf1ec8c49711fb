"""The events of dice, of an action, and of the ball."""

from typing import Literal

from domain.classic.pitch import Direction, Range, Square
from domain.events import Event, Names
from domain.messages import Message, _, joined, listed, ngettext, pgettext, words

_ROLLS = {
    (False, False): _("The {roll} roll is {dice}: {reading}."),
    (False, True): _("The {roll} roll is {dice} at {modifier}: {reading}."),
    (True, False): _("The {roll} roll for {player} is {dice}: {reading}."),
    (True, True): _("The {roll} roll for {player} is {dice} at {modifier}: {reading}."),
}
"""By whether it is a player's, and whether it is modified."""

_DECLARATIONS = {
    "pass": _("{player} declares a pass."),
    "hand_off": _("{player} declares a hand-off."),
    "foul": _("{player} declares a foul."),
    "secure_ball": _("{player} tries to secure the ball."),
}
_THROWS = {
    None: pgettext("aims", "a pass"),
    "quick": pgettext("aims", "a quick pass"),
    "short": pgettext("aims", "a short pass"),
    "long": pgettext("aims", "a long pass"),
    "long_bomb": pgettext("aims", "a long bomb"),
    "hail_mary": pgettext("aims", "a Hail Mary"),
}
_LEGS = {
    "pass": _("The ball flies"),
    "hand_off": _("The ball is handed on"),
    "scatter": _("The ball scatters"),
    "deviation": _("The ball deviates"),
    "bounce": _("The ball bounces"),
    "throw_in": _("The ball is thrown in"),
}
_HEADINGS = {
    "N": pgettext("towards", "N"),
    "NE": pgettext("towards", "NE"),
    "E": pgettext("towards", "E"),
    "SE": pgettext("towards", "SE"),
    "S": pgettext("towards", "S"),
    "SW": pgettext("towards", "SW"),
    "W": pgettext("towards", "W"),
    "NW": pgettext("towards", "NW"),
}


class DiceRolled(Event, name="classic_dice_rolled"):
    """One roll, with its modifiers by rule id, the dice that it needed, and how it reads."""

    roll: str
    player: str | None
    dice: tuple[int, ...]
    modifiers: dict[str, int] = {}
    needed: int | None = None
    reads: str

    def tell(self, names: Names) -> Message:
        modifier = sum(self.modifiers.values())
        return _ROLLS[bool(self.player), bool(modifier)].filled(
            roll=pgettext("a roll", "casualty") if self.roll == "casualty" else words(self.roll),
            player=names(self.player) if self.player else "",
            dice=listed(map(str, self.dice)),
            modifier=f"{modifier:+}",
            reading=self._reading(),
        )

    def _reading(self) -> Message:
        """Two kinds of roll are stored with a number in `reads`."""
        match self.reads.split():
            case [steps, "on"]:
                return ngettext("{count} on", "{count} on", int(steps))
            case [total, "for", side]:
                return _("{total} for {side}", total=total, side=words(side))
        return words(self.reads)


class RerollUsed(Event, name="classic_reroll_used"):
    """A re-roll is used. `source` is `team`, `other` or a skill."""

    player: str
    source: str

    def tell(self, names: Names) -> Message:
        player = names(self.player)
        if self.source == "team":
            return _("{player} uses a team re-roll.", player=player)
        if self.source == "other":
            return _("{player} uses a re-roll.", player=player)
        return _("{player} uses {skill:title}.", player=player, skill=words(self.source))


class ActionDeclared(Event, name="classic_action_declared"):
    """A player takes an action that his side has once in a turn."""

    player: str
    action: Literal["pass", "hand_off", "foul", "secure_ball"]

    def tell(self, names: Names) -> Message:
        return _DECLARATIONS[self.action].filled(player=names(self.player))


class BlockDeclared(Event, name="classic_block_declared"):
    """A player throws a block."""

    player: str
    target: str

    def tell(self, names: Names) -> Message:
        return _("{player} blocks {target}.", player=names(self.player), target=names(self.target))


class BlockRolled(Event, name="classic_block_rolled"):
    """The block dice, the player whose coach picks, and what each face would do."""

    player: str
    target: str
    faces: tuple[str, ...]
    picker: str
    outcomes: dict[str, str]

    def tell(self, names: Names) -> Message:
        return _("The block dice show {faces}.", faces=joined(map(words, self.faces), ", "))


class BlockFaceChosen(Event, name="classic_block_face_chosen"):
    """The face that counts. `rule` names the skill that changes what it does, if one does."""

    player: str
    face: str

    def tell(self, names: Names) -> Message:
        return _("{player} takes the {face}.", player=names(self.player), face=words(self.face))


class PlayerMoved(Event, name="classic_player_moved"):
    """One step of a move."""

    player: str
    origin: Square
    to: Square

    def tell(self, names: Names) -> Message:
        return _("{player} steps to {square}.", player=names(self.player), square=self.to)


class PassAimed(Event, name="classic_pass_aimed"):
    """A pass is aimed and measured, with the other players where they were reported."""

    player: str
    receiver: str | None
    origin: Square | None
    to: Square | None
    range: Range | Literal["hail_mary"] | None
    squares: dict[str, Square]
    down: tuple[str, ...]

    def tell(self, names: Names) -> Message:
        player, throw = names(self.player), _THROWS[self.range]
        if self.receiver:
            return _(
                "{player} aims {throw} at {receiver}.",
                player=player,
                throw=throw,
                receiver=names(self.receiver),
            )
        if self.to:
            return _(
                "{player} aims {throw} at {square}.", player=player, throw=throw, square=self.to
            )
        return _("{player} aims {throw}.", player=player, throw=throw)


class BallMoved(Event, name="classic_ball_moved"):
    """One leg of the ball's way, with the direction rolled. `out` is in the crowd."""

    how: Literal["pass", "hand_off", "scatter", "bounce", "throw_in", "deviation"]
    origin: Square | None
    to: Square | None
    direction: Direction | None = None
    out: bool = False

    def tell(self, names: Names) -> Message:
        to = self.to and _("to {square}", square=self.to)
        where = _("into the crowd") if self.out else to
        heading = self.direction and _HEADINGS[self.direction]
        return joined([joined(filter(None, (_LEGS[self.how], heading, where))), "."], "")


class BallHeld(Event, name="classic_ball_held"):
    """A player has the ball, or nobody has."""

    player: str | None
    square: Square | None = None

    def tell(self, names: Names) -> Message:
        if self.player is None:
            return (
                _("The ball is loose at {square}.", square=self.square)
                if self.square
                else _("The ball is loose.")
            )
        player = names(self.player)
        if self.square:
            return _("{player} has the ball at {square}.", player=player, square=self.square)
        return _("{player} has the ball.", player=player)


class PassCompleted(Event, name="classic_pass_completed"):
    """A completion, to the thrower's credit."""

    player: str

    def tell(self, names: Names) -> Message:
        return _("{player} completes the pass.", player=names(self.player))


class PassDeflected(Event, name="classic_pass_deflected"):
    """`player` gets a hand to a pass, and must now catch it."""

    player: str
    thrower: str

    def tell(self, names: Names) -> Message:
        return _(
            "{player} deflects the pass from {thrower}.",
            player=names(self.player),
            thrower=names(self.thrower),
        )


class PassIntercepted(Event, name="classic_pass_intercepted"):
    """An interception, to the credit of `player`."""

    player: str
    thrower: str

    def tell(self, names: Names) -> Message:
        return _(
            "{player} intercepts the pass from {thrower}.",
            player=names(self.player),
            thrower=names(self.thrower),
        )
