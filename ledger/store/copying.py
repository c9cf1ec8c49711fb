"""Copying a ledger to another store: a backup, a restore, or a move to PostgreSQL."""

import os
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from ledger.chain.verify import stored_rows, verify_store
from ledger.store.database import EVENT_COLUMNS, EVENTS_TABLE, Store, StoreError
from ledger.store.migrations import open_store

OnProgress = Callable[[int, int], None]

_TOKEN_COLUMNS = ("id", "hash", "role", "league", "name", "created_at", "revoked_at")


def copy(source: Store, target: Store, progress: OnProgress = lambda done, total: None) -> int:
    """Every event up to now with its hash and position, and the tokens. All or nothing.

    The source may be in use: no event changes, and no write straddles the head. A damaged
    source is refused, since a copy would hide a missing last event.
    """
    verify_store(source)
    head, copied = source.head(), 0
    with target.transaction() as transaction:
        if transaction.execute("SELECT 1 FROM ledger_events LIMIT 1"):
            raise StoreError("The target already holds events. A copy goes into an empty store.")
        for rows in stored_rows(source, head):
            transaction.insert(EVENTS_TABLE, (target.position, *EVENT_COLUMNS), rows)
            copied += len(rows)
            progress(rows[-1][0], head)
        known = {row[0] for row in transaction.execute("SELECT id FROM ledger_tokens")}
        tokens = source.query(f"SELECT {', '.join(_TOKEN_COLUMNS)} FROM ledger_tokens")
        transaction.insert(
            "ledger_tokens", _TOKEN_COLUMNS, [t for t in tokens if t[0] not in known]
        )
        target.resume_positions(transaction)
    return copied


def backup(source: Store, path: Path, progress: OnProgress = lambda done, total: None) -> int:
    """Write a SQLite store that appears at `path` whole or not at all."""
    if _has_log(path):
        raise StoreError(f"{path} is a store in use. Choose another name.")
    with TemporaryDirectory(dir=path.parent, prefix=".tuomari-") as folder:
        unfinished = Path(folder, "backup.db")
        with closing(open_store(str(unfinished))) as target:
            copied = copy(source, target, progress)
        # Closing moves the log into the file, and says nothing if there was no room for that.
        if _has_log(unfinished):
            raise StoreError(f"{path} could not be written whole. Is the disk full?")
        unfinished.replace(path)
    _sync_folder(path.parent)
    return copied


def _has_log(path: Path) -> bool:
    return Path(f"{path}-wal").exists()


def _sync_folder(folder: Path) -> None:
    """Make the rename itself survive a power cut, where the system offers that."""
    if hasattr(os, "O_DIRECTORY"):
        descriptor = os.open(folder, os.O_DIRECTORY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
