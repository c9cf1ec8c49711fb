"""The commissioner's desk: a shell whose scripts use the public API."""

import json
from functools import partial

import segno
from fastapi import APIRouter, Request, Response
from pydantic import Field

from api.http.answers import share
from api.http.callers import ByCommissioner
from api.http.parameters import PathId
from api.http.sharing import Subject
from api.services import Using
from api.web.rendering import render
from domain.league.scoring import Scoring
from domain.parsing import parse
from domain.rulesets import RULESETS
from domain.values import Model
from projections.moves import Depth

router = APIRouter()


class Link(Model):
    link: str = Field(pattern=r"^[!-~]+$", max_length=1_000)


class QrCode(Model):
    rows: list[str] = Field(description="1 is a dark module. The quiet zone is included.")


@router.get("/desk")
def front_desk(request: Request) -> Response:
    return _desk(request, None)


@router.get("/leagues/{league}/desk")
def league_desk(league: PathId, request: Request, services: Using) -> Response:
    services.ledger.check_exists(league)
    return _desk(request, league)


@router.get("/leagues/{league}/round")
async def read_round(
    league: PathId, request: Request, services: Using, round: str = ""
) -> Response:
    """The referees' list of matches reads it too."""
    view = partial(services.read.officials.of, league, round)
    return await share(request, Subject(league, Depth.SCORES), view)


@router.post("/leagues/{league}/desk/qr")
async def qr_code(league: PathId, call: ByCommissioner, response: Response) -> QrCode:
    """The link holds a token, so it comes in a body and is kept nowhere."""

    def encode(raw: object) -> QrCode:
        code = segno.make_qr(parse(Link, raw).link, error="m")
        return QrCode(rows=["".join(map(str, row)) for row in code.matrix_iter()])

    response.headers["Cache-Control"] = "no-store"
    return await call.run(encode)


def _desk(request: Request, league: str | None) -> Response:
    # Dumped here, since Jinja's `tojson` would sort the fields.
    scoring = json.dumps(Scoring.model_json_schema())
    return render(request, "desk.html", league=league, rulesets=list(RULESETS), scoring=scoring)
