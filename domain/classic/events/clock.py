"""The events of the clock, the weather and the dugouts."""

from typing import Literal

from domain.classic.events.phrases import words
from domain.events import Event, Names
from domain.values import Score, Side

TurnoverCause = Literal[
    "knocked_down",
    "carrier_down",
    "ball_lost",
    "interception",
    "failed_pick_up",
    "fumble",
    "out_of_time",
    "sent_off",
]
Supply = Literal["rerolls_left", "apothecaries", "igors", "necromancers", "bribes"]


class KickedOff(Event, name="classic_kicked_off"):
    """A drive begins. `team` kicks, and `lineup` is on the pitch."""

    team: Side
    half: int
    lineup: tuple[str, ...]
    secret_weapons: tuple[str, ...]

    def tell(self, names: Names) -> str:
        period = f"half {self.half}" if self.half < 3 else "overtime"
        return f"{names(self.team)} kick off in {period}."


class TurnStarted(Event, name="classic_turn_started"):
    """A side's turn begins, with both turn markers. `reason` is given if they were set by hand."""

    team: Side
    turns: Score
    reason: str | None = None

    def tell(self, names: Names) -> str:
        turn = f"Turn {self.turns.of(self.team)} for {names(self.team)}"
        return f"{turn}: {self.reason}" if self.reason else f"{turn}."


class Turnover(Event, name="classic_turnover"):
    """The side may do no more in this turn."""

    team: Side
    cause: TurnoverCause

    def tell(self, names: Names) -> str:
        return f"Turnover for {names(self.team)}: {words(self.cause)}."


class DriveEnded(Event, name="classic_drive_ended"):
    """The pitch is cleared, and those who sat the drive out return to the reserves."""

    turns: Score
    half_over: bool
    kicks_next: Side | None

    def tell(self, names: Names) -> str:
        return "The half is over." if self.half_over else "The drive is over."


class DriveSkipped(Event, name="classic_drive_skipped"):
    """A drive of `half` is not played, since the `empty` sides have nobody to set up."""

    empty: tuple[Side, ...]
    half: int
    turns: Score

    def tell(self, names: Names) -> str:
        return f"{' and '.join(map(names, self.empty))} have nobody to set up."


class TouchdownAwarded(Event, name="classic_touchdown_awarded"):
    """A touchdown that no player scored."""

    team: Side
    cause: Literal["no_players", "shoot_out"]

    def tell(self, names: Names) -> str:
        why = " for the shoot-out" if self.cause == "shoot_out" else ""
        return f"{names(self.team)} are awarded a touchdown{why}."


class TouchdownClaimed(Event, name="classic_touchdown_claimed"):
    """A coach gives a player the points for a touchdown that is awarded."""

    player: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} is given the points for an awarded touchdown."


class ConcessionScored(Event, name="classic_concession_scored"):
    """The score that the edition gives a match which `team` concedes."""

    team: Side
    score: Score

    def tell(self, names: Names) -> str:
        return f"The concession makes the score {self.score}."


class PointsForfeited(Event, name="classic_points_forfeited"):
    """A side loses all the star player points that it earned in the match."""

    team: Side

    def tell(self, names: Names) -> str:
        return f"{names(self.team)} lose the star player points of this match."


class WeatherChanged(Event, name="classic_weather_changed"):
    """The weather from now on."""

    weather: str

    def tell(self, names: Names) -> str:
        return f"The weather is now: {words(self.weather)}."


class DugoutStocked(Event, name="classic_dugout_stocked"):
    """New counts for some of what a side has in its dugout."""

    team: Side
    supplies: dict[str, int]

    def tell(self, names: Names) -> str:
        counts = ", ".join(f"{words(supply)} {count}" for supply, count in self.supplies.items())
        return f"In the dugout of {names(self.team)}: {counts}."


class SupplySpent(Event, name="classic_supply_spent"):
    """A side uses up a re-roll, a bribe or a member of staff."""

    team: Side
    supply: Supply

    def tell(self, names: Names) -> str:
        one = {
            "rerolls_left": "a re-roll",
            "apothecaries": "an apothecary",
            "igors": "an Igor",
            "necromancers": "their necromancer",
            "bribes": "a bribe",
        }
        return f"{names(self.team)} use up {one[self.supply]}."


class CoachBanned(Event, name="classic_coach_banned"):
    """A coach may argue no more in this match."""

    team: Side

    def tell(self, names: Names) -> str:
        return f"The coach of {names(self.team)} is banned from arguing."


class MvpNamed(Event, name="classic_mvp_named"):
    """A most valuable player. `award_of` is the side whose award he takes."""

    player: str
    award_of: Side

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} is named most valuable player."


class PointsEarned(Event, name="classic_points_earned"):
    """Star player points."""

    player: str
    points: int
    deed: str

    def tell(self, names: Names) -> str:
        return f"{names(self.player)} earns {self.points} SPP for the {words(self.deed)}."
