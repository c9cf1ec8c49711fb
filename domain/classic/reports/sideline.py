"""The reports from the sideline: sendings-off, treatment, dugouts, sheets and decrees."""

from typing import Literal

from pydantic import ConfigDict, Field

from domain.classic.editions import SeriousWound
from domain.classic.reports.dice import D6, CasualtyDice, Pleas, Success, Verdict
from domain.classic.reports.plays import AnyTime, InBreak
from domain.classic.roster import Characteristic, Few, Hired, Player, Printed, Skills
from domain.play.reports import Report, example
from domain.values import Name, PlayerId, Side, Text

Health = Literal["healthy", "lightly_injured", "seriously_injured", "dead"]
Treatment = Literal["stunned", "reserves", "seriously_injured", "dead"]


class SendOff(Pleas, AnyTime):
    """The referee turns on a player for something other than a foul."""

    model_config = example(type="send_off", player="home:4", bribes=[3])

    type: Literal["send_off"]
    player: PlayerId
    cause: Literal["secret_weapon", "other"] = "secret_weapon"
    called: Verdict | None = None


class Apothecary(CasualtyDice, AnyTime):
    """An apothecary treats a knock-out or a casualty."""

    model_config = example(type="apothecary", player="away:2", casualty=[5, 3], keeps="second")

    type: Literal["apothecary"]
    player: PlayerId
    keeps: Literal["first", "second"] | None = Field(None, description="The milder, if left out.")
    called: Treatment | None = None
    wandering: bool = Field(False, description="He is a Wandering Apothecary.")


class Regenerate(AnyTime):
    """A casualty's Regeneration roll, or an Igor's re-roll of it."""

    model_config = example(type="regenerate", player="away:2", d6=4)

    type: Literal["regenerate"]
    player: PlayerId
    d6: D6 | None = None
    igor: bool = False
    called: Success | None = None


class Recruit(Player):
    """A player who joins in a match, as the league's edition writes one."""

    ag: Characteristic | Printed  # type: ignore[assignment]
    pa: Characteristic | Printed | None = None
    av: Characteristic | Printed  # type: ignore[assignment]
    skills: Skills = ()


class Raise(AnyTime):
    """A dead player rises for the other side: as a plain Zombie, unless `as` says otherwise."""

    model_config = example(type="raise", player="away:2") | ConfigDict(serialize_by_alias=True)

    type: Literal["raise"]
    player: PlayerId
    recruit: Recruit | None = Field(None, alias="as")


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
    igors: Few | None = Field(None, description="Or Mortuary Assistants.")
    necromancers: Few | None = None
    bribes: Few | None = None
    babes: Few | None = Field(None, description="Or kegs.")


class Mvp(AnyTime):
    """A side's most valuable player, named before the match is finished."""

    model_config = example(type="mvp", player="home:7")

    type: Literal["mvp"]
    player: PlayerId
    conceded: bool = Field(False, description="This is the award of opponents who concede.")


class Deed(AnyTime):
    """Star player points for what no other report shows. It comes before the match ends."""

    model_config = example(type="deed", player="home:7", deed="superb_throw")

    type: Literal["deed"]
    player: PlayerId
    deed: Literal["superb_throw", "landing", "awarded_touchdown"]


class SheetChange(Report):
    """A late substitute, a star or a mercenary, or a change to a player, for this match."""

    model_config = example(type="sheet", player="home:7", skills=["Accurate"])
    belongs_to = "either"
    kind = "sheet"

    type: Literal["sheet"]
    player: PlayerId
    name: Name | None = None
    position: Name | None = None
    ma: Characteristic | None = None
    st: Characteristic | None = None
    ag: Characteristic | Printed | None = None
    pa: Characteristic | Printed | None = None
    av: Characteristic | Printed | None = None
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
