"""Counts every answer, and logs it if asked to. It is on each report's way, so it is lean."""

import logging
import time
from collections.abc import Awaitable

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.ops.metrics import Metrics
from domain.errors import Refusal

access_log = logging.getLogger("tuomari.access")

_STREAM_PATH = "/v1/feed/stream"


class Observer:
    def __init__(self, app: ASGIApp, metrics: Metrics) -> None:
        self._app = app
        self._metrics = metrics
        self._logs = access_log.isEnabledFor(logging.INFO)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, scope["status"] = time.perf_counter(), 500

        def note_status(message: Message) -> Awaitable[None]:
            if "status" in message:
                scope["status"] = message["status"]
            return send(message)

        try:
            if scope["path"] == _STREAM_PATH:
                with self._metrics.streams.track_inprogress():
                    return await self._app(scope, receive, note_status)
            return await self._app(scope, receive, note_status)
        finally:
            route = getattr(scope.get("route"), "name", "other")
            self._metrics.requests(route, scope["status"]).inc()
            if isinstance(problem := scope.get("problem"), Refusal):
                self._metrics.refusals.labels(problem.rule).inc()
            if self._logs:
                _log(scope, time.perf_counter() - started)


def _log(scope: Scope, seconds: float) -> None:
    """Without the query and the headers, where a secret may be."""
    fields = {
        "method": scope["method"],
        "path": scope["path"],
        "status": scope["status"],
        "ms": round(seconds * 1000, 1),
        "client": scope["client"][0] if scope.get("client") else None,
        "actor": scope.get("token"),
        "rule": getattr(scope.get("problem"), "rule", None),
    }
    access_log.info("request", extra={"fields": fields})
