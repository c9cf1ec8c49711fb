"""The feed in pages, and what else a stat site's HTTP client relies on."""

import json
from datetime import UTC, datetime

from tests.plays import goal, replace
from tests.season import csv_rows, end, head, kicked_off, played, scored, table, whole_feed
from tests.site import LEAGUE, on_both_stores


@on_both_stores
def test_pages_resume_from_any_position_with_no_gap_or_repeat(site):
    site.league()
    site.league(id="spring_2")
    played(site, "orcs", "elves", (1, 0))
    events = whole_feed(site)
    assert whole_feed(site, limit=3) == events
    assert [event["seq"] for event in events if event["match"]] == [1, 2, 3, 4]
    for index, event in enumerate(events, 1):
        assert site.get("/v1/feed", after=event["position"])["events"] == events[index:]
    for league in "spring", "spring_2", "spring-2", "SPRING":
        own = [event for event in events if event["league"] == league]
        assert whole_feed(site, league=league, limit=2) == own


@on_both_stores
def test_a_position_that_the_store_never_reached_is_refused(site):
    assert site.get("/v1/feed") == {"events": [], "next": 0}
    site.league()
    for path in "/v1/feed", "/v1/feed/stream":
        assert site.get(path, after=head(site) + 1, status=409)["position"] == head(site)
    assert site.http.get("/v1/feed/stream", headers={"Last-Event-ID": "x"}).status_code == 422
    site.get("/v1/feed", limit=1_001, status=422)


def test_a_correction_names_the_original_and_a_reader_ends_with_one_goal(site):
    site.league()
    match = kicked_off(site, "m1")
    site.report(match, "end_round", id="quiet")
    site.report(match, "end_round", goal="home:4", id="goal")
    [original] = [event for event in whole_feed(site) if event["type"] == "goal_scored"]
    site.correct(
        match,
        replace("quiet", "earlier", goal("home:4")),
        {"op": "strike", "report": "goal"},
    )
    events = [event for event in whole_feed(site) if event["match"]]
    voided = {seq for event in events if event["type"] == "voided" for seq in event["seqs"]}
    standing = [e for e in events if e["type"] == "goal_scored" and e["seq"] not in voided]
    assert original["seq"] in voided
    assert [event["report"] for event in standing] == ["earlier"]


def test_a_ruling_after_the_final_whistle_is_in_the_next_export(site):
    site.league()
    match = kicked_off(site, "m1")
    scored(site, match, "home:4", id="goal")
    end(site, match)
    before = site.http.get(f"{match}/export")
    site.post(f"{match}/disputes", {"id": "d", "reports": ["goal"], "reason": "It was 7."})
    changes = [replace("goal", "moved", goal("home:7"))]
    ruling = {"id": "v", "verdict": "upheld", "reason": "On film.", "changes": changes}
    answer = site.post(f"{match}/disputes/d/ruling", ruling, by="panel")

    after = site.http.get(f"{match}/export", headers={"If-None-Match": before.headers["etag"]})
    *events, closing = map(json.loads, after.text.splitlines())
    assert "dispute_ruled" in {event["type"] for event in events}
    assert closing == {"version": answer["version"], "hash": answer["hash"]}

    # Every kind of row writes its time in the one way.
    times = [event["event"]["recorded_at"] for event in events]
    rows = csv_rows(site, f"{LEAGUE}/audit") + csv_rows(site, f"{LEAGUE}/disputes")
    assert len(rows) == 3
    assert {row["recorded_at"] for row in rows} <= set(times)
    for text in times:
        assert f"{datetime.fromisoformat(text).astimezone(UTC):%Y-%m-%dT%H:%M:%S.%fZ}" == text


@on_both_stores
def test_a_name_is_unchanged_in_the_standings_the_feed_and_the_exports(site):
    name = "Hämeen Örkit"
    site.league(["elves"])
    site.post(f"{LEAGUE}/teams", {"id": "orcs", "name": name})
    match = kicked_off(site, "m1")
    assert site.get(f"{LEAGUE}/teams/orcs")["name"] == table(site)["orcs"]["name"] == name
    assert name in [event.get("name") for event in whole_feed(site)]
    assert name in [row["name"] for row in csv_rows(site, f"{LEAGUE}/standings")]
    assert name.encode() in site.http.get(f"{match}/export").content


def test_a_negative_count_names_the_field_and_appends_nothing(site):
    site.league()
    match = site.match()
    before = head(site)
    refusal = site.report(match, "result", score={"home": -1, "away": 0}, status=422)
    assert (refusal["errors"][0]["field"], head(site)) == ("score.home", before)


def test_a_time_keeps_its_instant_and_needs_an_offset(site):
    site.league()
    match = site.match()
    site.report(match, "note", text="Rain.", at="2026-05-01T19:00+02:00")
    [report] = site.get(f"{match}/reports")["reports"]
    assert datetime.fromisoformat(report["body"]["at"]) == datetime(2026, 5, 1, 17, tzinfo=UTC)
    refusal = site.report(match, "note", text="Rain.", at="2026-05-01T19:00", status=422)
    assert refusal["errors"][0]["field"] == "at"


def test_a_projection_answers_304_until_it_changes(site):
    site.league()
    paths = [f"{LEAGUE}/{name}" for name in ("standings", "players", "matches?format=csv")]
    held = {path: {"If-None-Match": site.http.get(path).headers["etag"]} for path in paths}
    site.league(id="autumn")
    for path in paths:
        answer = site.http.get(path, headers=held[path])
        assert (answer.status_code, answer.content) == (304, b"")
        assert answer.headers["etag"] == held[path]["If-None-Match"]
    end(site, kicked_off(site, "m1"))
    assert {site.http.get(path, headers=held[path]).status_code for path in paths} == {200}


def test_any_origin_may_read_and_none_may_write(site):
    site.league()
    origin = {"Origin": "https://stats.example"}
    answer = site.http.get(f"{LEAGUE}/players", headers=origin)
    assert answer.headers["access-control-allow-origin"] == "*"
    assert "ETag" in answer.headers["access-control-expose-headers"]

    def preflight(method, header):
        asked = {"Access-Control-Request-Method": method, "Access-Control-Request-Headers": header}
        return site.http.options(f"{LEAGUE}/teams", headers=origin | asked).status_code

    assert (preflight("GET", "if-none-match"), preflight("POST", "authorization")) == (200, 400)


def test_a_long_answer_is_compressed_for_one_who_asks(site):
    site.league()
    packed, plain = (
        site.http.get(f"{LEAGUE}/players", headers={"Accept-Encoding": encoding})
        for encoding in ("gzip", "identity")
    )
    assert (packed.headers["content-encoding"], packed.content) == ("gzip", plain.content)
    assert "content-encoding" not in plain.headers
