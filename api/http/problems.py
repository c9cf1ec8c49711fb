"""Errors as RFC 9457 problem documents, with a type for each kind."""

import logging
import re
from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from api.languages.choice import language_of
from api.languages.telling import told_json
from domain import errors
from domain.errors import Problem, among
from domain.messages import ENGLISH, Language, Message, _, verbatim
from domain.parsing import invalid
from domain.validation_messages import message_of
from domain.values import Json
from ledger.store.database import StoreError

MEDIA_TYPE = "application/problem+json"

log = logging.getLogger(__name__)


class TooMany(Problem):
    title = _("Too many requests: wait a moment and send it again.")


STATUSES: dict[type[Problem], int] = {
    errors.Unauthorized: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.IdTaken: 409,
    errors.Stale: 409,
    errors.AlreadyRuled: 409,
    errors.Conflicts: 409,
    errors.UnknownPosition: 409,
    errors.TooLarge: 413,
    errors.Invalid: 422,
    errors.Refusal: 422,
    errors.UnknownReport: 422,
    TooMany: 429,
    errors.Unavailable: 503,
}
_PHRASES = (_("Not Found"), _("Method Not Allowed"), _("Internal Server Error"))
_HEADERS = {
    401: {"WWW-Authenticate": "Bearer"},
    429: {"Retry-After": "1"},
    503: {"Retry-After": "1"},
}


def kind_of(problem: type[Problem]) -> str:
    return re.sub(r"(?<=.)([A-Z])", r"-\1", problem.__name__).lower()


def problem_response(problem: Problem, language: Language = ENGLISH) -> Response:
    kind = next(kind for kind in type(problem).__mro__ if kind in STATUSES)
    return _document(
        kind_of(kind), kind.title, STATUSES[kind], problem.detail, problem.facts, language
    )


def handle_problems(app: FastAPI) -> None:
    @app.exception_handler(Problem)
    async def refused(request: Request, problem: Problem) -> Response:
        request.scope["problem"] = problem
        if isinstance(problem, errors.Unavailable):
            log.warning("Unavailable: %s", problem.detail)
        return problem_response(problem, language_of(request))

    @app.exception_handler(RequestValidationError)
    async def bad_parameter(request: Request, failure: RequestValidationError) -> Response:
        faults = [(error["loc"], message_of(error)) for error in failure.errors()]
        if any(place[0] == "path" for place, _why in faults):
            return await refused(request, errors.NotFound(_("Nothing can have such a name.")))
        return await refused(request, invalid(*((place[1:], why) for place, why in faults)))

    @app.exception_handler(StoreError)
    async def unsound(request: Request, failure: StoreError) -> Response:
        return await refused(request, errors.Unavailable(verbatim(failure.args[0])))

    @app.exception_handler(ClientDisconnect)
    async def gone(request: Request, failure: ClientDisconnect) -> Response:
        return await refused(request, errors.Invalid(_("The request was cut off.")))

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, failure: HTTPException) -> Response:
        detail = _("{cause}. See /docs.", cause=among(_PHRASES, failure.detail))
        response = _plain_http(request, failure.status_code, detail)
        if allowed := (failure.headers or {}).get("Allow"):
            response.headers["Allow"] = "GET, HEAD" if allowed == "GET" else allowed
        return response

    @app.exception_handler(Exception)
    async def bug(request: Request, failure: Exception) -> Response:
        detail = _("This is a fault in Tuomari. The server's log has the details.")
        return _plain_http(request, 500, detail)


def _plain_http(request: Request, status: int, detail: Message) -> Response:
    title = among(_PHRASES, HTTPStatus(status).phrase)
    kind = title.lower().replace(" ", "-")
    return _document(kind, title, status, detail, {}, language_of(request))


def _document(
    kind: str, title: Message, status: int, detail: Message, facts: Json, language: Language
) -> Response:
    document = {"type": f"urn:tuomari:problem:{kind}", "title": title, "status": status}
    body = told_json({**document, "detail": detail, **facts}, language)
    return Response(body, status, _HEADERS.get(status), MEDIA_TYPE)
