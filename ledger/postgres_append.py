"""An append on PostgreSQL, as one call to libpq.

A cursor packs arrays item by item in Python, and has to win the interpreter lock back at each
step of a round trip. Together that cost a tenth of a busy node's time.
"""

from collections.abc import Sequence, Set
from struct import pack
from typing import Any

import psycopg
from eventsourcing.persistence import StoredEvent
from psycopg.errors import error_from_result
from psycopg.postgres import types
from psycopg.pq import ExecStatus, Format

_APPEND = b"""
    INSERT INTO ledger_events (originator_id, originator_version, topic, state)
    SELECT * FROM unnest($1::text[], $2::bigint[], $3::text[], $4::bytea[])
    WHERE cardinality($5::text[]) = (
        SELECT count(*) FROM ledger_tokens WHERE revoked_at IS NULL AND id = ANY($5))"""


def append(
    connection: psycopg.Connection[Any], events: Sequence[StoredEvent], tokens: Set[str]
) -> int:
    """How many were inserted: none if a token has been revoked."""
    arrays = [
        _array("text", [str(event.originator_id).encode() for event in events]),
        _array("int8", [event.originator_version.to_bytes(8) for event in events]),
        _array("text", [event.topic.encode() for event in events]),
        _array("bytea", [event.state for event in events]),
        _array("text", [token.encode() for token in tokens]),
    ]
    result = connection.pgconn.exec_params(_APPEND, arrays, None, [Format.BINARY] * len(arrays))
    if result.status != ExecStatus.COMMAND_OK:
        raise error_from_result(result)
    return result.command_tuples or 0


def _array(kind: str, items: Sequence[bytes]) -> bytes:
    """PostgreSQL's binary array: one dimension, no nulls, the type, the length, counted from 1."""
    head = pack("!5i", 1, 0, types[kind].oid, len(items), 1)
    return head + b"".join([len(item).to_bytes(4) + item for item in items])
