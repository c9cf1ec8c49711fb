"""Events as readers get them, as models for the OpenAPI document."""

from functools import cache
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from fastapi.openapi.constants import REF_PREFIX
from msgspec import StructMeta, structs
from pydantic import BaseModel, ConfigDict, Field, create_model

from domain.events import EVENT_TYPES
from domain.values import Json

_OF_NO_PLAY = ("domain.league.", "domain.match.")


class EventDocument(BaseModel):
    """What every event has. Where a route names it, the document has `every_event` of it."""

    model_config = ConfigDict(extra="allow", defer_build=True)

    seq: int
    schema_number: int = Field(alias="schema")
    hash: str
    report: str | None = Field(description="The id of the request that caused it.")
    recorded_at: str
    last: bool = Field(description="It ends a write.")


class FeedDocument(EventDocument):
    position: int
    stream: str
    league: str
    match: str | None


class ToldDocument(BaseModel):
    """One of a report's events."""

    seq: int
    report: str
    sentence: str


def every_event() -> Any:
    """Each type of event, told apart by `type`."""
    models = tuple(
        create_model(
            name.title().replace("_", "") + "Event",
            __base__=EventDocument,
            __doc__=event.__doc__,
            type=(Literal[name], ...),  # type: ignore[arg-type]
            # Events are served as they were stored, and an older schema may lack any field.
            **_fields(event, are_certain=event.schema_number == 1),
        )
        for name, event in EVENT_TYPES.items()
    )
    return Annotated[Union[models], Field(discriminator="type")]  # noqa: UP007


def in_envelope(document: type[BaseModel], events: Json, models: Json) -> Json:
    """The schemas of the same events in another envelope, given those of `every_event`.

    Copying them costs nothing, where a second set of models would cost as much as the first.
    """
    envelope, copies, mapping = models[document.__name__], {}, {}
    stored = {field.alias or name for name, field in EventDocument.model_fields.items()}
    for type_name, reference in events["discriminator"]["mapping"].items():
        if document is ToldDocument and EVENT_TYPES[type_name].__module__.startswith(_OF_NO_PLAY):
            continue
        name = reference.removeprefix(REF_PREFIX)
        model, copy = (
            models[name],
            name.removesuffix("Event") + document.__name__.removesuffix("Document"),
        )
        mapping[type_name] = REF_PREFIX + copy
        own = {name: field for name, field in model["properties"].items() if name not in stored}
        copies[copy] = model | {
            "properties": envelope["properties"] | own,
            "required": envelope["required"] + [name for name in model["required"] if name in own],
        }
    union = {
        "oneOf": [{"$ref": reference} for reference in mapping.values()],
        "discriminator": events["discriminator"] | {"mapping": mapping},
    }
    return copies | {document.__name__: union}


def _fields(struct: Any, *, are_certain: bool = True) -> Json:
    optional = Field(default_factory=lambda: None)
    return {
        field.name: (modelled(field.type), ... if field.required and are_certain else optional)
        for field in structs.fields(struct)
    }


@cache
def modelled(shape: Any) -> Any:
    """The same type with a model for each struct in it, since pydantic cannot see into one."""
    if isinstance(shape, StructMeta):
        return create_model(shape.__name__, __module__=shape.__module__, **_fields(shape))
    origin: Any = Union if get_origin(shape) is UnionType else get_origin(shape)
    return origin[tuple(map(modelled, get_args(shape)))] if origin else shape
