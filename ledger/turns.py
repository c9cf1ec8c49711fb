"""One write to a stream at a time. It only spares a process races with itself."""

import threading
from collections import deque
from typing import Generic, TypeVar

T = TypeVar("T")


class Turns(Generic[T]):
    def __init__(self) -> None:
        self._lines: dict[str, deque[T]] = {}
        self._lock = threading.Lock()

    def join(self, stream: str, write: T) -> bool:
        """Whether it is his turn at once."""
        with self._lock:
            line = self._lines.setdefault(stream, deque())
            line.append(write)
            return len(line) == 1

    def end(self, stream: str) -> T | None:
        """Whose turn it is now."""
        with self._lock:
            (line := self._lines[stream]).popleft()
            if not line:
                del self._lines[stream]
            return line[0] if line else None
