"""How a route tells the OpenAPI document of a body and an answer that it handles as raw JSON."""

from typing import Any

from pydantic import Field

from api.http.event_docs import EventDocument
from domain.values import Json, Model


class AnswerDocument(Model):
    version: int
    hash: str = Field(description="A receipt: keep it to check the chain by later.")
    events: list[EventDocument]


class Takes(Json):
    """A route's `openapi_extra`, which knows the body that FastAPI must leave as it was sent."""

    def __init__(self, body: Any, **extra: Any) -> None:
        super().__init__(extra)
        self.body = body


def documented(body: Any, answer: Any = None, *, status: int = 201) -> Json:
    """A guarded route's keywords. `body` is the shape that the domain will parse, if any."""
    retry = {200: {"model": AnswerDocument, "description": "A retry: the first answer again."}}
    return {
        "status_code": status,
        "response_model": answer or AnswerDocument,
        "responses": {} if answer else retry,
        "openapi_extra": Takes(body, security=[{"token": []}]),
    }
