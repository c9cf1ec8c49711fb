"""Dice as a referee reports them: the parts that classic reports are made of."""

from typing import Annotated, Literal

from pydantic import Field

from domain.classic.pitch import PitchSquare
from domain.classic.roster import Few
from domain.classic.wounds import SeriousWound
from domain.limits import BRIBES_MAX
from domain.values import Model, PlayerId

FACES = range(1, 7)

D6 = Annotated[int, Field(ge=1, le=6)]
TwoD6 = tuple[D6, D6]
D68 = tuple[D6, Annotated[int, Field(ge=1, le=8)]]
Success = Literal["success", "failure"]
HarmOutcome = Literal["unhurt", "stunned", "knocked_out", "badly_hurt", "seriously_injured", "dead"]
Verdict = Literal["stays", "reserves", "sent_off"]


class Reroll(Model):
    """A second roll, whose result stands."""

    source: Literal["team", "skill", "other"] = Field(
        description="`skill` is the one for this roll. `other`, such as Pro, is only recorded."
    )
    d6: D6 | None = None
    loner: D6 | None = Field(None, description="A Loner's roll for a team re-roll.")


class Die(Model):
    """One die, and perhaps its re-roll. A count takes the place of what `squares` shows."""

    d6: D6 | None = None
    reroll: Reroll | None = None
    tackle_zones: Few | None = None
    disturbing_presences: Few | None = None


class Roll(Die):
    """A roll that succeeds or fails."""

    called: Success | None = None


class Dodge(Roll):
    """A roll to leave a tackle zone. `tackle_zones` counts those on the square entered."""

    prehensile_tails: Few | None = None
    diving_tackle: bool = False


class Step(Model):
    """One square of a move, with the rolls that it takes."""

    to: PitchSquare
    go_for_it: Roll | None = None
    dodge: Dodge | None = None
    pick_up: Roll | None = None


class Interception(Roll):
    """An opponent's try for the ball, and the thrower's answer if he has Safe Throw."""

    player: PlayerId
    safe_throw: Roll | None = None


class CatchRoll(Roll):
    """A try for the ball. `player` may be left out where the squares show who it is."""

    player: PlayerId | None = None
    diving: bool = Field(False, description="A Diving Catch of a ball in the next square.")


class ThrowIn(Model):
    """The crowd's dice."""

    direction: D6
    distance: TwoD6


class Harm(Model):
    """The dice against one player, as far as they went."""

    armour: TwoD6 | None = None
    injury: TwoD6 | None = None
    casualty: D68 | None = None
    decay: D68 | None = Field(None, description="The second casualty roll, for Decay.")
    called: HarmOutcome | None = None
    wound: SeriousWound | None = Field(None, description="Names a serious injury that is called.")


class Pleas(Model):
    """What a coach tries against a sending-off."""

    bribes: Annotated[tuple[D6, ...], Field(max_length=BRIBES_MAX)] = ()
    argue: D6 | None = None
