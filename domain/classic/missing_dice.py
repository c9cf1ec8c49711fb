"""Dice that a report lacks, and dice that it has to spare."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal

from domain.classic.objections import grounds
from domain.classic.state import ClassicBench
from domain.errors import Refusal
from domain.messages import _, words
from domain.wording import Value

Path = tuple[str | int, ...]
DiceKind = Literal["d6", "2d6", "d16", "d68", "direction", "throw_in", "block", "block_choice"]


class DiceMissing(Refusal):
    """A roll is needed. `awaiting` says what to roll and where in the report it goes."""

    def __init__(
        self, contest: str, player: str | None, dice: DiceKind, path: Path, **more: object
    ) -> None:
        players = [player] if player else []
        if dice == "block_choice":
            detail = _("The coach of {player} picks one of the faces rolled. Give it as `chosen`.")
        elif player:
            detail = _(
                "The {roll} roll for {player} is missing. Give the dice, or call the outcome."
            )
        else:
            detail = _("The {roll} roll is missing. Give the dice, or call the outcome.")
        detail = detail.filled(roll=words(contest), player=player)
        awaiting = {"contest": contest, "players": players, "dice": dice, "path": list(path)}
        super().__init__("contest.throws", detail, awaiting=awaiting | more)


@contextmanager
def dice_optional_if(called: object) -> Iterator[None]:
    """Beside a call, the dice are read only as far as they go."""
    try:
        yield
    except DiceMissing:
        if called is None:
            raise


def object_to_spare(bench: ClassicBench, spare: str, **values: Value) -> None:
    bench.object("contest.throws", grounds(spare, **values))
