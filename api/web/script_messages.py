"""A language's catalogue as the scripts get it."""

from functools import lru_cache

import orjson
from fastapi import APIRouter, Request, Response

from api.http.tagged import Tagged
from api.languages.catalogue import Catalogue
from domain.messages import WORD

router = APIRouter()


@router.get("/messages/{code}.js")
def messages(code: str, request: Request) -> Response:
    script = messages_script(request.app.state.languages.first_of([code]))
    return Tagged.of(script, "text/javascript").to(request)


@lru_cache(maxsize=32)
def messages_script(language: Catalogue) -> bytes:
    """Keyed as gettext does. A plural rule is C, which is JavaScript too."""
    catalog = language.messages
    entries = {
        f"{entry.context}\x04" * bool(entry.context)
        + (entry.id if isinstance(entry.id, str) else entry.id[0]): entry.string
        for entry in catalog
        if not entry.fuzzy
        and (entry.context == WORD or any(file.endswith(".js") for file, _ in entry.locations))
    }
    locale = str(language.locale).replace("_", "-")
    fields = orjson.dumps({"locale": locale, "entries": entries})
    return b"globalThis.catalogue = { ...%s, plural: (n) => Number(%s) };\n" % (
        fields,
        catalog.plural_expr.encode(),
    )
