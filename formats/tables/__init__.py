"""Rosters and results in from CSV and xlsx, and any table out as CSV."""

from formats.limits import FILE_BYTES_MAX
from formats.tables.entrants import Entrant
from formats.tables.export import to_csv
from formats.tables.hints import NO_HINTS, Hints
from formats.tables.names import team_id
from formats.tables.results import ByeRow, ResultRow, read_results
from formats.tables.roster import RosterRow, read_roster

__all__ = [
    "FILE_BYTES_MAX",
    "NO_HINTS",
    "ByeRow",
    "Entrant",
    "Hints",
    "ResultRow",
    "RosterRow",
    "read_results",
    "read_roster",
    "team_id",
    "to_csv",
]
