"""What uvicorn's HTTP connection lacks, and has no setting for."""

import asyncio

from httptools import HttpParserError, HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from api.http.problems import problem_response
from domain.errors import TooLarge
from domain.messages import _

HEAD_BYTES_MAX = 64 * 1024
"""Bytes in a request's line and headers, and again in its trailers or in a chunk's extensions."""
WIRE_BYTES_MAX = 32 * 1024 * 1024
"""Bytes in all of a request: above any route's limit, so that a sender hears its refusal."""
PIPELINED_MAX = 1_000
"""Requests pipelined on one connection."""
_LOOKS = 4


class Connection(HttpToolsProtocol):
    """A client may keep the server waiting for uvicorn's `timeout_keep_alive`, at any point."""

    _room = HEAD_BYTES_MAX
    _received = 0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._watch(None, 0)

    def connection_lost(self, exc: Exception | None) -> None:
        self._watcher.cancel()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._unset_keepalive_if_required()
        self._received += len(data)
        while data and self._room and not self.transport.is_closing():
            piece, data = data[: self._room], data[self._room :]
            self._room -= len(piece)
            try:
                self.parser.feed_data(piece)
            except HttpParserUpgrade as offer:
                data = self._decline_upgrade() + piece[offer.args[0] :] + data
            except HttpParserError:
                self.send_400_response("Invalid HTTP request received.")
            if not self._room:
                self._refuse()
        if self._received > WIRE_BYTES_MAX or len(self.pipeline) > PIPELINED_MAX:
            self.transport.abort()

    def on_headers_complete(self) -> None:
        self._room = HEAD_BYTES_MAX
        if not self.parser.should_upgrade():
            super().on_headers_complete()
            self.headers = []  # Or trailers would join the request's headers.

    def on_body(self, body: bytes) -> None:
        self._room = HEAD_BYTES_MAX
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._room, self._received = HEAD_BYTES_MAX, 0
        if not self.parser.should_upgrade():
            super().on_message_complete()

    def shutdown(self) -> None:
        """uvicorn waits for every answer to end, which an event stream never does by itself."""
        self.app_state["end_streams"]()
        super().shutdown()

    def _decline_upgrade(self) -> bytes:
        """The head again without its offer, since the parser skips the body of one that has it."""
        method, version = self.parser.get_method(), self.parser.get_http_version().encode()
        if method == b"CONNECT":
            self.send_400_response("This is no proxy.")
        self.parser = HttpRequestParser(self)
        self.parser.set_dangerous_leniencies(lenient_data_after_close=True)  # As uvicorn's own.
        headers = [header for header in self.headers if header[0] != b"upgrade"]
        return b"%s %s HTTP/%s\r\n" % (method, self.url, version) + _lines(headers)

    def _watch(self, seen: object, looks: int) -> None:
        """Looks now and then, so that a request pays for no timer."""
        cycle, unsent = self.cycle, self.transport.get_write_buffer_size()
        answered = cycle is None or cycle.response_complete
        now = (cycle, answered, unsent)
        looks = looks + 1 if now == seen and (answered or unsent or cycle.more_body) else 0
        pause = self.timeout_keep_alive / _LOOKS
        self._watcher = self.loop.call_later(pause, self._watch, now, looks)
        if looks >= _LOOKS:
            self.transport.abort()

    def _refuse(self) -> None:
        if (cycle := self.cycle) and not cycle.response_complete:
            cycle.disconnected = True
            if cycle.response_started or not cycle.more_body:
                self.transport.abort()  # A refusal would be taken for another request's answer.
        if self.transport.is_closing():
            return
        limit = _(
            "A request's headers, or its trailers, hold {most:n} bytes at most.",
            most=HEAD_BYTES_MAX,
        )
        answer = problem_response(TooLarge(limit))
        answer.headers.update({"Connection": "close", "Access-Control-Allow-Origin": "*"})
        self.transport.write(STATUS_LINE[413] + _lines(answer.raw_headers) + answer.body)
        # Only our half: closing with bytes unread could reset the answer away.
        self.transport.write_eof()


def _lines(headers: list[tuple[bytes, bytes]]) -> bytes:
    return b"".join(b"%s: %s\r\n" % header for header in headers) + b"\r\n"
