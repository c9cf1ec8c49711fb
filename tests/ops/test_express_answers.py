"""The express lane writes its own answer to the socket, so it is tried on a real one."""

import json
import socket

import pytest

from tests.operating import eventually, metrics
from tests.plays import note
from tests.processes import Node
from tests.site import Site


@pytest.fixture(scope="module")
def node(tmp_path_factory):
    db = str(tmp_path_factory.mktemp("express") / "ledger.db")
    with Node(db, "--access-log") as node, node.client() as http:
        node.site = Site(http, db)
        node.site.league()
        node.match = node.site.match()
        node.site.report(node.match, "kickoff", team="home")
        yield node


@pytest.fixture
def link(node):
    with socket.create_connection(("127.0.0.1", node.port), timeout=60) as open_socket:
        yield open_socket.makefile("rwb")


def report(node, name, version="1.1", extra=""):
    body = json.dumps(note(name))
    return (
        f"POST {node.match}/events HTTP/{version}\r\nHost: here\r\n{extra}"
        f"Authorization: Bearer {node.site.tokens['referee']}\r\n"
        f"Content-Length: {len(body)}\r\n\r\n{body}"
    ).encode()


def exchange(link, *requests):
    """Send them all at once, then read each one's (status, headers, body)."""
    link.write(b"".join(requests))
    link.flush()
    answers = []
    for _ in requests:
        status = int(link.readline().split()[1])
        headers = dict(line.decode().strip().split(": ") for line in iter(link.readline, b"\r\n"))
        answers.append((status, headers, link.read(int(headers["content-length"]))))
    return answers


def test_its_answer_is_like_the_route_s_and_is_counted_and_logged(node, link):
    created = ("tuomari_requests_total", "report", "201")
    before = metrics(node.site.http)[created]

    ((status, headers, body),) = exchange(link, report(node, "plain"))
    ((again, route_s_headers, route_s_body),) = exchange(link, report(node, "plain"))

    assert (status, again, body) == (201, 200, route_s_body)
    assert headers.keys() == {"date", "content-length", "content-type"}
    assert headers.items() <= (route_s_headers | {"date": headers["date"]}).items()
    assert metrics(node.site.http)[created] == before + 1

    def last_statuses():
        lines = map(json.loads, node.log().splitlines())
        return [line["status"] for line in lines if line.get("method") == "POST"][-2:]

    eventually(lambda: last_statuses() == [201, 200])
    assert "ERROR" not in node.log().upper()


def test_pipelined_reports_are_answered_in_order(node, link):
    names = ["first", "second", "third"]
    answers = exchange(link, *(report(node, name) for name in names))
    answers += exchange(link, report(node, "fourth"))
    assert [json.loads(body)["events"][0]["report"] for *_, body in answers] == [*names, "fourth"]


@pytest.mark.parametrize(("version", "extra"), [("1.0", ""), ("1.1", "Connection: close\r\n")])
def test_a_connection_that_is_to_close_is_closed(node, link, version, extra):
    ((status, headers, _),) = exchange(link, report(node, f"last{version[-1]}", version, extra))
    assert (status, headers["connection"], link.read()) == (201, "close", b"")
