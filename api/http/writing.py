"""What every write has in common: its token, its body and its answer."""

from collections.abc import Awaitable, Callable, Collection
from functools import partial
from typing import Annotated, NamedTuple, TypeVar

from fastapi import Depends, Request, Response
from starlette.types import Scope

from api.services import Services, services_of
from domain.errors import TooLarge, Unauthorized, suggestion
from domain.limits import REQUEST_BYTES_MAX
from domain.parsing import invalid
from domain.values import Actor, Role
from formats.json_text import read_json
from ledger.application import Answer
from ledger.chain import hashing
from ledger.feed import events_json
from ledger.store.tokens import Token, hashed

T = TypeVar("T")

REPORTERS: tuple[Role, ...] = ("referee", "panel")


def secret_of(request: Request) -> str:
    scheme, _, secret = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not secret.strip():
        raise Unauthorized("Send a token, as `Authorization: Bearer TOKEN`.")
    return secret.strip()


async def authenticate(request: Request) -> Token:
    services, secret = await services_of(request), secret_of(request)
    try:
        token = await services.writers.run(partial(services.tokens.authenticate, secret))
    except Unauthorized:
        services.seen_tokens.pop(hashed(secret), None)
        raise
    services.seen_tokens[hashed(secret)] = token
    return token


def spend(scope: Scope, services: Services, token: Token) -> None:
    """Count a request against its token's rate, once, whichever ways it goes."""
    if "token" not in scope:
        services.write_rate.spend(token.id)
        scope["token"] = token.id


def admit(request: Request, services: Services, token: Token, roles: Collection[Role]) -> Actor:
    """Check the token's league, role and rate, and that no parameter is misspelt."""
    actor = token.acting(request.path_params.get("league", token.league), roles)
    spend(request.scope, services, token)
    if request.scope["query_string"]:
        known = [field.alias for field in request.scope["route"].dependant.query_params]
        for name in request.query_params.keys() - known:
            raise invalid(([name[:64]], f"Unknown parameter.{suggestion(name, known)}"))
    return actor


async def read_body(request: Request, bytes_max: int = REQUEST_BYTES_MAX) -> bytes:
    """Stops reading as soon as the limit is passed."""
    too_large = TooLarge(f"This request holds {bytes_max:,} bytes at most.")
    declared, body = request.headers.get("content-length", ""), bytearray()
    if declared.isdecimal() and int(declared[:20]) > bytes_max:
        raise too_large
    async for chunk in request.stream():
        body += chunk
        if len(body) > bytes_max:
            raise too_large
    return bytes(body)


class Caller(NamedTuple):
    """The sender of a request, once his token has been admitted."""

    request: Request
    services: Services
    token: Token
    actor: Actor

    async def run(self, work: Callable[[object, Actor], T]) -> T:
        """Call `work(body, actor)`, off the event loop."""
        data = await read_body(self.request)
        return await self.services.writers.run(lambda: work(read_json(data), self.actor))

    async def write(self, work: Callable[[object, Actor], Answer]) -> Response:
        answer = await self.run(work)
        status = 201 if answer.created else 200
        return Response(answer_json(answer), status, media_type="application/json")


def answer_json(answer: Answer) -> bytes:
    version, _, state = answer.events[-1]
    fields = (version, state[: hashing.HASH_CHARS], events_json(answer.events))
    return b'{"version":%d,"hash":"%s","events":%s}' % fields


def caller_with(*roles: Role) -> Callable[[Request], Awaitable[Caller]]:
    async def caller(request: Request) -> Caller:
        services, token = await services_of(request), await authenticate(request)
        return Caller(request, services, token, admit(request, services, token, roles))

    return caller


ByCommissioner = Annotated[Caller, Depends(caller_with())]
ByPanel = Annotated[Caller, Depends(caller_with("panel"))]
ByAnyToken = Annotated[Caller, Depends(caller_with(*REPORTERS))]
