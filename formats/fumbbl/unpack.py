"""From a replay file to its JSON, or to the reason why there is none."""

import gzip
import json
import re
import zlib
from typing import BinaryIO

import orjson

from domain.errors import Invalid, TooLarge
from domain.limits import REPLAY_BYTES_MAX
from domain.values import Json

MALFORMED = (LookupError, TypeError, ValueError, AttributeError, OverflowError)
"""What reading JSON of an unexpected shape raises."""

_CHUNK_BYTES = 1024 * 1024
_ESCAPE = re.compile(r"(\\\\|\\ud[89ab]\w\w\\ud[c-f]\w\w)|\\ud[89a-f]\w\w", re.IGNORECASE)
"""An escaped backslash or a whole surrogate pair, which are captured, or else half a pair."""


def unpack(file: BinaryIO) -> Json:
    text = bytearray()
    try:
        with gzip.GzipFile(fileobj=file, mode="rb") as stream:
            while chunk := stream.read(_CHUNK_BYTES):
                text += chunk
                if len(text) > REPLAY_BYTES_MAX:
                    raise TooLarge(f"It unpacks to more than {REPLAY_BYTES_MAX // 2**20} MiB.")
    except EOFError:
        raise Invalid("It is cut off: the gzip stream ends early.") from None
    except (gzip.BadGzipFile, zlib.error) as error:
        hint = "If it was unpacked, pack it again with gzip."
        raise Invalid(f"It is not a gzip file, or is damaged ({error}). {hint}") from None
    if not text:
        raise Invalid("It is empty.")
    try:
        replay = _loads(text)
    except orjson.JSONDecodeError as error:
        raise Invalid(f"It does not hold valid JSON ({error}).") from None
    if not isinstance(replay, dict) or not {"game", "gameLog"} <= replay.keys():
        raise Invalid("It is not a FUMBBL replay: it needs both `game` and `gameLog`.")
    return replay


def _loads(text: bytearray) -> object:
    try:
        return orjson.loads(text)
    except orjson.JSONDecodeError:
        # Another encoding, or a name cut off in mid-character, must not cost the game.
        decoded = text.decode(json.detect_encoding(text), errors="replace")
        return orjson.loads(_ESCAPE.sub(lambda found: found[1] or "\ufffd", decoded))


def classic_options(game: Json) -> Json:
    """The game's options by name. Only the editions after the classic one name themselves."""
    listed = (game.get("gameOptions") or {}).get("gameOptionArray") or ()
    options = {option["gameOptionId"]: option.get("gameOptionValue") for option in listed}
    if "rulesVersion" in options:
        edition = ascii(options["rulesVersion"])[:40]
        raise Invalid(
            f"It is a game of another edition, {edition}. Only classic (LRB6/CRP) games import."
        )
    return options
