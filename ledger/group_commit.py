"""Group commit: reports for different matches share one transaction, and so one fsync."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import NamedTuple

from eventsourcing.persistence import IntegrityError

from domain.errors import Problem
from ledger.application import Answer, Journal, Plan
from ledger.draft import Draft, Sealed
from ledger.streams import Stream

# A group this large sets off at once, so that the disk works while the loop judges the next.
_WORTH_A_COMMIT = 12


class _NotCached(Exception):
    pass


class _Waiting(NamedTuple):
    write: Sealed
    token: str
    committed: "asyncio.Future[bool]"


class GroupCommit:
    """A shortcut past `Journal.write` for the common case, knowing no rules.

    It judges on the event loop from the cache alone, and only a successful append counts: the
    store accepts one only if the cached state was current. Anything else (a refusal, a retry, a
    lost race, a revoked token) gives None, and the caller takes the long way to a fresh answer.
    """

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._waiting: list[_Waiting] = []
        self._in_flight = False
        self._committer = ThreadPoolExecutor(1, "commit")

    async def write(self, name: str, plan: Plan, token: str) -> Answer | None:
        turn = self._journal.turn_lock(name)
        if not turn.acquire(blocking=False):
            return None
        try:
            write = self._judge(name, plan)
            if write is None:
                return None
            loop = asyncio.get_running_loop()
            committed = loop.create_future()
            self._waiting.append(_Waiting(write, token, committed))
            if len(self._waiting) == 1:
                loop.call_soon(self._flush)
            elif len(self._waiting) >= _WORTH_A_COMMIT:
                self._flush()
            return self._journal.answer(name, write) if await committed else None
        finally:
            turn.release()

    def close(self) -> None:
        self._committer.shutdown()

    def _judge(self, name: str, plan: Plan) -> Sealed | None:
        def cached(wanted: str) -> Stream:
            # The append checks no other stream, so no other may be taken from the cache.
            stream: Stream | None = self._journal.cache.peek(name) if wanted == name else None
            if stream is None:
                raise _NotCached
            return stream

        draft = Draft(cached)
        try:
            plan(draft)
        except (_NotCached, Problem):
            return None
        write = draft.seal()
        return write if write.events else None

    def _flush(self, size_max: int | None = None) -> None:
        if self._waiting and not self._in_flight:
            group, self._in_flight = self._waiting[:size_max], True
            del self._waiting[:size_max]
            commit = asyncio.wrap_future(self._committer.submit(self._commit, group))
            commit.add_done_callback(partial(self._settle, group))

    def _settle(self, group: Sequence[_Waiting], commit: "asyncio.Future[list[bool]]") -> None:
        self._in_flight = False
        # Those just answered will be back, so this takes half of all the senders. With uneven
        # groups, the loop would judge the small one and then idle through the large one's commit.
        self._flush(max(_WORTH_A_COMMIT, (len(group) + len(self._waiting)) // 2))
        for index, waiting in enumerate(group):
            if waiting.committed.cancelled():
                continue
            if failure := commit.exception():
                waiting.committed.set_exception(failure)
            else:
                waiting.committed.set_result(commit.result()[index])

    def _commit(self, group: Sequence[_Waiting]) -> list[bool]:
        if self._try(group):
            return [True] * len(group)
        return [len(group) > 1 and self._try([waiting]) for waiting in group]

    def _try(self, group: Sequence[_Waiting]) -> bool:
        try:
            self._journal.commit([w.write for w in group], tokens={w.token for w in group})
        except IntegrityError:
            return False
        return True
