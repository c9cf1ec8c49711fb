"""The OpenAPI document, with the request bodies that the domain parses, and its page."""

import json
import re
from importlib.resources import files
from typing import Any

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from fastapi.responses import HTMLResponse, Response
from fastapi.staticfiles import StaticFiles
from pydantic import TypeAdapter

from api.documenting import BODIES
from api.http.problems import MEDIA_TYPE, STATUSES, ProblemDocument
from domain.league.scoring import Scoring
from domain.limits import BATCH_REPORTS_MAX
from domain.parsing import partial
from domain.play.game import report_union
from domain.play.reports import Report
from domain.rulesets import RULESETS
from domain.values import Json

_SCHEMAS = "#/components/schemas/"
_PUBLIC_STATUSES = (404, 409, 422, 429, 503)
_PAGE = """<!doctype html>
<html lang="en"><meta charset="utf-8"><title>Tuomari API</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="/docs/assets/favicon-32x32.png">
<link rel="stylesheet" href="/docs/assets/swagger-ui.css">
<main id="docs"></main>
<script src="/docs/assets/swagger-ui-bundle.js"></script><script src="/docs/start.js"></script>
</html>"""
_START = 'SwaggerUIBundle({url: "/openapi.json", dom_id: "#docs", validatorUrl: null});'
# Swagger UI styles its elements inline.
_POLICY = "default-src 'self'; style-src 'self' 'unsafe-inline'; img-src 'self' data:"


def serve_docs(app: FastAPI) -> None:
    """Swagger UI from an installed package, so that /docs needs no internet."""

    def openapi() -> Json:
        app.openapi_schema = app.openapi_schema or _document(app)
        return app.openapi_schema

    app.openapi = openapi  # type: ignore[method-assign]
    assets = StaticFiles(directory=str(files("fastapi_swagger.resources").joinpath("")))
    app.mount("/docs/assets", assets)

    @app.get("/docs", include_in_schema=False)
    async def page() -> Response:
        return HTMLResponse(_PAGE, headers={"Content-Security-Policy": _POLICY})

    @app.get("/docs/start.js", include_in_schema=False)
    async def start() -> Response:
        return Response(_START, media_type="text/javascript")


def _document(app: FastAPI) -> Json:
    document = get_openapi(
        title=app.title,
        version=app.version,
        description=app.description,
        routes=app.routes,
        separate_input_output_schemas=False,
    )
    components = document["components"]
    bodies, definitions = _apart_from(components["schemas"], *_request_schemas())
    components["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    components["schemas"] = dict(sorted((components["schemas"] | definitions).items()))
    for name in ("HTTPValidationError", "ValidationError"):
        del components["schemas"][name]
    for path in document["paths"].values():
        for method, operation in path.items():
            _complete(method, operation, bodies)
    return document


def _apart_from(answers: Json, bodies: list[Json], definitions: Json) -> tuple[list[Json], Json]:
    """A request's model may have the name of an answer's, and must not take its place."""
    names = {name: f"{name}Input" if name in answers else _short(name) for name in definitions}
    text = json.dumps([bodies, {names[name]: schema for name, schema in definitions.items()}])
    bodies, definitions = json.loads(
        re.sub(rf"(?<={_SCHEMAS})[\w.-]+", lambda m: names[m[0]], text)
    )
    return bodies, definitions


def _short(name: str) -> str:
    """`LiveBall`, where pydantic tells namesakes apart as `domain__live__reports__Ball`."""
    parts = (part.title() if part in RULESETS else part for part in name.split("__"))
    return "".join(part for part in parts if not part.islower()) if "__" in name else name


def _complete(method: str, operation: Json, bodies: list[Json]) -> None:
    if (body := operation.pop("x-body", None)) is not None:
        is_file = BODIES[body] is bytes
        media_type = "application/octet-stream" if is_file else "application/json"
        content = {media_type: {"schema": bodies[body]}}
        operation["requestBody"] = {"required": True, "content": content}
    if method == "get":
        operation["responses"]["304"] = {"description": "`If-None-Match` names this answer."}
    is_public_read = method == "get" and "security" not in operation
    for status in _PUBLIC_STATUSES if is_public_read else sorted(set(STATUSES.values())):
        kinds = [str(kind.__doc__) for kind in STATUSES if STATUSES[kind] == status]
        operation["responses"][str(status)] = {
            "description": " Or: ".join(kinds),
            "content": {MEDIA_TYPE: {"schema": {"$ref": f"{_SCHEMAS}ProblemDocument"}}},
        }


def _request_schemas() -> tuple[list[Json], Json]:
    """The schema of each route's body, and the definitions that they refer to."""
    shapes: dict[Any, Any] = {**dict(enumerate(BODIES)), "problem": ProblemDocument}
    shapes["scoring"] = partial(Scoring)
    for name, ruleset in RULESETS.items():
        shapes[name, "report"] = report_union(ruleset)
        shapes[name, "player"] = ruleset.Player
        shapes[name, "change"] = partial(ruleset.Player, keep=["number"])
        shapes[name, "settings"] = ruleset.Settings
    adapters = [
        (key, shape if isinstance(shape, TypeAdapter) else TypeAdapter(shape))
        for key, shape in shapes.items()
    ]
    keyed, top = TypeAdapter.json_schemas(
        [(key, "validation", adapter) for key, adapter in adapters],
        ref_template=f"{_SCHEMAS}{{model}}",
    )
    schemas, definitions = {key: schema for (key, _), schema in keyed.items()}, top["$defs"]

    def by_ruleset(part: str) -> Json:
        return {"anyOf": [schemas[name, part] for name in RULESETS]}

    for name in RULESETS:
        definitions[f"{name.title()}Report"] = schemas[name, "report"]
        schemas[name, "report"] = {"$ref": f"{_SCHEMAS}{name.title()}Report"}
    definitions["Report"] = {"description": "By the league's ruleset.", **by_ruleset("report")}
    report = {"$ref": f"{_SCHEMAS}Report"}
    # These are plain JSON to their models, since their shape depends on the league.
    for model, field, schema in (
        ("NewLeague", "settings", by_ruleset("settings")),
        ("LeagueAmendment", "settings", by_ruleset("settings")),
        ("LeagueAmendment", "scoring", schemas["scoring"]),
        ("NewMatch", "settings", by_ruleset("settings")),
        ("NewTeam", "players", {"items": by_ruleset("player")}),
        ("TeamAmendment", "hires", {"items": by_ruleset("player")}),
        ("TeamAmendment", "players", {"items": by_ruleset("change")}),
        ("Replace", "with", report),
        ("Insert", "with", report),
    ):
        definitions[model]["properties"][field].update(schema)
    batch = {"type": "array", "items": report, "minItems": 1, "maxItems": BATCH_REPORTS_MAX}
    schemas[BODIES.index(Report)] = {"anyOf": [report, batch]}
    return [schemas[index] for index in range(len(BODIES))], definitions
