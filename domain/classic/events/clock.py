"""The events of the clock, the weather and the dugouts."""

from typing import Literal

from domain.events import Event, Names
from domain.messages import Message, _, joined, listed, words
from domain.play.ruleset import OVERTIME
from domain.stock_phrases import recognised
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

_SPENDING: dict[Supply, Message] = {
    "rerolls_left": _("{team} use up a re-roll."),
    "apothecaries": _("{team} use up an apothecary."),
    "igors": _("{team} use up an Igor."),
    "necromancers": _("{team} use up their necromancer."),
    "bribes": _("{team} use up a bribe."),
}


class KickedOff(Event, name="classic_kicked_off"):
    """A drive begins. `team` kicks, and `lineup` is on the pitch."""

    team: Side
    half: int
    lineup: tuple[str, ...]
    secret_weapons: tuple[str, ...]

    def tell(self, names: Names) -> Message:
        if self.half < OVERTIME:
            return _("{team} kick off in half {half}.", team=names(self.team), half=self.half)
        return _("{team} kick off in overtime.", team=names(self.team))


class TurnStarted(Event, name="classic_turn_started"):
    """A side's turn begins, with both turn markers. `reason` is given if they were set by hand."""

    team: Side
    turns: Score
    reason: str | None = None

    def tell(self, names: Names) -> Message:
        turn, team = self.turns.of(self.team), names(self.team)
        if self.reason:
            return _(
                "Turn {turn} for {team}: {reason}",
                turn=turn,
                team=team,
                reason=recognised(self.reason),
            )
        return _("Turn {turn} for {team}.", turn=turn, team=team)


class Turnover(Event, name="classic_turnover"):
    """The side may do no more in this turn."""

    team: Side
    cause: TurnoverCause

    def tell(self, names: Names) -> Message:
        return _("Turnover for {team}: {cause}.", team=names(self.team), cause=words(self.cause))


class DriveEnded(Event, name="classic_drive_ended"):
    """The pitch is cleared, and those who sat the drive out return to the reserves."""

    turns: Score
    half_over: bool
    kicks_next: Side | None

    def tell(self, names: Names) -> Message:
        return _("The half is over.") if self.half_over else _("The drive is over.")


class DriveSkipped(Event, name="classic_drive_skipped"):
    """A drive of `half` is not played, since the `empty` sides have nobody to set up."""

    empty: tuple[Side, ...]
    half: int
    turns: Score

    def tell(self, names: Names) -> Message:
        return _("{teams} have nobody to set up.", teams=listed(map(names, self.empty)))


class TouchdownAwarded(Event, name="classic_touchdown_awarded"):
    """A touchdown that no player scored."""

    team: Side
    cause: Literal["no_players", "shoot_out"]

    def tell(self, names: Names) -> Message:
        if self.cause == "shoot_out":
            return _("{team} are awarded a touchdown for the shoot-out.", team=names(self.team))
        return _("{team} are awarded a touchdown.", team=names(self.team))


class TouchdownClaimed(Event, name="classic_touchdown_claimed"):
    """A coach gives a player the points for a touchdown that is awarded."""

    player: str

    def tell(self, names: Names) -> Message:
        return _(
            "{player} is given the points for an awarded touchdown.", player=names(self.player)
        )


class ConcessionScored(Event, name="classic_concession_scored"):
    """The score that the edition gives a match which `team` concedes."""

    team: Side
    score: Score

    def tell(self, names: Names) -> Message:
        return _("The concession makes the score {score}.", score=str(self.score))


class PointsForfeited(Event, name="classic_points_forfeited"):
    """A side loses all the star player points that it earned in the match."""

    team: Side

    def tell(self, names: Names) -> Message:
        return _("{team} lose the star player points of this match.", team=names(self.team))


class WeatherChanged(Event, name="classic_weather_changed"):
    """The weather from now on."""

    weather: str

    def tell(self, names: Names) -> Message:
        return _("The weather is now: {weather}.", weather=words(self.weather))


class DugoutStocked(Event, name="classic_dugout_stocked"):
    """New counts for some of what a side has in its dugout."""

    team: Side
    supplies: dict[str, int]

    def tell(self, names: Names) -> Message:
        counts = (joined([words(supply), str(count)]) for supply, count in self.supplies.items())
        return _(
            "In the dugout of {team}: {counts}.", team=names(self.team), counts=joined(counts, ", ")
        )


class SupplySpent(Event, name="classic_supply_spent"):
    """A side uses up a re-roll, a bribe or a member of staff."""

    team: Side
    supply: Supply

    def tell(self, names: Names) -> Message:
        return _SPENDING[self.supply].filled(team=names(self.team))


class CoachBanned(Event, name="classic_coach_banned"):
    """A coach may argue no more in this match."""

    team: Side

    def tell(self, names: Names) -> Message:
        return _("The coach of {team} is banned from arguing.", team=names(self.team))


class MvpNamed(Event, name="classic_mvp_named"):
    """A most valuable player. `award_of` is the side whose award he takes."""

    player: str
    award_of: Side

    def tell(self, names: Names) -> Message:
        return _("{player} is named most valuable player.", player=names(self.player))


class PointsEarned(Event, name="classic_points_earned"):
    """Star player points."""

    player: str
    points: int
    deed: str

    def tell(self, names: Names) -> Message:
        return _(
            "{player} earns {points} SPP for the {deed}.",
            player=names(self.player),
            points=self.points,
            deed=words(self.deed),
        )
