"""Which language a request gets."""

import re
from collections.abc import Iterable
from pathlib import Path

from babel import negotiate_locale
from starlette.requests import HTTPConnection

from api.languages.catalogue import FOLDER, Catalogue

PARAMETER = COOKIE = "lang"
REFRESHING = "X-Requested-With"

_RANGE = re.compile(r"([a-z][a-z0-9-]*)\s*(?:;\s*q=([01](?:\.\d*)?))?", re.IGNORECASE)


class Languages(dict[str, Catalogue]):
    """By code, in lower case. A file in `more` adds a language, or replaces one of ours."""

    def __init__(self, more: Path | None = None) -> None:
        files = [
            file for folder in (FOLDER, more) if folder for file in sorted(folder.glob("*.po"))
        ]
        catalogues = [Catalogue("en_GB"), *(Catalogue(file.stem, file) for file in files)]
        super().__init__((catalogue.code.lower(), catalogue) for catalogue in catalogues)

    def first_of(self, wanted: Iterable[str]) -> Catalogue:
        code = negotiate_locale([tag.lower() for tag in wanted], self, sep="-", aliases={})
        return self[code or "en"]


def language_of(request: HTTPConnection) -> Catalogue:
    """`?lang=`, else what the pages remember, else `Accept-Language`.

    The API has no memory, and a page that refreshes itself keeps the language that it has.
    """
    chosen: Catalogue | None = request.scope.get("language")
    return chosen or request.scope.setdefault("language", _chosen(request))


def _chosen(request: HTTPConnection) -> Catalogue:
    forgets = request.scope["path"].startswith("/v1/") or REFRESHING in request.headers
    chosen = [request.query_params.get(PARAMETER), None if forgets else request.cookies.get(COOKIE)]
    accepted = _accepted(request.headers.get("accept-language", ""))
    languages: Languages = request.app.state.languages
    return languages.first_of([*filter(None, chosen), *accepted])


def _accepted(header: str) -> list[str]:
    weights = {tag: float(weight or 1) for tag, weight in _RANGE.findall(header)}
    return sorted((tag for tag in weights if weights[tag]), key=lambda tag: -weights[tag])
