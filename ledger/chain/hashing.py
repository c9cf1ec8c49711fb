"""The hash chain that runs through every stream."""

import hashlib

HASH_CHARS = 64
GENESIS = "0" * HASH_CHARS


def link(previous: str, stream: str, seq: int, topic: str, body: bytes) -> str:
    """An event's hash. `topic` is its type and schema number, as `goal_scored/1`."""
    return hashlib.sha256(f"{previous}\n{stream}\n{seq}\n{topic}\n".encode() + body).hexdigest()


def split(state: bytes) -> tuple[str, bytes]:
    """A stored event's hash, and the JSON that was hashed."""
    return state[:HASH_CHARS].decode("ascii", "replace"), state[HASH_CHARS:]
