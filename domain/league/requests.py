"""What can be asked of a league and of a team."""

from typing import Annotated, Literal

from pydantic import Field

from domain.league.coaches import Coach
from domain.league.scoring import Points, Scoring, WithdrawalRule
from domain.limits import LISTED_TEAMS_MAX, SWISS_TEAMS_MAX, TEAM_PLAYERS_MAX
from domain.rulesets import RulesetName
from domain.values import Fields, Id, LeagueRound, Model, Name, ShirtNumber, Text, example

Players = Annotated[tuple[Fields, ...], Field(max_length=TEAM_PLAYERS_MAX, fail_fast=True)]
Teams = Annotated[tuple[Id, ...], Field(min_length=2, max_length=LISTED_TEAMS_MAX)]
# A draw numbers its matches after its own id, and that must leave an id.
DrawId = Annotated[Id, Field(max_length=56)]


class NewLeague(Model):
    model_config = example(id="spring", name="Spring League", ruleset="live")

    id: Id
    name: Name
    ruleset: RulesetName
    settings: Fields = Field(
        {}, description="The ruleset's settings that differ from its defaults."
    )
    scoring: Scoring = Scoring()


class LeagueAmendment(Model):
    """Only what is named changes. Matches that have kicked off keep their settings."""

    model_config = example(id="a1", reason="Agreed at the meeting.", scoring={"win": 2})

    id: Id
    reason: Text
    name: Name | None = None
    settings: Fields | None = None
    scoring: Fields | None = None


class CoinToss(Model):
    model_config = example(id="t1", order=["orcs", "elves"])

    id: Id
    order: Teams = Field(description="The first ranks highest.")


class NewAdjustment(Model):
    model_config = example(id="p1", team="orcs", points=-3, reason="Ate the ball.")

    id: Id
    team: Id
    points: Annotated[int, Field(ge=-100_000, le=100_000)]
    reason: Text
    league_round: LeagueRound | None = Field(None, description="The round from which it counts.")


class NewWithdrawal(Model):
    model_config = example(id="w1", team="orcs", matches="forfeit", reason="Moved away.")

    id: Id
    team: Id
    matches: WithdrawalRule | Literal["reinstate"] = Field(
        description="One rule for all its opponents. `reinstate` takes a withdrawal back."
    )
    reason: Text


class NewBye(Model):
    """A bye outside any draw. A later Swiss draw of that round leaves the team out."""

    model_config = example(id="b1", team="orcs", league_round=3)

    id: Id
    team: Id
    league_round: LeagueRound | None = None
    points: Points | None = Field(None, description="By default, what the scoring pays for a bye.")


class Cancellation(Model):
    model_config = example(id="c1", reason="A late entry.")

    id: Id
    reason: Text


class RoundRobin(Model):
    """Everybody meets everybody, within each group."""

    model_config = example(id="season", type="round_robin", double=True)

    id: DrawId
    type: Literal["round_robin"]
    teams: Teams | None = Field(None, description="By default, all that have not withdrawn.")
    double: bool = False
    groups: Annotated[int, Field(ge=1, le=26)] = 1
    first_round: LeagueRound | None = Field(None, description="By default, the next.")


class Swiss(Model):
    """One round between neighbours in the table, with no rematch."""

    model_config = example(id="round-2", type="swiss")

    id: DrawId
    type: Literal["swiss"]
    teams: Annotated[tuple[Id, ...], Field(min_length=2, max_length=SWISS_TEAMS_MAX)] | None = None
    bye_points: Annotated[int, Field(ge=0, le=1_000)] | None = Field(
        None, description="For the team left over; by default, what the scoring pays for a bye."
    )
    seed: int | None = Field(None, description="Shuffles the teams that share a rank, repeatably.")
    keep_apart: tuple[Literal["club", "race"], ...] = Field(
        (), max_length=2, description="Honoured where possible."
    )
    pairs: tuple[tuple[Id, Id], ...] = Field(
        (), max_length=SWISS_TEAMS_MAX // 2, description="Home and away, fixed by hand."
    )


class Knockout(Model):
    """A bracket of the table's best `size` teams, or of `teams` in the order of their seeds."""

    model_config = example(id="cup", type="knockout", size=4)

    id: DrawId
    type: Literal["knockout"]
    size: Annotated[int, Field(ge=2, le=LISTED_TEAMS_MAX)] | None = None
    teams: Teams | None = None


class NextTies(Model):
    """Schedule every tie of a bracket whose two teams are now known."""

    model_config = example(id="cup-final", type="next_ties", bracket="cup")

    id: DrawId
    type: Literal["next_ties"]
    bracket: Id


Draw = Annotated[RoundRobin | Swiss | Knockout | NextTies, Field(discriminator="type")]


class TeamDetails(Model):
    race: Name | None = None
    club: Name | None = None
    rating: Annotated[int, Field(ge=0, le=100_000_000)] | None = Field(
        None, description="As a NAF report has it: 110 for a team worth 1,100,000."
    )
    coach: Coach | None = Field(None, description="Reaches no event, and can be erased.")


class NewTeam(TeamDetails):
    model_config = example(id="orcs", name="Hämeen Örkit", players=[{"number": 1, "name": "Grub"}])

    id: Id
    name: Name
    players: Players = ()


class TeamAmendment(TeamDetails):
    """Only what is named changes. Null clears a race, a club or a rating, but not a coach."""

    model_config = example(id="a1", reason="A new trick.", players=[{"number": 1, "leaps": 1}])

    id: Id
    reason: Text
    name: Name | None = None
    players: Players = Field(
        (), description="Added, or changed by number. A new name on a dead man's number is a hire."
    )
    hires: Players = Field((), description="Newcomers, whose numbers must be free.")
    departures: Annotated[tuple[ShirtNumber, ...], Field(max_length=TEAM_PLAYERS_MAX)] = ()
    careers: dict[ShirtNumber, Annotated[int, Field(ge=1)]] = Field(
        {},
        max_length=TEAM_PLAYERS_MAX,
        description="The `career` that is meant by a number; a line of `players` may give its own. "
        "If another wears the number now, nothing changes. A dead man so named is renamed.",
    )


class Removal(Model):
    model_config = example(id="x1", reason="Entered by mistake.")

    id: Id
    reason: Text


class RaiseRequest(Model):
    """The raise between matches, which always works."""

    model_config = example(id="x1", number=7)

    id: Id
    number: ShirtNumber
    form: Name | None = Field(None, alias="as")
