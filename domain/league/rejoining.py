"""The return of a player who lives after all, and whose number has gone to another."""

from pydantic import Field

from domain.errors import Refusal
from domain.events import filed_by
from domain.league.team import Team
from domain.league.team_events import PlayerRejoined
from domain.league.transfers import check_room, number_worn
from domain.messages import _
from domain.parsing import parse
from domain.values import Actor, Count, Id, Model, ShirtNumber, example

RULES = {"roster.rejoin": _("A player who lost his number while thought dead may take a free one.")}


class Rejoining(Model):
    model_config = example(id="back", number=5, new_number=12)

    id: Id
    number: ShirtNumber = Field(description="The one that he lost.")
    career: Count | None = Field(None, description="Which wearer; by default the last who may.")
    new_number: ShirtNumber


def rejoin(team: Team, raw: object, actor: Actor) -> PlayerRejoined:
    asked, roster = parse(Rejoining, raw), team.roster()
    careers = [
        (number, nth)
        for number, nth in roster.members
        if number == asked.number and asked.career in (None, nth)
        if roster.may_rejoin((number, nth))
    ]
    if not careers:
        raise Refusal(
            "roster.rejoin",
            _("No living player has lost the number {number}.", number=asked.number),
        )
    if (wearer := roster.wearers.get(asked.new_number)) and not roster.members[wearer].dead:
        raise number_worn(asked.new_number, roster.members[wearer])
    check_room(roster.wearers.keys() | {asked.new_number})
    return PlayerRejoined(
        **filed_by(actor, raw),
        rule="roster.rejoin",
        career=max(careers),
        new_career=team.next_career(asked.new_number),
    )
