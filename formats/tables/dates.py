"""A column of dates, as people write them."""

import re
from collections.abc import Mapping
from datetime import date, datetime, timedelta
from typing import ClassVar, NamedTuple

from dateutil import parser

from domain.errors import quoted
from domain.limits import WORD_CHARS_MAX
from domain.messages import Message, _
from formats.tables.faults import Note
from formats.tables.hints import DateOrder

_NUMBERS = re.compile(r"(\d{1,4})([-./]) ?(\d{1,2})[-./] ?(\d{1,4})")
_UNREAD = "?"
_SERIAL = re.compile(r"[345]\d{4}([.,]\d+)?")
_SERIAL_EPOCH = date(1899, 12, 30)
# A text that gives the same date with either has every part of its own.
_DEFAULTS = datetime(2000, 1, 1), datetime(2004, 3, 2)  # noqa: DTZ001
_FINNISH = "tammi helmi maalis huhti touko kesä heinä elo syys loka marras joulu"
_FRENCH = "janvier février mars avril mai juin juillet août septembre octobre novembre décembre"


class _Words(parser.parserinfo):
    MONTHS: ClassVar[list[tuple[str, ...]]] = [  # type: ignore[assignment, misc]
        (*english, f"{finnish}kuuta", french)
        for english, finnish, french in zip(
            parser.parserinfo.MONTHS, _FINNISH.split(), _FRENCH.split(), strict=True
        )
    ]


_PARSER = parser.parser(_Words())


class Day(NamedTuple):
    """When a match was played, as far as its cell says."""

    date: str | None = None
    """A day or a time with its offset, if the cell leaves no doubt."""
    keys: tuple[str, ...] = ()
    """What the same day may be known by in another file. The first is the one to keep."""
    in_format_1: str | None = None
    """All that the first release kept of it: its numbers, in order of size."""

    def may_be(self, key: str | None) -> bool:
        if key is None or not self.keys or key in (*self.keys, self.in_format_1):
            return True
        return key.startswith(_UNREAD) != self.keys[0].startswith(_UNREAD)


def is_in_doubt(key: str | None) -> bool:
    """Whether it is the key of a date that could not be read, or could be read in two ways."""
    return key is not None and ("/" in key or key.startswith(_UNREAD))


def read_days(
    cells: Mapping[int, str], order: DateOrder | None
) -> tuple[dict[int, Day], list[Note]]:
    """By line. One date that can be read only one way round tells how the others are meant."""
    texts = {line: " ".join(cell[:100].split()) for line, cell in cells.items()}
    texts = {line: text for line, text in texts.items() if any(map(str.isalnum, text))}
    readings = {text: _readings(text) for text in set(texts.values())}
    shown = {next(iter(ways)) for ways in readings.values() if len(ways) == 1} - {None}
    order = order or (shown.pop() if len(shown) == 1 else None)
    days = {text: _day(text, ways, order) for text, ways in readings.items()}
    notes: dict[bool, Note] = {}
    for line, text in texts.items():
        if days[text].date is None:
            notes.setdefault(bool(readings[text]), Note(line, _doubt(text, readings[text])))
    return {line: days[text] for line, text in texts.items()}, list(notes.values())


def _readings(text: str) -> dict[DateOrder | None, str]:
    """Each date that the text can mean, by the order that it takes; None where that is plain."""
    if _SERIAL.fullmatch(text):
        return {None: str(_SERIAL_EPOCH + timedelta(int(text[:5])))}
    numbers = _NUMBERS.search(text)
    if numbers is None or len(numbers[1]) == 4:
        plain = _parsed(text, day_first=not (numbers or text[:4].isdecimal()))
        return {None: plain} if plain else {}
    first, second = int(numbers[1]), int(numbers[3])
    ways: dict[DateOrder | None, str] = {}
    if second <= 12 and (by_day := _parsed(text, day_first=True)):
        ways["day_first"] = by_day
    if first <= 12 and (by_month := _parsed(text, day_first=False)):
        ways["month_first"] = by_month
    # Nobody who puts the month first writes dots.
    if "day_first" in ways and (first == second or numbers[2] == "."):
        return {None: ways["day_first"]}
    return ways


def _parsed(text: str, *, day_first: bool) -> str | None:
    """None unless the text has a day, a month and a year of its own."""
    if numbers := _NUMBERS.search(text):
        day = f"{numbers[1]}/{numbers[3]}/{numbers[4]}"
        rest = text[numbers.end() :]
        text = day + rest if re.search(r":\d\d(\.\d+)? ?(Z|[+-]\d\d:?\d\d)$", rest) else day
    try:
        one, other = (
            _PARSER.parse(text, default, dayfirst=day_first, ignoretz=not numbers)
            for default in _DEFAULTS
        )
        if one != other or one.year < 1900:
            return None
        return one.isoformat() if one.tzinfo else str(one.date())
    except (ValueError, ArithmeticError):
        return None


def _day(text: str, ways: Mapping[DateOrder | None, str], order: DateOrder | None) -> Day:
    meant = ways.get(order) or (next(iter(ways.values())) if len(ways) == 1 else None)
    numbers = _NUMBERS.search(text)
    parts = [f"{int(numbers[group]) % 100:02}" for group in (1, 3, 4)] if numbers else []
    keys: tuple[str, ...]
    if meant:
        year, month, day = meant[2:10].split("-")
        doubtful = [parts] if len(ways) > 1 else [[day, month, year], [month, day, year]]
        keys = (meant[:10], *map("/".join, doubtful))
    elif ways:
        keys = ("/".join(parts), *(way[:10] for way in ways.values()))
    else:
        keys = (_UNREAD + text.casefold()[:WORD_CHARS_MAX],) if re.search(r"\d", text) else ()
    # The sender's own spelling of a time is kept, as the API keeps it.
    as_sent = meant and len(meant) > 10 and re.fullmatch(r"[\d-]{10}T\S{5,40}", text)
    return Day(text if as_sent else meant, keys, "-".join(sorted(parts)) or None)


def _doubt(text: str, ways: Mapping[DateOrder | None, str]) -> Message:
    if not ways:
        return _(
            "{text} is no date with a day, a month and a year, so such matches get none. Write it "
            "like 2026-03-04.",
            text=quoted(text[:40]),
        )
    one, other = (way[:10] for way in ways.values())
    return _(
        "The date {text} is ambiguous: it may be {one} or {other}, so such matches get no date. "
        "Say whether the day or the month comes first, or write it like 2026-03-04.",
        text=quoted(text[:40]),
        one=one,
        other=other,
    )
