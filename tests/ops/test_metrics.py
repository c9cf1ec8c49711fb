from tests.operating import metrics
from tests.plays import note
from tests.site import on_both_stores


@on_both_stores
def test_metrics_count_stored_reports_refusals_by_rule_and_commits(site):
    site.league()
    match = site.match()
    commits = metrics(site.http)["tuomari_commit_seconds_count"]

    site.post(f"{match}/events", [note("n1"), note("n2")])
    site.post(f"{match}/events", note("n3"))
    site.post(f"{match}/events", note("n3"), status=200)
    site.post(f"{match}/events", note("n4"), status=200, dry_run=True)
    rule = site.report(match, "ball", player="home:1", status=422)["rule"]

    seen = metrics(site.http)
    assert seen["tuomari_reports_total"] == 3
    assert seen["tuomari_refusals_total", rule] == 1
    assert seen["tuomari_commit_seconds_count"] == commits + 2
    assert [seen["tuomari_requests_total", "report", s] for s in ("201", "200", "422")] == [2, 2, 1]


def test_the_follower_lag_is_what_is_not_yet_projected(site):
    follower = site.http.app.state.services.read.follower
    with follower._busy:
        site.league()
        assert metrics(site.http)["tuomari_follower_lag"] == site.get("/v1/feed/head")["position"]
    follower.catch_up()
    assert metrics(site.http)["tuomari_follower_lag"] == 0


def test_made_up_paths_add_no_series(site):
    for number in range(3):
        site.http.get(f"/v1/nothing/{number}")
        site.get(f"/v1/leagues/league{number}", status=404)
    series = [key for key in metrics(site.http) if key[0] == "tuomari_requests_total"]
    assert len(series) == 2
