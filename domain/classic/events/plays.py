"""The events of dice, of an action, and of the ball."""

from typing import Literal

from domain.classic.events.phrases import words
from domain.classic.pitch import Direction, Range, Square
from domain.events import Event, Names


class DiceRolled(Event, name="classic_dice_rolled"):
    """One roll, with its modifiers by rule id, the dice that it needed, and how it reads."""

    roll: str
    player: str | None
    dice: tuple[int, ...]
    modifiers: dict[str, int] = {}
    needed: int | None = None
    reads: str

    def tell(self, names: Names) -> str:
        who = f" for {names(self.player)}" if self.player else ""
        dice = " and ".join(map(str, self.dice))
        modifier = sum(self.modifiers.values())
        modified = f" at {modifier:+}" if modifier else ""
        return f"The {words(self.roll)} roll{who} is {dice}{modified}: {words(self.reads)}."


class RerollUsed(Event, name="classic_reroll_used"):
    """A re-roll is used. `source` is `team`, `other` or a skill."""

    player: str
    source: str

    def tell(self, names: Names) -> str:
        source = {"team": "a team re-roll", "other": "a re-roll"}.get(self.source)
        return f"{names(self.player)} uses {source or words(self.source).title()}."


class ActionDeclared(Event, name="classic_action_declared"):
    """A player takes an action that his side has once in a turn."""

    player: str
    action: Literal["pass", "hand_off", "foul", "secure_ball"]

    def tell(self, names: Names) -> str:
        if self.action == "secure_ball":
            return f"{names(self.player)} tries to secure the ball."
        return f"{names(self.player)} declares a {self.action.replace('_', '-')}."


class BlockDeclared(Event, name="classic_block_declared"):
    """A player throws a block."""

    player: str
    target: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} blocks {names(self.target)}."


class BlockRolled(Event, name="classic_block_rolled"):
    """The block dice, the player whose coach picks, and what each face would do."""

    player: str
    target: str
    faces: tuple[str, ...]
    picker: str
    outcomes: dict[str, str]

    def tell(self, names: Names) -> str:
        return f"The block dice show {', '.join(map(words, self.faces))}."


class BlockFaceChosen(Event, name="classic_block_face_chosen"):
    """The face that counts. `rule` names the skill that changes what it does, if one does."""

    player: str
    face: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} takes the {words(self.face)}."


class PlayerMoved(Event, name="classic_player_moved"):
    """One step of a move."""

    player: str
    origin: Square
    to: Square

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} steps to {self.to}."


class PassAimed(Event, name="classic_pass_aimed"):
    """A pass is aimed and measured, with the other players where they were reported."""

    player: str
    receiver: str | None
    origin: Square | None
    to: Square | None
    range: Range | Literal["hail_mary"] | None
    squares: dict[str, Square]
    down: tuple[str, ...]

    def tell(self, names: Names) -> str:
        band = {None: "pass", "hail_mary": "Hail Mary", "long_bomb": "long bomb"}
        target = names(self.receiver) if self.receiver else self.to
        aim = f" at {target}" if target else ""
        return f"{names(self.player)} aims a {band.get(self.range, f'{self.range} pass')}{aim}."


class BallMoved(Event, name="classic_ball_moved"):
    """One leg of the ball's way, with the direction rolled. `out` is in the crowd."""

    how: Literal["pass", "hand_off", "scatter", "bounce", "throw_in", "deviation"]
    origin: Square | None
    to: Square | None
    direction: Direction | None = None
    out: bool = False

    def tell(self, names: Names) -> str:
        verb = {
            "pass": "flies",
            "hand_off": "is handed on",
            "scatter": "scatters",
            "deviation": "deviates",
            "bounce": "bounces",
            "throw_in": "is thrown in",
        }[self.how]
        where = "into the crowd" if self.out else self.to and f"to {self.to}"
        return " ".join(filter(None, ("The ball", verb, self.direction, where))) + "."


class BallHeld(Event, name="classic_ball_held"):
    """A player has the ball, or nobody has."""

    player: str | None
    square: Square | None = None

    def tell(self, names: Names) -> str:
        where = f" at {self.square}" if self.square else ""
        if self.player:
            return f"{names(self.player)} has the ball{where}."
        return f"The ball is loose{where}."


class PassCompleted(Event, name="classic_pass_completed"):
    """A completion, to the thrower's credit."""

    player: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} completes the pass."


class PassDeflected(Event, name="classic_pass_deflected"):
    """`player` gets a hand to a pass, and must now catch it."""

    player: str
    thrower: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} deflects the pass from {names(self.thrower)}."


class PassIntercepted(Event, name="classic_pass_intercepted"):
    """An interception, to the credit of `player`."""

    player: str
    thrower: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} intercepts the pass from {names(self.thrower)}."
