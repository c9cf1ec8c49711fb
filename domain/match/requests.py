"""What can be asked of a match, reports aside."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from domain.limits import (
    BAN_MATCHES_MAX,
    BATCH_REPORTS_MAX,
    RULING_CHANGES_MAX,
    RULING_SANCTIONS_MAX,
)
from domain.match.events import Verdict
from domain.messages import _
from domain.values import (
    Fields,
    Id,
    LeagueRound,
    MatchDate,
    Model,
    Name,
    ShirtNumber,
    TableNumber,
    Text,
    example,
)


class NewMatch(Model):
    model_config = example(id="final", home="orcs", away="elves", league_round=1)

    id: Id
    home: Id
    away: Id
    league_round: LeagueRound | None = None
    group: Name | None = None
    playoff: bool = Field(False, description="Counts for the players and not for the table.")
    settings: Fields = Field({}, description="Those that differ from the league's.")
    date: MatchDate | None = Field(None, description="A day, or a time with its offset.")
    table: TableNumber | None = None


class MatchAmendment(Model):
    """Only what is named changes, and null clears it."""

    model_config = example(id="a1", reason="A slip.", result={"score": {"home": 1, "away": 0}})

    id: Id
    reason: Text
    league_round: LeagueRound | None = None
    table: TableNumber | None = None
    date: MatchDate | None = None
    result: Fields | None = Field(
        None, description="The fields of a `result` report that change. Null reopens the match."
    )
    move_result_to: Id | None = Field(None, description="The match that the result was meant for.")


class Mark(Model):
    """Strike a report, keep it as it was played, or restore a struck one."""

    op: Literal["strike", "keep", "restore"]
    report: Id


class _WithReport(Model):
    body: Fields = Field(alias="with", description="A whole report with a new id.")


class Replace(_WithReport):
    """Strike a report and put another in its place."""

    op: Literal["replace"]
    report: Id


class Insert(_WithReport):
    """Put a report after another, or first of all if `after` is null."""

    op: Literal["insert"]
    after: Id | None


Change = Annotated[Mark | Replace | Insert, Field(discriminator="op")]
Changes = Annotated[tuple[Change, ...], Field(max_length=RULING_CHANGES_MAX)]

Cited = Annotated[
    Name | None, Field(description="The rule on which it rests, for the audit trail.")
]

_STRIKE = [{"op": "strike", "report": "r17"}]


class NewDispute(Model):
    model_config = example(id="d1", reports=["r17"], reason="The second throw was scissors.")

    id: Id
    reports: tuple[Id, ...] = Field(
        (), max_length=BATCH_REPORTS_MAX, description="With none, it is about the whole match."
    )
    reason: Text
    changes: Changes = Field((), description="Proposed to the panel. They change nothing.")


class NewSanction(Model):
    """`points` for one of the two teams, or a ban of its player `number` from `matches`."""

    team: Id
    points: int | None = Field(None, ge=-10_000, le=10_000, description="Negative to dock.")
    number: ShirtNumber | None = None
    matches: int | None = Field(None, ge=1, le=BAN_MATCHES_MAX)

    @model_validator(mode="after")
    def _is_points_or_a_ban(self) -> Self:
        given = self.model_dump(exclude_none=True).keys() - {"team"}
        if given not in ({"points"}, {"number", "matches"}):
            raise ValueError(_("A sanction has either `points`, or `number` and `matches`"))
        if self.points == 0:
            raise ValueError(_("A sanction of 0 points would change nothing"))
        return self


Sanctions = Annotated[tuple[NewSanction, ...], Field(max_length=RULING_SANCTIONS_MAX)]


class WhatIf(Model):
    model_config = example(changes=_STRIKE)

    changes: Changes = ()
    sanctions: Sanctions = ()
    reverses: Id | None = Field(None, description="Try the reversal of this version.")

    @model_validator(mode="after")
    def _is_one_act(self) -> Self:
        if not self.model_fields_set:
            raise ValueError(_("Name what to try: changes, sanctions or reverses"))
        if self.reverses and self.sanctions:
            raise ValueError(_("A reversal carries no sanctions"))
        return self


class Correction(Model):
    model_config = example(id="c1", reason="Entered twice.", changes=_STRIKE)

    id: Id
    reason: Text
    rule: Cited = None
    changes: Annotated[Changes, Field(min_length=1)]


class Ruling(Model):
    model_config = example(id="v1", verdict="upheld", reason="On film.", changes=_STRIKE)

    id: Id
    verdict: Verdict
    reason: Text
    rule: Cited = None
    changes: Changes = ()
    sanctions: Sanctions = ()


class Reversal(Model):
    model_config = example(id="x1", of="v1", reason="The film was of another brawl.")

    id: Id
    of: Id = Field(description="A ruling, a correction or an earlier reversal.")
    reason: Text
    changes: Changes = Field((), description="Those that settle its conflicts.")
