"""Server-sent events, over real sockets."""

import json
import os
import socket
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from itertools import islice

import httpx
import pytest
import uvicorn

from api.http import streams as hub
from api.http.connection import Connection
from cli.settings import Settings
from cli.wiring import wire
from tests.needs import ROOT
from tests.operating import eventually
from tests.plays import goal, replace, restore, strike
from tests.processes import Node
from tests.season import annul, head, kicked_off, played, scored, whole_feed
from tests.site import Site, on_both_stores, on_postgres

STREAM = "/v1/feed/stream"


@contextmanager
def stream(site, headers=None, **params):
    """The stream's lines, once it is open."""
    with site.http.stream("GET", STREAM, params=params, headers=headers) as answer:
        assert answer.headers["content-type"].startswith("text/event-stream")
        assert "content-encoding" not in answer.headers
        lines = answer.iter_lines()
        assert next(lines).startswith("retry:")
        yield lines


def take(lines, count):
    events, last_id = [], None
    while len(events) < count:
        field, _, value = next(lines).partition(": ")
        if field == "id":
            last_id = int(value)
        elif field == "data":
            events.append(json.loads(value))
            assert events[-1]["position"] == last_id
    return events


def notes(site, match, count, text="Rain."):
    batch = [{"id": site.new_id(), "type": "note", "text": text} for _ in range(count)]
    site.post(f"{match}/events", batch)


@pytest.fixture
def served(db):
    """A server in this process, so that a test can shorten its waits and shrink its buffer."""
    app = wire(Settings(db=db, streams_max=2))
    waits = {"timeout_keep_alive": 60, "timeout_graceful_shutdown": 1}
    server = uvicorn.Server(uvicorn.Config(app, http=Connection, log_config=None, **waits))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4_096)
        thread = threading.Thread(target=server.run, args=[[listener]])
        thread.start()
        url = f"http://127.0.0.1:{listener.getsockname()[1]}"
        try:
            with httpx.Client(base_url=url, timeout=60, trust_env=False, verify=False) as http:
                site = Site(http, db)
                site.hub, site.server = app.state.services.hub, server
                site.league()
                yield site
        finally:
            server.should_exit = True
            thread.join()


@on_both_stores
def test_a_node_streams_every_event_once_in_order_while_many_matches_write(db):
    with Node(db) as node, node.client() as http:
        site = Site(http, db)
        leagues = [site.league(id=name) for name in ("spring", "spring-2")]
        matches = [site.match(f"m{n}", league=leagues[n % 2]) for n in range(6)]
        start = head(site)

        def write(match):
            # The long writes are the slow transactions among the quick.
            for count in (300, 1, 1) if match == matches[0] else (1,) * 10:
                notes(site, match, count)

        with stream(site) as everything, stream(site, league="spring", after=start) as filtered:
            with ThreadPoolExecutor(len(matches)) as pool:
                writers, paged = [pool.submit(write, match) for match in matches], []
                while not all(writer.done() for writer in writers):
                    paged += whole_feed(site, paged[-1]["position"] if paged else 0)
            assert not any(writer.exception() for writer in writers)

            events = whole_feed(site)
            assert sum(event["type"] == "reported" for event in events) == 302 + 5 * 10
            assert paged == events[: len(paged)]
            assert take(everything, len(events)) == events
            own = [e for e in events if e["league"] == "spring" and e["position"] > start]
            assert take(filtered, len(own)) == own

            # From before the node's buffer began, from inside one write, and from the very end.
            for index in (0, 5, 11, 12, *range(13, len(events), 97), len(events) - 2):
                resumed = {"Last-Event-ID": str(events[index]["position"])}
                with stream(site, resumed, after=0) as lines:
                    assert take(lines, len(events) - index - 1) == events[index + 1 :]


@on_postgres
def test_a_reader_is_given_nothing_past_a_transaction_that_is_still_open(served, db):
    first, second = served.match("m1"), served.match("m2")
    start, store = head(served), served.hub._ledger.store
    with stream(served, after=start) as lines, ThreadPoolExecutor(2) as pool:
        with store.transaction() as slow:
            slow.execute("LOCK TABLE ledger_events IN EXCLUSIVE MODE")
            writes = [pool.submit(notes, served, match, 2) for match in (first, second)]
            eventually(lambda: store.query("SELECT 1 FROM pg_locks WHERE NOT granted"))
            assert whole_feed(served, start) == []
        assert not any(write.exception() for write in writes)
        assert take(lines, 8) == whole_feed(served, start)


