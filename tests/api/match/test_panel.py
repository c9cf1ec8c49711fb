"""Disputes, the replay, what-if, the panel's own reports and the audit trail."""

from tests.plays import (
    KICKOFF,
    NOTE,
    card,
    disallow,
    dispute,
    goal,
    insert,
    kill,
    kind,
    play,
    projections,
    replace,
    restore,
    rule,
    score,
    state,
    storing_nothing,
    strike,
    what_if,
)
from tests.season import table
from tests.site import LEAGUE


def disputes(site, path, **params):
    return [each["id"] for each in site.get(f"{path}/disputes", **params)["disputes"]]


def health(site, team, number):
    return site.get(f"{LEAGUE}/teams/{team}")["players"][number - 1]["health"]


def test_rows_are_provisional_while_a_dispute_on_their_match_is_open(site, finished):
    def provisional():
        return {team for team, row in table(site).items() if row["provisional"]}

    site.post(f"{LEAGUE}/teams", {"id": "rats", "name": "Rats"})
    dispute(site, finished, "g1")
    dispute(site, finished, "g2", id="d2")
    rule(site, finished, verdict="dismissed")
    assert provisional() == {"orcs", "elves"}
    rule(site, finished, on="d2", id="v2")
    assert provisional() == set()
    assert score(site, finished) == (2, 1)


def test_disputes_are_listed_by_league_and_by_match(site, finished):
    other = site.match("m2")
    play(site, other, k1=KICKOFF)
    dispute(site, finished, "g1", "kill")
    dispute(site, other, "k1", id="d2")
    rule(site, finished, verdict="dismissed")
    assert disputes(site, LEAGUE) == ["d1", "d2"]
    assert disputes(site, LEAGUE, open=True) == disputes(site, other) == ["d2"]
    [closed] = site.get(f"{LEAGUE}/disputes", open=False)["disputes"]
    assert (closed["match"], closed["reports"]) == ("m1", ["g1", "kill"])
    assert closed["verdict"] == "dismissed"


def test_a_dispute_or_ruling_that_cannot_be_has_its_own_refusal(site, finished):
    dispute(site, finished, "g1")
    with storing_nothing(site):
        refusals = [
            dispute(site, finished, "g9", id="d2", status=422),
            rule(site, finished, by="referee", status=403),
            rule(site, finished, on="d9", status=404),
            rule(site, finished, expect=3, status=409),
            rule(site, finished, disallow("g1"), verdict="dismissed", status=422),
            rule(site, finished, strike("g1"), status=409),
            rule(site, finished, disallow("g1", id="v1"), status=409),
        ]
    assert list(map(kind, refusals)) == [
        *("unknown-report", "forbidden", "not-found"),
        *("stale", "invalid", "conflicts", "id-taken"),
    ]
    rule(site, finished, expect=site.get(finished)["version"])
    dispute(site, finished, "g2", id="d2")
    with storing_nothing(site):
        assert kind(rule(site, finished, id="v2", status=409)) == "already-ruled"
        assert kind(rule(site, finished, on="d2", status=409)) == "id-taken"


def test_the_replay_gives_each_throw_its_rule_and_tie_points_and_each_change(site, match):
    brawl = kill() | {"throws": [{"home:4": "rock", "away:2": "rock"}]}
    traits = {"type": "sheet", "player": "home:4", "traits": ["brawler"]}
    play(site, match, s1=traits, b1=brawl, g1=goal("home:4"), k2=KICKOFF)
    first, last = site.get(f"{match}/replay", **{"from": "b1", "to": "g1"})["steps"]
    throws = [event for event in first["events"] if event["type"] == "hands_thrown"]
    assert [throw["contest"] for throw in throws] == ["brawl", "armour", *["injury"] * 3]
    [pair] = throws[0]["pairs"]
    assert (pair["rule"], pair["winner"]) == ("contest.traits", "home:4")
    assert pair["attacker_points"] == [{"source": "brawler", "points": 1}]
    assert pair["defender_points"] == []
    assert "1 tie point (brawler +1) against no tie points" in throws[0]["sentence"]
    assert first["diff"]["players"]["away:2"]["health"] == {"before": "healthy", "after": "dead"}
    assert any("(away:2)" in line and "from healthy to dead" in line for line in first["changes"])
    assert (first["score"]["home"], last["score"]["home"]) == (0, 1)


def test_the_replay_shows_both_histories(site, finished):
    before = site.get(f"{finished}/replay")
    version = site.get(finished)["version"]
    site.correct(finished, disallow("g4"))
    assert site.get(f"{finished}/replay", at=version) == before
    steps = site.get(f"{finished}/replay", **{"from": "g4"})["steps"]
    assert [(step["id"], step["counts"]) for step in steps] == [
        ("g4", False),
        ("no-goal", True),
        ("fin", True),
    ]


def test_the_replay_refuses_a_range_that_is_none(site, finished):
    assert kind(site.get(f"{finished}/replay", to="g9", status=422)) == "unknown-report"
    backwards = site.get(f"{finished}/replay", **{"from": "g2", "to": "g1"}, status=422)
    assert "g1 was played before g2" in backwards["detail"]


