"""The reports from the sideline: sendings-off, treatment, dugouts, sheets and decrees."""

from typing import Literal

from pydantic import ConfigDict, Field

from domain.classic.reports.dice import D6, D68, Pleas, Success, Verdict
from domain.classic.reports.plays import AnyTime, InBreak
from domain.classic.roster import Characteristic, Few, Hired, Player, Skills
from domain.classic.wounds import SeriousWound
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
