"""The one place that loads, decides, retries and saves."""

import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

from eventsourcing.application import Application, Repository
from eventsourcing.persistence import ApplicationRecorder, IntegrityError
from eventsourcing.utils import Environment

from domain.errors import Unavailable, UnknownPosition
from ledger.cache import StreamCache
from ledger.chain import hashing
from ledger.draft import Draft, Sealed, not_found
from ledger.mapper import EventMapper, row_of
from ledger.store.database import WAIT_SECONDS_MAX, EventRow, Store
from ledger.streams import Stream, Used, project

Plan = Callable[[Draft], Used | None]
"""Appends to the draft, or returns the earlier write that already did."""

_RACES_MIN = 3
_TURNS_REMEMBERED_MAX = 10_000


class Answer(NamedTuple):
    """The events of one write to one stream. A retry gets the first answer again."""

    events: Sequence[EventRow]
    created: bool


class Journal(Application[str]):
    """The library's application over a `Store`, with immutable aggregates."""

    name = "ledger"

    def __init__(self, store: Store) -> None:
        self.store = store
        self.cache = StreamCache()
        self.on_commit: list[Callable[[float], None]] = []
        """Each is told of a commit, and how many seconds it took, in the committing thread."""
        self.on_append: list[Callable[[Sequence[Sealed]], None]] = []
        """Each is told what a commit appended."""
        self.turn_lock = lru_cache(_TURNS_REMEMBERED_MAX)(lambda name: threading.Lock())
        """Held by this process's write to a stream. It only spares races: the store decides."""
        super().__init__()

    def construct_env(self, name: str, env: Any = None) -> Environment:
        """Empty: the library would read all of `os.environ`, where a stray name can redirect it."""
        return Environment(name, {})

    def construct_mapper(self) -> EventMapper:
        return EventMapper()

    def construct_recorder(self) -> ApplicationRecorder:
        return self.store.recorder

    def construct_repository(self) -> Repository[str]:
        repository = Repository(self.events, fastforward=False, deepcopy_from_cache=False)
        repository.cache = self.cache
        return repository

    def close(self) -> None:
        super().close()
        self.store.close()

    def load(self, name: str) -> Stream:
        """The stream as the store has it now; at version 0 if there is none."""
        stream = self._caught_up(self.cache.peek(name))
        if stream is None:
            stream = project(Stream(name), self.store.events(name))
        if stream.version:
            self.cache.put(name, stream)
        return stream

    def load_cached(self, names: Iterable[str]) -> dict[str, Stream]:
        """Those of these streams that the cache holds just as the store has them now."""
        cached = {name: stream for name in names if (stream := self.cache.peek(name))}
        # A stream is current if its last event is there, and no next one.
        ends = [(s.id, version) for s in cached.values() for version in (s.version, s.version + 1)]
        hashes = defaultdict(list)
        for _, event in self.store.pick(ends):
            hashes[event.originator_id].append(hashing.split(event.state)[0])
        return {name: stream for name, stream in cached.items() if hashes[name] == [stream.hash]}

    def check_exists(self, name: str) -> None:
        if self.cache.peek(name) is None and not self.store.events(name, limit=1):
            raise not_found(name)

    def read(self, name: str, at: int | None = None) -> Stream:
        """A stream that has to exist, now or as it was at a version."""
        stream = self.load(name)
        if not stream.version:
            raise not_found(name)
        if at is None or at == stream.version:
            return stream
        if at > stream.version:
            detail = f"The match is only at version {stream.version}."
            raise UnknownPosition(detail, version=stream.version)

        def from_the_start(_: Stream | None, rows: Iterable[Any]) -> Stream:
            return project(Stream(name), rows)

        past: Stream = self.repository.get(name, version=at, projector_func=from_the_start)
        if not past.version:
            raise not_found(name)
        return past

    def write(self, name: str, plan: Plan, *, dry_run: bool = False) -> Answer:
        """Run `plan` and commit it, judging it again whenever another writer got there first."""
        if dry_run:
            return self._attempt(name, plan, dry_run=True)
        with self._turn(name):
            deadline, races = time.monotonic() + WAIT_SECONDS_MAX, 0
            while races < _RACES_MIN or time.monotonic() < deadline:
                try:
                    return self._attempt(name, plan, dry_run=False)
                except IntegrityError:
                    races += 1
        raise Unavailable("Other writers kept getting there first.")

    def commit(self, writes: Sequence[Sealed], tokens: Set[str] = frozenset()) -> None:
        """Append these writes in one transaction, provided that the tokens with these ids hold.

        Only committed states reach the cache.
        """
        started = time.perf_counter()
        # Not `save`, whose protocol check of each event costs more than judging it did.
        self.events.put([event for write in writes for event in write.events], tokens=tokens)
        seconds = time.perf_counter() - started
        for write in writes:
            for stream in write.streams:
                self.cache.put(stream.id, stream)
        for listener in self.on_commit:
            listener(seconds)
        for reader in self.on_append:
            reader(writes)

    def answer(self, name: str, sealed: Sealed, *, created: bool = True) -> Answer:
        return Answer([row_of(e) for e in sealed.events if e.originator_id == name], created)

    def _attempt(self, name: str, plan: Plan, *, dry_run: bool) -> Answer:
        draft = Draft(self.load)
        if earlier := plan(draft):
            events = self.store.events(name, earlier.first - 1, earlier.last - earlier.first + 1)
            return Answer(events, created=False)
        sealed = draft.seal()
        created = bool(sealed.events) and not dry_run
        if created:
            self.commit([sealed])
        return self.answer(name, sealed, created=created)

    def _caught_up(self, cached: Stream | None) -> Stream | None:
        if cached is None:
            return None
        if tail := self.store.hash_and_later(cached.id, cached.version):
            _, _, state = tail[0]
            if hashing.split(state)[0] == cached.hash:
                return project(cached, tail[1:])
        # The store went back in time, as after a restore or a failover.
        self.cache.discard(cached.id)
        return None

    @contextmanager
    def _turn(self, name: str) -> Iterator[None]:
        lock = self.turn_lock(name)
        if not lock.acquire(timeout=2 * WAIT_SECONDS_MAX):
            raise Unavailable("Another write to this stream is taking long.")
        try:
            yield
        finally:
            lock.release()