def test_a_quiet_stream_has_heartbeats(served, monkeypatch):
    monkeypatch.setattr(hub, "HEARTBEAT_SECONDS", 0.05)
    with stream(served, league="autumn") as lines:
        said = list(islice(filter(None, lines), 3))
    assert said == [": open", ": heartbeat", ": heartbeat"]
    with stream(served, league="autumn", heartbeat="event") as lines:
        said = list(islice(filter(None, lines), 3))
    assert said == [": open", "event: heartbeat", f'data: {{"position":{head(served)}}}']


def test_a_stream_is_filtered_alike_from_the_store_and_as_it_happens(served):
    first, second = kicked_off(served, "m1"), kicked_off(served, "m2")
    only = {"league": "spring", "match": "m2", "type": ["noted", "match_scheduled"]}
    with stream(served, **only) as lines:
        for match in first, second, first, second:
            notes(served, match, 1)
        assert take(lines, 3) == whole_feed(served, **only)


def test_a_reader_who_falls_out_of_the_buffer_reads_on_from_the_store(served, monkeypatch):
    monkeypatch.setattr(hub, "_BUFFERED_BYTES_MAX", 50_000)
    match = served.match()
    with stream(served) as slow, stream(served, after=head(served)) as quick:
        for _ in range(6):
            notes(served, match, 50, "x" * 2_000)
            take(quick, 100)
        events = whole_feed(served)
        assert take(slow, len(events)) == events
        notes(served, match, 1)
        assert take(slow, 2) == take(quick, 2)


def test_a_stalled_reader_is_dropped_and_resumes(served):
    served.http.headers["Connection"] = "close"
    match, got = served.match(), []
    # Long enough to connect on a busy machine. Only then is it cut short.
    served.server.config.timeout_keep_alive = 5
    with stream(served) as lines:
        served.server.config.timeout_keep_alive = 60
        for connection in served.server.server_state.connections.copy():
            connection.timeout_keep_alive = 0.2
        eventually(lambda: notes(served, match, 50, "x" * 2_000) or served.hub.readers == 0)
        with pytest.raises(httpx.RemoteProtocolError):  # noqa: PT012 - read until it breaks off
            while True:
                got += take(lines, 1)
    events = whole_feed(served)
    with stream(served, after=got[-1]["position"]) as lines:
        assert got + take(lines, len(events) - len(got)) == events


def test_a_store_that_is_restored_ends_its_streams(served, db):
    with closing(sqlite3.connect(db)) as live, closing(sqlite3.connect(":memory:")) as backup:
        live.backup(backup)
        served.match()
        position = head(served)
        with stream(served, after=position) as lines:
            backup.backup(live)
            assert not any(line.startswith("data:") for line in lines)
    served.get(STREAM, after=position, status=409)


def test_streams_are_limited_and_a_closed_one_gives_its_place_back(served):
    with stream(served), stream(served):
        served.get(STREAM, status=429)
    eventually(lambda: served.hub.readers == 0)
    played(served, "orcs", "elves", (1, 0))
    with stream(served) as lines:
        assert take(lines, len(events := whole_feed(served))) == events


@contextmanager
def follower(url):
    command = [sys.executable, "-I", "-S", ROOT / "examples/follower.py", url, "spring"]
    environment = os.environ | {"no_proxy": "*"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as process:
        watchdog = threading.Timer(120, process.kill)
        watchdog.start()
        try:
            yield map(json.loads, process.stdout)
        finally:
            watchdog.cancel()
            process.kill()


def test_the_follower_program_mirrors_a_league_through_corrections_and_a_restart(db):
    with Node(db) as node, node.client() as http, follower(node.url) as printed:
        site = Site(http, db)
        site.league()
        played(site, "orcs", "elves", (9, 9), site.league(id="autumn"))
        match = kicked_off(site, "m1")
        scored(site, match, "home:4", id="goal")
        assert [next(printed)["scorers"] for _ in range(2)] == [[], ["home:4"]]

        node.kill()
        with Node(db, port=node.port), node.client() as site.http:
            site.correct(match, replace("goal", "moved", goal("home:7")))
            assert next(printed)["scorers"] == ["home:7"]
            bare = played(site, "elves", "orcs", (2, 1), id="m2")
            site.correct(bare, strike("result"))
            site.correct(bare, restore("result"))
            site.report(match, "award", by="panel", score={"home": 0, "away": 2}, reason="Ringer.")
            annul(site, played(site, "elves", "orcs", (0, 1), id="m3"))

            mirrored = {}
            for line in printed:
                mirrored[line["match"]] = line
                if line["annulled"]:
                    break
            served = {
                card["id"]: card for card in site.get("/v1/leagues/spring/matches")["matches"]
            }
    assert mirrored.keys() == served.keys()
    for id_, card in served.items():
        for name in "home", "away", "score", "annulled":
            assert mirrored[id_][name] == card[name]
        assert mirrored[id_]["finished"]
