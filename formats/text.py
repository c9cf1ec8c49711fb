"""The one way from a file's bytes to its text."""

import json
import math

from charset_normalizer import from_bytes

from domain.errors import Invalid
from domain.messages import _, either


def decode(data: bytes, encoding: str | None = None) -> str:
    """Read as `encoding`, or else as the Unicode that the file starts in, or Windows-1252."""
    unicode = json.detect_encoding(data).removesuffix("-sig")
    # Let it judge no more than the start: it takes a short file with "Pää" in it for Chinese.
    text = from_bytes(
        data,
        cp_isolation=[encoding] if encoding else [unicode, "cp1252"],
        steps=1,
        chunk_size=2,
        threshold=math.inf,
        preemptive_behaviour=False,
    ).best()
    if text is None:
        expected = encoding[:40] if encoding else either(("UTF-8", "UTF-16", "Windows-1252"))
        raise Invalid(_("The file is not text in {expected}. Save it as UTF-8.", expected=expected))
    # DOS programs end a file with Ctrl-Z.
    return str(text).removesuffix("\x1a")
