"""Copying a ledger to another store: a backup, a restore, or a move to PostgreSQL."""

from collections.abc import Callable

from ledger.chain.verify import verify_store
from ledger.store.database import EVENT_COLUMNS, EVENTS_TABLE, Erasable, Store, StoreError, marks

OnProgress = Callable[[int, int], None]

NOT_EMPTY = "The target already holds events. A copy goes into an empty store."
PLAIN_TABLES = {
    "ledger_tokens": ("id", "hash", "role", "league", "name", "created_at", "revoked_at"),
    "ledger_token_teams": ("token", "team"),
    "ledger_erasable": Erasable._fields,
}
"""What a store keeps beside its events. One of an older format may lack some of these."""


def copy(source: Store, target: Store, progress: OnProgress = lambda done, total: None) -> int:
    """Every event up to now with its hash and position, and the plain tables. All or nothing.

    The source may be in use: no event changes, and no write straddles the head. A damaged
    source is refused, since a copy would hide a missing last event.
    """
    verify_store(source)
    head, copied = source.head(), 0
    with target.transaction() as transaction:
        if transaction.execute("SELECT 1 FROM ledger_events LIMIT 1"):
            raise StoreError(NOT_EMPTY)
        for rows in source.stored_rows(head):
            transaction.insert(EVENTS_TABLE, (target.position, *EVENT_COLUMNS), rows)
            copied += len(rows)
            progress(rows[-1][0], head)
        for table, columns in PLAIN_TABLES.items():
            if table not in source.tables(source.query):
                continue
            names = ", ".join(columns)
            add = f"INSERT INTO {table} ({names}) VALUES ({marks(columns)}) ON CONFLICT DO NOTHING"
            for row in source.query(f"SELECT {names} FROM {table}"):
                transaction.execute(add, row)
        target.resume_positions(transaction)
    return copied
