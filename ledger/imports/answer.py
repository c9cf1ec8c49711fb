"""What an import tells its sender."""

from typing import Literal

from pydantic import Field

from domain.messages import Message
from domain.values import Model
from formats.limits import PREVIEW_ROWS_MAX

Effect = Literal["new", "fills", "changes", "repeat", "skipped"]


class NearMiss(Model):
    name: str = Field(description="Of a new team.")
    like: str = Field(description="The name that it resembles.")
    team: str = Field(description="The id of the team that has that name.")


class ImportNote(Model):
    row: int | None
    message: Message


class PreviewRow(Model):
    row: int
    effect: Effect
    cells: dict[str, Message] = Field(
        description="What was read, with teams as the league names them."
    )


class Counts(Model):
    """What a file added. Everything else in it was there already."""

    rows: int
    teams_entered: int = 0
    teams_amended: int = 0
    matches_scheduled: int = 0
    results_entered: int = 0
    byes_given: int = 0
    sheets_entered: int = 0


class Imported(Counts):
    """What a file added, or in a dry run would add, and how it was read."""

    new_teams: list[str] = []
    near_misses: list[NearMiss] = []
    ignored_columns: list[str] = Field([], description="Headings as written.")
    headings: list[str] = []
    columns: dict[str, str] = Field({}, description="The heading that each field was read under.")
    fields: list[str] = Field([], description="All that `column` may name.")
    notes: list[ImportNote] = Field([], description="What is no fault, but should be looked at.")
    preview: list[PreviewRow] = Field([], description=f"The first {PREVIEW_ROWS_MAX} rows.")
