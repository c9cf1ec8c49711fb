"""The rulesets themselves."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from pydantic import Field

from api.http.answers import respond
from api.http.callers import read_body
from api.http.route_docs import Takes
from domain.league.league import settings_with
from domain.messages import Message
from domain.parsing import parse
from domain.play.game import report_union
from domain.play.presentation import Presentation
from domain.rulebook import rules_of
from domain.rulesets import (
    RULESETS,
    PassAnswer,
    PassQuestion,
    RulesetName,
    calculate_pass,
    range_ruler,
)
from domain.values import Json, Model
from formats.json_text import read_json

router = APIRouter(tags=["rulesets"])

_QUESTION_BYTES_MAX = 16 * 1024


Edition = Annotated[str | None, Query(description="A league's `settings.edition`.")]


def _settings(ruleset: RulesetName, edition: str | None) -> Json:
    return settings_with(ruleset, {"edition": edition} if edition else {})


class RulesetView(Model):
    rules: dict[str, Message] = Field(description="Each rule id, with the rule in a sentence.")
    player: Json = Field(description="The JSON Schema of a roster's line.")
    settings: Json = Field(description="The JSON Schema of a league's settings.")
    presentation: Presentation
    wounds: list[str] = Field(description="The serious injuries that a result may name.")
    edition: Json = Field(description="What a form must know of the edition. Empty if it has none.")


class ReportShapes(Model):
    reports: Json = Field(description="The JSON Schema of its reports, told apart by `type`.")


class RangeRuler(Model):
    ranges: list[list[str | None]] = Field(description="By |dx|, then |dy|; null is out of range.")


@router.get("/v1/rulesets/{ruleset}", response_model=RulesetView)
def read_ruleset(ruleset: RulesetName, request: Request, edition: Edition = None) -> Response:
    chosen, settings = RULESETS[ruleset], _settings(ruleset, edition)
    view = RulesetView(
        rules=rules_of(chosen, settings),
        player=chosen.player_shape(settings).model_json_schema(),
        settings=chosen.Settings.model_json_schema(),
        presentation=chosen.PRESENTATION,
        wounds=list(chosen.wound_names(settings)),
        edition=chosen.edition_outline(settings),
    )
    return respond(request, view)


@router.get("/v1/rulesets/{ruleset}/reports", response_model=ReportShapes)
def read_report_shapes(ruleset: RulesetName, request: Request) -> Response:
    return respond(request, ReportShapes(reports=report_union(RULESETS[ruleset]).json_schema()))


@router.post(
    "/v1/rulesets/classic/pass",
    openapi_extra=Takes(PassQuestion),
    response_model_exclude_unset=True,
)
async def calculate_classic_pass(request: Request) -> PassAnswer:
    """The range, the die needed and the odds, exactly as a match would have them."""
    data = await read_body(request, _QUESTION_BYTES_MAX)
    return calculate_pass(parse(PassQuestion, read_json(data)))


@router.get("/v1/rulesets/classic/ranges", response_model=RangeRuler)
def read_range_ruler(request: Request, edition: Edition = None) -> Response:
    return respond(request, RangeRuler(ranges=range_ruler(_settings("classic", edition))))
