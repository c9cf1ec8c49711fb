"""What every answer has in common, whichever route, file or failure it comes from."""

from collections.abc import Awaitable

from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp, Message, Receive, Scope, Send

GZIP_BYTES_MIN, GZIP_LEVEL = 2_048, 4
_VARY = (b"Accept-Encoding", b"Accept-Language")


def with_common_headers(app: ASGIApp) -> ASGIApp:
    compressing = GZipMiddleware(
        app,
        minimum_size=GZIP_BYTES_MIN,
        compresslevel=GZIP_LEVEL,
        exclude_content_types=("text/event-stream",),
    )

    def varying(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        """GZip says `Vary` only of a long body, and a 304 must say what its 200 does."""

        def send_varying(message: Message) -> Awaitable[None]:
            if message["type"] == "http.response.start":
                said = dict(message["headers"]).get(b"vary", b"")
                vary = b", ".join(name for name in _VARY if name not in said)
                message["headers"] = [*message["headers"], (b"vary", vary)]
            return send(message)

        return compressing(scope, receive, send_varying)

    return CORSMiddleware(
        varying,
        allow_origins=["*"],
        allow_methods=["GET", "HEAD"],
        allow_headers=["If-None-Match", "Last-Event-ID"],
        expose_headers=["ETag"],
    )


def with_head(app: ASGIApp) -> ASGIApp:
    """HEAD is answered as GET is. The server, whose own scope still says HEAD, drops the body."""

    def head_as_get(scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if scope.get("method") == "HEAD":
            scope = {**scope, "method": "GET", "is_head": True}
        return app(scope, receive, send)

    return head_as_get
