"""An append on PostgreSQL, as one call to libpq.

A cursor packs arrays item by item in Python, and has to win the interpreter lock back at each
step of a round trip. Together that cost a tenth of a busy node's time. The price is that Ctrl-C
takes effect only once the append has ended.
"""

from collections.abc import Sequence, Set
from struct import pack
from typing import Any

import psycopg
from eventsourcing.persistence import StoredEvent
from psycopg.errors import error_from_result
from psycopg.postgres import types
from psycopg.pq import ExecStatus, Format

# A function, so that each connection plans it once.
FUNCTION = """CREATE FUNCTION ledger_append(
    streams text[], versions bigint[], topics text[], states bytea[], tokens text[]
) RETURNS void LANGUAGE plpgsql SET plan_cache_mode = force_generic_plan AS $$ BEGIN
    IF cardinality(tokens) != (
        SELECT count(*) FROM ledger_tokens WHERE revoked_at IS NULL AND id = ANY(tokens)
    ) THEN
        RAISE integrity_constraint_violation USING MESSAGE = 'a token has been revoked';
    END IF;
    INSERT INTO ledger_events (originator_id, originator_version, topic, state)
    SELECT * FROM unnest(streams, versions, topics, states);
END $$"""
_CALL = b"SELECT ledger_append($1, $2, $3, $4, $5)"


def append(
    connection: psycopg.Connection[Any], events: Sequence[StoredEvent], tokens: Set[str]
) -> None:
    arrays = [
        _array("text", [str(event.originator_id).encode() for event in events]),
        _array("int8", [event.originator_version.to_bytes(8) for event in events]),
        _array("text", [event.topic.encode() for event in events]),
        _array("bytea", [event.state for event in events]),
        _array("text", [token.encode() for token in tokens]),
    ]
    result = connection.pgconn.exec_params(_CALL, arrays, None, [Format.BINARY] * len(arrays))
    if result.status != ExecStatus.TUPLES_OK:
        raise error_from_result(result)


def _array(kind: str, items: Sequence[bytes]) -> bytes:
    """PostgreSQL's binary array: one dimension, no nulls, the type, the length, counted from 1."""
    head = pack("!5i", 1, 0, types[kind].oid, len(items), 1)
    return head + b"".join([len(item).to_bytes(4) + item for item in items])
