import asyncio
import json
import threading
import time
from types import SimpleNamespace

import pytest
from anyio import to_thread
from fastapi.testclient import TestClient

from api.http.limits import Limits, Pool, Rate
from api.http.problems import TooMany
from domain import messages
from domain.limits import BATCH_REPORTS_MAX, JSON_DEPTH_MAX, REQUEST_BYTES_MAX
from tests.in_process import on_a_new_loop
from tests.operating import serving, stored
from tests.plays import note

# So slow that the bucket holds one request, and gains none while a test runs.
TRICKLE = 0.001


@pytest.mark.parametrize(
    "body",
    [
        lambda: {"content": b" " * (REQUEST_BYTES_MAX + 1)},
        lambda: {"content": iter([b" " * REQUEST_BYTES_MAX, b"{}"])},
        lambda: {"json": note("n1", json.loads("[" * JSON_DEPTH_MAX + "]" * JSON_DEPTH_MAX))},
        lambda: {"content": b"[" * 100_000},
        lambda: {"json": [note(f"n{number}") for number in range(BATCH_REPORTS_MAX + 1)]},
    ],
    ids=["bytes", "bytes in chunks", "nesting", "endless nesting", "reports"],
)
def test_a_request_past_a_limit_gets_413_and_stores_nothing(site, db, body):
    site.league()
    match, before = site.match(), stored(db)
    answer = site.http.post(f"{match}/events", headers=site.headers(), **body())
    assert (answer.status_code, answer.json()["status"]) == (413, 413)
    assert stored(db) == before


def test_a_token_past_its_rate_gets_429_and_holds_up_no_other(site, db):
    site.league()
    match = site.match()
    with serving(db, writes_per_second=TRICKLE) as strict:
        strict.post(f"{match}/events", note("n1"), by="referee")
        answer = strict.http.post(
            f"{match}/events", json=note("n2"), headers=strict.headers("referee")
        )
        assert (answer.status_code, answer.headers["Retry-After"]) == (429, "1")
        strict.post(f"{match}/events", note("n2"), by="panel")


def test_an_address_past_its_rate_of_costly_reads_gets_429_and_may_still_read_cheaply(site, db):
    site.league()
    match = site.match()
    with serving(db, costly_reads_per_second=TRICKLE) as strict:
        asked = ("export", "timeline", "export", "reports")
        statuses = [strict.http.get(f"{match}/{name}").status_code for name in asked]
        assert statuses == [200, 429, 200, 200]
        strict.get(match)
        neighbour = TestClient(strict.http.app, client=("203.0.113.7", 1))
        assert neighbour.get(f"{match}/timeline").status_code == 200


def test_a_stream_past_the_limit_gets_429(db):
    with serving(db, streams_max=0) as site:
        site.get("/v1/feed/stream", status=429)


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr("api.http.limits.time", clock)
    return clock


def test_a_bucket_holds_ten_seconds_worth_and_refills_at_its_rate(clock):
    rate = Rate(2, messages._("{most} a second."))
    for clock.now, allowed in ((0, 20), (1, 2), (1_000, 20)):
        for _ in range(allowed):
            rate.spend("north")
        with pytest.raises(TooMany):
            rate.spend("north")


def test_the_default_rate_lets_one_token_write_ten_thousand_a_second(clock):
    rate = Rate(Limits().writes_per_second, messages._("{most} a second."))
    for write in range(100_000):
        clock.now = write / 10_000
        rate.spend("north")
    # And it has used up none of its reserve.
    for _ in range(50_000):
        rate.spend("north")


def test_a_full_pool_refuses_at_once_and_admits_again_later():
    async def overfill():
        pool, go = Pool(threads=1, waiting_max=1), threading.Event()
        admitted = [asyncio.create_task(pool.run(go.wait)) for _ in range(2)]
        await asyncio.sleep(0)
        with pytest.raises(TooMany):
            await pool.run(go.wait)
        go.set()
        return [*await asyncio.gather(*admitted), await pool.run(go.wait)]

    assert on_a_new_loop(overfill) == [True] * 3


def test_health_answers_while_every_thread_is_taken(site):
    services, go, portal = site.http.app.state.services, threading.Event(), site.http.portal
    for _ in range(50):
        portal.start_task_soon(services.writers.run, go.wait)
        portal.start_task_soon(to_thread.run_sync, go.wait)
    try:
        assert site.get("/health") == {"status": "ready"}
    finally:
        go.set()


def test_work_that_lets_a_stop_iteration_out_is_answered():
    work = Pool(threads=1, waiting_max=0).run(iter(()).__next__)
    with pytest.raises(RuntimeError):
        on_a_new_loop(asyncio.wait_for, work, 10)


def test_a_reads_job_waits_for_the_writes_in_hand(monkeypatch):
    monkeypatch.setattr("api.http.limits._YIELD_SECONDS_MAX", 30)
    done = []

    async def both():
        writers = Pool(threads=1, waiting_max=1)
        readers = Pool(threads=2, waiting_max=1, yields_to=writers)
        await asyncio.gather(
            writers.run(lambda: time.sleep(0.02) or done.append("write")),
            *(readers.run(lambda: done.append("read")) for _ in range(3)),
        )

    on_a_new_loop(both)
    assert done == ["write", "read", "read", "read"]
