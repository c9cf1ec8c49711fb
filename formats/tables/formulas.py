"""Keeping text from being taken for a formula, in a way that can be undone."""

import re

ERROR_CELL = r"#(?:N/A|NAME\?|(?:REF|VALUE|DIV/0|NUM|NULL|SPILL|CALC|ERROR)!)\Z"

# With the full-width signs, which an East Asian Excel also takes.
_FORMULA = r"""['"\s]*[=+\-@\uff1d\uff0b\uff0d\uff20]"""
# A spreadsheet set to another separator starts a new cell inside our text, quoted or not.
_GUARDED_PLACE = rf"\A(?={_FORMULA}|'*[\t\r]|'*{ERROR_CELL})|(?<=[;\t\r\n])(?={_FORMULA})"
_GUARD = re.compile(_GUARDED_PLACE)
_UNGUARD = re.compile(rf"(?:{_GUARDED_PLACE})'")


def guard(text: str) -> str:
    """Put an apostrophe wherever a formula could start."""
    return _GUARD.sub("'", text)


def unguard(text: str) -> str:
    """Take away just the apostrophes that `guard` adds."""
    return _UNGUARD.sub("", text) if "'" in text else text
