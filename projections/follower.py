"""The follower, which keeps the projection tables up with the log."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from domain.errors import Unavailable
from domain.values import Json
from ledger.application import Ledger
from ledger.store.database import Transaction, marks
from projections import schema
from projections.projection import Projection, Source

BATCH_STREAMS_MAX = 100
READ_WAIT_SECONDS_MAX = 25
_PAUSE_SECONDS_MIN, _PAUSE_SECONDS_MAX = 5, 15
_PAUSE_PER_WORK = 15

log = logging.getLogger(__name__)


class Progress(NamedTuple):
    """Everything up to `position` is projected. `revision` counts the batches of one `era`."""

    position: int
    revision: int
    era: str


@dataclass(slots=True)
class _Move:
    stream: str
    position: int
    """Of its first new event."""
    version: int = 0


class _Projected(NamedTuple):
    version: int
    rows: dict[str, list[Json]]
    """By table."""


class Follower:
    """Any number may run at once: each batch takes the lock, and none puts back older rows.

    The library's subscriptions miss SQLite, and its tracking lets two nodes overlap.
    """

    def __init__(self, ledger: Ledger, projections: Sequence[Projection]) -> None:
        self.ledger = ledger
        self._projections = projections
        self._store = ledger.store
        self._busy = threading.Lock()
        schema.prepare(self._store, projections)

    def progress(self) -> Progress:
        return Progress(
            *self._store.query("SELECT position, revision, era FROM projected_position")[0]
        )

    def catch_up(self, seconds_max: float = READ_WAIT_SECONDS_MAX) -> Progress:
        """Project all that was committed before this call, so that a read sees earlier writes."""
        deadline, head = time.monotonic() + seconds_max, self._store.head()
        if (progress := self.progress()).position >= head:
            return progress
        if self._busy.acquire(timeout=seconds_max):
            try:
                for _ in self._follow(self.progress().position, head):
                    if time.monotonic() > deadline:
                        break
            finally:
                self._busy.release()
        if (progress := self.progress()).position < head:
            raise Unavailable("The projections are still catching up. Ask again shortly.")
        return progress

    def rebuild(self, report: Callable[[int, int], None] = lambda done, total: None) -> int:
        """Replace every row, stream by stream, so that a running server can answer throughout."""
        with self._store.transaction() as transaction:
            _lock(transaction)
            # One back, and not gone: a batch that is older than the rows must still lose to them.
            transaction.execute("UPDATE projected_versions SET version = version - 1")
            transaction.execute(
                "DELETE FROM projected_versions WHERE version >= (SELECT version FROM "
                "ledger_streams WHERE ledger_streams.stream = projected_versions.stream)"
            )
            transaction.execute(
                "UPDATE projected_position SET position = 0 WHERE position > "
                f"(SELECT COALESCE(MAX({self._store.position}), 0) FROM ledger_events)"
            )
            for table in (projection.table for projection in self._projections):
                transaction.execute(
                    f"DELETE FROM {table} WHERE NOT EXISTS "
                    f"(SELECT 1 FROM ledger_streams WHERE ledger_streams.stream = {table}.stream)"
                )
        streams = 0
        for done, streams in self._follow(0, self._store.head(), keep=False):
            report(done, streams)
        return streams

    def run(self, stop: threading.Event) -> None:
        """Follow in the background, at leisure: a read catches up for itself."""
        pause: float = 0
        while not stop.wait(pause):
            started = time.monotonic()
            try:
                with self._busy:
                    for _ in self._follow(self.progress().position, self._store.head()):
                        if stop.is_set():
                            return
            except Unavailable as failure:
                log.warning("The follower waits for the store: %s", failure)
                started = time.monotonic()
            except Exception:
                log.exception("The follower failed, and will try again")
            rest = _PAUSE_PER_WORK * (time.monotonic() - started)
            pause = min(max(rest, _PAUSE_SECONDS_MIN), _PAUSE_SECONDS_MAX)

    def _follow(self, after: int, head: int, *, keep: bool = True) -> Iterator[tuple[int, int]]:
        """Project each stream that moved, once, yielding how many are done and of how many."""
        moved = self._moved(after, head)
        for start in range(0, len(moved), BATCH_STREAMS_MAX):
            end = min(start + BATCH_STREAMS_MAX, len(moved))
            # The cached ones first, before loading the others pushes them out.
            cache = self.ledger.repository.cache
            streams = sorted(moved[start:end], key=lambda move: cache.peek(move.stream) is None)
            batch = {move.stream: self._project(move, keep=keep) for move in streams}
            reached = moved[end].position - 1 if end < len(moved) else head
            self._write(batch, after, reached)
            after = reached
            yield end, len(moved)

    def _moved(self, after: int, head: int) -> list[_Move]:
        """What the notification log holds in (after, head], in the order of first appearance."""
        log, moved = self.ledger.notification_log, dict[str, _Move]()
        while page := log.select(after, log.section_size, head, inclusive_of_start=False):
            for notification in page:
                name, version = str(notification.originator_id), notification.originator_version
                moved.setdefault(name, _Move(name, notification.id)).version = version
            after = page[-1].id
        return list(moved.values())

    def _project(self, move: _Move, *, keep: bool) -> _Projected:
        """Asked for a version, the repository goes past the cache, which a rebuild would churn."""
        stream = self.ledger.repository.get(move.stream, version=None if keep else move.version)
        source = Source(self.ledger, stream)
        position = source.stamps([1])[1].position
        common = {"stream": stream.id, "league": source.league, "position": position}
        rows = {p.table: [common | row for row in p.rows(source)] for p in self._projections}
        return _Projected(stream.version, rows)

    def _write(self, batch: dict[str, _Projected], after: int, reached: int) -> None:
        with self._store.transaction() as transaction:
            revision = _lock(transaction)
            for name, version in transaction.execute(
                f"SELECT stream, version FROM projected_versions WHERE stream IN ({marks(batch)})",
                list(batch),
            ):
                if version >= batch[name].version:
                    del batch[name]
            for projection in self._projections if batch else ():
                _replace_rows(transaction, projection, batch, revision)
            # Below `after`, the tables were started afresh meanwhile, and these rows are not all.
            transaction.execute(
                "UPDATE projected_position SET position = ? WHERE position BETWEEN ? AND ?",
                [reached, after, reached],
            )


def _lock(transaction: Transaction) -> int:
    """Become the one writer of projections until the transaction ends."""
    transaction.execute("UPDATE projected_position SET revision = revision + 1")
    return int(transaction.execute("SELECT revision FROM projected_position")[0][0])


def _replace_rows(
    transaction: Transaction, projection: Projection, batch: dict[str, _Projected], revision: int
) -> None:
    table, names = projection.table, projection.column_names
    rows = (row | {"revision": revision} for new in batch.values() for row in new.rows[table])
    transaction.execute(f"DELETE FROM {table} WHERE stream IN ({marks(batch)})", list(batch))
    transaction.insert(table, names, [[row[name] for name in names] for row in rows])
