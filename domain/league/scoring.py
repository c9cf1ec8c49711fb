"""What a league pays for a match, and everything else that it decides about its table."""

from typing import Annotated, Literal, NamedTuple, get_args

from pydantic import Field, field_validator

from domain.structs import Struct
from domain.values import Count, Model

TieBreak = Literal[
    "sweep",
    "mini_league",
    "score_difference",
    "score_for",
    "casualty_difference",
    "casualties_for",
    "wins",
    "strength_of_schedule",
    "coin_toss",
]
WithdrawalRule = Literal["expunge", "forfeit"]
Points = Annotated[int, Field(ge=-10_000, le=10_000)]


class Scoring(Model):
    """The points for a match, and the tie-breaks in the order that they apply."""

    win: Points = 3
    draw: Points = 1
    loss: Points = 0
    per_score: Points = 0
    per_casualty: Points = 0
    narrow_loss: Points = Field(0, description="A bonus on top of `loss` for a narrow defeat.")
    narrow_margin: Count = Field(1, description="The widest defeat that is narrow.")
    concession: Points | None = Field(None, description="For conceding; null is as for a loss.")
    forfeit: Points | None = Field(None, description="For forfeiting; null is as for a loss.")
    tie_breaks: tuple[TieBreak, ...] = Field(
        ("score_difference", "casualty_difference"), max_length=len(get_args(TieBreak))
    )

    @field_validator("tie_breaks")
    @classmethod
    def _each_once(cls, names: tuple[TieBreak, ...]) -> tuple[TieBreak, ...]:
        for name in names:
            if names.count(name) > 1:
                raise ValueError(f"{name!r} is listed twice")
        return names


class Adjustment(NamedTuple):
    """Points given or taken outside any match."""

    team: str
    points: int
    league_round: int | None = None
    """The round from which it counts; None is from the start."""


class Withdrawal(NamedTuple):
    """A team that left, and the one rule that covers all its opponents."""

    team: str
    rule: WithdrawalRule = "expunge"


class TableRules(Struct):
    """All that a table depends on besides the fixtures."""

    scoring: Scoring = Scoring()
    coin_tosses: tuple[tuple[str, ...], ...] = ()
    """Oldest first; in each, the first team ranks highest."""
    adjustments: tuple[Adjustment, ...] = ()
    withdrawals: tuple[Withdrawal, ...] = ()
