"""The reports of a classic match, apart from those that move the ball."""

from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from domain.classic.agility import Weather
from domain.classic.dice import D6, D68, Harm, Pleas, Success, TwoD6, Verdict
from domain.classic.roster import Characteristic, Few, Hired, Player, Skills
from domain.classic.wounds import SeriousWound
from domain.play.reports import Report, example
from domain.values import Model, Name, PlayerId, Side, Text, side_of

TURNS_PER_HALF = 8
OVERTIME = 3
"""The half that it counts as."""
LISTED_PLAYERS_MAX = 64

Players = Annotated[tuple[PlayerId, ...], Field(max_length=LISTED_PLAYERS_MAX)]
Marker = Annotated[int, Field(ge=0, le=TURNS_PER_HALF)]
Cause = Literal["block", "fall", "crowd", "stab", "chainsaw", "bomb", "landing", "kickoff", "other"]
Health = Literal["healthy", "lightly_injured", "seriously_injured", "dead"]
Treatment = Literal["stunned", "reserves", "seriously_injured", "dead"]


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
    """A team re-roll is spent on a roll that no report shows, such as a block."""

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


class SendOff(Pleas, AnyTime):
    """The referee turns on a player for something other than a foul."""

    model_config = example(type="send_off", player="home:4", bribes=[3])

    type: Literal["send_off"]
    player: PlayerId
    cause: Literal["secret_weapon", "other"] = "secret_weapon"
    called: Verdict | None = None


class Apothecary(AnyTime):
    """An apothecary treats a knock-out or a casualty."""

    model_config = example(type="apothecary", player="away:2", casualty=[5, 3], keeps="second")

    type: Literal["apothecary"]
    player: PlayerId
    casualty: D68 | None = None
    keeps: Literal["first", "second"] | None = Field(None, description="The milder, if left out.")
    called: Treatment | None = None
    wound: SeriousWound | None = Field(None, description="Names a serious injury that is called.")


class Regenerate(AnyTime):
    """A casualty's Regeneration roll, or an Igor's re-roll of it."""

    model_config = example(type="regenerate", player="away:2", d6=4)

    type: Literal["regenerate"]
    player: PlayerId
    d6: D6 | None = None
    igor: bool = False
    called: Success | None = None


class Raise(AnyTime):
    """A dead player rises for the other side: as a plain Zombie, unless `as` says otherwise."""

    model_config = example(type="raise", player="away:2") | ConfigDict(serialize_by_alias=True)

    type: Literal["raise"]
    player: PlayerId
    recruit: Player | None = Field(None, alias="as")


class BreakRoll(InBreak):
    """A player's roll to come round from a knock-out, or to bear the sweltering heat."""

    model_config = example(type="recovery", player="away:2", d6=4)

    type: Literal["recovery", "heat"]
    player: PlayerId
    d6: D6 | None = None
    called: Success | None = None


class Dugout(AnyTime):
    """What a team has left in its dugout. Only the fields given change."""

    model_config = example(type="dugout", team="home", rerolls=3, bribes=1)

    type: Literal["dugout"]
    team: Side
    rerolls: Few | None = Field(None, description="The stock for each half.")
    rerolls_left: Few | None = None
    apothecaries: Few | None = None
    igors: Few | None = None
    necromancers: Few | None = None
    bribes: Few | None = None
    babes: Few | None = None


class Mvp(AnyTime):
    """A side's most valuable player, named before the match is finished."""

    model_config = example(type="mvp", player="home:7")

    type: Literal["mvp"]
    player: PlayerId
    conceded: bool = Field(False, description="This is the award of opponents who concede.")


class SheetChange(Report):
    """A late substitute, a star or a mercenary, or a change to a player, for this match."""

    model_config = example(type="sheet", player="home:7", skills=["Accurate"])
    belongs_to = "either"
    kind = "sheet"

    type: Literal["sheet"]
    player: PlayerId
    name: Name | None = None
    ma: Characteristic | None = None
    st: Characteristic | None = None
    ag: Characteristic | None = None
    av: Characteristic | None = None
    skills: Skills | None = None
    niggling_injuries: Few | None = None
    hired: Hired | None = None


class Decree(Report):
    """A panel sets a player's facets outright. `card: null` lifts a sending-off."""

    model_config = example(type="decree", player="away:2", health="healthy", reason="Cocked die.")
    belongs_to = "either"
    kind = "sheet"
    panel_only = True

    type: Literal["decree"]
    player: PlayerId
    reason: Text
    health: Health | None = None
    wound: SeriousWound | None = Field(None, description="Names a serious injury.")
    form: Literal["living", "zombie"] | None = None
    card: Literal["red"] | None = None
    stunned: bool | None = None
    prone: bool | None = None
