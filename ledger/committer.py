"""Every write's way: its turn, its decision, and the commit that it shares. It knows no rules.

A command decides on cached streams, which may be stale. So whatever it comes to, even a refusal,
counts only if the store confirms, under its write lock, that every stream it read is unchanged.
Otherwise it runs again on fresh ones. Racing writes thus come out as if one followed the other.
"""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from domain.errors import Unauthorized, Unavailable
from ledger.draft import Draft
from ledger.mapper import Envelope
from ledger.repository import StreamRepository
from ledger.runner import Runner
from ledger.store.database import WAIT_SECONDS_MAX, Outrun, StoreError
from ledger.streams import Stream
from ledger.turns import Turns

T = TypeVar("T")

_RACES_MIN = 3


class _Write:
    draft: Draft
    streams: Sequence[Stream]
    """As they will be once saved."""
    result: Any
    failure: BaseException | None

    def __init__(self, command: Callable[[Draft], Any]) -> None:
        self.command, self.answer = command, Future[Any]()
        self.answer.set_running_or_notify_cancel()  # A sender who leaves cannot call it off.
        self.turn: str | None = None
        self.races, self.arrived = 0, time.monotonic()


class _NotItsTurn(BaseException):
    """Past any `except Exception` of a command's."""


class Committer:
    def __init__(self, repository: StreamRepository, save: Callable[..., object]) -> None:
        self.on_commit: list[Callable[[Sequence[Envelope], float], None]] = []
        """Each is told, in the committer's thread, what was saved and in how many seconds."""
        self._repository, self._save = repository, save
        self._runner, self._turns = Runner(), Turns[_Write]()
        self._decided = SimpleQueue[_Write | None]()
        self._closed = False
        threading.Thread(target=self._commit_groups, name="committer", daemon=True).start()

    def submit(self, command: Callable[[Draft], T]) -> Future[T]:
        """What the command gives or raises, once its events are on disk."""
        if self._closed:
            raise Unavailable("The ledger is closing.")
        self._runner.run(partial(self._decide, write := _Write(command)))
        return write.answer

    def close(self) -> None:
        self._closed = True
        self._runner.close()
        self._decided.put(None)

    def _decide(self, write: _Write) -> None:
        write.streams, write.result, write.failure = (), None, None
        write.draft = Draft(
            self._repository,
            trusts_cache=not write.races,
            before_first_read=partial(self._take_turn, write),
        )
        try:
            write.result = write.command(write.draft)
            write.streams = write.draft.written()
        except _NotItsTurn:
            return
        except (Unavailable, StoreError) as failure:
            self._finish(write, failure)
            return
        except Exception as failure:
            write.failure = failure
        self._decided.put(write)

    def _take_turn(self, write: _Write, stream: str) -> None:
        """The first stream that a command reads is the one that it is about."""
        if write.turn is None:
            write.turn = stream
            if not self._turns.join(stream, write):
                raise _NotItsTurn

    def _commit_groups(self) -> None:
        """Whatever is decided during one commit shares the next, and so one fsync."""
        while not self._closed:
            self._commit([self._decided.get() for _ in range(self._decided.qsize() or 1)])

    def _commit(self, decided: Sequence[_Write | None]) -> None:
        waiting = [write for write in decided if write]
        while waiting:
            group, waiting = _independent(waiting)
            try:
                self._save_all(group)
            except Outrun as outrun:
                waiting[:0] = [write for write in group if self._survives(write, outrun)]
            except Exception as failure:
                for write in group:
                    self._finish(write, failure)
            else:
                for write in group:
                    self._finish(write, write.failure)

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

    def _survives(self, write: _Write, outrun: Outrun) -> bool:
        """If the store objected to this write, it is refused or decided again."""
        if write.draft.token in outrun.tokens:
            self._finish(write, Unauthorized("The token has been revoked."))
        elif outrun.streams.isdisjoint(premise.stream for premise in write.draft.premises):
            return True
        elif write.races >= _RACES_MIN and time.monotonic() > write.arrived + WAIT_SECONDS_MAX:
            self._finish(write, Unavailable("Other writers kept getting there first."))
        else:
            write.races += 1
            self._runner.run(partial(self._decide, write))
        return False

    def _finish(self, write: _Write, failure: BaseException | None) -> None:
        del write.draft  # It refers back to the write, which would wait for the collector.
        if write.turn is not None and (following := self._turns.end(write.turn)):
            self._runner.run(partial(self._decide, following))
        if failure:
            write.answer.set_exception(failure)
        else:
            write.answer.set_result(write.result)


def _independent(writes: Sequence[_Write]) -> tuple[list[_Write], list[_Write]]:
    """Those that can share a transaction, and those that read what one of them writes."""
    together, later, written = [], [], set[str]()
    for write in writes:
        if written.isdisjoint(premise.stream for premise in write.draft.premises):
            together.append(write)
            written.update(stream.id for stream in write.streams)
        else:
            later.append(write)
    return together, later
