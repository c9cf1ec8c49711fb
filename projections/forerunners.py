"""The last one that was made of something, from which the next is made at less cost."""

import threading
from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

from cachetools import LRUCache

T = TypeVar("T")

_KEPT_MAX = 16


class Forerunners(Generic[T]):
    """A successor is the same whichever it is made from, so none of these can be out of date."""

    def __init__(self) -> None:
        self._last, self._lock = LRUCache[Hashable, T](_KEPT_MAX), threading.Lock()

    def succeed(self, key: Hashable, first: T, successor: Callable[[T], T]) -> T:
        with self._lock:
            last = self._last.get(key, first)
        made = successor(last)
        with self._lock:
            self._last[key] = made
        return made
