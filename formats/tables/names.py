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
_STRAIGHT = str.maketrans("\u2018\u2019\u201c\u201d\u2013\u2014", "''\"\"--")


def team_id(name: str) -> str:
    """The name itself if it is an id, or else a slug, with a hash if that loses too much."""
    if re.fullmatch(ID_PATTERN, name):
        return name
    plain, slug = _unaccented(name), _slug(name)
    lost = any(not char.isascii() and unicodedata.category(char)[0] in "LNS" for char in plain)
    if slug and not lost and len(slug) <= _SLUG_CHARS_MAX:
        return slug
    return hashed_id(name)


def hashed_id(name: str) -> str:
    """An id that no other name gets."""
    digest = hashlib.sha256(spelling(name).encode(errors="surrogatepass")).hexdigest()
    stem = _slug(name)[: _SLUG_CHARS_MAX - _HASH_CHARS - 1].rstrip("-") or "team"
    return f"{stem}-{digest[:_HASH_CHARS]}"


def spelling(name: str) -> str:
    """Equal for names that differ only in letter case and spacing."""
    return unicodedata.normalize("NFC", " ".join(name.casefold().split()))


def as_typed(name: str) -> str:
    """Equal also where a phone or a word processor has made the punctuation curly."""
    return spelling(name).translate(_STRAIGHT)


def keyword(text: str) -> str:
    """A heading or keyword without its case, accents, spacing and punctuation."""
    return "".join(char for char in _unaccented(text) if char.isalnum() or char == "#")


def _slug(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", _unaccented(name)))


def _unaccented(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_SPELLED_OUT)
    return "".join(char for char in letters if not unicodedata.combining(char))
