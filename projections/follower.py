"""The follower, which keeps the projection tables up with the log."""

import logging
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from eventsourcing.persistence import Notification

from domain.errors import Unavailable
from domain.messages import _
from domain.values import Json
from ledger.application import Ledger
from ledger.clock import now
from ledger.store.database import Row, Transaction, marks
from projections import schema
from projections.moves import Depth, Move, moves
from projections.projection import Projection, Source

BATCH_STREAMS_MAX = 100
_LEISURELY_BATCH_STREAMS_MAX = 5
_AHEAD_STREAMS_MAX = 20
READ_WAIT_SECONDS_MAX = 25
_PAUSE_SECONDS = 5
_PAUSE_PER_WORK = 50
_POSITIONS = {Depth.RESULTS: "results", Depth.PLAYS: "position"}
_BEHIND = _("The projections are still catching up. Ask again shortly.")

log = logging.getLogger(__name__)


class Progress(NamedTuple):
    """At one depth, all is projected up to `position`. `revision` counts an `era`'s batches."""

    position: int
    revision: int
    era: str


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

    def progress(self, depth: Depth = Depth.PLAYS) -> Progress:
        columns = f"{_POSITIONS[depth]}, revision, era"
        return Progress(*self._store.query(f"SELECT {columns} FROM projected_position")[0])

    def catch_up(
        self, depth: Depth = Depth.PLAYS, seconds_max: float = READ_WAIT_SECONDS_MAX
    ) -> Progress:
        """Project what was committed before this call, so that a read sees earlier writes."""
        deadline, head = time.monotonic() + seconds_max, self._store.head()
        if (progress := self.progress(depth)).position >= head:
            return progress
        moved = self._moved(progress.position, head, depth)
        if not moved and head - progress.position < self.ledger.log_section_size:
            return progress._replace(position=head)  # Not worth a commit that reports wait for.
        for _done in self._follow(moved, progress.position, head, depth):
            if time.monotonic() > deadline:
                break
        if (progress := self.progress(depth)).position < head:
            raise Unavailable(_BEHIND)
        return progress

    def catch_up_with(self, streams: Sequence[str]) -> None:
        """Project these ahead of the rest. The busier the server, the more room it leaves."""
        kept_waiting = 0.0
        for start in range(0, len(streams), _AHEAD_STREAMS_MAX):
            time.sleep(kept_waiting)
            began, worked = time.monotonic(), time.thread_time()
            batch = self._batch(dict.fromkeys(streams[start : start + _AHEAD_STREAMS_MAX]))
            self._write(batch, 0, 0, Depth.RESULTS)
            kept_waiting = max(0, time.monotonic() - began - (time.thread_time() - worked))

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
            for column in _POSITIONS.values():
                transaction.execute(
                    f"UPDATE projected_position SET {column} = 0 WHERE {column} > "
                    f"(SELECT COALESCE(MAX({self._store.position}), 0) FROM ledger_events)"
                )
            for table in (projection.table for projection in self._projections):
                transaction.execute(
                    f"DELETE FROM {table} WHERE NOT EXISTS "
                    f"(SELECT 1 FROM ledger_streams WHERE ledger_streams.stream = {table}.stream)"
                )
        moved = self._moved(0, head := self._store.head(), Depth.PLAYS)
        for done in self._follow(moved, 0, head, Depth.PLAYS, keep=False):
            report(done, len(moved))
        with self._store.transaction() as transaction:
            transaction.execute("UPDATE projected_position SET era = ?", [now()])
        return len(moved)

    def run(self, stop: threading.Event) -> None:
        """Follow in the background, at leisure: a read catches up for itself."""
        while not stop.is_set():
            try:
                for pause in self._round():
                    if stop.wait(pause):
                        return
            except Unavailable as failure:
                log.warning("The follower waits for the store: %s", failure)
            except Exception:
                log.exception("The follower failed, and will try again")
            stop.wait(_PAUSE_SECONDS)

    def _round(self) -> Iterator[float]:
        """The plays a few at a time, which may take minutes, and so the results before each few."""
        results = partial(self._paced, Depth.RESULTS, BATCH_STREAMS_MAX, pause_per_work=0)
        yield from results()
        for pause in self._paced(Depth.PLAYS, _LEISURELY_BATCH_STREAMS_MAX, _PAUSE_PER_WORK):
            yield pause
            yield from results()

    def _paced(self, depth: Depth, step: int, pause_per_work: float) -> Iterator[float]:
        """Follow up to the head, yielding the pause that each batch has earned."""
        after, head = self.progress(depth).position, self._store.head()
        moved, worked = self._moved(after, head, depth), time.thread_time()
        for _done in self._follow(moved, after, head, depth, step) if after < head else ():
            yield pause_per_work * (time.thread_time() - worked)
            worked = time.thread_time()

    def _moved(self, after: int, head: int, depth: Depth) -> list[Move]:
        return [move for move in moves(self.ledger, self._log(after, head)) if move.depth <= depth]

    def _log(self, after: int, head: int) -> Iterator[Notification]:
        log = self.ledger.notification_log
        while after < head and (
            page := log.select(after, log.section_size, head, inclusive_of_start=False)
        ):
            yield from page
            after = page[-1].id

    def _follow(
        self,
        moved: Sequence[Move],
        after: int,
        head: int,
        depth: Depth,
        step: int = BATCH_STREAMS_MAX,
        *,
        keep: bool = True,
    ) -> Iterator[int]:
        """Project the moves of (after, head] in batches, yielding how many are done."""
        for start in range(0, len(moved) or 1, step):
            end = min(start + step, len(moved))
            reached = moved[end].position - 1 if end < len(moved) else head
            if not self._busy.acquire(timeout=READ_WAIT_SECONDS_MAX):
                raise Unavailable(_BEHIND)
            try:
                # What is projected already is passed over, and costs no commit of its own. But
                # not from 0, where `_write` could not tell that the tables were started afresh.
                due = self._behind(moved[start:end]) if after else moved[start:end]
                batch = self._batch({it.stream: None if keep else it.version for it in due})
                if batch or end == len(moved):
                    self._write(batch, after, reached, depth)
                    after = reached
            finally:
                self._busy.release()
            yield end

    def _behind(self, moved: Sequence[Move]) -> list[Move]:
        versions = _versions(self._store.query, [move.stream for move in moved])
        return [move for move in moved if versions.get(move.stream, 0) < move.version]

    def _batch(self, versions: Mapping[str, int | None]) -> dict[str, _Projected]:
        # The cached ones first, before loading the others pushes them out.
        cache = self.ledger.repository.cache
        names = sorted(versions, key=lambda name: cache.peek(name) is None)
        return {name: self._project(name, versions[name]) for name in names}

    def _project(self, name: str, version: int | None) -> _Projected:
        """Asked for a version, the repository goes past the cache, which a rebuild would churn."""
        stream = self.ledger.repository.get(name, version=version)
        source = Source(self.ledger, stream)
        position = source.stamps([1])[1].position
        common = {"stream": stream.id, "league": source.league, "position": position}
        rows = {p.table: [common | row for row in p.rows(source)] for p in self._projections}
        return _Projected(stream.version, rows)

    def _write(self, batch: dict[str, _Projected], after: int, reached: int, depth: Depth) -> None:
        with self._store.transaction() as transaction:
            revision = _lock(transaction)
            for name, version in _versions(transaction.execute, list(batch)).items():
                if version >= batch[name].version:
                    del batch[name]
            for projection in self._projections if batch else ():
                _replace_rows(transaction, projection, batch, revision)
            # Below `after`, the tables were started afresh meanwhile, and these rows are not all.
            for column in (column for at, column in _POSITIONS.items() if at <= depth):
                transaction.execute(
                    f"UPDATE projected_position SET {column} = ? WHERE {column} BETWEEN ? AND ?",
                    [reached, after, reached],
                )


def _versions(
    read: Callable[[str, Sequence[str]], Sequence[Row]], streams: Sequence[str]
) -> dict[str, int]:
    query = f"SELECT stream, version FROM projected_versions WHERE stream IN ({marks(streams)})"
    return dict(read(query, streams)) if streams else {}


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
