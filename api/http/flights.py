"""One computation for all who ask the same at once."""

import asyncio
import itertools
from collections.abc import Callable, Coroutine, Hashable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

T = TypeVar("T")

_ticks = itertools.count()


@dataclass(slots=True)
class Flight(Generic[T]):
    task: "asyncio.Task[T]" = field(init=False)
    passengers: int = 0
    left_at: int | None = None

    def leave(self) -> None:
        """Called before anything is read. Who comes later may know of a write that it misses."""
        self.left_at = next(_ticks)


class Flights(Generic[T]):
    """For the event loop alone."""

    def __init__(self) -> None:
        self._by_key: dict[Hashable, Flight[T]] = {}

    async def join(
        self,
        key: Hashable,
        start: Callable[[Flight[T]], Coroutine[Any, Any, T]],
        suffices: Callable[[T], bool] = lambda _: False,
    ) -> T:
        """The outcome of one that leaves after this call, or an earlier one's if it `suffices`."""
        arrived = next(_ticks)
        while True:
            flight = self._by_key.get(key) or self._new(key, start)
            flight.passengers += 1
            # Unlike `await`, this does not call the flight off when one passenger is cancelled.
            await asyncio.wait([task := flight.task])
            if flight.left_at is None or flight.left_at > arrived:
                return task.result()
            if not task.exception() and suffices(task.result()):
                return task.result()

    def _new(
        self, key: Hashable, start: Callable[[Flight[T]], Coroutine[Any, Any, T]]
    ) -> Flight[T]:
        flight = Flight[T]()
        flight.task = asyncio.create_task(start(flight))
        flight.task.add_done_callback(lambda _: self._by_key.pop(key))
        self._by_key[key] = flight
        return flight
