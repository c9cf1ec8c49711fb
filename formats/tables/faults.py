"""Errors that say where in a file the trouble is."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.errors import Invalid


class Note(NamedTuple):
    """Something in a file that is no fault, but that its sender should know."""

    row: int | None
    message: str


def bad_row(line: int, message: str, column: str | None = None) -> Invalid:
    where = f"Row {line}, {column}" if column else f"Row {line}"
    error = {"row": line, "field": column, "message": message}
    return Invalid(f"{where}: {message}", errors=[error])


def together(faults: Sequence[Invalid]) -> Invalid:
    """One error for several rows, so that a file can be mended in one go."""
    errors = [error for fault in faults for error in fault.facts.get("errors", ())]
    return Invalid(" ".join(fault.detail for fault in faults), errors=errors)
