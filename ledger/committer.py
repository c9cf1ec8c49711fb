"""Turns, group commit and races. It knows no rules.

A command decides on cached streams, which may be stale. So whatever it comes to, even a refusal,
counts only if the store confirms, under its write lock, that every stream it read is unchanged.
Otherwise it runs again on fresh ones. Racing writes thus come out as if one followed the other.
"""

import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager
from functools import lru_cache
from queue import SimpleQueue
from typing import NamedTuple, TypeVar

from domain.errors import Unauthorized, Unavailable
from ledger.draft import Draft
from ledger.mapper import Envelope
from ledger.repository import StreamRepository
from ledger.store.database import WAIT_SECONDS_MAX, Outrun, StoreError
from ledger.streams import Stream

T = TypeVar("T")

_RACES_MIN = 3
_TURNS_REMEMBERED_MAX = 10_000


class _Write(NamedTuple):
    draft: Draft
    streams: Sequence[Stream]
    stands: Future[bool]


class Committer:
    def __init__(self, repository: StreamRepository, save: Callable[..., object]) -> None:
        self.on_commit: list[Callable[[Sequence[Envelope], float], None]] = []
        """Each is told, in the committer's thread, what was saved and in how many seconds."""
        self._repository, self._save = repository, save
        self._lock_of = lru_cache(_TURNS_REMEMBERED_MAX)(lambda stream: threading.Lock())
        self._waiting = SimpleQueue[_Write | None]()
        self._closed = False
        threading.Thread(target=self._run, name="committer", daemon=True).start()

    def write(self, command: Callable[[Draft], T]) -> T:
        deadline, races = time.monotonic() + WAIT_SECONDS_MAX, 0
        with ExitStack() as turn:
            # The first stream that a command reads is the one that it is about.
            draft = Draft(
                self._repository,
                trusts_cache=True,
                before_first_read=lambda stream: turn.enter_context(self._turn(stream)),
            )
            while races < _RACES_MIN or time.monotonic() < deadline:
                try:
                    result = command(draft)
                    streams = draft.written()
                except (Unavailable, StoreError):
                    raise
                except Exception:
                    if self._stands(draft, ()):
                        raise
                else:
                    if self._stands(draft, streams):
                        return result
                draft, races = Draft(self._repository), races + 1
        raise Unavailable("Other writers kept getting there first.")

    def close(self) -> None:
        self._closed = True
        self._waiting.put(None)

    @contextmanager
    def _turn(self, stream: str) -> Iterator[None]:
        """It only spares this process races with itself: the store decides."""
        lock = self._lock_of(stream)
        if not lock.acquire(timeout=2 * WAIT_SECONDS_MAX):
            raise Unavailable("Another write to this stream is taking long.")
        try:
            yield
        finally:
            lock.release()

    def _stands(self, draft: Draft, streams: Sequence[Stream]) -> bool:
        if self._closed:
            raise Unavailable("The ledger is closing.")
        self._waiting.put(write := _Write(draft, streams, Future()))
        return write.stands.result()

    def _run(self) -> None:
        """Whatever arrives during one commit shares the next, and so one fsync."""
        while not self._closed:
            self._answer([self._waiting.get() for _ in range(self._waiting.qsize() or 1)])

    def _answer(self, arrived: Sequence[_Write | None]) -> None:
        group = [write for write in arrived if write]
        try:
            self._commit(group)
        except Exception as failure:
            for write in group:
                if not write.stands.done():
                    write.stands.set_exception(failure)

    def _commit(self, group: Sequence[_Write]) -> None:
        while group:
            together, group = _independent(group)
            try:
                self._save_all(together)
            except Outrun as outrun:
                group = [*(write for write in together if not _drop(write, outrun)), *group]
            else:
                for write in together:
                    write.stands.set_result(True)

    def _save_all(self, group: Sequence[_Write]) -> None:
        streams, started = [s for write in group for s in write.streams], time.perf_counter()
        self._save(
            *streams,
            premises={premise for write in group for premise in write.draft.premises},
            tokens={write.draft.token for write in group if write.draft.token},
            kept=[row for write in group if write.streams for row in write.draft.erasables()],
        )
        if saved := [envelope for stream in streams for envelope in stream.unsaved]:
            for listener in self.on_commit:
                listener(saved, time.perf_counter() - started)


def _independent(group: Sequence[_Write]) -> tuple[list[_Write], list[_Write]]:
    """Those that can share a transaction, and those that read what one of them writes."""
    together, later, written = [], [], set[str]()
    for write in group:
        if written.isdisjoint(premise.stream for premise in write.draft.premises):
            together.append(write)
            written.update(stream.id for stream in write.streams)
        else:
            later.append(write)
    return together, later


def _drop(write: _Write, outrun: Outrun) -> bool:
    """Answer the write if it is one of those that the store objected to."""
    if write.draft.token in outrun.tokens:
        write.stands.set_exception(Unauthorized("The token has been revoked."))
    elif not outrun.streams.isdisjoint(premise.stream for premise in write.draft.premises):
        write.stands.set_result(False)
    return write.stands.done()
