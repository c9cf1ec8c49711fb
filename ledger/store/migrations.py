"""The stored format's version, and the steps that lead to it."""

from collections.abc import Callable, Sequence
from pathlib import Path

from domain.messages import _
from ledger.store.database import Read, Store, StoreError, Transaction
from ledger.store.sqlite.store import SQLiteStore

Migration = Callable[[Store, Transaction], None]


def _create(store: Store, transaction: Transaction) -> None:
    for statement in (
        "CREATE TABLE ledger_format (version INTEGER NOT NULL)",
        "INSERT INTO ledger_format VALUES (0)",
        # Each stream's version apart from its events, so that a missing last event shows.
        "CREATE TABLE ledger_streams (stream TEXT PRIMARY KEY, version BIGINT NOT NULL)",
        *store.events_schema,
        """CREATE TABLE ledger_tokens (
            id TEXT PRIMARY KEY,
            hash TEXT NOT NULL UNIQUE,
            role TEXT NOT NULL,
            league TEXT,
            name TEXT,
            created_at TEXT NOT NULL,
            revoked_at TEXT)""",
    ):
        transaction.execute(statement)


def _to_format_2(store: Store, transaction: Transaction) -> None:
    """It has events that format 1's readers do not know, so those must refuse the store."""
    for statement in store.retired_by_format_2:
        transaction.execute(statement)
    transaction.execute(
        """CREATE TABLE ledger_erasable (
            shelf TEXT NOT NULL, item TEXT NOT NULL, json TEXT, PRIMARY KEY (shelf, item))"""
    )
    transaction.execute(
        "CREATE TABLE ledger_token_teams (token TEXT PRIMARY KEY, team TEXT NOT NULL)"
    )


MIGRATIONS: Sequence[Migration] = (_create, _to_format_2)
"""The nth leads to format n. A released step never changes."""


def is_postgres(db: str) -> bool:
    return db.startswith(("postgresql://", "postgres://"))


def open_store(db: str, *, create: bool = True, read_only: bool = False) -> Store:
    """The store at a file path or PostgreSQL URL: in today's format, or `read_only` in its own."""
    store = _connect(db, create=create and not read_only, read_only=read_only)
    try:
        if not read_only:
            migrate(store, MIGRATIONS, create=create)
        elif not _format(store, store.query, len(MIGRATIONS)):
            raise StoreError("That database holds no ledger.")
    except BaseException:
        store.close()
        raise
    return store


def migrate(store: Store, migrations: Sequence[Migration], *, create: bool = True) -> None:
    """Run the missing steps, all or none, and once however many nodes start together."""
    # A look without the lock first, so that opening a current store waits for no writer.
    version = _format(store, store.query, len(migrations))
    if version == len(migrations):
        return
    if not (version or create):
        raise StoreError("That database holds no ledger.")
    with store.transaction() as transaction:
        store.lock_schema(transaction)
        version = _format(store, transaction.execute, len(migrations))
        for reached, step in enumerate(migrations[version:], version + 1):
            step(store, transaction)
            transaction.execute("UPDATE ledger_format SET version = ?", [reached])


def check_format(store: Store) -> None:
    """Raises if a newer release has migrated the store since it was opened."""
    _format(store, store.query, len(MIGRATIONS))


def _format(store: Store, read: Read, known: int) -> int:
    if "ledger_format" not in store.tables(read):
        return 0
    version: int = read("SELECT version FROM ledger_format")[0][0]
    if version > known:
        raise StoreError(
            _(
                "The store has format {version}, from a newer release, and this one reads up to "
                "format {known}. Nothing was changed. Upgrade Tuomari.",
                version=version,
                known=known,
            )
        )
    return version


def _connect(db: str, *, create: bool, read_only: bool) -> Store:
    if is_postgres(db):
        # Here, so that a league on SQLite does not wait for the driver to load.
        from ledger.store.postgres.store import PostgresStore

        return PostgresStore(db)
    if "://" in db:
        raise StoreError("A store is a file path or a postgresql:// URL.")
    path = Path(db).expanduser()
    if path.is_dir():
        raise StoreError(f"{path} is a folder.")
    if not (needed := path.parent if create else path).exists():
        raise StoreError(f"{needed} does not exist.")
    return SQLiteStore(path, read_only=read_only)
