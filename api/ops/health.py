"""Asking the store how it is, without waiting in any queue."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor

from domain.errors import Unavailable
from domain.messages import _
from ledger.store.database import Store
from ledger.store.migrations import check_format
from projections.follower import Follower

ANSWER_SECONDS_MAX = 2


class Probe:
    """It has a thread of its own, and callers who come during a question share its answer."""

    def __init__(self, store: Store, follower: Follower) -> None:
        self._store = store
        self._follower = follower
        self._thread = ThreadPoolExecutor(1, "probe")
        self._question: Future[int] | None = None

    async def follower_lag(self) -> int:
        """Raises `Unavailable` or `StoreError` if this node cannot use the store."""
        if self._question is None or self._question.done():
            self._question = self._thread.submit(self._ask)
        answer = asyncio.wrap_future(self._question)
        # Marks a late failure as seen. `wait`, unlike `wait_for`, cancels nothing.
        answer.add_done_callback(lambda done: done.cancelled() or done.exception())
        await asyncio.wait([answer], timeout=ANSWER_SECONDS_MAX)
        if not answer.done():
            raise Unavailable(
                _("The store did not answer within {most} seconds.", most=ANSWER_SECONDS_MAX)
            )
        return answer.result()

    def close(self) -> None:
        self._thread.shutdown(wait=False)

    def _ask(self) -> int:
        self._store.check_writable()
        check_format(self._store)
        position = self._follower.progress().position
        return self._store.head() - position
