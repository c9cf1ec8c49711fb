"""The OpenAPI document: FastAPI's, with the bodies, events and problems that it cannot see."""

import json
from typing import NewType

from fastapi import APIRouter, FastAPI
from fastapi.openapi.constants import REF_PREFIX
from fastapi.openapi.utils import get_openapi
from fastapi.routing import iter_route_contexts

from api.http import json_docs
from api.http.event_docs import EventDocument, FeedDocument, ToldDocument, every_event, in_envelope
from api.http.problem_docs import ProblemDocument
from api.http.problems import MEDIA_TYPE, STATUSES
from api.languages.choice import PARAMETER
from domain.play.reports import Report
from domain.rulesets import RULESETS
from domain.values import Json

_A_REPORT = {"id": "r1", "type": "kickoff", "team": "home"}
_PUBLIC_STATUSES = (404, 409, 422, 429, 503)
_LANGUAGE = {
    "name": PARAMETER,
    "in": "query",
    "description": "Of the answer's sentences. By default as `Accept-Language` asks, else English.",
    "schema": {"type": "string", "examples": ["fi", "fr"]},
}


def document(app: FastAPI) -> Json:
    shapes = {
        "problem": ProblemDocument,
        "events": every_event(),
        **{f"{name} state": ruleset.OwnFields for name, ruleset in RULESETS.items()},
        **json_docs.sent(),
        **json_docs.answered(),
    }
    for route in iter_route_contexts(app.routes):
        if body := getattr(getattr(route, "openapi_extra", None), "body", None):
            shapes[f"{route.name} body"] = shapes["reports"] if body is Report else body
    whole, schemas = _generate(app, shapes)

    whole["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
    models = whole["components"]["schemas"]
    del models["HTTPValidationError"], models["ValidationError"]
    by_title = {_short(name): model for name, model in models.items()}
    for place in schemas:
        model, _, field = place.partition(".")
        if field:
            fields = by_title[model]["properties"]
            was = fields.get(field, {})
            fields[field] = schemas[place] | {
                k: was[k] for k in was.keys() & {"description", "maxItems"}
            }
    for envelope in FeedDocument, ToldDocument:
        models |= in_envelope(envelope, schemas["events"], models)
    models[EventDocument.__name__] = schemas["events"]
    for ruleset in RULESETS:
        own = models.pop(schemas[f"{ruleset} state"]["$ref"].removeprefix(REF_PREFIX))
        for field, schema in own["properties"].items():
            only = {"description": f"Only in a {ruleset} match."}
            models["MatchState"]["properties"][field] = schema | only
    for path in whole["paths"].values():
        for method, operation in path.items():
            _complete(method, operation, schemas)
    bodies = [each.get("requestBody") for path in whole["paths"].values() for each in path.values()]
    for name in _reached(bodies, models):
        _leave_defaults_to_the_server(models[name])
    return _with_short_names(whole)


def _generate(app: FastAPI, shapes: Json) -> tuple[Json, Json]:
    """FastAPI's document, and each shape's schema.

    The shapes ride along as webhooks' answers, so that one pass names all the models. Each
    is a `NewType`, or FastAPI would look inside and build a validator for every field, twice.
    """
    riders = APIRouter()
    for name, shape in shapes.items():
        riders.add_api_route(
            f"/{name}", lambda: None, name=name, response_model=NewType(name, shape)
        )
    whole = get_openapi(
        title=app.title,
        version=app.version,
        description=app.description,
        routes=app.routes,
        webhooks=riders.routes,
        separate_input_output_schemas=False,
    )
    schemas = {}
    for name, rider in zip(shapes, whole.pop("webhooks").values(), strict=True):
        schemas[name] = rider["get"]["responses"]["200"]["content"]["application/json"]["schema"]
        schemas[name].pop("title", None)
    return whole, schemas


def _complete(method: str, operation: Json, schemas: Json) -> None:
    if body := schemas.get(f"{operation['operationId']} body"):
        media_type = body.get("contentMediaType", "application/json")
        example = {"example": _A_REPORT} if operation["operationId"] == "report" else {}
        content = {media_type: {"schema": body, **example}}
        operation["requestBody"] = {"required": True, "content": content}
    operation.setdefault("parameters", []).append(_LANGUAGE)
    if method == "get":
        operation["responses"]["304"] = {"description": "`If-None-Match` names this answer."}
    is_public_read = method == "get" and "security" not in operation
    for status in _PUBLIC_STATUSES if is_public_read else sorted(set(STATUSES.values())):
        kinds = [kind.title for kind in STATUSES if STATUSES[kind] == status]
        operation["responses"][str(status)] = {
            "description": " Or: ".join(kinds),
            "content": {MEDIA_TYPE: {"schema": schemas["problem"]}},
        }


def _reached(part: object, models: Json, found: set[str] | None = None) -> set[str]:
    """The names of the models that this part of the document refers to, however indirectly."""
    found = set() if found is None else found
    if isinstance(part, dict):
        if (name := part.get("$ref", "").removeprefix(REF_PREFIX)) and name not in found:
            found.add(name)
            _reached(models[name], models, found)
        part = list(part.values())
    for each in part if isinstance(part, list) else ():
        _reached(each, models, found)
    return found


def _leave_defaults_to_the_server(model: Json) -> None:
    """Given a `default`, one generator makes the field required, and another always sends it."""
    for field in model.get("properties", {}).values():
        if "default" in field:
            field["x-default"] = default = field.pop("default")
            told = f"By default `{json.dumps(default)}`."
            field["description"] = f"{field.get('description', '')} {told}".lstrip()


def _short(name: str) -> str:
    """`LiveBall`, where pydantic tells namesakes apart as `domain__live__reports__Ball`."""
    *module, title = name.split("__")
    return "".join(part.title() for part in module[1:2]) + title


def _with_short_names(whole: Json) -> Json:
    models, references = {}, {}
    for name, model in whole["components"]["schemas"].items():
        title = _short(name)
        assert title not in models, f"Two models in one room are named {title}"
        # Generators name their classes by title, and drop an operation when two are alike.
        models[title] = model | {"title": title}
        references[REF_PREFIX + name] = REF_PREFIX + title
    whole["components"]["schemas"] = dict(sorted(models.items()))

    def renamed(part: Json) -> Json:
        return {k: references.get(v, v) if isinstance(v, str) else v for k, v in part.items()}

    result: Json = json.loads(json.dumps(whole), object_hook=renamed)
    return result
