"""Counts every answer, and logs it if asked to."""

import logging
import time
from collections.abc import Awaitable

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.ops.metrics import Metrics
from domain.errors import Refusal

access_log = logging.getLogger("tuomari.access")


def with_access_log(app: ASGIApp, metrics: Metrics) -> ASGIApp:
    async def logged(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await app(scope, receive, send)
        started, status = time.perf_counter(), 500

        def note_status(message: Message) -> Awaitable[None]:
            nonlocal status
            status = message.get("status", status)
            return send(message)

        try:
            return await app(scope, receive, note_status)
        finally:
            metrics.requests(getattr(scope.get("route"), "name", "other"), status).inc()
            if isinstance(problem := scope.get("problem"), Refusal):
                metrics.refusals.labels(problem.rule).inc()
            if access_log.isEnabledFor(logging.INFO):
                _log(scope, status, time.perf_counter() - started)

    return logged


def _log(scope: Scope, status: int, seconds: float) -> None:
    """Without the query and the headers, where a secret may be."""
    fields = {
        "method": "HEAD" if "is_head" in scope else scope["method"],
        "path": scope["path"],
        "status": status,
        "ms": round(seconds * 1000, 1),
        "client": scope["client"][0] if scope.get("client") else None,
        "actor": scope.get("token"),
        "rule": getattr(scope.get("problem"), "rule", None),
    }
    access_log.info("request", extra={"fields": fields})
