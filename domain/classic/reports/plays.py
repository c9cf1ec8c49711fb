"""The reports of the clock and of play on the pitch, apart from those that move the ball."""

from typing import Annotated, Literal

from pydantic import Field

from domain.classic.agility import Weather
from domain.classic.reports.dice import D6, Harm, Pleas, TwoD6, Verdict
from domain.classic.roster import Few
from domain.limits import LISTED_PLAYERS_MAX, ROLLS_OF_A_KIND_MAX
from domain.play.reports import Report, example
from domain.values import Model, PlayerId, Side, Text, side_of

TURNS_PER_HALF = 8

Players = Annotated[tuple[PlayerId, ...], Field(max_length=LISTED_PLAYERS_MAX)]
Marker = Annotated[int, Field(ge=0, le=TURNS_PER_HALF)]
Cause = Literal["block", "fall", "crowd", "stab", "chainsaw", "bomb", "landing", "kickoff", "other"]


class Play(Report):
    """Something that happens in a team's turn."""

    turn: Side | None = Field(None, description="Whose turn it was, to place a late report.")

    def turn_of(self) -> Side | None:
        return self.turn


class AnyTime(Play):
    """Something that may also happen between drives."""

    belongs_to = "either"


class InBreak(Report):
    """Something that happens between drives."""

    belongs_to = "break"


class Kickoff(InBreak):
    """A drive begins, with the receivers' turn. `team` kicks."""

    model_config = example(type="kickoff", team="home")
    may_be_late = False

    type: Literal["kickoff"]
    team: Side
    lineup: Players | None = Field(None, description="Who is set up; all who can, if left out.")
    ball_to: PlayerId | None = None


class EndTurn(Play):
    """The team's turn ends, after a turnover too. The last one ends the half."""

    model_config = example(type="end_turn")
    may_be_late = False

    type: Literal["end_turn"]
    out_of_time: bool = False


class Markers(Model):
    """How many turns each side has begun in this half."""

    home: Marker
    away: Marker


class SetTurn(Report):
    """The turn markers are moved, as for a Riot or a Blitz, and it is `team`'s turn."""

    model_config = example(
        type="set_turn", team="away", turns={"home": 1, "away": 2}, reason="Riot."
    )
    may_be_late = False

    type: Literal["set_turn"]
    team: Side
    turns: Markers
    reason: Text


class Touchdown(Play):
    """A player scores, and the drive ends."""

    model_config = example(type="touchdown", player="home:7")
    may_be_late = False

    type: Literal["touchdown"]
    player: PlayerId


class NoPlayers(InBreak):
    """In place of a kick-off: `team` has nobody to set up."""

    model_config = example(type="no_players", team="away")
    may_be_late = False

    type: Literal["no_players"]
    team: Literal["home", "away", "both"]


class ShootOut(InBreak):
    """Each coach's die when overtime ends level. The call is the side that won."""

    model_config = example(type="shoot_out", home=4, away=2)
    may_be_late = False

    type: Literal["shoot_out"]
    home: D6 | None = None
    away: D6 | None = None
    kicks: Annotated[tuple[TwoD6, ...], Field(max_length=ROLLS_OF_A_KIND_MAX)] = Field(
        (), description="From 2020: each roll-off as [home, away], ties included."
    )
    called: Side | None = None


class WeatherRoll(AnyTime):
    """The weather, before the match or when it changes."""

    model_config = example(type="weather", dice=[3, 4])

    type: Literal["weather"]
    dice: TwoD6 | None = None
    called: Weather | None = None


class Posture(Play):
    """A player stands up, or is placed prone with no armour roll."""

    model_config = example(type="stand_up", player="home:7")

    type: Literal["stand_up", "fall"]
    player: PlayerId


class TeamReroll(Play):
    """A team re-roll is spent on a roll that no report shows."""

    model_config = example(type="reroll", player="home:7")

    type: Literal["reroll"]
    player: PlayerId


class Injury(Harm, Play):
    """A player is knocked down or otherwise harmed, by anything but a foul."""

    model_config = example(
        type="injury", victim="away:2", by="home:4", armour=[5, 5], injury=[3, 6]
    )

    type: Literal["injury"]
    victim: PlayerId
    by: PlayerId | None = None
    cause: Cause = "block"
    stakes: bool = Field(False, description="A stab with Stakes, at a team that they work on.")


class Foul(Harm, Pleas, Play):
    """A Foul action. `called` is about the victim and `verdict` about the fouler."""

    model_config = example(type="foul", by="home:4", victim="away:2", assists=1, armour=[2, 3])

    type: Literal["foul"]
    by: PlayerId
    victim: PlayerId
    assists: Few = 0
    defending_assists: Few = 0
    verdict: Verdict | None = None

    def turn_of(self) -> Side | None:
        return self.turn or side_of(self.by)
