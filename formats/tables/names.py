"""Ids and keywords from what people type."""

import hashlib
import re
import unicodedata

from domain.values import ID_PATTERN

_SLUG_CHARS_MAX = 64
_HASH_CHARS = 8
# The Latin letters that Unicode does not take apart into a letter and an accent.
_SPELLED_OUT = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "'": "", "’": ""}
)


def team_id(name: str) -> str:
    """The name itself if it is an id, or else a slug, with a hash if that loses too much."""
    if re.fullmatch(ID_PATTERN, name):
        return name
    plain = _unaccented(name)
    slug = "-".join(re.findall("[a-z0-9]+", plain))
    lost = any(not char.isascii() and unicodedata.category(char)[0] in "LNS" for char in plain)
    if slug and not lost and len(slug) <= _SLUG_CHARS_MAX:
        return slug
    spelling = unicodedata.normalize("NFC", " ".join(name.casefold().split()))
    digest = hashlib.sha256(spelling.encode(errors="surrogatepass")).hexdigest()
    stem = slug[: _SLUG_CHARS_MAX - _HASH_CHARS - 1].rstrip("-") or "team"
    return f"{stem}-{digest[:_HASH_CHARS]}"


def keyword(text: str) -> str:
    """A heading or keyword without its case, accents, spacing and punctuation."""
    return "".join(char for char in _unaccented(text) if char.isalnum() or char == "#")


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_SPELLED_OUT)
    return "".join(char for char in letters if not unicodedata.combining(char))
