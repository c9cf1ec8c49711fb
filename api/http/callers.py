"""The sender of a guarded request: his token, his body, and the one handler for his writes."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Annotated, Any, TypeVar

from fastapi import Depends, Request, Response
from pydantic import BaseModel

from api.languages.choice import PARAMETER, language_of
from api.languages.telling import told_json
from api.services import Services
from domain.errors import Forbidden, TooLarge, Unauthorized, suggestion
from domain.limits import REQUEST_BYTES_MAX
from domain.messages import _
from domain.parsing import invalid
from domain.values import Actor, Role
from formats.json_text import read_json
from ledger.draft import Answer, Draft
from ledger.feed import answer_json
from ledger.store.tokens import Token

T = TypeVar("T")


@dataclass(slots=True)
class Caller:
    """His token may be one that this node remembers, so each way on checks that it still holds."""

    request: Request
    services: Services
    token: Token
    _actor: Actor

    async def write(self, command: Callable[..., Answer], *args: Any, **options: Any) -> Response:
        """Submit a command that makes events, and answer with them."""
        answer = await self.submit(command, *args, **options)
        status = 201 if answer.created else 200
        return Response(answer_json(answer), status, media_type="application/json")

    async def submit(self, command: Callable[..., T], *args: Any, **options: Any) -> T:
        """Commit `command(draft, *args, body, actor, **options)`, for a JSON body."""
        data = await read_body(self.request)
        return await self.commit(
            lambda draft, actor: command(draft, *args, read_json(data), actor, **options)
        )

    async def commit(self, command: Callable[[Draft, Actor], T]) -> T:
        def signed(draft: Draft) -> T:
            draft.token = self.token.id
            return command(draft, self._actor)

        try:
            return await self.services.writers.admit(self.services.ledger.committer.submit, signed)
        except Unauthorized:
            self.services.tokens.forget(_secret(self.request))
            raise

    def told(self, answer: BaseModel) -> Response:
        """An answer that holds messages. FastAPI would write them in English."""
        body = told_json(answer, language_of(self.request))
        return Response(body, media_type="application/json")

    async def confirmed(self) -> tuple[bytes, Actor]:
        """For a POST that the committer never sees. The body first, since it may come slowly."""
        data = await read_body(self.request)
        await authenticate(self.request)
        return data, self._actor

    async def run(self, work: Callable[[object], T]) -> T:
        """Call `work(body)` off the event loop, for a JSON body that concerns no stream."""
        data, _actor = await self.confirmed()
        return await self.services.writers.run(lambda: work(read_json(data)))


async def authenticate(request: Request) -> Token:
    """The request's token, as the store has it now."""
    services: Services = request.app.state.services
    secret = _secret(request)
    return await services.writers.run(lambda: services.tokens.authenticate(secret))


async def read_body(request: Request, bytes_max: int = REQUEST_BYTES_MAX) -> bytes:
    """Stops reading as soon as the limit is passed."""
    declared, body = request.headers.get("content-length", ""), bytearray()
    if not (declared.isdecimal() and int(declared[:20]) > bytes_max):
        async for chunk in request.stream():
            body += chunk
            if len(body) > bytes_max:
                break
        else:
            return bytes(body)
    raise TooLarge(_("This request holds {most:n} bytes at most.", most=bytes_max))


def _caller_with(*roles: Role) -> Callable[[Request], Awaitable[Caller]]:
    async def caller(request: Request) -> Caller:
        services: Services = request.app.state.services
        # Only a POST's token is checked again: at its commit, or by `confirmed`.
        remembered = request.method == "POST" and services.tokens.remembered(_secret(request))
        token = remembered or await authenticate(request)
        try:
            actor = token.acting(request.path_params.get("league", token.league), roles)
            if actor.team:
                await services.writers.run(lambda: _check_plays(services, request, actor.team))
        except Forbidden:
            await authenticate(request)
            raise
        services.write_rate.spend(token.id)
        request.scope["token"] = token.id
        _refuse_misspelt_parameters(request)
        return Caller(request, services, token, actor)

    return caller


def _check_plays(services: Services, request: Request, team: str | None) -> None:
    """A match keeps its teams for ever, so this may come before the write's turn."""
    named = request.path_params
    if "match" in named:
        billed = services.match(named["league"], named["match"]).scheduled
        if team in (billed.home, billed.away):
            return
    raise Forbidden(_("A coach's token serves only in the matches of his team, {team}.", team=team))


def _secret(request: Request) -> str:
    scheme, _space, secret = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not secret.strip():
        raise Unauthorized(_("Send a token, as `Authorization: Bearer TOKEN`."))
    return secret.strip()


def _refuse_misspelt_parameters(request: Request) -> None:
    if request.scope["query_string"]:
        route = request.scope["route"].dependant
        known = [
            field.alias for each in (route, *route.dependencies) for field in each.query_params
        ]
        for name in request.query_params.keys() - {*known, PARAMETER}:
            raise invalid(
                ([name[:64]], _("Unknown parameter.{hint}", hint=suggestion(name, known)))
            )


ByCommissioner = Annotated[Caller, Depends(_caller_with())]
ByPanel = Annotated[Caller, Depends(_caller_with("panel"))]
ByAnyToken = Annotated[Caller, Depends(_caller_with("referee", "panel"))]
