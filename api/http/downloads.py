"""A file to save, which can also be had as plain text."""

from typing import Annotated, Literal

from fastapi import Query, Response

from api.http.answers import download
from api.http.tagged import Tagged
from domain.values import Json

FileFormat = Annotated[Literal["file", "text"], Query(description="`text` is shown, not saved.")]


def documented_file(media_type: str) -> Json:
    """A route's keywords. Generated clients can read plain text, and few other kinds of file."""
    content = {kind: {"schema": {"type": "string"}} for kind in (media_type, "text/plain")}
    return {"response_class": Response, "responses": {200: {"content": content}}}


def file_of(body: bytes, media_type: str, name: str, format: FileFormat) -> Tagged:
    if format == "text":
        return Tagged.of(body, "text/plain; charset=utf-8")
    return download(body, media_type, name)
