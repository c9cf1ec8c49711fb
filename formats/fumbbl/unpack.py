"""From a replay file to its JSON, or to the reason why there is none."""

import gzip
import json
import zlib
from io import BytesIO
from typing import BinaryIO

from domain.errors import Invalid, TooLarge
from domain.messages import verbatim
from domain.values import Json
from formats.limits import (
    FILE_BYTES_MAX,
    REPLAY_BYTES_MAX,
    REPLAY_LIST_ITEMS_MAX,
    REPLAY_TEXT_CHARS_MAX,
    REPLAY_VALUES_MAX,
)
from formats.text import decode

MALFORMED = (LookupError, TypeError, ValueError, AttributeError, OverflowError, RecursionError)
"""What reading JSON of an unexpected shape raises."""


def unpack(file: BinaryIO) -> Json:
    data = _gunzip(file.read(FILE_BYTES_MAX + 1))
    if not data:
        raise Invalid(verbatim("It is empty."))
    if sum(map(data.count, b",[{")) > REPLAY_VALUES_MAX:
        raise TooLarge(verbatim(f"It holds more than {REPLAY_VALUES_MAX:,} values."))
    try:
        # Unlike orjson it takes a name that was cut off in mid-character.
        replay = json.loads(decode(data))
    except (ValueError, RecursionError) as error:
        raise Invalid(verbatim(f"It does not hold valid JSON ({error}).")) from None
    if not isinstance(replay, dict) or not {"game", "gameLog"} <= replay.keys():
        raise Invalid(verbatim("It is not a FUMBBL replay: it needs both `game` and `gameLog`."))
    return replay


def _gunzip(packed: bytes) -> bytes:
    if len(packed) > FILE_BYTES_MAX:
        raise TooLarge(
            verbatim(f"It is larger than {FILE_BYTES_MAX >> 20} MiB. Is it packed with gzip?")
        )
    try:
        with gzip.open(BytesIO(packed)) as stream:
            data = stream.read(REPLAY_BYTES_MAX + 1)
    except EOFError:
        raise Invalid(verbatim("It is cut off: the gzip stream ends early.")) from None
    except (gzip.BadGzipFile, zlib.error) as error:
        hint = "If it was unpacked, pack it again with gzip."
        raise Invalid(verbatim(f"It is not a gzip file, or is damaged ({error}). {hint}")) from None
    if len(data) > REPLAY_BYTES_MAX:
        raise TooLarge(verbatim(f"It unpacks to more than {REPLAY_BYTES_MAX >> 20} MiB."))
    return data


def check_sizes(value: object) -> None:
    """For each part of a replay that is read. Most of a log is passed over."""
    if isinstance(value, str):
        if len(value) > REPLAY_TEXT_CHARS_MAX:
            raise TooLarge(
                verbatim(f"It has a text of more than {REPLAY_TEXT_CHARS_MAX:,} characters.")
            )
    elif isinstance(value, (list, dict)):
        if len(value) > REPLAY_LIST_ITEMS_MAX:
            raise TooLarge(verbatim(f"It has a list of more than {REPLAY_LIST_ITEMS_MAX:,} items."))
        for item in value.values() if isinstance(value, dict) else value:
            check_sizes(item)
