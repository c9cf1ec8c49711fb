"""The ASGI application."""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware

from api.http.problems import handle_problems
from api.openapi import serve_docs
from api.ops.access_log import Observer
from api.routes import commissioner, feed, matches, operator, panel, referee, rulesets, stats
from api.services import Services
from api.web.site import serve_pages

_DESCRIPTION = """An event-sourced match ledger for Blood Bowl.

Reads are public, and writes need a token. The client chooses every `id`: a write that is sent
again with the same id and JSON gets its first answer, so it is always safe to retry."""


def build_app(services: Services) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, object]]:
        stop = threading.Event()
        follower = threading.Thread(target=services.follower.run, args=[stop], daemon=True)
        follower.start()
        yield {"end_streams": services.hub.close}
        stop.set()
        services.hub.close()
        await asyncio.to_thread(follower.join)
        services.group_commit.close()
        services.probe.close()
        services.ledger.close()

    app = FastAPI(
        title="Tuomari",
        version=version("tuomari"),
        description=_DESCRIPTION,
        lifespan=lifespan,
        docs_url=None,
        redoc_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
        generate_unique_id_function=lambda route: route.name,
    )
    app.state.services = services
    # Routes are tried in order, so the busiest come first.
    for audience in (referee, panel, commissioner, matches, stats, feed, rulesets, operator):
        app.include_router(audience.router)
    serve_docs(app)
    handle_problems(app)
    serve_pages(app)
    app.add_middleware(GZipMiddleware, minimum_size=2_048, compresslevel=4)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=["*"],
        allow_headers=["If-None-Match", "Last-Event-ID"],
        expose_headers=["ETag"],
    )
    app.middleware_stack = Observer(app.build_middleware_stack(), services.metrics)
    return app
