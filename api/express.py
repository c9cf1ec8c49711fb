"""The express lane: one light report from a known token, straight to the group commit.

FastAPI's routing and parameters cost more than judging a report does. Whatever this lane cannot
answer with a 201 goes on to the ordinary route, which is the one that refuses and explains.
"""

import logging
import re
from functools import partial

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from api.http.problems import problem_response
from api.http.writing import REPORTERS, answer_json, spend
from api.services import Services
from domain.errors import Problem, Unavailable
from formats.json_text import read_json
from ledger import match_writes
from ledger.application import Answer
from ledger.store.database import StoreError
from ledger.store.tokens import Token, hashed

_PATH = re.compile(r"/v1/leagues/(?P<stream>(?P<league>[^/]+)/matches/[^/]+)/events")
_QUERY = re.compile(rb"(?:expect=([0-9]{1,9}))?")
_LIGHT_BYTES_MAX = 8 * 1024

log = logging.getLogger(__name__)


class ExpressLane:
    def __init__(self, app: ASGIApp, services: Services, route: object) -> None:
        self._app = app
        self._services = services
        self._route = route

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = _PATH.fullmatch(scope["path"]) if scope.get("method") == "POST" else None
        if not (path and (token := self._known_token(scope))):
            return await self._app(scope, receive, send)
        body, answer = await _whole_body(receive), None
        try:
            if body["type"] == "http.request":
                answer = await self._report(scope, path, token, body["body"])
        except (Unavailable, StoreError) as failure:
            scope["route"] = self._route
            log.warning("Unavailable: %s", failure)
            return await problem_response(Unavailable(str(failure)))(scope, receive, send)
        except Problem:
            pass
        if answer is None:
            return await self._app(scope, _again(body, receive), send)
        scope["route"], scope["status"], json = self._route, 201, answer_json(answer)
        at_once = scope.get("state", {}).get("answer_created")
        if not (at_once and at_once(scope, json)):
            await Response(json, 201, media_type="application/json")(scope, receive, send)
        return None

    def _known_token(self, scope: Scope) -> Token | None:
        """Only for a small request, since the lane works on the event loop."""
        headers = dict(reversed(scope["headers"]))
        length, bearer = headers.get(b"content-length", b""), headers.get(b"authorization", b"")
        if not (length.isdigit() and int(length[:20]) <= _LIGHT_BYTES_MAX):
            return None
        secret = bearer.removeprefix(b"Bearer ")
        if secret == bearer:
            return None
        return self._services.seen_tokens.get(hashed(secret.decode("latin-1")))

    async def _report(
        self, scope: Scope, path: re.Match[str], token: Token, body: bytes
    ) -> Answer | None:
        if not (query := _QUERY.fullmatch(scope["query_string"])):
            return None
        stream, actor = path["stream"], token.acting(path["league"], REPORTERS)
        spend(scope, self._services, token)
        expect = int(query[1]) if query[1] else None
        plan = partial(match_writes.light_report, stream, read_json(body), actor, expect)
        return await self._services.group_commit.write(stream, plan, token.id)


async def _whole_body(receive: Receive) -> Message:
    """The request's body as one message, or else the disconnect."""
    message = await receive()
    while message.get("more_body"):
        more = await receive()
        message = {**more, "body": message["body"] + more.get("body", b"")}
    return message


def _again(first: Message, receive: Receive) -> Receive:
    unread = [first]

    async def replayed() -> Message:
        return unread.pop() if unread else await receive()

    return replayed
