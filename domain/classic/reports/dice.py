"""Dice as a referee reports them: the parts that classic reports are made of."""

from typing import Annotated, Literal

from pydantic import Field

from domain.classic.editions import SeriousWound
from domain.classic.pitch import Direction, PitchSquare
from domain.classic.roster import Few
from domain.limits import BRIBES_MAX, ROLLS_OF_A_KIND_MAX
from domain.values import Model, PlayerId

FACES = range(1, 7)

D6 = Annotated[int, Field(ge=1, le=6)]
TwoD6 = tuple[D6, D6]
D68 = tuple[D6, Annotated[int, Field(ge=1, le=8)]]
Scatter = Annotated[tuple[Direction, ...], Field(max_length=3)]
Success = Literal["success", "failure"]
HarmOutcome = Literal["unhurt", "stunned", "knocked_out", "badly_hurt", "seriously_injured", "dead"]
Verdict = Literal["stays", "reserves", "sent_off", "reprieved"]
"""One who is `reprieved` stays on the pitch, but the turnover stands."""


class SecondTry(Model):
    """What gives a roll its re-roll."""

    source: Literal["team", "skill", "other"] = Field(
        description="`skill` is the one for this roll. `other`, such as Pro, is only recorded."
    )
    loner: D6 | None = Field(None, description="A Loner's roll for a team re-roll.")


class Reroll(SecondTry):
    """A second roll, whose result stands."""

    d6: D6 | None = None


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
    scatter: Scatter = Field((), description="Of a deflected pass that he then drops.")


class CatchRoll(Roll):
    """A try for the ball. `player` may be left out where the squares show who it is."""

    player: PlayerId | None = None
    diving: bool = Field(False, description="A Diving Catch of a ball in the next square.")


class ThrowIn(Model):
    """The crowd's dice."""

    direction: D6
    distance: TwoD6


class Deviation(Model):
    """The dice of a wildly inaccurate pass."""

    direction: Direction | None = None
    distance: D6 | None = None


class CasualtyDice(Model):
    """A casualty roll: `casualty` in 2010, and `d16` from 2020."""

    casualty: D68 | None = None
    d16: Annotated[int, Field(ge=1, le=16)] | None = None
    lasting: Annotated[tuple[D6, ...], Field(max_length=ROLLS_OF_A_KIND_MAX)] = Field(
        (), description="The D6 for a lasting injury, and any that are rolled again."
    )
    wound: SeriousWound | None = Field(None, description="Names a serious injury that is called.")


class Harm(CasualtyDice):
    """The dice against one player, as far as they went."""

    armour: TwoD6 | None = None
    injury: TwoD6 | None = None
    decay: D68 | None = Field(None, description="The second casualty roll of 2010, for Decay.")
    regeneration: Roll | None = Field(None, description="Where it comes before the casualty roll.")
    credited: bool = Field(
        False, description="A skill or a prayer earns a casualty that is no block's."
    )
    called: HarmOutcome | None = None


class Pleas(Model):
    """What a coach tries against a sending-off."""

    bribes: Annotated[tuple[D6, ...], Field(max_length=BRIBES_MAX)] = ()
    argue: D6 | None = None
