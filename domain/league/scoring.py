"""What a league pays for a match, and everything else that it decides about its table."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Literal, NamedTuple, Self, get_args

from pydantic import Field, field_validator, model_validator

from domain.errors import quoted
from domain.league.fixtures import Fixture
from domain.limits import BONUSES_MAX
from domain.messages import _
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
    "sonneborn_berger",
    "score_against",
    "score_and_casualty_difference",
]
WithdrawalRule = Literal["expunge", "forfeit"]
Points = Annotated[int, Field(ge=-10_000, le=10_000)]


class Bonus(Model):
    """Paid once for each played match in which the stat lies within the bounds."""

    stat: Literal["score_for", "score_against", "casualties_for", "completions", "margin"]
    at_least: Annotated[int, Field(ge=-999, le=999)] | None = None
    at_most: Annotated[int, Field(ge=-999, le=999)] | None = None
    points: Points

    @model_validator(mode="after")
    def _can_be_earned(self) -> Self:
        if self.at_least is not None and not self.covers(self.at_least):
            raise ValueError(_("`at_least` is more than `at_most`, so no match could earn it"))
        return self

    def covers(self, value: int) -> bool:
        is_enough = self.at_least is None or value >= self.at_least
        return is_enough and (self.at_most is None or value <= self.at_most)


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
    bye: Points | None = Field(None, description="For a bye; null is as for a win.")
    walkover_score: Count = Field(0, description="Credited for a bye or the other side's forfeit.")
    concession_score: Count | None = Field(
        None, description="The winner's score is at least this, and the conceding side's is 0."
    )
    bonuses: tuple[Bonus, ...] = Field((), max_length=BONUSES_MAX)

    def bonus(self, scored: int, allowed: int, casualties: int, completions: int) -> int:
        """What one side's match earns from `bonuses`."""
        stats = {
            "score_for": scored,
            "score_against": allowed,
            "casualties_for": casualties,
            "completions": completions,
            "margin": scored - allowed,
        }
        return sum(bonus.points for bonus in self.bonuses if bonus.covers(stats[bonus.stat]))

    @field_validator("tie_breaks")
    @classmethod
    def _each_once(cls, names: tuple[TieBreak, ...]) -> tuple[TieBreak, ...]:
        for name in names:
            if names.count(name) > 1:
                raise ValueError(_("{name} is listed twice", name=quoted(name)))
        return names


class Adjustment(NamedTuple):
    """Points given or taken outside any match."""

    team: str
    points: int
    league_round: int | None = None
    """The round from which it counts; None is from the start."""
    request: str | None = None


class Bye(NamedTuple):
    """A played win with no opponent."""

    team: str
    league_round: int | None = None
    points: int | None = None
    """In place of what the scoring pays."""
    request: str | None = None
    matches: tuple[str, ...] = ()
    """The rest of its draw. It lapses once they are all annulled."""


class Withdrawal(NamedTuple):
    """A team that left, and the one rule that covers all its opponents."""

    team: str
    rule: WithdrawalRule = "expunge"
    after_table: bool = False
    """It left when its part in the table was over, so the table stays as it was."""
    spared: frozenset[str] = frozenset()
    """Its matches and byes in the table's earlier stages."""


class TableRules(Struct, dict=True, gc=True):
    """All that a table depends on besides the fixtures."""

    scoring: Scoring = Scoring()
    coin_tosses: tuple[tuple[str, ...], ...] = ()
    """Oldest first; in each, the first team ranks highest."""
    adjustments: tuple[Adjustment, ...] = ()
    withdrawals: tuple[Withdrawal, ...] = ()
    """Oldest first."""
    byes: tuple[Bye, ...] = ()

    @property
    def tie_breaks(self) -> tuple[TieBreak, ...]:
        """Once a coin is tossed it decides last, unless the league has given it another place."""
        chosen = self.scoring.tie_breaks
        return (*chosen, "coin_toss") if self.coin_tosses and "coin_toss" not in chosen else chosen

    @property
    def left_table(self) -> set[str]:
        return {gone.team for gone in self.withdrawals if not gone.after_table}

    @cached_property
    def withdrawal_of(self) -> dict[str, Withdrawal]:
        return {gone.team: gone for gone in self.withdrawals}

    def withdrawal_rule(self, team: str, game: str | None) -> WithdrawalRule | None:
        """What the team's withdrawal, if any, does to this match or bye of the table."""
        gone = self.withdrawal_of.get(team)
        return gone.rule if gone and not gone.after_table and game not in gone.spared else None

    def standing_byes(self, fixtures: Iterable[Fixture]) -> list[Bye]:
        standing = {fixture.id for fixture in fixtures} if self.byes else set()
        return [bye for bye in self.byes if not bye.matches or standing.intersection(bye.matches)]
