"""A report gets the same answer whichever way it goes."""

import pytest

from tests.site import issue_token


@pytest.fixture
def match(site):
    site.league()
    match = site.match()
    site.report(match, "kickoff", team="home")
    return match


@pytest.fixture
def long_way(site, monkeypatch):
    """The ids of the reports that reached the ordinary route."""
    services = site.http.app.state.services
    seen, report = [], services.ledger.report

    def noting(stream, raw, *rest, **options):
        seen.append(raw["id"])
        return report(stream, raw, *rest, **options)

    monkeypatch.setattr(services.ledger, "report", noting)
    return seen


def test_a_light_report_skips_the_route_and_its_retry_gets_the_same_bytes(site, match, long_way):
    fall = {"id": "f", "type": "fall", "player": "home:1", "half": 1, "round": 1}
    send = {"json": fall, "headers": site.headers("referee")}
    first = site.http.post(f"{match}/events", **send)
    assert (first.status_code, long_way) == (201, [])
    again = site.http.post(f"{match}/events", **send)
    assert (again.status_code, long_way) == (200, ["f"])
    assert again.content == first.content
    assert again.headers["content-type"] == first.headers["content-type"]


def test_expect_binds_in_the_lane_too(site, match, long_way):
    version = site.get(match)["version"]
    note = {"id": "n", "type": "note", "text": "Rain."}
    site.post(f"{match}/events", note, by="referee", expect=version - 1, status=409)
    site.post(f"{match}/events", note, by="referee", expect=version)
    assert long_way == ["n"]


def test_a_late_play_stays_off_the_event_loop(site, match, long_way):
    site.report(match, "end_round")
    site.report(match, "fall", id="late", player="home:1", half=1, round=1)
    assert long_way == ["late"]


@pytest.mark.parametrize(("query", "status"), [({"dry_run": "true"}, 200), ({"dryrun": "1"}, 422)])
def test_no_parameter_is_overlooked(site, match, query, status):
    version = site.get(match)["version"]
    note = {"id": "n", "type": "note", "text": "Rain."}
    site.post(f"{match}/events", note, by="referee", status=status, **query)
    assert site.get(match)["version"] == version


def test_a_known_token_of_another_league_is_refused(site, match):
    stranger = issue_token(site.db, "referee", league="autumn")
    for _ in range(2):
        site.report(match, "note", text="Hello.", by=stranger, status=403)
