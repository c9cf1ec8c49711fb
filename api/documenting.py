"""How a route tells `api.openapi` of a body and an answer that it handles as raw JSON."""

from typing import Any

from pydantic import ConfigDict, Field

from domain.values import Model

BODIES: list[Any] = []
"""The shape of each route's body. The route's `x-body` is its index."""


class EventDocument(Model):
    """Each type adds its own fields."""

    model_config = ConfigDict(extra="allow")

    seq: int
    type: str
    hash: str
    report: str | None = Field(description="The id of the request that caused it.")
    rule: str | None
    recorded_at: str
    last: bool = Field(description="It ends a write.")


class AnswerDocument(Model):
    version: int
    hash: str = Field(description="A receipt: keep it to check the chain by later.")
    events: list[EventDocument]


def documented(body: Any, answer: Any = None, *, status: int = 201) -> dict[str, Any]:
    """A guarded route's keywords. `body` is the shape that the domain will parse, if any."""
    retry = {200: {"model": AnswerDocument, "description": "A retry: the first answer again."}}
    return {
        "status_code": status,
        "response_model": answer or AnswerDocument,
        "responses": {} if answer else retry,
        "openapi_extra": {"security": [{"token": []}], **takes(body)},
    }


def takes(body: Any) -> dict[str, int]:
    """Marks a route's body. Routes read raw JSON, to store it as it was sent."""
    if body is None:
        return {}
    BODIES.append(body)
    return {"x-body": len(BODIES) - 1}
