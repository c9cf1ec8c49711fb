"""Two nodes on one store, each with caches of its own."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.operating import command, serving
from tests.plays import note
from tests.site import LEAGUE, on_both_stores

pytestmark = on_both_stores


@pytest.fixture
def other(db):
    with serving(db) as node:
        yield node


@pytest.fixture
def match(site, other):
    """A match that both nodes have cached, as they have their referees' tokens."""
    site.league()
    match = site.match()
    site.post(f"{match}/events", note("first"), by="referee")
    other.post(f"{match}/events", note("second"), by="referee")
    site.get(match)
    return match


def test_a_read_on_one_node_sees_a_write_on_the_other(site, other, match):
    team = f"{LEAGUE}/teams/orcs"
    paths = [match, f"{match}/reports", f"{match}/events", team, "/v1/feed"]
    paths += [f"{LEAGUE}/{part}" for part in ("standings", "matches", "teams")]
    before = {path: other.get(path) for path in paths}

    site.post(f"{team}/amendments", {"id": "a1", "reason": "A sponsor.", "name": "Iron Orcs"})
    site.report(match, "result", score={"home": 2, "away": 1})

    for path in paths:
        assert before[path] != other.get(path) == site.get(path)


def test_a_report_is_judged_on_what_the_other_node_stored(site, other, match):
    site.post(f"{match}/events", {"id": "k1", "type": "kickoff", "team": "home"})
    other.post(f"{match}/events", {"id": "l1", "type": "ball", "player": "home:1"}, by="referee")

    site.post(f"{match}/events", {"id": "c1", "type": "concede", "team": "home"})
    late = {"id": "l2", "type": "ball", "player": "home:2"}
    other.post(f"{match}/events", late, by="referee", status=422)


def test_a_dry_run_and_expect_see_what_the_other_node_stored(site, other, match):
    seen = other.get(match)["version"]
    version = site.post(f"{match}/events", note("n1"))["version"]
    other.post(f"{match}/events", note("n2"), by="referee", status=409, expect=seen)

    site.post(f"{match}/events", {"id": "k1", "type": "kickoff", "team": "home"}, expect=version)
    ball = {"id": "l1", "type": "ball", "player": "home:1"}
    other.post(f"{match}/events", ball, by="referee", status=200, dry_run=True)


def test_a_retry_on_the_other_node_gets_the_first_answer(site, other, match):
    first = site.post(f"{match}/events", note("n1"))
    assert other.post(f"{match}/events", note("n1"), by="referee", status=200) == first
    site.post(f"{match}/events", note("n2"))
    other.post(f"{match}/events", note("n2", "Snow."), by="referee", status=409)


def test_a_revoked_token_is_refused_at_once_by_a_node_that_remembers_it(site, other, match, db):
    other.post(f"{match}/events", note("n1"), by="referee")
    version = other.get(match)["version"]

    assert command("token", "revoke", other.tokens["referee"], "--db", db).returncode == 0

    other.post(f"{match}/events", note("n2"), by="referee", status=401)
    site.post(f"{match}/events", note("n2"), by=other.tokens["referee"], status=401)
    assert site.get(match)["version"] == version


def test_of_racing_writers_each_report_is_created_once(site, other, match, db):
    ids = [f"n{number}" for number in range(30)]

    def send(job):
        node, id = job
        return node.http.post(f"{match}/events", json=note(id), headers=node.headers())

    with ThreadPoolExecutor(8) as threads:
        answers = list(threads.map(send, [(node, id) for id in ids for node in (site, other)]))

    for one, twin in zip(answers[::2], answers[1::2], strict=True):
        assert {one.status_code, twin.status_code} == {200, 201}
        assert one.json() == twin.json()
    assert len(site.get(f"{match}/reports")["reports"]) == 2 + len(ids)
    assert command("verify", "--db", db).returncode == 0
