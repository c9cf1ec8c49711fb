"""Every write's way: its turn, its decision, and the commit that it shares. It knows no rules.

A command decides on cached streams, which may be stale. So whatever it comes to, even a refusal,
counts only if the store confirms, under its write lock, that every stream it read is unchanged.
Otherwise it runs again on fresh ones. Racing writes thus come out as if one followed the other.
"""

import logging
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from functools import partial
from queue import SimpleQueue
from typing import Any, TypeVar

from domain.errors import Unauthorized, Unavailable
from domain.messages import _
from ledger.draft import Draft
from ledger.mapper import Envelope
from ledger.repository import StreamRepository
from ledger.runner import Runner
from ledger.store.database import WAIT_SECONDS_MAX, Erasable, Outrun, StoreError
from ledger.streams import Stream
from ledger.turns import Turns

T = TypeVar("T")

_RACES_MIN = 3
"""A write may lose so many however long they take, and more for `WAIT_SECONDS_MAX`."""

log = logging.getLogger(__name__)


class _Write:
    draft: Draft
    streams: Sequence[Stream]
    """As they will be once saved."""
    kept: Sequence[Erasable]
    result: Any
    failure: BaseException | None

    def __init__(self, command: Callable[[Draft], Any]) -> None:
        self.command = command
        self.turn: str | None = None
        self.races, self.arrived = 0, time.monotonic()


class _NotItsTurn(BaseException):
    """Stops a command, past any `except Exception`. It runs again when its turn comes."""


class Committer:
    def __init__(self, repository: StreamRepository, save: Callable[..., object]) -> None:
        self.on_commit: list[Callable[[Sequence[Envelope], float], None]] = []
        """Each is told, in the committer's thread, what was saved and in how many seconds."""
        self._repository, self._save = repository, save
        self._runner, self._turns = Runner(), Turns[_Write]()
        self._decided = SimpleQueue[_Write | None]()
        self._unanswered: dict[_Write, Future[Any]] = {}
        self._closed = False
        self._thread = threading.Thread(target=self._commit_groups, name="committer", daemon=True)
        self._thread.start()

    def submit(self, command: Callable[[Draft], T]) -> Future[T]:
        """What the command gives or raises, once its events are on disk."""
        write, answer = _Write(command), Future[T]()
        answer.set_running_or_notify_cancel()  # A sender who leaves cannot call it off.
        self._unanswered[write] = answer
        self._runner.run(partial(self._decide, write))
        if self._closed:  # Asked last, so that no write slips in behind a `close`.
            self.close()
        return answer

    def close(self) -> None:
        """The commit under way ends first, and every other write is refused."""
        self._closed = True
        self._runner.close()
        self._decided.put(None)
        self._thread.join()
        for write in list(self._unanswered):
            self._answer(write, Unavailable(_("The ledger is closing.")))

    def _decide(self, write: _Write) -> None:
        write.streams, write.kept, write.result, write.failure = (), (), None, None
        write.draft = Draft(
            self._repository,
            trusts_cache=not write.races,
            before_first_read=partial(self._take_turn, write),
        )
        try:
            write.result = write.command(write.draft)
            write.streams, write.kept = write.draft.written()
        except _NotItsTurn:
            return
        except (Unavailable, StoreError) as failure:
            self._finish(write, failure)
            return
        except BaseException as failure:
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
            self._commit([self._decided.get() for _each in range(self._decided.qsize() or 1)])

    def _commit(self, decided: Sequence[_Write | None]) -> None:
        waiting = [write for write in decided if write]
        while waiting:
            group, waiting = _independent(waiting)
            try:
                self._save_all(group)
            except Outrun as outrun:
                waiting[:0] = [write for write in group if self._survives(write, outrun)]
            except BaseException as failure:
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
            kept=[row for write in group for row in write.kept],
        )
        if saved := [envelope for stream in streams for envelope in stream.unsaved]:
            for listener in self.on_commit:
                try:
                    listener(saved, time.perf_counter() - started)
                except Exception:
                    log.exception("A listener failed, after a commit that stands")

    def _survives(self, write: _Write, outrun: Outrun) -> bool:
        """If the store objected to this write, it is refused or decided again."""
        if write.draft.token in outrun.tokens:
            self._finish(write, Unauthorized(_("The token has been revoked.")))
        elif outrun.premises.isdisjoint(premise.name for premise in write.draft.premises):
            return True
        elif write.races >= _RACES_MIN and time.monotonic() > write.arrived + WAIT_SECONDS_MAX:
            self._finish(write, Unavailable(_("Other writers kept getting there first.")))
        else:
            write.races += 1
            self._runner.run(partial(self._decide, write))
        return False

    def _finish(self, write: _Write, failure: BaseException | None) -> None:
        del write.draft  # It refers back to the write, which would wait for the collector.
        while write.turn is not None and (following := self._turns.end(write.turn)):
            if not isinstance(failure, Unavailable):
                self._runner.run(partial(self._decide, following))
                break
            self._answer(following, failure)  # Or each in the line would wait as long in vain.
        self._answer(write, failure)

    def _answer(self, write: _Write, failure: BaseException | None) -> None:
        answer = self._unanswered.pop(write, None)  # Closing may have answered it.
        if answer and failure:
            answer.set_exception(failure)
        elif answer:
            answer.set_result(write.result)


def _independent(writes: Sequence[_Write]) -> tuple[list[_Write], list[_Write]]:
    """Those that can share a transaction, and those that read what one of them writes."""
    together, later, written = [], [], set[str]()
    for write in writes:
        if written.isdisjoint(premise.name for premise in write.draft.premises):
            together.append(write)
            written |= write.draft.moved
        else:
            later.append(write)
    return together, later
