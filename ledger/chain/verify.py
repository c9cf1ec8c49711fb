"""Checking the hash chains of a store or of an exported match."""

import re
from collections.abc import Iterable
from typing import NamedTuple

import orjson

from domain.errors import Invalid, TooLarge
from domain.messages import verbatim
from formats.limits import EXPORT_BYTES_MAX, EXPORT_LINES_MAX
from formats.text import decode
from ledger.chain import hashing
from ledger.store.database import Store

_CLOSING_BYTES_MAX = 1_000
_EXPORT_LINE = re.compile(
    rb'\{"stream":"([\w/-]+)","seq":([1-9]\d{0,8}),"type":"(\w+)","schema":(\d+),'
    rb'"hash":"([0-9a-f]{64})","event":(.*)\}'
)


class Broken(Exception):
    """Names the first bad event."""

    def __init__(self, stream: str, seq: int, why: str) -> None:
        super().__init__(f"Event {seq} of {stream} {why}.")
        self.stream, self.seq = stream, seq


class UnmetReceipt(Exception):
    """The chain is sound in itself, but it is not the one that gave the receipt."""


class Receipt(NamedTuple):
    version: int
    hash: str


class Verified(NamedTuple):
    streams: int
    events: int


class _Chains:
    def __init__(self, receipts: Iterable[Receipt]) -> None:
        self.heads: dict[str, Receipt] = {}
        self._unmet = set(receipts)

    def head(self, stream: str) -> Receipt:
        return self.heads.get(stream, Receipt(0, hashing.GENESIS))

    def add(self, stream: str, seq: int, topic: str, digest: str, body: bytes) -> None:
        version, previous = self.head(stream)
        if seq == version + 1 and hashing.link(previous, stream, seq, topic, body) == digest:
            self.heads[stream] = Receipt(seq, digest)
            self._unmet.discard(self.heads[stream])
            return
        for other, head in self.heads.items():
            if hashing.link(head.hash, other, head.version + 1, topic, body) == digest:
                raise Broken(other, head.version + 1, f"has been moved to event {seq} of {stream}")
        if seq != version + 1:
            raise Broken(stream, version + 1, f"is missing or out of place: event {seq} is there")
        raise Broken(stream, seq, "does not match its hash")

    def reaches(self, stream: str, version: int) -> None:
        if self.head(stream).version < version:
            raise Broken(stream, self.head(stream).version + 1, "is missing")

    def close(self) -> Verified:
        if self._unmet:
            version, digest = min(self._unmet)
            raise UnmetReceipt(
                f"No event {version} has the receipt's hash {digest}: the chain was cut off or "
                "written anew, or the receipt is from elsewhere."
            )
        return Verified(len(self.heads), sum(head.version for head in self.heads.values()))


def verify_store(store: Store, receipts: Iterable[Receipt] = ()) -> Verified:
    """Safe beside a running server: the versions are read first, and events only ever add."""
    versions, chains = store.versions(), _Chains(receipts)
    for rows in store.stored_rows(store.head()):
        for _, stream, seq, topic, state in rows:
            # SQLite keeps whatever type an editor of the file wrote.
            stored = state if isinstance(state, bytes) else str(state).encode()
            chains.add(stream, seq, topic, *hashing.split(stored))
    for stream, version in versions:
        chains.reaches(stream, version)
    return chains.close()


def verify_export(data: bytes, receipts: Iterable[Receipt] = ()) -> Verified:
    if data.startswith(b"SQLite format 3\0"):
        raise Invalid(verbatim("This is a store and no export. Name it with --db."))
    if len(data) > EXPORT_BYTES_MAX or max(map(data.count, b"\r\n")) > EXPORT_LINES_MAX:
        raise TooLarge(
            verbatim(f"It is over {EXPORT_BYTES_MAX >> 20} MiB or {EXPORT_LINES_MAX:,} lines.")
        )
    chains, stream = _Chains(receipts), "the export"
    # The hashed bytes are UTF-8, however the file was saved since.
    lines = [line.strip() for line in decode(data).encode().splitlines() if line.strip()]
    closing = _closing(lines[-1]) if lines else None
    for line in lines[:-1] if closing else lines:
        parts = _EXPORT_LINE.fullmatch(line)
        if parts is None or (chains.heads and parts[1].decode() != stream):
            why = "is not as it was exported: its line has been edited or reformatted"
            raise Broken(stream, chains.head(stream).version + 1, why)
        stream, seq, name, schema, digest = (part.decode() for part in parts.groups()[:5])
        chains.add(stream, int(seq), f"{name}/{schema}", digest, parts[6])
    head = chains.head(stream)
    if closing is None or not head.version:
        raise Broken(
            stream, head.version + 1, "or the closing line is missing: the file is cut off"
        )
    chains.reaches(stream, closing.version)
    if closing != head:
        raise Broken(stream, head.version, "is not the one that the closing line names")
    return chains.close()


def _closing(line: bytes) -> Receipt | None:
    try:
        receipt = Receipt(**orjson.loads(line[:_CLOSING_BYTES_MAX]))
    except (orjson.JSONDecodeError, TypeError):
        return None
    return receipt if isinstance(receipt.version, int) else None
