"""What every page has in common: its templates and its headers."""

import threading
from functools import lru_cache, partial
from typing import Any
from urllib.parse import urlencode

from fastapi import Request
from fastapi.responses import HTMLResponse
from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape

from api.languages.catalogue import Catalogue
from api.languages.choice import COOKIE, PARAMETER, REFRESHING, language_of
from api.web.notation import notation
from domain import messages

_POLICY = (
    "default-src 'none'",
    "script-src 'self'",
    "style-src 'self'",
    "img-src 'self' data: blob:",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "form-action 'self'",
    "base-uri 'none'",
    "frame-ancestors 'none'",
)
HEADERS = {
    "Content-Security-Policy": "; ".join(_POLICY),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-cache",
}
_YEAR_SECONDS = 365 * 24 * 3600
_SAYING = ("_", "ngettext", "pgettext", "words", "capitalised", "joined", "listed")

# For macros: an import `with context` is run again for each page, and leaves it to the collector.
_here = threading.local()


@lru_cache(maxsize=32)
def templates(language: Catalogue) -> Environment:
    """Whatever message a template prints is told in this language."""

    @lru_cache(maxsize=4_096)
    def constant(source: messages.Source) -> Markup:
        return escape(language.template(source, 1))

    def told(value: object) -> object:
        if not isinstance(value, messages.Message):
            return value
        return Markup().join(value.pieces(language)) if value.values else constant(value.source)

    environment = Environment(
        loader=PackageLoader("api.web"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=told,
        auto_reload=False,
    )
    environment.globals |= {name: getattr(messages, name) for name in _SAYING}
    environment.globals |= {"language": language, "here": _here}
    environment.filters |= notation(language)
    return environment


def render(request: Request, template: str, **context: Any) -> HTMLResponse:
    page = templates(language_of(request)).get_template(template)
    vars(_here).update(context, request=request, address=partial(address, request))
    try:
        return HTMLResponse(page.render(vars(_here)), headers=page_headers(request))
    finally:
        vars(_here).clear()


def page_headers(request: Request) -> dict[str, str]:
    code = language_of(request).code
    headers = HEADERS | {"Content-Language": code, "Vary": f"Cookie, {REFRESHING}"}
    if request.query_params.get(PARAMETER) == code:
        headers["Set-Cookie"] = f"{COOKIE}={code}; Path=/; Max-Age={_YEAR_SECONDS}; SameSite=Lax"
    return headers


def address(request: Request, **changes: object) -> str:
    """This page's address with other parameters. None takes one out."""
    parameters = {**request.query_params, **changes}
    query = urlencode({name: value for name, value in parameters.items() if value is not None})
    return f"{request.url.path}?{query}" if query else request.url.path
