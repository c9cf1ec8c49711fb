"""Nothing that a user sends is without a bound."""

import re
from typing import Annotated

import pytest
from pydantic import Field, TypeAdapter

from domain import errors
from domain.errors import Invalid, TooLarge
from domain.league import requests as league_requests
from domain.limits import JSON_VALUES_MAX, TEAM_PLAYERS_MAX, TRAITS_MAX
from domain.match import requests as match_requests
from domain.parsing import parse
from domain.play.game import report_union
from domain.play.ruleset import player_shapes
from domain.rulesets import RULESETS
from domain.values import Json, Model
from formats.match_file import MatchFile

LIVE = RULESETS["live"]
_ENDLESS = re.compile(r"[*+]|,}")


def unbounded(schema, document, where="", seen=None):
    """The places in a JSON schema that take a list, an object or a text of any size."""
    seen = set() if seen is None else seen
    if (ref := schema.get("$ref")) and ref not in seen:
        seen.add(ref)
        yield from unbounded(resolved(ref, document), document, ref.split("/")[-1], seen)
    if not is_bounded(schema):
        yield where
    for name, part in parts(schema):
        yield from unbounded(part, document, where + name, seen)


def resolved(ref, document):
    for step in ref.split("/")[1:]:
        document = document[step]
    return document


def parts(schema):
    yield from ((f".{name}", part) for name, part in schema.get("properties", {}).items())
    for key in ("anyOf", "oneOf", "allOf", "prefixItems"):
        yield from (("", part) for part in schema.get(key, ()))
    yield from (("[]", part) for part in schema.get("patternProperties", {}).values())
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            yield "[]", schema[key]


def is_bounded(schema):
    if schema.keys() & {"enum", "const", "$ref", "anyOf", "oneOf", "allOf"}:
        return True
    match schema.get("type"):
        case "string":
            pattern = schema.get("pattern", "")
            short = pattern[:1] + pattern[-1:] == "^$" and not _ENDLESS.search(pattern)
            return short or "maxLength" in schema
        case "array":
            return "maxItems" in schema
        case "object":
            return schema.get("additionalProperties") is False or "maxProperties" in schema
        case kind:
            return kind is not None


def most_values(schema, document):
    """How many values the largest input that fits the schema has."""
    if "$ref" in schema:
        return most_values(resolved(schema["$ref"], document), document)
    sizes = [most_values(part, document) for _, part in parts(schema)]
    if schema.keys() & {"anyOf", "oneOf"}:
        return max(sizes)
    times = 1 if "prefixItems" in schema else schema.get("maxItems", schema.get("maxProperties", 1))
    return 1 + times * sum(sizes)


def request_shapes():
    yield MatchFile
    for ruleset in RULESETS.values():
        yield from (*player_shapes(ruleset), ruleset.Settings)
    for module in (league_requests, match_requests):
        yield from (
            v
            for v in vars(module).values()
            if isinstance(v, type) and v.__module__ == module.__name__
        )


def test_the_walk_finds_what_has_no_bound():
    class Careless(Model):
        text: str | None
        digits: Annotated[str, Field(pattern=r"^\d+$")]
        numbers: list[int]
        texts: Annotated[list[str], Field(max_length=2)]
        anything: Json

    schema = Careless.model_json_schema()
    assert [*unbounded(schema, schema)] == [".text", ".digits", ".numbers", ".texts[]", ".anything"]


@pytest.mark.parametrize("shape", [*request_shapes()], ids=lambda shape: shape.__name__)
def test_every_request_model_is_bounded(shape):
    schema = TypeAdapter(shape).json_schema()
    assert [*unbounded(schema, schema)] == []


def test_the_json_body_of_every_route_is_bounded(site):
    api = site.http.get("/openapi.json").json()
    bodies = {
        path: content["schema"]
        for path, operations in api["paths"].items()
        for operation in operations.values()
        if (content := operation.get("requestBody", {}).get("content", {}).get("application/json"))
    }
    assert bodies
    assert [at for path, body in bodies.items() for at in unbounded(body, api, path)] == []


@pytest.mark.parametrize("ruleset", RULESETS.values(), ids=RULESETS)
def test_every_report_is_bounded_so_that_any_stored_one_can_be_judged_again(ruleset):
    schema = report_union(ruleset).json_schema()
    assert [*unbounded(schema, schema)] == []
    assert 100 < most_values(schema, schema) <= JSON_VALUES_MAX


def test_the_largest_change_to_a_team_is_taken():
    players = [{"number": 1, "name": "Grub", "traits": ["pro"] * TRAITS_MAX}] * TEAM_PLAYERS_MAX
    raw = {"id": "a", "reason": "All new.", "players": players, "hires": players}
    assert len(parse(league_requests.TeamAmendment, raw).hires) == TEAM_PLAYERS_MAX


def test_too_many_values_are_refused_before_any_is_checked():
    with pytest.raises(TooLarge, match="50,000 values"):
        parse(LIVE.Player, {"number": 1, "name": "Grub", "traits": ["dodgy"] * 90_000})


def test_only_the_first_of_many_slips_is_looked_up(monkeypatch):
    looked_up = []
    monkeypatch.setattr(errors, "get_close_matches", lambda word, *_, n: looked_up.append(word))
    with pytest.raises(Invalid, match=r"^traits\[0\]: Unknown trait"):
        parse(LIVE.Player, {"number": 1, "name": "Grub", "traits": ["dodgy"] * 40_000})
    assert looked_up == ["dodgy"]
