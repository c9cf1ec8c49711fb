"""The OpenAPI document, and Swagger UI from an installed package, which needs no internet."""

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, Response
from fastapi.staticfiles import StaticFiles

from api.http.answers import respond

_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Tuomari API</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/docs/assets/favicon-32x32.png">
<link rel="stylesheet" href="/docs/assets/swagger-ui.css">
<script type="module" src="/static/take-token.js"></script>
<main id="docs"></main>
<script src="/docs/assets/swagger-ui-bundle.js"></script>
<script type="module" src="/static/docs/start.js"></script>
</html>"""
# Swagger UI styles its elements inline.
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:"


def serve_docs(app: FastAPI) -> None:
    app.mount("/docs/assets", StaticFiles(packages=[("fastapi_swagger", "resources")]))

    # Not FastAPI's own route, which would make the document on the event loop.
    @app.get("/openapi.json", include_in_schema=False)
    def openapi(request: Request) -> Response:
        return respond(request, app.openapi())

    @app.get("/docs", include_in_schema=False)
    async def page() -> Response:
        return HTMLResponse(_PAGE, headers={"Content-Security-Policy": _POLICY})
