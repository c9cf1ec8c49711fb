"""What pages show that is no message in the source: ids as words, and the hints of forms."""

from collections.abc import Iterator
from typing import Any

import msgspec
from pydantic import TypeAdapter

from api.web.public.audit import KINDS
from domain.classic.vocabulary import vocabulary as classic_vocabulary
from domain.events import EVENT_TYPES
from domain.league.scoring import Scoring
from domain.live.roster import TRAITS
from domain.live.state import Status
from domain.match.versions import Status as DisputeStatus
from domain.play.game import report_union
from domain.play.phases import Phase
from domain.play.ruleset import PlayerView, player_shapes
from domain.rulesets import RULESETS
from domain.values import Json, Model

_AFTER_DEATH = ("revived", "revived_by_decree", "raised_as_mummy", "raised_as_vampire")


def vocabulary() -> list[str]:
    """Each value of an enumeration, and the name of each field that a form or a diff shows."""
    rulesets = RULESETS.values()
    shown = [
        *_forms(),
        *(report_union(ruleset).json_schema() for ruleset in rulesets),
        *(ruleset.OwnFields.model_json_schema() for ruleset in rulesets),
        PlayerView.model_json_schema(),
        {"enum": [*TRAITS, *KINDS, *_AFTER_DEATH]},
        TypeAdapter(DisputeStatus).json_schema(),
        TypeAdapter(Status).json_schema(),
        TypeAdapter(Phase).json_schema(),
    ]
    events = msgspec.json.schema_components(EVENT_TYPES.values(), schema_hook=_schema)[1]
    names = {name for shape in _shapes(shown) for name in shape.get("properties", ())}
    values = {
        value
        for shape in _shapes([*shown, *events.values()])
        for value in shape.get("enum", [shape.get("const")])
    }
    ids = (name for name in names | values | classic_vocabulary() if isinstance(name, str))
    return sorted({name.replace("_", " ") for name in ids if any(map(str.isalpha, name))})


def descriptions() -> list[str]:
    fields = (
        field for shape in _shapes(_forms()) for field in shape.get("properties", {}).values()
    )
    return sorted({field["description"] for field in fields if "description" in field})


def _schema(model: type) -> Json:
    return TypeAdapter(model).json_schema()


def _forms() -> list[Json]:
    models: list[type[Model]] = [
        Scoring,
        *(m for r in RULESETS.values() for m in (r.Settings, *player_shapes(r))),
    ]
    return [model.model_json_schema() for model in models]


def _shapes(schema: Any) -> Iterator[Json]:
    """A JSON Schema and all those in it."""
    if isinstance(schema, list):
        for inner in schema:
            yield from _shapes(inner)
    elif isinstance(schema, dict):
        yield schema
        for key, inner in schema.items():
            yield from _shapes(list(inner.values()) if key in ("properties", "$defs") else inner)
