"""HTTP as clients speak it, byte by byte, to a real node."""

import json
import socket
from contextlib import suppress
from http.client import HTTPResponse

import pytest

from api.http.connection import HEAD_BYTES_MAX, PIPELINED_MAX, WIRE_BYTES_MAX
from tests.plays import note
from tests.processes import Node
from tests.site import Site

CHUNKED = "Transfer-Encoding: chunked\r\n"
OFFERS = {
    "java": "Connection: Upgrade, HTTP2-Settings\r\nUpgrade: h2c\r\nHTTP2-Settings: AAEAAEAA\r\n",
    "websocket": "Connection: keep-alive, upgrade\r\nUPGRADE: websocket\r\n",
    "closing": "Connection: Upgrade, close\r\nUpgrade: TLS/1.2\r\n",
}


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    db = str(tmp_path_factory.mktemp("connection") / "ledger.db")
    with Node(db) as node, node.client() as http:
        node.site = Site(http, db)
        node.site.league()
        node.match = node.site.match()
        yield node
        assert '"error"' not in node.log()


@pytest.fixture
def link(node):
    with socket.create_connection(("127.0.0.1", node.port), timeout=20) as link:
        link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        yield link


def head(node, extra, *, token=True):
    bearer = f"Authorization: Bearer {node.site.tokens['referee']}\r\n" if token else ""
    return f"POST {node.match}/events HTTP/1.1\r\nHost: here\r\n{bearer}{extra}\r\n".encode()


def chunks(body, size=7):
    parts = [body[start : start + size] for start in range(0, len(body), size)]
    return b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in parts) + b"0\r\n"


def report(node, extra="", *, chunked=False):
    """A new report's id, head and body."""
    body = json.dumps(note(id := node.site.new_id())).encode()
    if chunked:
        return id, head(node, extra + CHUNKED), chunks(body) + b"\r\n"
    return id, head(node, f"{extra}Content-Length: {len(body)}\r\n"), body


def answer(link, method="POST"):
    response = HTTPResponse(link, method=method)
    response.begin()
    return response.status, response.read()


def flood(link, piece, total):
    for _ in range(total // len(piece)):
        link.sendall(piece)


@pytest.mark.parametrize("waits", [False, True], ids=["at once", "after 100"])
@pytest.mark.parametrize("chunked", [False, True], ids=["length", "chunked"])
@pytest.mark.parametrize("offer", OFFERS)
def test_a_report_that_offers_an_upgrade_keeps_its_body(node, link, offer, chunked, waits):
    id, start, body = report(
        node, OFFERS[offer] + "Expect: 100-continue\r\n" * waits, chunked=chunked
    )
    if waits:
        link.sendall(start)
        assert link.recv(100) == b"HTTP/1.1 100 Continue\r\n\r\n"
    link.sendall(body if waits else start + body)

    status, answered = answer(link)

    assert (status, json.loads(answered)["events"][0]["report"]) == (201, id)


def test_pipelined_reports_are_answered_in_order_whatever_they_offer(node, link):
    sent = [report(node, extra) for extra in ("", OFFERS["java"], "", OFFERS["closing"])]
    too_late = b"GET /health/live HTTP/1.1\r\n\r\n"
    link.sendall(b"".join(start + body for _, start, body in sent) + too_late)
    answers = link.makefile("rb").read().split(b"HTTP/1.1 201")[1:]
    bodies = [json.loads(answer.partition(b"\r\n\r\n")[2]) for answer in answers]
    assert [body["events"][0]["report"] for body in bodies] == [id for id, *_ in sent]


def test_connect_is_refused(link):
    link.sendall(b"CONNECT here:1 HTTP/1.1\r\n\r\n")
    assert answer(link)[0] == 400


@pytest.mark.parametrize("path", ["/v1/feed", "/v1/feed/stream", "/docs/assets/swagger-ui.css"])
def test_head_ends_at_once_with_no_body(link, path):
    last = "GET /health/live HTTP/1.1\r\nConnection: close\r\n\r\n"
    link.sendall(f"HEAD {path} HTTP/1.1\r\n\r\n{last}".encode())
    first, second, body = link.makefile("rb").read().split(b"\r\n\r\n")
    assert first[:12] == second[:12] == b"HTTP/1.1 200"
    assert json.loads(body) == {"status": "alive"}


@pytest.mark.parametrize(("excess", "status"), [(0, 200), (1, 413), (500_000, 413)])
def test_a_head_past_its_limit_gets_413(link, excess, status):
    start, end = b"GET /health/live HTTP/1.1\r\nX: ", b"\r\n\r\n"
    link.sendall(start.ljust(HEAD_BYTES_MAX + excess - len(end), b"x") + end)
    assert answer(link)[0] == status


@pytest.mark.parametrize(
    ("start", "piece"),
    [(b"0\r\n", b"X: y\r\n"), (b"0\r\nX: ", b"y"), (b"1;", b"x"), (b"", b"0")],
    ids=["trailers", "one trailer", "a chunk's extension", "a chunk's size"],
)
def test_endless_framing_gets_413_and_then_the_door(node, link, start, piece):
    link.sendall(head(node, CHUNKED) + start + piece * 3 * HEAD_BYTES_MAX)
    assert answer(link)[0] == 413
    with pytest.raises(ConnectionError):
        flood(link, piece * 100_000, 2 * WIRE_BYTES_MAX)


def test_a_refusal_is_not_sent_in_place_of_an_earlier_request_s_answer(link):
    endless = b"GET /health/live HTTP/1.1\r\nX: ".ljust(2 * HEAD_BYTES_MAX, b"x")
    with suppress(ConnectionError):
        link.sendall(b"GET /v1/feed/stream HTTP/1.1\r\n\r\n" + endless)
        assert b"HTTP/1.1 413" not in link.makefile("rb").read()


def test_a_body_in_many_chunks_is_no_endless_framing(node, link):
    body = json.dumps(note(node.site.new_id())).encode().ljust(HEAD_BYTES_MAX)
    link.sendall(head(node, CHUNKED) + chunks(body, 1) + b"Checksum: none\r\n\r\n")
    assert answer(link)[0] == 201


def test_a_trailer_is_no_header(node, link):
    body = json.dumps(note(node.site.new_id())).encode()
    trailer = f"Authorization: Bearer {node.site.tokens['referee']}\r\n\r\n".encode()
    link.sendall(head(node, CHUNKED, token=False) + chunks(body) + trailer)
    assert answer(link)[0] == 401


def test_a_refused_body_is_let_by_unless_it_is_endless(node, link):
    link.sendall(head(node, "Content-Length: 1000000\r\n", token=False) + bytes(1_000_000))
    assert answer(link)[0] == 401
    link.sendall(head(node, CHUNKED, token=False))
    assert answer(link)[0] == 401
    with pytest.raises(ConnectionError):
        flood(link, b"10000\r\n%s\r\n" % bytes(0x10000), 2 * WIRE_BYTES_MAX)


def test_requests_may_not_queue_without_end(link):
    waiting = b"GET /health/live HTTP/1.1\r\n\r\n" * (PIPELINED_MAX + 1)
    link.sendall(b"GET /v1/feed/stream HTTP/1.1\r\n\r\n" + waiting)
    assert link.makefile("rb").read() == b""
