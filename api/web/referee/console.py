"""The referee's console, and the service worker that keeps it on a phone."""

import hashlib
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from api.http.parameters import PathId
from api.languages.catalogue import Catalogue
from api.services import Using
from api.web.rendering import HEADERS, render, templates
from projections.match_state import match_state

router = APIRouter()


@router.get("/leagues/{league}/referee")
def choose_match(league: PathId, request: Request, services: Using) -> Response:
    return render(request, "console_matches.html", league=services.read.leagues.one(league))


@router.get("/leagues/{league}/matches/{match}/referee")
def console(league: PathId, match: PathId, request: Request, services: Using) -> Response:
    ruleset = match_state(match, services.match(league, match)).ruleset
    return render(request, "console.html", league=league, match=match, ruleset=ruleset)


@router.get("/console-worker.js")
def console_worker() -> Response:
    """At the root, since a service worker may only serve pages beside it or below."""
    return Response(_worker_script(), headers=HEADERS, media_type="text/javascript")


@cache
def _worker_script() -> str:
    """It names the shell's digest, so a browser takes a new release whole."""
    web = Path(__file__).parents[1]
    patterns = ("static/*.*", "static/base/*.*", "static/console/**/*.*")
    shell = sorted(file for pattern in patterns for file in web.glob(pattern))
    contents = b"".join(file.read_bytes() for file in shell + sorted(web.glob("templates/*.*")))
    digest = hashlib.sha256(contents).hexdigest()[:16]
    paths = [f"/{file.relative_to(web).as_posix()}" for file in shell]
    return (
        templates(Catalogue("en"))
        .get_template("console_worker.js")
        .render(digest=digest, paths=paths)
    )
