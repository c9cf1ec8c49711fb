"""From a replay file to its JSON, or to the reason why there is none."""

import gzip
import zlib
from typing import BinaryIO

import orjson

from domain.errors import Invalid, TooLarge
from domain.limits import REPLAY_BYTES_MAX
from domain.values import Json

MALFORMED = (LookupError, TypeError, ValueError, AttributeError, OverflowError)
"""What reading JSON of an unexpected shape raises."""

_CHUNK_BYTES = 1024 * 1024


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
        raise Invalid(f"It is not a gzip file, or is damaged ({error}).") from None
    if not text:
        raise Invalid("It is empty.")
    try:
        replay = orjson.loads(text.removeprefix(b"\xef\xbb\xbf"))
    except orjson.JSONDecodeError as error:
        raise Invalid(f"It does not hold valid JSON ({error}).") from None
    if not isinstance(replay, dict) or not {"game", "gameLog"} <= replay.keys():
        raise Invalid("It is not a FUMBBL replay: it needs both `game` and `gameLog`.")
    return replay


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
