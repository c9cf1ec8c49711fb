"""The projection tables. They are dropped and built again, never migrated."""

from collections.abc import Sequence

from domain.parsing import digest
from ledger.clock import now
from ledger.store.database import Read, Store, Transaction
from projections.projection import Projection

# Raise this when a released projection's rows change while its columns stay the same.
_CONTENT_VERSION = 2
_PROGRESS = "position BIGINT, results BIGINT, revision BIGINT, layout TEXT, era TEXT"


def prepare(store: Store, projections: Sequence[Projection]) -> None:
    """Start the tables afresh unless they are all there, in this release's layout."""
    layout = digest(
        [_CONTENT_VERSION, _PROGRESS, [[p.table, p.columns, p.indexes] for p in projections]]
    )
    tables = {projection.table for projection in projections}

    def is_current(read: Read) -> bool:
        all_there = store.tables(read) >= {"projected_position", *tables}
        return all_there and [row[0] for row in read("SELECT layout FROM projected_position")] == [
            layout
        ]

    if not is_current(store.query):
        with store.transaction() as transaction:
            store.lock_schema(transaction)
            if not is_current(transaction.execute):
                for table in ("projected_position", *sorted(tables)):
                    transaction.execute(f"DROP TABLE IF EXISTS {table}")
                _create(transaction, projections, layout)


def _create(transaction: Transaction, projections: Sequence[Projection], layout: str) -> None:
    for projection in projections:
        table = projection.table
        transaction.execute(f"CREATE TABLE {table} ({', '.join(projection.columns)})")
        for number, key in enumerate(projection.indexes):
            transaction.execute(f"CREATE INDEX {table}_{number} ON {table} ({key})")
    transaction.execute(f"CREATE TABLE projected_position ({_PROGRESS})")
    transaction.execute("INSERT INTO projected_position VALUES (0, 0, 0, ?, ?)", [layout, now()])
