"""The paths and parameters that routes share."""

from typing import Annotated, Literal

from fastapi import Path, Query

from domain.limits import PAGE_ROWS_MAX
from domain.parsing import NUMBER_MAX
from domain.values import ID_PATTERN

LEAGUE = "/v1/leagues/{league}"
TEAM = f"{LEAGUE}/teams/{{team}}"
MATCH = f"{LEAGUE}/matches/{{match}}"

PathId = Annotated[str, Path(pattern=ID_PATTERN)]
QueryId = Annotated[str | None, Query(pattern=ID_PATTERN)]
After = Annotated[int, Query(ge=0, le=NUMBER_MAX, description="The `next` of the page before.")]
Limit = Annotated[int, Query(ge=1, le=PAGE_ROWS_MAX)]
Version = Annotated[int | None, Query(ge=0, le=NUMBER_MAX)]
At = Annotated[Version, Query(description="As it was answered at this version.")]
DryRun = Annotated[bool, Query(description="Answer as usual, and store nothing.")]
Format = Annotated[Literal["json", "csv"], Query(description="CSV holds every row, unpaged.")]
