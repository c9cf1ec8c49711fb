"""The pages, their files and their errors, added to the application."""

from collections.abc import Awaitable, Callable
from typing import Any

import orjson
from fastapi import FastAPI, Request, Response
from fastapi.routing import APIRoute
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from api.http.problems import MEDIA_TYPE
from api.web import script_messages
from api.web.coach import page as coach
from api.web.commissioner import desk
from api.web.panel import rejoin, replay
from api.web.public import audit, find, hall, leagues, matches, races, teams
from api.web.referee import console
from api.web.rendering import HEADERS, render

_Handler = Callable[[Request, Any], Awaitable[Response]]

HALLS_PAGES = (leagues.standings, matches.follow_match, hall.hall)

_PUBLIC = (leagues, matches, hall, find, teams, races, audit)
_ROOMS = (*_PUBLIC, replay, rejoin, console, coach, desk, script_messages)
# Not by `include_router`, which adds a layer to each request.
_PAGES = [route for room in _ROOMS for route in room.router.routes]
for route in _PAGES:
    if isinstance(route, APIRoute):
        route.include_in_schema = False


class _Files(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(HEADERS)
        return response


def serve_pages(app: FastAPI) -> None:
    """Call it once the API has its routes and its error handlers."""
    app.routes.extend(_PAGES)
    app.mount("/static", _Files(packages=[("api.web", "static")]))
    handlers: dict[Any, Any] = app.exception_handlers
    handlers.update({failure: _as_page(handler) for failure, handler in handlers.items()})


def _as_page(handler: _Handler) -> _Handler:
    async def handle(request: Request, failure: Exception) -> Response:
        answer = await handler(request, failure)
        if not _wants_page(request) or answer.media_type != MEDIA_TYPE:
            return answer
        page = render(request, "error.html", problem=orjson.loads(answer.body))
        page.status_code = answer.status_code
        for name in {"allow", "retry-after"}.intersection(answer.headers):
            page.headers[name] = answer.headers[name]
        return page

    return handle


def _wants_page(request: Request) -> bool:
    room = request.scope["path"].split("/")[1]
    browser = "text/html" in request.headers.get("accept", "")
    return room in ("", "leagues", "desk") or (browser and room != "v1")
