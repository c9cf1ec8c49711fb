"""How a read is answered: with an ETag, as JSON or CSV, whole or in pages."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Annotated, Any, NamedTuple, TypeVar

from fastapi import Depends, Request, Response
from pydantic import BaseModel, Field, create_model

from api.http.parameters import After, Format, Limit
from api.http.sharing import Subject
from api.http.tagged import Tagged
from api.languages.choice import language_of
from api.languages.telling import told_json
from api.services import services_of
from domain.limits import PAGE_ROWS_MAX
from domain.values import Json, Model
from formats.tables import to_csv
from projections.reader import Page

AS_CSV: dict[int | str, Json] = {200: {"content": {"text/csv": {"schema": {"type": "string"}}}}}

_UNPAGED_ROWS = 20_000

Read = TypeVar("Read", bound=BaseModel)
Content = Tagged | BaseModel | Json | bytes


def respond(request: Request, content: Content) -> Response:
    """For what costs nothing to read."""
    return _tagged(request, content).to(request)


async def share(request: Request, subject: Subject, read: Callable[[], Content]) -> Response:
    """`read` runs off the event loop, once for all readers until the subject changes."""
    services = await services_of(request)
    return await services.sharing.respond(request, subject, lambda: _tagged(request, read()))


def _tagged(request: Request, content: Content) -> Tagged:
    if isinstance(content, Tagged):
        return content
    body = content if isinstance(content, bytes) else told_json(content, language_of(request))
    return Tagged.of(body, "application/json")


def download(content: bytes, media_type: str, filename: str) -> Tagged:
    disposition = {"Content-Disposition": f'attachment; filename="{filename}"'}
    return Tagged.of(content, media_type, disposition)


def _csv(request: Request, model: type[BaseModel], rows: Iterable[Any]) -> Tagged:
    """A column for each field of the model, and for each that any row adds."""
    language = language_of(request)
    dumps = [row.model_dump(mode="json", context=language) for row in rows]
    columns = list(dict.fromkeys(chain(model.model_fields, *dumps)))
    name = request.url.path.rpartition("/")[2]
    return download(to_csv(columns, dumps), "text/csv; charset=utf-8", f"{name}.csv")


class Formatting(NamedTuple):
    request: Request
    format: Format

    async def respond(
        self,
        subject: Subject,
        read: Callable[[], Read],
        model: type[BaseModel],
        rows: Callable[[Read], Iterable[Any]],
    ) -> Response:
        """What is read as JSON, or its rows as CSV."""
        if self.format == "csv":
            return await share(
                self.request, subject, lambda: _csv(self.request, model, rows(read()))
            )
        return await share(self.request, subject, read)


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


class Paging(NamedTuple):
    request: Request
    after: int
    limit: int
    format: Format

    async def respond(
        self, subject: Subject, listing: Listing, read: Callable[[int, int], Page[Any]]
    ) -> Response:
        """`read(after, limit)` gives one page."""

        def page() -> Content:
            if self.format == "csv":
                model, flatten = listing.flat or (listing.item, iter)
                return _csv(self.request, model, flatten(every(read, self.after)))
            items, after = read(self.after, self.limit)
            return {listing.key: items, "next": after}

        return await share(self.request, subject, page)


async def _paging(
    request: Request, after: After = 0, limit: Limit = PAGE_ROWS_MAX, format: Format = "json"
) -> Paging:
    return Paging(request, after, limit, format)


Paged = Annotated[Paging, Depends(_paging)]


def every(read: Callable[[int, int], Page[Any]], after: int = 0) -> Iterator[Any]:
    """The items of all pages."""
    while True:
        items, after = read(after, _UNPAGED_ROWS)
        yield from items
        if len(items) < _UNPAGED_ROWS:
            return
