"""Statuses, the order of checks, dry runs and paging."""

import json

from tests.plays import (
    END,
    KICKOFF,
    NOTE,
    WINS,
    card,
    dispute,
    every,
    goal,
    kind,
    play,
    storing_nothing,
    strike,
    with_ids,
)
from tests.site import LEAGUE, issue_token


def test_the_checks_come_in_the_order_token_id_expect_rules(site, match):
    events, illegal = f"{match}/events", KICKOFF | {"team": "home"}
    with storing_nothing(site):
        refusals = [
            site.post(events, illegal | {"id": "k1"}, by="nobody", expect=1, status=401),
            site.post(events, illegal | {"id": "k1"}, expect=1, status=409),
            site.post(events, illegal | {"id": "k2"}, expect=1, status=409),
            site.post(events, illegal | {"id": "k2"}, status=422),
        ]
    assert list(map(kind, refusals)) == ["unauthorized", "id-taken", "stale", "refusal"]
    assert refusals[2]["version"] == site.get(match)["version"]
    assert (refusals[3]["rule"], refusals[3]["report"]) == ("kickoff.starts_drive", "k2")


def test_a_retry_is_known_before_its_stale_expect(site, match):
    version = site.get(match)["version"]
    first = site.post(f"{match}/events", END | {"id": "e1"}, expect=version)
    assert site.post(f"{match}/events", END | {"id": "e1"}, expect=version, status=200) == first


def test_a_retry_may_order_and_space_its_json_otherwise(site, match):
    first = site.post(f"{match}/events", {"id": "n1", **NOTE})
    text = json.dumps(dict(reversed([("id", "n1"), *NOTE.items()])), indent=4)
    again = site.http.post(f"{match}/events", content=text, headers=site.headers("referee"))
    assert (again.status_code, again.json()) == (200, first)


def test_every_kind_of_write_answers_201_then_200_then_409(site, match):
    why = {"reason": "Agreed."}
    writes = [
        ("/v1/leagues", {"name": "Autumn", "ruleset": "live"}, {"name": "Winter"}),
        (f"{LEAGUE}/teams", {"name": "Rats"}, {"name": "Mice"}),
        (f"{LEAGUE}/matches", {"home": "elves", "away": "orcs"}, {"playoff": True}),
        (f"{LEAGUE}/amendments", {"name": "Summer", **why}, {"name": "Winter"}),
        (f"{LEAGUE}/teams/orcs/amendments", {"name": "Örkit", **why}, {"name": "Goblins"}),
        (f"{LEAGUE}/adjustments", {"team": "orcs", "points": 1, **why}, {"points": 2}),
        (f"{LEAGUE}/coin-tosses", {"order": ["orcs", "elves"]}, {"order": ["elves", "orcs"]}),
        (f"{match}/events", NOTE, {"text": "Sun."}),
        (f"{match}/disputes", {"reports": ["k1"], **why}, {"reason": "No."}),
        (f"{match}/disputes/w8/ruling", {"verdict": "dismissed", **why}, {"verdict": "upheld"}),
        (f"{match}/corrections", {"changes": [strike("w7")], **why}, {"reason": "No."}),
    ]
    bodies = [{"id": f"w{index}", **body} for index, (_, body, _) in enumerate(writes)]
    answers = [site.post(path, body) for (path, *_), body in zip(writes, bodies, strict=True)]
    with storing_nothing(site):
        for (path, _, other), body, first in zip(writes, bodies, answers, strict=True):
            assert site.post(path, body, status=200) == first
            assert kind(site.post(path, body | other, status=409)) == "id-taken"


def test_an_id_is_unique_within_its_match_alone(site, match):
    assert kind(dispute(site, match, "k1", id="k1", status=409)) == "id-taken"
    assert play(site, site.match("m2"), k1=KICKOFF | {"team": "home"})["version"] > 1


def test_an_error_is_a_problem_document(site, match):
    answers = {
        "unauthorized": site.http.post(f"{match}/events", json={}),
        "forbidden": site.http.post("/v1/leagues", json={}, headers=site.headers("referee")),
        "not-found": site.http.get(f"{LEAGUE}/matches/m2"),
        "method-not-allowed": site.http.delete(match),
        "unknown-position": site.http.get(match, params={"at": 999}),
        "invalid": site.http.get(f"{match}/events", params={"limit": 1001}),
    }
    assert [answer.status_code for answer in answers.values()] == [401, 403, 404, 405, 409, 422]
    for name, answer in answers.items():
        problem = answer.json()
        assert answer.headers["content-type"] == "application/problem+json"
        assert (kind(problem), problem["status"]) == (name, answer.status_code)
        assert problem["title"]
        assert problem["detail"]
    assert answers["unauthorized"].headers["www-authenticate"] == "Bearer"


def test_all_that_is_below_a_missing_match_is_not_found(site, match):
    for missing in (f"{LEAGUE}/matches/m2", "/v1/leagues/autumn/matches/m1"):
        for read in ("", "/events", "/reports", "/export", "/replay", "/disputes", "/timeline"):
            site.get(missing + read, status=404)
        for write in ("events", "disputes", "what-if", "corrections", "disputes/d1/ruling"):
            site.post(f"{missing}/{write}", {"id": "x", **NOTE}, status=404)


