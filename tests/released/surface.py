"""Everything that a program, a script or a stored event can depend on by name, as shapes."""

from typing import Literal, get_args, get_origin

import msgspec
import typer
from prometheus_client.parser import text_string_to_metric_families

from cli.main import app
from cli.settings import Settings
from domain.events import EVENT_TYPES
from tests.released.shapes import Shapes, field, losses
from tests.released.stores import HERE

FROZEN = HERE / "surface.yaml"
UPCAST = "upcast"


def surface(site):
    """The site must be empty. It is given a report and a refusal, so that each metric shows."""
    site.league()
    match = site.match()
    site.report(match, "kickoff", team="home")
    site.report(match, "kickoff", team="home", status=422)
    document = site.get("/openapi.json")
    api = Shapes(document["components"]["schemas"])
    operations = {
        f"{method.upper()} {path}": operation
        for path, methods in document["paths"].items()
        for method, operation in methods.items()
    }
    requests = {route: _request(operation, api) for route, operation in operations.items()}
    answers = {route: _answers(operation, api) for route, operation in operations.items()}
    commands = dict(_commands(typer.main.get_command(app), "tuomari"))
    events, in_events = _events()
    return {
        "shapes": api.named | {f"Stored{name}": shape for name, shape in in_events.items()},
        "requests": requests,
        "answers": answers,
        "events": events,
        "commands": {name: _parameters(command) for name, command in commands.items()},
        "settings": _settings(commands.values()),
        "metrics": _metrics(site.http.get("/metrics").text),
    }


def broken(released, present):
    """Each promise of a released surface that the present one does not keep."""
    found = []
    for section in ("requests", "answers", "events", "commands", "settings", "metrics"):
        for name, shape in released[section].items():
            if name not in present[section]:
                found.append(f"{section}: {name} is gone")
            elif (now := present[section][name]) != UPCAST:
                sent = section not in ("answers", "metrics")
                found += losses(shape, now, f"{section}: {name}", sent=sent)
    return found


def _request(operation, api):
    request = {"operation": f"'{operation['operationId']}'"}
    for parameter in operation.get("parameters", ()):
        name, schema = f"{parameter['in']} {parameter['name'].lower()}", parameter["schema"]
        request[field(name, parameter.get("required"), schema.get("default"))] = api.of(schema)
    if body := operation.get("requestBody"):
        request[field("body", body.get("required"))] = {
            f"{media_type}?": api.of(content.get("schema"))
            for media_type, content in body["content"].items()
        }
    if operation.get("security"):
        request["token"] = "string"
    return request


def _answers(operation, api):
    """Every route has the same problems, so one status stands for them all."""
    return {
        f"{status} {media_type}": api.of(content.get("schema"))
        for status, response in operation["responses"].items()
        if status < "300" or status == "503"
        for media_type, content in response.get("content", {}).items()
    }


def _events():
    """By stored name and schema number. An upcast answers for the schemas before the last."""
    types = sorted(EVENT_TYPES.values(), key=lambda cls: cls.topic)
    of_models = {}

    def model_schema(model):
        schema = model.model_json_schema()
        of_models.update(schema.pop("$defs", {}))
        return schema

    schemas, definitions = msgspec.json.schema_components(types, schema_hook=model_schema)
    shapes, events = Shapes(of_models | definitions), {}
    for cls, schema in zip(types, schemas, strict=True):
        events |= {f"{cls.type_name}/{older}": UPCAST for older in range(1, cls.schema_number)}
        events[cls.topic] = shapes.of(schema)
    own = {schema["$ref"].rpartition("/")[2] for schema in schemas}
    return events, {name: shape for name, shape in shapes.named.items() if name not in own}


def _commands(command, name):
    yield name, command
    for word, below in getattr(command, "commands", {}).items():
        yield from _commands(below, f"{name} {word}")


def _parameters(command):
    arguments = [p for p in command.params if p.param_type_name == "argument"]
    shape = {}
    for parameter in command.params:
        names = [*parameter.opts, *parameter.secondary_opts]
        if parameter in arguments:
            names = [f"argument {arguments.index(parameter) + 1}"]
        kind = parameter.type_descriptor.annotation
        values = "flag" if kind is bool else "string"
        if get_origin(kind) is Literal:
            values = " | ".join(f"'{choice}'" for choice in get_args(kind))
        shape |= {field(name, parameter.required, parameter.default): values for name in names}
    return shape


def _settings(commands):
    """Their defaults are limits, which may be moved."""
    variables = {
        f"TUOMARI_{name.upper()}": setting.is_required()
        for name, setting in Settings.model_fields.items()
    }
    variables |= {p.envvar: p.required for c in commands for p in c.params if p.envvar}
    return {"environment": {field(*variable): "string" for variable in variables.items()}}


def _metrics(text):
    """`_created` is the client library's own, and is absent when there are several workers."""
    return {
        sample.name: dict.fromkeys(sample.labels, "string")
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if not sample.name.endswith("_created")
    }
