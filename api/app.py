"""The ASGI application."""

import asyncio
import mimetypes
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from importlib.metadata import version

from fastapi import FastAPI
from fastapi.routing import APIRoute

from api.http.middleware import with_common_headers, with_head
from api.http.openapi import document
from api.http.problems import handle_problems
from api.languages.choice import Languages
from api.ops.access_log import with_access_log
from api.routes import (
    commissioner,
    evidence,
    feed,
    leagues,
    matches,
    operator,
    panel,
    referee,
    rulesets,
    uploads,
)
from api.services import Services
from api.web.api_docs import serve_docs
from api.web.site import HALLS_PAGES, serve_pages

_DESCRIPTION = """An event-sourced match ledger for Blood Bowl.

Reads are public, and writes need a token. The client chooses every `id`: a write that is sent
again with the same id and JSON gets its first answer, so it is always safe to retry."""
# Windows takes these from its registry, where a script may be plain text that no browser runs.
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}

_BUSIEST = (referee.report, leagues.read_standings, *HALLS_PAGES)
_AUDIENCES = (
    referee,
    panel,
    evidence,
    commissioner,
    uploads,
    matches,
    leagues,
    feed,
    rulesets,
    operator,
)
# Not by `include_router`, which prepares them anew for each app and adds a layer to each request.
_ROUTES = [route for audience in _AUDIENCES for route in audience.router.routes]
for route in _ROUTES:
    if isinstance(route, APIRoute):
        route.operation_id = route.name


def build_app(services: Services, languages: Languages) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        stop = threading.Event()
        follower = threading.Thread(target=services.read.follower.run, args=[stop], daemon=True)
        follower.start()
        yield {"end_streams": services.hub.close}
        stop.set()
        services.hub.close()
        await asyncio.to_thread(follower.join)
        services.probe.close()
        services.ledger.close()

    app = FastAPI(
        title="Tuomari",
        version=version("tuomari"),
        description=_DESCRIPTION,
        lifespan=lifespan,
        openapi_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    app.state.services, app.state.languages = services, languages
    app.routes.extend(_ROUTES)
    app.openapi = cache(partial(document, app))  # type: ignore[method-assign]
    serve_docs(app)
    handle_problems(app)
    serve_pages(app)
    # Routes are tried in order.
    app.routes.sort(key=lambda route: getattr(route, "endpoint", None) not in _BUSIEST)
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    # Not by `add_middleware`, whose layers a 500 never passes through.
    answers = with_common_headers(app.build_middleware_stack())
    app.middleware_stack = with_head(with_access_log(answers, services.metrics))
    return app
