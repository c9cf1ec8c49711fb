"""The projection tables. They are dropped and built again, never migrated."""

from typing import get_args

from domain.parsing import digest
from domain.play.ruleset import Stat
from ledger.mapper import now
from ledger.store.database import Read, Store, Transaction

STATS: tuple[Stat, ...] = get_args(Stat)

# Raise this when a projection's rows change while its columns stay the same.
_CONTENT_VERSION = 1

_LISTED = ("league TEXT", "position BIGINT", "json TEXT")
_PLAYER = ("team TEXT", "number INTEGER", "career INTEGER")

# Every row is a function of one stream alone, and is replaced when that stream moves.
TABLES: dict[str, tuple[str, ...]] = {
    "projected_leagues": _LISTED,
    "projected_teams": _LISTED,
    "projected_matches": (*_LISTED, "revision BIGINT"),
    "projected_disputes": (*_LISTED, "match_id TEXT", "open INTEGER"),
    "projected_audit": (*_LISTED, "match_id TEXT", "kind TEXT"),
    "projected_deaths": (*_LISTED, "nth INTEGER"),
    "projected_lines": (
        *("league TEXT", "position BIGINT", "match_id TEXT", "side TEXT", "name TEXT"),
        *_PLAYER,
        *(f"{stat} INTEGER" for stat in STATS),
    ),
    "projected_versions": ("version BIGINT",),
}
_INDEXES = (
    *((table, "stream") for table in TABLES),
    *((table, "league, position") for table in TABLES if "json TEXT" in TABLES[table]),
    ("projected_matches", "league, revision"),
    ("projected_audit", "league, match_id"),
    ("projected_lines", "league, team, number, career"),
)
_LAYOUT = digest([_CONTENT_VERSION, TABLES, _INDEXES])


def columns(table: str) -> list[str]:
    return ["stream", *(column.split()[0] for column in TABLES[table])]


def prepare(store: Store) -> None:
    """Start the tables afresh unless they are all there, in this release's layout."""
    if _is_current(store, store.query):
        return
    with store.transaction() as transaction:
        store.lock_schema(transaction)
        if not _is_current(store, transaction.execute):
            _recreate(transaction)


def _is_current(store: Store, read: Read) -> bool:
    if not store.tables(read) >= {*TABLES, "projected_position"}:
        return False
    layouts = read("SELECT layout FROM projected_position")
    return [row[0] for row in layouts] == [_LAYOUT]


def _recreate(transaction: Transaction) -> None:
    for table in ("projected_position", *TABLES):
        transaction.execute(f"DROP TABLE IF EXISTS {table}")
    for table, fields in TABLES.items():
        transaction.execute(f"CREATE TABLE {table} (stream TEXT NOT NULL, {', '.join(fields)})")
    for number, (table, key) in enumerate(_INDEXES):
        transaction.execute(f"CREATE INDEX {table}_{number} ON {table} ({key})")
    transaction.execute(
        "CREATE TABLE projected_position (position BIGINT, revision BIGINT, layout TEXT, era TEXT)"
    )
    transaction.execute("INSERT INTO projected_position VALUES (0, 0, ?, ?)", [_LAYOUT, now()])
