"""A cached match's log, compressed: a report needs only the game, and the log is most of it."""

import zlib
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain, takewhile

import msgspec

from domain.events import EVENT_TYPES, Record
from domain.match.aggregate import Match
from domain.structs import Struct, encode, replace
from ledger.mapper import decoder_of

PACK_EVENTS = 48
_UNPACKED_MAX = 256

_rows = msgspec.json.Decoder(list[tuple[int, str | None, str, msgspec.Raw]]).decode


class _Pack(Struct):
    data: bytes

    def __iter__(self) -> Iterator[Record]:
        return iter(_unpacked(self.data))


def packed(match: Match) -> Match:
    """The same match. Fewer than `PACK_EVENTS` of its latest events stay as they are."""
    log = match.newest_first
    loose = list(takewhile(lambda piece: not isinstance(piece, _Pack), log))
    records = list(chain.from_iterable(reversed(loose)))
    if len(records) < PACK_EVENTS:
        return match
    for _ in loose:
        log = log.drop_first()
    for start in range(0, len(records), PACK_EVENTS):
        piece = records[start : start + PACK_EVENTS]
        rows = [(each.seq, each.report, each.event.type_name, each.event) for each in piece]
        log = log.push_front(_Pack(zlib.compress(encode(rows), 1)))
    return replace(match, newest_first=log)


@lru_cache(_UNPACKED_MAX)
def _unpacked(data: bytes) -> list[Record]:
    """Remembered, since one answer goes through its match's log several times."""
    return [
        Record(seq, report, decoder_of(EVENT_TYPES[name])(fields))
        for seq, report, name, fields in _rows(zlib.decompress(data))
    ]
