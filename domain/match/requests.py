"""What can be asked of a match, reports aside."""

from typing import Annotated, Literal

from pydantic import Field

from domain.limits import BATCH_REPORTS_MAX, RULING_CHANGES_MAX
from domain.match.events import Verdict
from domain.values import (
    Fields,
    Id,
    LeagueRound,
    MatchDate,
    Model,
    Name,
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


class NewDispute(Model):
    model_config = example(id="d1", reports=["r17"], reason="The second throw was scissors.")

    id: Id
    reports: Annotated[tuple[Id, ...], Field(min_length=1, max_length=BATCH_REPORTS_MAX)]
    reason: Text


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


class WhatIf(Model):
    model_config = example(changes=_STRIKE)

    changes: Changes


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