def test_a_what_if_foretells_the_state_and_the_table_of_the_ruling(site, finished):
    dispute(site, finished, "g4", "kill")
    rule(site, finished)
    changes, before = (disallow("g4"), strike("kill")), site.get(f"{LEAGUE}/standings")["rows"]
    with storing_nothing(site):
        tried = what_if(site, finished, *changes)
    diff = tried["diff"]
    assert diff["score"] == {"before": {"home": 2, "away": 1}, "after": {"home": 1, "away": 1}}
    assert diff["winner"] == {"before": "home", "after": None}
    assert list(diff["players"]) == ["away:2"]
    assert diff["players"]["away:2"]["health"] == {"before": "dead", "after": "healthy"}
    assert tried["conflicts"] == []
    site.correct(finished, *changes, expect=tried["version"])
    assert tried["state"] | {"version": None} == state(site, finished)
    assert diff["table"] == {"before": before, "after": site.get(f"{LEAGUE}/standings")["rows"]}
    assert diff["table"]["after"] != before


def test_a_what_if_of_nothing_is_the_match_as_it_is(site, scheduled):
    assert what_if(site, scheduled)["state"] == site.get(scheduled)
    play(site, scheduled, k1=KICKOFF, kill=kill())
    assert what_if(site, scheduled)["state"] == site.get(scheduled)


def test_a_late_substitute_plays_this_match_and_joins_no_roster(site, match):
    play(site, match, s1={"type": "sheet", "player": "home:12", "name": "Late"})
    play(site, match, g1=goal("home:12"), end={"type": "concede", "team": "away"})
    assert site.get(match)["players"]["home:12"]["name"] == "Late"
    assert len(site.get(f"{LEAGUE}/teams/orcs")["players"]) == 7
    [conflict] = what_if(site, match, strike("s1"))["conflicts"]
    assert (conflict["report"], conflict["rule"]) == ("g1", "play.on_sheet")


def test_a_decree_after_the_finish_reaches_the_roster_until_it_is_struck(site, finished):
    fields = {"player": "away:2", "health": "healthy", "reason": "The test was not due."}
    site.report(finished, "decree", **fields, by="panel", id="lives")
    assert health(site, "elves", 2) == "healthy"
    site.correct(finished, strike("lives"))
    assert health(site, "elves", 2) == "dead"


def test_the_table_takes_an_award_and_the_plays_stay(site, finished):
    before = projections(site, LEAGUE)
    awarded = {"home": 0, "away": 2}
    site.report(finished, "award", score=awarded, reason="A ringer.", by="panel", id="award")
    seen = site.get(finished)
    assert (seen["score"], seen["winner"], seen["awarded"]) == (awarded, "away", True)
    assert seen["played_score"] == {"home": 2, "away": 1}
    assert [table(site)["elves"][key] for key in ("points", "score_for")] == [3, 2]
    assert site.get(f"{LEAGUE}/players") == before["/players"]
    site.correct(finished, strike("award"))
    assert projections(site, LEAGUE) == before


def test_striking_an_annulment_brings_the_match_back_deaths_included(site, finished):
    before = projections(site, LEAGUE)
    site.report(finished, "annul", reason="Fog.", by="panel", id="annul")
    assert health(site, "elves", 2) == "healthy"
    site.correct(finished, strike("annul"))
    assert projections(site, LEAGUE) == before


def test_a_death_found_after_the_next_match_is_a_contradiction_and_changes_no_play(site, finished):
    later = site.match("m2")
    play(site, later, k1=KICKOFF, g1=goal("away:3"))
    before = site.get(later)
    site.correct(finished, replace("kill", "other", kill(target="away:3")))
    [entry] = site.get(f"{LEAGUE}/audit", kind="contradiction")["entries"]
    assert (entry["match"], entry["number"]) == ("m2", 3)
    assert site.get(later) == before


def test_the_audit_trail_says_who_when_why_and_what_was_superseded(site, match):
    carded = play(site, match, c1=card("home:1", "red"))["events"]
    dispute(site, match, "c1")
    ruling = {"id": "v1", "verdict": "upheld", "reason": "No bite.", "rule": "card.red"}
    ruling["changes"] = [strike("c1")]
    ruled = site.post(f"{match}/disputes/d1/ruling", ruling, by="panel")["events"][0]
    panel = site.http.get("/v1/token", headers=site.headers("panel")).json()["id"]

    shown, opened, entry = site.get(f"{LEAGUE}/audit", match="m1")["entries"]
    assert (shown["kind"], shown["rule"], shown["superseded"]) == ("card", "card.red", True)
    assert (opened["kind"], opened["reports"], opened["role"]) == ("dispute", ["c1"], "referee")
    assert (entry["kind"], entry["actor"], entry["superseded"]) == ("ruling", panel, False)
    assert (entry["rule"], entry["reason"]) == ("card.red", "No bite.")
    assert entry["recorded_at"] == ruled["recorded_at"]
    assert entry["diff"]["players"]["home:1"]["card"] == {"before": "red", "after": None}
    assert entry["voided"] == [event["seq"] for event in carded]

    site.correct(match, restore("c1"), insert("c1", "n1", NOTE))
    entries = site.get(f"{LEAGUE}/audit")["entries"]
    assert [(entry["kind"], entry["superseded"]) for entry in entries] == [
        *(("card", True), ("dispute", False), ("ruling", True)),
        *(("correction", False), ("card", False)),
    ]
    assert (entries[3]["rule"], entries[4]["actor"]) == ("correction.who", shown["actor"])


def test_a_later_award_supersedes_an_earlier_one(site, finished):
    for away in (2, 3):
        site.report(finished, "award", score={"home": 0, "away": away}, reason="So.", by="panel")
    awards = site.get(f"{LEAGUE}/audit", kind="award")["entries"]
    assert [entry["superseded"] for entry in awards] == [True, False]
    assert score(site, finished) == (0, 3)
