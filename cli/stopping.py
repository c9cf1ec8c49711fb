"""Seeing to it that a serving process ends when it should."""

import logging
import multiprocessing
import os
import shutil
import signal
import threading
import time
from queue import SimpleQueue
from types import FrameType

from uvicorn.server import HANDLED_SIGNALS

from api.ops.metrics import SHARED_FOLDER

_CLOSING_SECONDS_MAX = 2

log = logging.getLogger("tuomari")


def enforce_after(seconds: int) -> None:
    """End the process if it outlives a signal by `seconds` and the time to close the store.

    Nothing can interrupt a thread that waits for a database, and Python waits for its threads.
    No answered write is lost, since a write is answered only after its commit.
    Call it once uvicorn handles the signals.
    """
    uvicorn_handler = signal.getsignal(signal.SIGTERM)
    assert callable(uvicorn_handler)

    # Unlike a lock or a new thread, a SimpleQueue is safe to use in a signal's handler.
    signalled = SimpleQueue[int]()

    def handle(number: int, frame: FrameType | None) -> None:
        signalled.put(number)
        uvicorn_handler(number, frame)

    def leave_in_time() -> None:
        signalled.get()
        time.sleep(seconds + _CLOSING_SECONDS_MAX)
        log.error("Stopping without waiting any longer for the store.")
        os._exit(0)

    threading.Thread(target=leave_in_time, daemon=True).start()
    for number in HANDLED_SIGNALS:
        signal.signal(number, handle)


def stop_with_parent() -> None:
    """After a `kill -9` of the supervisor, its workers would hold the port for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(os.environ[SHARED_FOLDER], ignore_errors=True)
        signal.raise_signal(signal.SIGTERM)
