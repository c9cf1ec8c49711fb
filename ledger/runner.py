"""The threads on which commands decide."""

import threading
import time
from collections.abc import Callable
from queue import SimpleQueue

PATIENCE_SECONDS = 0.005
_THREADS_MAX = 16


class Runner:
    """Runs jobs in order on one thread, since a pool spends its time passing the interpreter lock.

    A job that takes long keeps its thread, and a new one takes over the queue.
    """

    def __init__(self) -> None:
        self._jobs = SimpleQueue[Callable[[], None] | None]()
        self._started = 0
        self._has_work = threading.Event()
        self._room = threading.Semaphore(_THREADS_MAX)
        self._closed = False
        self._hire()
        threading.Thread(target=self._watch, daemon=True).start()

    def run(self, job: Callable[[], None] | None) -> None:
        self._jobs.put(job)
        if not self._has_work.is_set():
            self._has_work.set()

    def close(self) -> None:
        self._closed = True
        self.run(None)

    def _hire(self) -> None:
        if self._room.acquire(blocking=False):
            self._worker = threading.Thread(target=self._work, daemon=True)
            self._worker.start()

    def _work(self) -> None:
        while self._worker is threading.current_thread() and (job := self._jobs.get()):
            self._started += 1
            job()
            del job  # Or an idle thread would hold the last request.
        self._room.release()

    def _watch(self) -> None:
        while self._has_work.wait() and not self._closed:
            self._has_work.clear()
            started = self._started
            time.sleep(PATIENCE_SECONDS)
            if not self._jobs.empty():
                self._has_work.set()
                if self._started == started:
                    self._hire()
