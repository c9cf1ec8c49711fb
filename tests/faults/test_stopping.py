import json
import socket
from contextlib import ExitStack

import pytest

from servers.node import Node
from tests.operating import eventually
from tests.plays import note
from tests.site import LEAGUE, Site, on_postgres


def serving_pids(node):
    return {line["pid"] for line in map(json.loads, node.log().splitlines()) if "path" in line}


@on_postgres
@pytest.mark.parametrize("workers", ["1", "2"])
def test_sigterm_ends_a_node_whose_database_hangs(db, relay, workers):
    node = Node(relay.before(db), "--workers", workers, "--access-log", shutdown_seconds_max=1)
    with node, node.client() as http, ExitStack() as links:
        http.headers["Connection"] = "close"
        site = Site(http, db)
        eventually(lambda: site.get("/health") and len(serving_pids(node)) == int(workers))
        site.league()
        match, body = site.match(), json.dumps(note("n1"))
        links.enter_context(http.stream("GET", "/v1/feed/stream"))

        relay.flowing.clear()
        # Beside the follower and the feed, a writer, a reader and the probe are now stuck.
        for request in (
            f"POST {match}/events HTTP/1.1\r\nContent-Length: {len(body)}\r\n"
            f"Authorization: Bearer {site.tokens['referee']}\r\n\r\n{body}",
            f"GET {LEAGUE}/standings HTTP/1.1\r\n\r\n",
            "GET /health HTTP/1.1\r\n\r\n",
        ):
            link = links.enter_context(socket.create_connection(("127.0.0.1", node.port)))
            link.sendall(request.encode())
        site.get("/health/live")
        node.process.terminate()

        assert node.process.wait(20) == 0
