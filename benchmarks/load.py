"""A load generator that costs little, since it shares its cores with the server."""

import asyncio
import time
from collections.abc import Sequence

import orjson
import uvloop

from benchmarks.matches import LEAGUE
from domain.values import Json

STANDINGS = f"GET /v1/leagues/{LEAGUE}/standings HTTP/1.1\r\nHost: bench\r\n\r\n".encode()


def post(path: str, token: str, body: Json) -> bytes:
    data = orjson.dumps(body)
    head = (
        f"POST {path} HTTP/1.1\r\nHost: bench\r\nAuthorization: Bearer {token}\r\n"
        f"Content-Type: application/json\r\nContent-Length: {len(data)}\r\n\r\n"
    )
    return head.encode() + data


def reports(stream: str, token: str, bodies: Sequence[Json]) -> list[bytes]:
    return [post(f"/v1/leagues/{stream}/events", token, body) for body in bodies]


def header(head: bytes, name: bytes) -> bytes:
    return head.partition(b"\n%s: " % name)[2].partition(b"\r")[0]


class Connection:
    """One kept-alive connection to a server on loopback."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer

    @classmethod
    async def to(cls, port: int) -> "Connection":
        return cls(*await asyncio.open_connection("127.0.0.1", port, limit=2**22))

    async def exchange(self, request: bytes) -> tuple[bytes, bytes]:
        """The answer's head and body."""
        self.writer.write(request)
        head = await self.reader.readuntil(b"\r\n\r\n")
        return head, await self.reader.readexactly(int(header(head, b"content-length") or 0))

    async def send(self, request: bytes) -> float:
        """How many seconds the answer took. Anything but a success ends the benchmark."""
        started = time.perf_counter()
        head, body = await self.exchange(request)
        if head[9:12] != (b"200" if request[:3] == b"GET" or b"/what-if " in request else b"201"):
            raise RuntimeError(f"{head[:12]!r} to {request[:80]!r}: {body[:300]!r}")
        return time.perf_counter() - started

    async def send_all(self, requests: Sequence[bytes]) -> list[float]:
        return [await self.send(request) for request in requests]

    def close(self) -> None:
        self.writer.close()


async def run_all(port: int, queues: Sequence[Sequence[bytes]]) -> list[list[float]]:
    """Each queue on a connection of its own, all at once."""
    connections = [await Connection.to(port) for _ in queues]
    try:
        return await asyncio.gather(*map(Connection.send_all, connections, queues))
    finally:
        for connection in connections:
            connection.close()


def rate(port: int, queues: Sequence[Sequence[bytes]], then: Sequence[bytes] = ()) -> float:
    """Requests a second. The time for `then` counts, and its requests do not."""
    started = time.perf_counter()
    uvloop.run(run_all(port, queues))
    uvloop.run(run_all(port, [then]))
    return sum(map(len, queues)) / (time.perf_counter() - started)


def latencies(port: int, requests: Sequence[bytes]) -> list[float]:
    return uvloop.run(run_all(port, [requests]))[0]
