"""An HTTP client of an application that runs in this process."""

from contextlib import contextmanager

import httpx
from anyio.from_thread import start_blocking_portal


class _Body(httpx.AsyncByteStream):
    """Made only as the application reads it, so that a test can act in the middle."""

    def __init__(self, parts):
        self._parts = parts

    async def __aiter__(self):
        for part in self._parts:
            yield part


class _Transport(httpx.BaseTransport):
    """Starlette's own changes threads eight times a request, which costs as much as the answer."""

    def __init__(self, app, portal):
        self._asgi, self._portal = httpx.ASGITransport(app), portal

    def handle_request(self, request):
        return self._portal.call(self._exchange, request)

    async def _exchange(self, request):
        sent = httpx.Request(
            request.method, request.url, headers=request.headers, stream=_Body(request.stream)
        )
        answer = await self._asgi.handle_async_request(sent)
        body = httpx.ByteStream(b"".join([part async for part in answer.aiter_raw()]))
        return httpx.Response(answer.status_code, headers=answer.headers, stream=body)


class Client(httpx.Client):
    """It waits for the whole of each answer, so an endless stream needs a `Node`."""

    def __init__(self, app, portal):
        transport = _Transport(app, portal)
        super().__init__(transport=transport, base_url="http://testserver", follow_redirects=True)
        self.app, self.portal = app, portal


@contextmanager
def client_of(app):
    with (
        start_blocking_portal() as portal,
        portal.wrap_async_context_manager(app.router.lifespan_context(app)),
        Client(app, portal) as client,
    ):
        yield client


def on_a_new_loop(work, *arguments):
    """`asyncio.run` refuses a thread where a loop is running, as Playwright's is in this one."""
    with start_blocking_portal() as portal:
        return portal.call(work, *arguments)
