"""The referee's console and the commissioner's desk: shells whose scripts use the public API."""

import hashlib
import json
from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field

from api.http.reading import PathId
from api.http.writing import ByCommissioner
from api.services import Using
from api.web.pages import HEADERS, render, templates
from domain.league.scoring import Scoring
from domain.parsing import parse
from domain.rulesets import RULESETS
from domain.values import Actor, Model
from ledger.streams import match_stream

router = APIRouter()

_CONSOLE_FOLDERS = ("base", "console")


class Link(Model):
    link: str = Field(pattern=r"^[!-~]+$", max_length=1_000)


class QrCode(Model):
    rows: list[str] = Field(description="1 is a dark module. The quiet zone is included.")


@router.get("/leagues/{league}/referee")
def choose_match(league: PathId, request: Request, services: Using) -> Response:
    return render(request, "console_matches.html", league=services.tables.league(league))


@router.get("/leagues/{league}/matches/{match}/referee")
def console(league: PathId, match: PathId, request: Request, services: Using) -> Response:
    services.ledger.check_exists(match_stream(league, match))
    return render(request, "console.html", league=league, match=match)


@router.get("/console-worker.js")
def console_worker() -> Response:
    """At the root, since a service worker may only serve pages beside it or below."""
    return Response(_worker_script(), headers=HEADERS, media_type="text/javascript")


@router.get("/desk")
def front_desk(request: Request) -> Response:
    return _desk(request, None)


@router.get("/leagues/{league}/desk")
def league_desk(league: PathId, request: Request, services: Using) -> Response:
    services.ledger.check_exists(league)
    return _desk(request, league)


@router.post("/leagues/{league}/desk/qr")
async def qr_code(league: PathId, call: ByCommissioner, response: Response) -> QrCode:
    """The link holds a token, so it comes in a body and is kept nowhere."""

    def encode(raw: object, _: Actor) -> QrCode:
        code = segno.make_qr(parse(Link, raw).link, error="m")
        return QrCode(rows=["".join(map(str, row)) for row in code.matrix_iter()])

    response.headers["Cache-Control"] = "no-store"
    return await call.run(encode)


def _desk(request: Request, league: str | None) -> Response:
    # Dumped here, since Jinja's `tojson` would sort the fields.
    scoring = json.dumps(Scoring.model_json_schema())
    return render(request, "desk.html", league=league, rulesets=list(RULESETS), scoring=scoring)


@cache
def _worker_script() -> str:
    """It names the shell's digest, so a browser takes a new release whole."""
    static = files("api.web") / "static"
    shell = dict(_contents(static, "/static"))
    for folder in _CONSOLE_FOLDERS:
        shell.update(_contents(static / folder, f"/static/{folder}", deep=True))
    pages = dict(_contents(files("api.web") / "templates", ""))
    digest = hashlib.sha256(b"".join((shell | pages).values())).hexdigest()[:16]
    return templates.get_template("console_worker.js").render(digest=digest, paths=list(shell))


def _contents(folder: Traversable, url: str, *, deep: bool = False) -> Iterator[tuple[str, bytes]]:
    for entry in sorted(folder.iterdir(), key=lambda entry: entry.name):
        if entry.is_file():
            yield f"{url}/{entry.name}", entry.read_bytes()
        elif deep:
            yield from _contents(entry, f"{url}/{entry.name}", deep=True)
