"""A team as a file names and describes it."""

from typing import NamedTuple

from domain.league.coaches import Coach
from domain.league.requests import TeamDetails
from domain.values import Name
from formats.tables.cells import FileRow

DETAILS = ("coach", "naf_number", "race", "club", "rating")


class Entrant(NamedTuple):
    """It has a `team` or a `coach`, or else it is for the sender to say whose the row is."""

    team: str | None = None
    """Its id or name, or its coach's name, as written."""
    name: str | None = None
    """Its name, where `team` is an id."""
    coach: Coach | None = None
    race: str | None = None
    club: str | None = None
    rating: int | None = None
    unregistered: int | None = None
    """For a coach whom a NAF report does not name: which of those with this race he is."""

    def __str__(self) -> str:
        return self.team or (self.coach.name if self.coach else "")


class _Cells(TeamDetails):
    team: Name | None = None
    name: Name | None = None


def read_entrant(row: FileRow, team: str, name: str, prefix: str = "") -> Entrant:
    """From the columns `team` and `name`, and those of its details, which have the prefix."""
    fields: dict[str, object] = {"team": row.text(team), "name": row.text(name)}
    if not row.is_empty(*(prefix + detail for detail in DETAILS)):
        fields |= {detail: row.value(prefix + detail) for detail in ("race", "club")}
        fields["rating"] = long_number(row, f"{prefix}rating")
        if coach := row.value(f"{prefix}coach"):
            fields["coach"] = {"name": coach, "naf_number": long_number(row, f"{prefix}naf_number")}
    columns = {detail: prefix + detail for detail in DETAILS} | {"team": team, "name": name}
    columns |= {"coach.name": f"{prefix}coach", "coach.naf_number": f"{prefix}naf_number"}
    return Entrant(**dict(row.validated(_Cells, fields, columns)))


def long_number(row: FileRow, column: str) -> int | None:
    """None for words such as "n/a". It is long enough to be written with its thousands parted."""
    digits = "".join(char for char in row.text(column) or "" if char.isdecimal())
    if not digits:
        return None
    parted = "".join((row.text(column) or "").split()).replace(",", ".").split(".")
    if len(parted) > 1 and any(len(part) != 3 for part in parted[1:]):
        return row.integer(column)
    return int(digits[:15])
