"""Errors that say where in a file the trouble is."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.errors import Invalid
from domain.messages import Message, _, joined


class Note(NamedTuple):
    """Something in a file that is no fault, but that its sender should know."""

    row: int | None
    message: Message


def bad_row(line: int, message: Message, column: str | None = None) -> Invalid:
    where = _("Row {row}", row=line)
    where = joined([where, column], ", ") if column else where
    error = {"row": line, "field": column, "message": message}
    return Invalid(_("{place}: {message}", place=where, message=message), errors=[error])


def together(faults: Sequence[Invalid]) -> Invalid:
    """One error for several rows, so that a file can be mended in one go."""
    errors = [error for fault in faults for error in fault.facts.get("errors", ())]
    return Invalid(joined(fault.detail for fault in faults), errors=errors)
