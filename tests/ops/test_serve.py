import json
import os
import signal
import socket
import time
from pathlib import Path

import httpx
import pytest

from servers.node import Node
from servers.ports import free_port
from tests.operating import command, eventually, failure, metrics, stored, streamed
from tests.plays import note
from tests.site import LEAGUE, Site, on_postgres

PASSWORD = "hunter2hunter2"


def connect(node):
    return socket.create_connection(("127.0.0.1", node.port), timeout=60)


def rest_of(link):
    """All that the server still says before it hangs up."""
    try:
        return link.makefile("rb").read()
    except ConnectionResetError:
        return b""


def log_of(node):
    return [json.loads(line) for line in node.log().splitlines()]


def is_free(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def test_a_port_in_use_is_one_line_and_touches_no_store(db):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = failure(command("serve", "--db", db, "--port", port, "--demo"))
    assert line == f"tuomari: Cannot listen on 127.0.0.1:{port}: Address already in use."
    assert not Path(db).exists()


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize(
    ("password", "says"),
    [
        (PASSWORD, "PostgreSQL cannot be reached"),
        (f"{PASSWORD}/{PASSWORD}", "Percent-encode"),
        (f"{PASSWORD}@{PASSWORD}", "Percent-encode"),
        (f"{PASSWORD}%zz", "Percent-encode"),
    ],
)
def test_a_database_that_is_away_is_one_line_with_no_password(password, says, workers):
    db = f"postgresql://tuomari:{password}@127.0.0.1:{free_port()}/ledger"
    line = failure(command("serve", "--db", db, "--port", 0, "--workers", workers))
    assert says in line
    assert PASSWORD not in line


def test_a_bad_setting_is_named(db, monkeypatch):
    monkeypatch.setenv("TUOMARI_STREAMS_MAX", "many")
    assert "TUOMARI_STREAMS_MAX" in failure(command("serve", "--db", db, "--port", 0))


def test_a_shutdown_ends_streams_at_once_and_finishes_the_write_in_flight(db):
    with Node(db) as node, node.client() as http, connect(node) as writer:
        site = Site(http, db)
        site.league()
        body = json.dumps(note("last")).encode()
        writer.sendall(
            f"POST {site.match()}/events HTTP/1.1\r\nHost: test\r\nExpect: 100-continue\r\n"
            f"Authorization: Bearer {site.tokens['referee']}\r\n"
            f"Content-Length: {len(body)}\r\n\r\n".encode()
        )
        assert writer.recv(100).startswith(b"HTTP/1.1 100")

        with http.stream("GET", "/v1/feed/stream") as stream:
            events = streamed(stream.iter_lines())
            assert next(events)["position"] == 1
            node.process.terminate()
            list(events)
        writer.sendall(body)

        assert rest_of(writer).startswith(b"HTTP/1.1 201")
        assert node.process.wait(60) == 0
        assert [line["message"].split()[0] for line in log_of(node)] == ["Serving", "Stopped"]
    assert not Path(f"{db}-wal").exists()
    assert b'"report":"last"' in stored(db)[-1][-1]


def test_stopping_workers_take_no_connection_while_they_finish_a_request(db):
    with Node(db, "--workers", "2") as node, connect(node) as slow:
        head = "POST /v1/rulesets/classic/pass HTTP/1.1\r\nExpect: 100-continue\r\n"
        slow.sendall(f"{head}Content-Length: 2\r\n\r\n".encode())
        assert slow.recv(100).startswith(b"HTTP/1.1 100")
        node.process.terminate()
        eventually(lambda: is_free(node.port))
        slow.sendall(b"{}")
        assert rest_of(slow).startswith(b"HTTP/1.1 422")


@on_postgres
def test_workers_share_one_store_and_one_set_of_metrics_and_end_with_their_parent(db):
    with Node(db, "--workers", "2", "--access-log") as node, node.client() as http:
        http.headers["Connection"] = "close"
        site = Site(http, db)
        site.league()
        match, sent = site.match(), []

        def workers():
            lines = log_of(node)
            return {line["pid"] for line in lines if line.get("path") == f"{match}/events"}

        def both_have_taken_reports():
            sent.append(site.report(match, "note", text="Rain."))
            assert site.get(match)["version"] == sent[-1]["version"]
            return len(workers()) == 2

        eventually(both_have_taken_reports)
        with http.stream("GET", "/v1/feed/stream"):
            for _ in range(5):
                seen = metrics(http)
                assert seen["tuomari_reports_total"] == len(sent)
                assert seen["tuomari_open_streams"] == 1
            # Stopped first, so that they die while the supervisor waits for an answer to its ping.
            for ending in (signal.SIGSTOP, signal.SIGKILL):
                for pid in workers():
                    os.kill(pid, ending)
                time.sleep(0.6)
            eventually(
                lambda: metrics(http).get("tuomari_open_streams") == 0,
                despite=[httpx.TransportError],
            )
        assert metrics(http)["tuomari_reports_total"] == len(sent)

        node.kill()
        eventually(lambda: is_free(node.port))


class TestOneNode:
    @pytest.fixture(scope="class")
    @classmethod
    def node(cls, tmp_path_factory):
        db = str(tmp_path_factory.mktemp("node") / "ledger.db")
        with Node(db, "--access-log", client_seconds_max=1) as node:
            node.db = db
            yield node

    def test_the_access_log_names_the_client_and_the_actor_and_never_a_token(self, node):
        with node.client() as http:
            http.headers["Connection"] = "close"
            site = Site(http, node.db)
            site.league()
            secret = site.tokens["commissioner"]
            headers = site.headers() | {"X-Forwarded-For": "203.0.113.7"}
            http.delete(f"{LEAGUE}/tokens/{secret}?token={secret}", headers=headers)
            actor = http.get("/v1/token", headers=headers).json()["id"]

        (line,) = eventually(lambda: [x for x in log_of(node) if x.get("method") == "DELETE"])
        assert line["path"] == f"{LEAGUE}/tokens/tuo_***"
        assert (line["client"], line["actor"]) == ("203.0.113.7", actor)
        assert secret[4:] not in node.log()

    def test_a_client_that_stalls_is_dropped_but_a_quiet_stream_is_not(self, node):
        calculator = b"POST /v1/rulesets/classic/pass HTTP/1.1\r\nContent-Length: 99\r\n\r\n{"
        with node.client() as http, http.stream("GET", "/v1/feed/stream?league=late") as stream:
            links = [connect(node) for _ in range(3)]
            for link, start in zip(links, (b"", b"GET /health HT", calculator), strict=True):
                link.sendall(start)
            for link in links:
                with link:
                    assert rest_of(link) == b""

            Site(http, node.db).league(id="late", teams=())
            assert next(streamed(stream.iter_lines()))["league"] == "late"

    def test_a_client_that_takes_no_answer_is_dropped(self, node):
        with connect(node) as link:
            link.sendall(b"GET /docs/assets/swagger-ui-bundle.js HTTP/1.1\r\n\r\n" * 20)
            with pytest.raises(ConnectionError):
                eventually(lambda: link.sendall(b"\r\n"))