def test_each_role_reports_only_what_is_its_own(site, match, db):
    decree = {"player": "home:1", "health": "dead", "reason": "So it was."}
    award = {"score": {"home": 1, "away": 0}, "reason": "So it is."}
    with storing_nothing(site):
        site.report(match, "decree", **decree, status=403)
        site.report(match, "award", **award, status=403)
        site.report(match, "annul", reason="Fog.", status=403)
        site.report(match, "end_round", by="panel", status=403)
        site.report(match, "end_round", by=issue_token(db, "referee", "autumn"), status=403)
    site.report(match, "end_round", by="commissioner")
    site.report(match, "decree", **decree, by="commissioner")
    assert site.report(match, "award", **award, by="panel")["events"][0]["role"] == "panel"


def test_an_answer_holds_the_report_then_its_throws_then_its_consequences(site, match):
    body = {"id": "p1", "type": "protest", "player": "home:1", "hands": WINS}
    play(site, match, c1=card("home:1"))
    answer = site.post(f"{match}/events", body)
    reported, thrown, *rest = events = answer["events"]
    assert (reported["type"], reported["body"]) == ("reported", body)
    assert (thrown["type"], rest[-1]["type"]) == ("hands_thrown", "card_lifted")
    assert all(event["rule"] and event["report"] == "p1" for event in events[1:])
    assert [event["last"] for event in events] == [False] * (len(events) - 1) + [True]
    assert (answer["version"], answer["hash"]) == (events[-1]["seq"], events[-1]["hash"])
    assert site.get(f"{match}/events", after=reported["seq"] - 1)["events"] == events


def test_a_referees_clock_reads_back_as_sent_and_orders_nothing(site, match):
    late, early = "2026-05-01T19:00:00+02:00", "2026-05-01T08:00:00Z"
    play(site, match, a=NOTE | {"at": late}, b=NOTE | {"at": early})
    reports = site.get(f"{match}/reports")["reports"]
    assert [report["body"].get("at") for report in reports] == [None, late, early]


def test_dry_runs_lead_a_client_through_a_play_one_throw_at_a_time(site, match):
    brawl = {"id": "b1", "type": "brawl", "blows": [{"by": "home:4", "target": "away:2"}]}
    tie, hit = ({"home:4": "rock", "away:2": hand} for hand in ("rock", "scissors"))
    harm = {"victim": "away:2", "armour": [WINS]}
    steps = [
        ({"throws": []}, "brawl"),
        ({"throws": [tie]}, "brawl"),
        ({"throws": [tie, hit]}, "armour"),
        ({"harm": [harm]}, "injury"),
        ({"harm": [harm | {"injury": [WINS]}]}, "injury"),
    ]
    with storing_nothing(site):
        for more, contest in steps:
            brawl |= more
            refusal = site.post(f"{match}/events", brawl, dry_run=True, status=422)
            assert (refusal["rule"], refusal["awaiting"]["contest"]) == ("contest.throws", contest)
            assert set(refusal["awaiting"]["players"]) == {"home:4", "away:2"}
        brawl["harm"] = [harm | {"injury": [WINS, ["rock", "rock"]]}]
        tried = site.post(f"{match}/events", brawl, dry_run=True, status=200)
    stored = site.post(f"{match}/events", brawl)
    assert [event["type"] for event in tried["events"]] == [e["type"] for e in stored["events"]]
    assert site.get(match)["players"]["away:2"]["health"] == "lightly_injured"


def test_a_dry_run_needs_a_token_and_fixes_no_sheets(site, scheduled):
    kickoff = with_ids(k1=KICKOFF, g1=goal("home:1"))
    with storing_nothing(site):
        site.post(f"{scheduled}/events", kickoff, by="nobody", dry_run=True, status=401)
        site.post(f"{scheduled}/events", kickoff, dry_run=True, status=200)
    assert [site.get(scheduled)[field] for field in ("stage", "half", "round")] == [
        "scheduled",
        0,
        0,
    ]


def test_a_misspelt_dry_run_is_not_taken_for_a_write(site, match):
    with storing_nothing(site):
        problem = site.post(f"{match}/events", END | {"id": "e1"}, dryrun=True, status=422)
    assert "Did you mean 'dry_run'?" in problem["detail"]


def test_small_pages_add_up_to_the_whole_list(site, finished):
    for id in ("d1", "d2", "d3"):
        dispute(site, finished, "g1", id=id)
    lists = {
        f"{finished}/events": "events",
        f"{finished}/reports": "reports",
        f"{finished}/replay": "steps",
        f"{finished}/disputes": "disputes",
        f"{LEAGUE}/audit": "entries",
    }
    for path, key in lists.items():
        whole = site.get(path, limit=1000)[key]
        assert len(whole) > len(site.get(path, limit=2)[key]) == 2
        assert every(site, path, key, limit=2) == whole
