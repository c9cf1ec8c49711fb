"""The follower, which keeps the projection tables up with the log."""

import logging
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from typing import NamedTuple

import orjson

from domain.errors import Unavailable
from domain.values import Json
from ledger.application import Journal
from ledger.chain import hashing
from ledger.store.database import Transaction, marks
from ledger.streams import Stream
from projections import schema
from projections.rows import Stamp, TableRow, notes_of, rows_of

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


class _Projected(NamedTuple):
    version: int
    rows: list[TableRow]


class Follower:
    """Any number may run at once: each batch takes the lock, and none puts back older rows."""

    def __init__(self, ledger: Journal) -> None:
        self._ledger = ledger
        self._store = ledger.store
        self._busy = threading.Lock()
        schema.prepare(self._store)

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
            for table in schema.TABLES:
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
        if after >= head:
            return
        position = self._store.position
        moved = self._store.query(
            f"SELECT originator_id, MIN({position}) FROM ledger_events "
            f"WHERE {position} > ? AND {position} <= ? GROUP BY originator_id ORDER BY 2",
            [after, head],
        )
        for start in range(0, len(moved), BATCH_STREAMS_MAX):
            end = min(start + BATCH_STREAMS_MAX, len(moved))
            batch = self._project_all([name for name, _ in moved[start:end]], keep=keep)
            reached = moved[end][1] - 1 if end < len(moved) else head
            self._write(batch, after, reached)
            after = reached
            yield end, len(moved)

    def _project_all(self, names: Sequence[str], *, keep: bool) -> dict[str, _Projected]:
        """`keep` leaves what it loads in the cache, which a rebuild would only churn."""
        batch = self._project(self._ledger.load_cached(names).values())
        rest = [name for name in names if name not in batch]
        # The cached ones first, before loading the others pushes them out.
        for name in sorted(rest, key=lambda name: self._ledger.cache.peek(name) is None):
            batch |= self._project([self._ledger.load(name)])
            if not keep:
                self._ledger.cache.discard(name)
        return batch

    def _project(self, streams: Collection[Stream]) -> dict[str, _Projected]:
        notes = {stream.id: notes_of(stream) for stream in streams}
        wanted = [(name, seq) for name in notes for seq in {1, *(n.seq for n in notes[name])}]
        stamps: dict[str, dict[int, Stamp]] = defaultdict(dict)
        for position, event in self._store.pick(wanted):
            recorded_at = orjson.loads(hashing.split(event.state)[1])["recorded_at"]
            stamps[event.originator_id][event.originator_version] = Stamp(position, recorded_at)
        return {
            s.id: _Projected(s.version, list(rows_of(s, notes[s.id], stamps[s.id])))
            for s in streams
        }

    def _write(self, batch: dict[str, _Projected], after: int, reached: int) -> None:
        with self._store.transaction() as transaction:
            revision = _lock(transaction)
            for name, version in transaction.execute(
                f"SELECT stream, version FROM projected_versions WHERE stream IN ({marks(batch)})",
                list(batch),
            ):
                if version >= batch[name].version:
                    del batch[name]
            if batch:
                _replace_rows(transaction, batch, revision)
            # Below `after`, the tables were started afresh meanwhile, and these rows are not all.
            transaction.execute(
                "UPDATE projected_position SET position = ? WHERE position BETWEEN ? AND ?",
                [reached, after, reached],
            )


def _lock(transaction: Transaction) -> int:
    """Become the one writer of projections until the transaction ends."""
    transaction.execute("UPDATE projected_position SET revision = revision + 1")
    return int(transaction.execute("SELECT revision FROM projected_position")[0][0])


def _replace_rows(transaction: Transaction, batch: dict[str, _Projected], revision: int) -> None:
    rows: dict[str, list[Json]] = defaultdict(list)
    for projected in batch.values():
        for table, row in projected.rows:
            rows[table].append(row | {"revision": revision})
    for table in schema.TABLES:
        transaction.execute(f"DELETE FROM {table} WHERE stream IN ({marks(batch)})", list(batch))
        names = schema.columns(table)
        transaction.insert(table, names, [[row[name] for name in names] for row in rows[table]])
