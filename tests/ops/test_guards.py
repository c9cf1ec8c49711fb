"""Every route that the application has, so that a new one cannot come without its guard."""

import re
from typing import NamedTuple

import pytest
from fastapi.routing import iter_route_contexts

from tests.operating import command, serving, stored
from tests.site import ROLES, issue_token

PUBLIC_WRITES = {"calculate_classic_pass"}
ROLES_ADMITTED = {
    **dict.fromkeys(("report", "correct", "open_dispute", "what_if", "own_token"), ROLES),
    **dict.fromkeys(("give_evidence", "list_evidence"), ROLES),
    **dict.fromkeys(("rule", "reverse", "rejoin", "amend_match"), ("commissioner", "panel")),
}
"""Any other write is the commissioner's alone."""
GUARDED_READS = {"list_evidence", "list_tokens", "own_token"}
IDS = {"league": "spring", "match": "m1", "team": "orcs"}


class Route(NamedTuple):
    name: str
    method: str
    path: str
    documented: bool

    def send(self, site, headers):
        body = None if self.method == "GET" else {"id": "spring"}
        return site.http.request(self.method, self.path, json=body, headers=headers).status_code


def filled_in(path):
    return re.sub(r"{(\w+)}", lambda name: IDS.get(name[1], "x1"), path)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(str(tmp_path_factory.mktemp("guards") / "ledger.db")) as site:
        site.league()
        site.match()
        site.league(id="autumn")
        before = stored(site.db)
        yield site
        assert stored(site.db) == before


@pytest.fixture(scope="module")
def routes(site):
    routes = [
        Route(route.name, method, filled_in(route.path), route.include_in_schema)
        for route in iter_route_contexts(site.http.app.routes)
        for method in route.methods or ()
        if method not in ("GET", "HEAD") or route.name in GUARDED_READS
        if route.name not in PUBLIC_WRITES
    ]
    assert {route.name for route in routes} > {*ROLES_ADMITTED, *GUARDED_READS, "found_league"}
    return routes


def test_each_write_refuses_no_token_an_unknown_one_and_a_revoked_one(site, routes):
    revoked = issue_token(site.db, "commissioner")
    assert site.http.get("/v1/token", headers=site.headers(revoked)).status_code == 200
    command("token", "revoke", revoked, "--db", site.db)
    for route in routes:
        for headers in ({}, site.headers("tuo_unknown"), site.headers(revoked)):
            assert route.send(site, headers) == 401, route


def test_each_write_admits_its_roles_and_no_others(site, routes):
    for role in ROLES:
        token = issue_token(site.db, role, "spring")
        for route in routes:
            admitted = route.send(site, site.headers(token)) not in (401, 403)
            assert admitted == (role in ROLES_ADMITTED.get(route.name, ["commissioner"])), route


def test_each_write_refuses_a_token_of_another_league(site, routes):
    headers = site.headers(issue_token(site.db, "commissioner", "autumn"))
    for route in routes:
        assert route.send(site, headers) == (200 if route.name == "own_token" else 403), route


def test_the_openapi_document_marks_just_these_routes_as_guarded(site, routes):
    paths = site.get("/openapi.json")["paths"].values()
    marked = {op["operationId"] for path in paths for op in path.values() if "security" in op}
    assert marked == {route.name for route in routes if route.documented}
