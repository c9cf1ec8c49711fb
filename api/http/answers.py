"""How a read is answered: with an ETag, as JSON or CSV, whole or in pages."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Annotated, Any, NamedTuple

from fastapi import Depends, Request, Response
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field, create_model

from api.http.parameters import After, Format, Limit
from api.languages.choice import language_of
from api.languages.telling import told_json
from api.services import services_of
from domain.limits import PAGE_ROWS_MAX
from domain.values import Json, Model
from formats.tables import to_csv
from projections.reader import Page

AS_CSV: dict[int | str, Json] = {200: {"content": {"text/csv": {"schema": {"type": "string"}}}}}

_UNPAGED_ROWS = 20_000


def respond(request: Request, content: BaseModel | Json | bytes, media_type: str = "") -> Response:
    """The content with an ETag, or 304 if the reader has it already."""
    body = content if isinstance(content, bytes) else told_json(content, language_of(request))
    # Weak, since gzip may change the bytes on the way.
    tag = f'"{hashlib.blake2b(body, digest_size=16).hexdigest()}"'
    headers = {"ETag": f"W/{tag}", "Cache-Control": "no-cache"}
    held = request.headers.get("if-none-match", "")
    if tag in held or held == "*":
        return Response(status_code=304, headers=headers)
    return Response(body, headers=headers, media_type=media_type or "application/json")


def download(request: Request, content: bytes, media_type: str, filename: str) -> Response:
    response = respond(request, content, media_type)
    response.headers["Content-Disposition"] = f'attachment; filename="{filename}"'
    return response


def respond_csv(request: Request, model: type[BaseModel], rows: Iterable[Any]) -> Response:
    """A column for each field of the model, and for each that any row adds."""
    language = language_of(request)
    dumps = [row.model_dump(mode="json", context=language) for row in rows]
    columns = list(dict.fromkeys(chain(model.model_fields, *dumps)))
    name = request.url.path.rpartition("/")[2]
    return download(request, to_csv(columns, dumps), "text/csv; charset=utf-8", f"{name}.csv")


class Formatting(NamedTuple):
    request: Request
    format: Format

    def respond(
        self, content: BaseModel | Json, model: type[BaseModel], rows: Iterable[Any]
    ) -> Response:
        """The content as JSON, or its rows as CSV."""
        if self.format == "csv":
            return respond_csv(self.request, model, rows)
        return respond(self.request, content)


async def _formatting(request: Request, format: Format = "json") -> Formatting:
    return Formatting(request, format)


Formatted = Annotated[Formatting, Depends(_formatting)]


class Listing(NamedTuple):
    """The shape of a paged answer: `{key: [items], next}`."""

    key: str
    item: type[BaseModel]
    flat: tuple[type[BaseModel], Callable[[Iterable[Any]], Iterable[BaseModel]]] | None = None
    """The model of a CSV row and how to make the rows, where the item itself would not do."""

    def documented(self, *, csv: bool = True) -> Json:
        fields: Json = {
            self.key: (list[self.item], ...),  # type: ignore[name-defined]
            "next": (int, Field(description="The next `after`. An empty page is the end.")),
        }
        page = create_model(f"{self.item.__name__}Page", __base__=Model, **fields)
        return {"response_model": page, "responses": AS_CSV if csv else {}}


class Paging:
    def __init__(
        self,
        request: Request,
        after: After = 0,
        limit: Limit = PAGE_ROWS_MAX,
        format: Format = "json",
    ) -> None:
        self._request, self._after, self._limit, self._format = request, after, limit, format

    async def respond(
        self, listing: Listing, read: Callable[[int, int], Page[Any]], *, costly: bool = False
    ) -> Response:
        """`read(after, limit)` gives one page."""
        request, services = self._request, await services_of(self._request)
        if self._format == "csv":
            model, flatten = listing.flat or (listing.item, iter)
            rows = flatten(every(read, self._after))
            return await services.costly(request, lambda: respond_csv(request, model, rows))

        def page() -> Response:
            items, after = read(self._after, self._limit)
            return respond(request, {listing.key: items, "next": after})

        return await (services.costly(request, page) if costly else run_in_threadpool(page))


Paged = Annotated[Paging, Depends()]


def every(read: Callable[[int, int], Page[Any]], after: int = 0) -> Iterator[Any]:
    """The items of all pages."""
    while True:
        items, after = read(after, _UNPAGED_ROWS)
        yield from items
        if len(items) < _UNPAGED_ROWS:
            return
