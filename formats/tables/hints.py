"""What a sender may say of his file, where the file does not say it."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from domain.errors import TooLarge, advice, quoted
from domain.messages import _
from domain.parsing import invalid
from formats.limits import COLUMN_HINTS_MAX
from formats.tables import synonyms
from formats.tables.names import keyword

DateOrder = Literal["day_first", "month_first"]


class Hints(NamedTuple):
    encoding: str | None = None
    columns: Sequence[str] = ()
    """Each is `FIELD:HEADING`. With no heading, the field is not read."""
    dates: DateOrder | None = None

    def headings(self, fields: Sequence[str]) -> Mapping[str, str]:
        if len(self.columns) > COLUMN_HINTS_MAX:
            raise TooLarge(_("An upload may name {most} columns at most.", most=COLUMN_HINTS_MAX))
        named: dict[str, str] = {}
        for hint in self.columns:
            written, colon, heading = hint.partition(":")
            if not colon:
                raise invalid((["column"], _("Write it as FIELD:HEADING, such as 'home:Team A'")))
            field = _field(written, fields)
            if named.setdefault(field, heading.strip()) != heading.strip():
                raise invalid(
                    (["column"], _("The field {field} is given two headings", field=field))
                )
        return named


NO_HINTS = Hints()


def _field(written: str, fields: Sequence[str]) -> str:
    """By its own name, or a usual one such as `round`."""
    for rank in (0, 1):
        for field in fields:
            if keyword(written) in synonyms.ranked(field)[rank]:
                return field
    hint = advice(written, fields)
    raise invalid(
        (["column"], _("Unknown field {written}.{hint}", written=quoted(written[:40]), hint=hint))
    )
