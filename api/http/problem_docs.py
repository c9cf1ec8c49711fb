"""A problem's members, as models for the OpenAPI document."""

from pydantic import ConfigDict, Field

from domain.match.rejudge import Conflict
from domain.play.ruleset import Stage
from domain.values import Model


class Awaiting(Model):
    """The hands or dice that the report lacks."""

    contest: str
    players: list[str]
    path: list[str | int] = Field(description="Where in the report they go.")
    index: int | None = None
    rethrow: bool | None = None
    test: int | None = None
    victim: str | None = None
    by: str | None = None
    testers: list[str] | None = None
    dice: str | None = None
    count: int | None = None
    options: list[str] | None = None


class Fault(Model):
    field: str | None
    message: str
    row: int | None = Field(None, description="In a file.")


class MatchPosition(Model):
    stage: Stage
    half: int
    round: int


class ProblemDocument(Model):
    """Which of the optional fields it has depends on its `type`."""

    model_config = ConfigDict(extra="allow")

    type: str = Field(examples=["urn:tuomari:problem:refusal"])
    title: str
    status: int
    detail: str
    rule: str | None = None
    overridable: bool | None = None
    report: str | None = None
    awaiting: Awaiting | None = None
    errors: list[Fault] | None = None
    conflicts: list[Conflict] | None = None
    version: int | None = None
    position: int | MatchPosition | None = Field(None, description="The feed's, or the match's.")
    id: str | None = Field(None, description="The one that is taken.")
    reversed_by: str | None = None
    match: str | None = None
    half: int | None = None
    round: int | None = None
    player: str | None = None
    testers: list[str] | None = None
    headings: list[str] | None = Field(None, description="Those of a refused file.")
    columns: dict[str, str] | None = Field(None, description="Each field's heading.")
    ignored_columns: list[str] | None = None
    fields: list[str] | None = Field(None, description="Those that a column may be read as.")
    lacking: list[str] | None = None
