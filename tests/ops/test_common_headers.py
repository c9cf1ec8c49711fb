import mimetypes

import pytest
from fastapi.testclient import TestClient

from cli.settings import Settings
from cli.wiring import wire
from tests.needs import ROOT
from tests.operating import serving
from tests.plays import note
from tests.site import LEAGUE, Site

STATIC = ROOT / "api/web/static"


def static(suffix):
    largest = max(STATIC.rglob(f"*{suffix}"), key=lambda file: file.stat().st_size)
    return f"/static/{largest.relative_to(STATIC)}"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    db = str(tmp_path_factory.mktemp("headers") / "ledger.db")
    app = wire(Settings(db=db))
    app.get("/v1/bug")(lambda: 1 / 0)
    with TestClient(app, raise_server_exceptions=False) as http:
        http.headers["Origin"] = "https://stats.example"
        site = Site(http, db)
        site.league()
        site.events = f"{site.match()}/events"
        yield site


def test_every_answer_has_the_same_cors_and_vary_and_is_compressed_if_long(site):
    get, post, token = site.http.get, site.http.post, site.headers("referee")
    script, long = static(".js"), note("long", "x" * 2_000)
    answers = [
        *(post(site.events, json=body, headers=token) for body in (note("n"), long, long, {})),
        post(site.events),
        *map(get, ("/", "/v1/feed", script, "/health", "/nothing", "/v1/bug")),
        *(
            get(path, headers={"If-None-Match": get(path).headers["ETag"]})
            for path in (LEAGUE, script)
        ),
        site.http.put(LEAGUE),
    ]

    assert {answer.status_code for answer in answers} == {200, 201, 304, 401, 404, 405, 422, 500}
    for answer in answers:
        assert answer.headers["Access-Control-Allow-Origin"] == "*"
        assert answer.headers["Access-Control-Expose-Headers"] == "ETag"
        assert set(answer.headers["Vary"].split(", ")) - {"Cookie", "X-Requested-With"} == {
            "Accept-Encoding",
            "Accept-Language",
            "Origin",
        }
        assert ("Content-Encoding" in answer.headers) == (len(answer.content) >= 2_048)
    assert answers[1].headers["Content-Encoding"] == "gzip"


def test_a_bug_is_a_problem_document_that_gives_nothing_away(site):
    problem = site.get("/v1/bug", status=500)
    assert problem["type"] == "urn:tuomari:problem:internal-server-error"
    assert "division" not in str(problem)


@pytest.mark.parametrize(
    "path", ["/", "/docs", "/health", LEAGUE, f"{LEAGUE}/standings?format=csv", "/v1/token", "/no"]
)
def test_head_answers_as_get_does(site, path):
    head, get = site.http.head(path), site.http.get(path)
    assert (head.status_code, head.headers) == (get.status_code, get.headers)


def test_head_is_allowed_just_where_get_is(site):
    assert site.http.put(LEAGUE).headers["Allow"] == "GET, HEAD"
    assert site.http.head(f"{LEAGUE}/coin-tosses").headers["Allow"] == "POST"


def test_files_have_their_types_whatever_the_system_says(db):
    wanted = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
    assert {file.suffix for file in STATIC.rglob("*.*")} == wanted.keys()
    for suffix in wanted:
        mimetypes.add_type("text/plain", suffix)
    with serving(db) as site:
        for suffix, media_type in wanted.items():
            assert site.http.get(static(suffix)).headers["Content-Type"].startswith(media_type)
