"""An HTTP connection that bounds what uvicorn leaves unbounded: a head's size, a client's time."""

import asyncio
from collections.abc import Iterable

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from api.http.problems import problem_response
from domain.errors import TooLarge

HEAD_BYTES_MAX = 64 * 1024
_LOOKS = 4


class Connection(HttpToolsProtocol):
    """A client may keep the server waiting for uvicorn's `timeout_keep_alive`, at any point."""

    _head_room: int | None = HEAD_BYTES_MAX
    """How much more of a request's line and headers may come; None while in its body."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch(None, 0)

    def connection_lost(self, exc: Exception | None) -> None:
        self._watcher.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        while data and (room := self._head_room) is not None:
            if not room or self.transport.is_closing():
                return
            head, data = data[:room], data[room:]
            self._head_room = room - len(head)
            super().data_received(head)
            if self._head_room == 0:
                self._refuse_head()
        if data and not self.transport.is_closing():
            super().data_received(data)

    def on_headers_complete(self) -> None:
        self._head_room = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head_room = HEAD_BYTES_MAX
        super().on_message_complete()

    def shutdown(self) -> None:
        """uvicorn waits for every answer to end, which an event stream never does by itself."""
        self.app_state["end_streams"]()
        super().shutdown()

    def _watch(self, seen: object, looks: int) -> None:
        """Looks now and then, so that a request pays for no timer."""
        cycle = self.cycle
        answered = cycle is None or cycle.response_complete
        now = (cycle, answered, self.transport.get_write_buffer_size())
        looks = looks + 1 if now == seen and (answered or cycle.more_body) else 0
        pause = self.timeout_keep_alive / _LOOKS
        self._watcher = self.loop.call_later(pause, self._watch, now, looks)
        if looks >= _LOOKS:
            self.transport.abort()

    def _refuse_head(self) -> None:
        if self.transport.is_closing():
            return
        answer = problem_response(
            TooLarge(f"A request's line and headers hold {HEAD_BYTES_MAX:,} bytes at most.")
        )
        headers = _lines(answer.raw_headers)
        self.transport.writelines(
            [STATUS_LINE[answer.status_code], headers, b"connection: close\r\n\r\n", answer.body]
        )
        # Only our half: closing with bytes unread could reset the answer away.
        self.transport.write_eof()


def _lines(headers: Iterable[tuple[bytes, bytes]]) -> bytes:
    return b"".join([b"%s: %s\r\n" % header for header in headers])
