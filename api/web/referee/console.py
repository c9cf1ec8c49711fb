"""The referee's console, and the service worker that keeps it on a phone."""

import hashlib
from functools import cache
from pathlib import Path

from fastapi import APIRouter, Request, Response

from api.http.parameters import PathId
from api.languages.catalogue import Catalogue
from api.services import Using
from api.web.rendering import HEADERS, render, templates
from domain.rulesets import RULESETS

router = APIRouter()


@router.get("/leagues/{league}/referee")
def choose_match(league: PathId, request: Request, services: Using) -> Response:
    return render(request, "console_matches.html", league=services.read.leagues.one(league))


@router.get("/leagues/{league}/matches/{match}/referee")
def console(league: PathId, match: PathId, request: Request, services: Using) -> Response:
    ruleset = services.match(league, match).scheduled.ruleset
    round_name = RULESETS[ruleset].PRESENTATION.round_name
    return render(
        request, "console.html", league=league, match=match, ruleset=ruleset, round_name=round_name
    )


@router.get("/console-worker.js")
def console_worker(request: Request) -> Response:
    """At the root, since a service worker may only serve pages beside it or below."""
    script = worker_script(*request.app.state.languages.values())
    return Response(script, headers=HEADERS, media_type="text/javascript")


@cache
def worker_script(*languages: Catalogue) -> str:
    """It names the digest of the shell and the catalogues, so a browser takes a change whole."""
    web = Path(__file__).parents[1]
    patterns = ("static/*.*", "static/base/*.*", "static/console/**/*.*")
    shell = sorted(file for pattern in patterns for file in web.glob(pattern))
    catalogues = [language.file for language in languages if language.file]
    sources = [*shell, *sorted(web.glob("templates/*.*")), *catalogues]
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in sources)).hexdigest()[:16]
    codes = [language.code for language in languages]
    paths = [f"/{file.relative_to(web).as_posix()}" for file in shell]
    paths += [f"/messages/{code}.js" for code in codes]
    worker = templates(languages[0]).get_template("console_worker.js")
    return worker.render(digest=digest, paths=paths, languages=codes)
