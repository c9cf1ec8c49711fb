"""Striking, replacing, inserting, keeping and restoring, and the conflicts that they meet."""

import pytest

from domain.live import ruleset as live
from domain.live.objections import grounds
from domain.live.reports.plays import Leap
from tests.plays import (
    END,
    KICKOFF,
    NOTE,
    WINS,
    blow,
    card,
    counting,
    disallow,
    goal,
    insert,
    keep,
    kill,
    kind,
    play,
    replace,
    restore,
    score,
    state,
    storing_nothing,
    strike,
    what_if,
)
from tests.season import audit

RAISE = {"type": "raise", "player": "away:2", "hands": WINS}
FALL = {"type": "fall", "player": "away:2"}
KICK = {"type": "kick", "by": "home:1", "victim": "away:2", "called": "unhurt"}
TIED_TWICE = {
    "type": "tackle",
    "leaper": "home:1",
    "tacklers": ["away:1"],
    "throws": [{"home:1": "rock", "away:1": "rock"}] * 2,
}


def sheet(player, **fields):
    return {"type": "sheet", "player": player, **fields}


def conflicts(site, match, *changes):
    """Those that refuse the changes, which a what-if has to foretell."""
    with storing_nothing(site):
        problem = site.correct(match, *changes, status=409)
    assert kind(problem) == "conflicts"
    assert problem["conflicts"] == what_if(site, match, *changes)["conflicts"]
    return [(each["report"], each["rule"], each["keepable"]) for each in problem["conflicts"]]


def test_voided_names_exactly_the_events_of_a_struck_report(site, match):
    struck = play(site, match, c1=card("home:1", "red"))["events"]
    play(site, match, b1=blow(), e1=END)
    corrected, voided = site.correct(match, strike("c1"))["events"]
    assert (corrected["type"], voided["type"]) == ("match_corrected", "voided")
    assert voided["seqs"] == [event["seq"] for event in struck]
    reports = site.get(f"{match}/reports")["reports"]
    assert [(each["id"], each["half"], each["round"], each["counts"]) for each in reports] == [
        ("k1", 0, 0, True),
        ("c1", 1, 1, False),
        ("b1", 1, 1, True),
        ("e1", 1, 1, True),
    ]


def test_only_the_reports_whose_events_change_are_stored_again(site, match):
    play(site, match, c1=card("home:1"), b1=blow(), e1=END)
    reported, *consequences = play(site, match, g1=goal("home:4"))["events"]
    play(site, match, k2=KICKOFF)
    _, voided, *stored = site.correct(match, strike("c1"))["events"]
    assert {event["report"] for event in stored} == {"g1"}
    assert [event["type"] for event in stored] == [
        event["type"] for event in consequences if event["type"] != "card_lifted"
    ]
    assert {event["seq"] for event in consequences} < set(voided["seqs"])
    assert reported["seq"] not in voided["seqs"]


@pytest.mark.parametrize("change", [strike("kick"), keep("kick"), replace("kick", "n1", NOTE)])
def test_a_report_that_is_now_refused_is_a_conflict_until_it_is_settled(site, match, change):
    play(site, match, fall=FALL, kick=KICK)
    assert conflicts(site, match, strike("fall")) == [("kick", "kick.prone_target", True)]
    site.correct(match, strike("fall"), change)
    assert ("kick" in counting(site, match)) == (change["op"] == "keep")


def test_a_contest_that_would_end_otherwise_is_a_conflict_and_is_kept_as_a_call(site, match):
    tackle = TIED_TWICE | {"throws": TIED_TWICE["throws"][:1]}
    play(site, match, s1=sheet("home:1", leaps=1), s2=sheet("away:1", traits=["tackler"]), t=tackle)
    assert site.get(match)["players"]["home:1"]["prone"]
    changes = strike("s2"), insert("s1", "s3", sheet("home:1", traits=["dodger"]))
    assert conflicts(site, match, *changes) == [("t", "outcome.changed", True)]
    actor = site.correct(match, *changes, keep("t"))["events"][0]["actor"]
    assert site.get(match)["players"]["home:1"]["prone"]
    [entry] = audit(site, "discrepancy")
    assert (entry["report"], entry["called"], entry["judged"]) == ("t", "tackled", "evaded")
    assert (entry["actor"], entry["role"]) == (actor, "panel")


def test_a_report_with_a_throw_too_many_or_too_few_can_be_kept(site, match):
    play(site, match, s1=sheet("home:1", leaps=1), t=TIED_TWICE)
    before = site.get(match)["players"]["home:1"]
    trait = insert("s1", "s2", sheet("away:1", traits=["tackler"]))
    assert conflicts(site, match, trait) == [("t", "contest.throws", True)]
    site.correct(match, trait, keep("t"))
    assert site.get(match)["players"]["home:1"] == before


def test_keeping_sets_a_rule_aside_in_the_name_of_whoever_corrects(site, match):
    play(site, match, fall=FALL, kick=KICK)
    actor = site.correct(match, strike("fall"), keep("kick"))["events"][0]["actor"]
    [entry] = audit(site, "override")
    assert (entry["report"], entry["rule"]) == ("kick", "kick.prone_target")
    assert (entry["actor"], entry["reason"]) == (actor, "Seen on film.")
    site.correct(match, insert("k1", "n1", NOTE))
    assert audit(site, "override") == [entry]
    site.correct(match, restore("fall"))
    assert audit(site, "override") == [entry | {"superseded": True}]


def test_a_rule_that_always_holds_cannot_be_kept(site, match):
    play(site, match, g1=goal("home:1"), k2=KICKOFF)
    unkeepable = [("k2", "kickoff.starts_drive", False)]
    assert conflicts(site, match, strike("g1")) == unkeepable
    assert conflicts(site, match, strike("g1"), keep("k2")) == unkeepable
    site.correct(match, strike("g1"), strike("k2"))
    assert score(site, match) == (0, 0)


def test_one_conflict_causes_no_others(site, match):
    play(site, match, kill=kill(), g1=goal("home:1"), up=RAISE)
    red = insert("k1", "red", card("home:4", "red"))
    assert conflicts(site, match, red) == [("kill", "play.available", True)]
    assert conflicts(site, match, red, strike("kill")) == [("up", "break.nothing_to_mend", True)]


def test_a_report_that_a_newer_release_refuses_stands_until_a_correction_meets_it(
    site, match, monkeypatch
):
    play(site, match, s1=sheet("home:1", leaps=1), leap={"type": "leap", "player": "home:1"})
    play(site, match, n1=NOTE)
    no = grounds("leaps_used", player="home:7")
    monkeypatch.setitem(live._JUDGES, Leap, lambda bench, _: bench.object("leap.count", no))
    site.correct(match, strike("n1"))
    assert conflicts(site, match, insert("k1", "n2", NOTE)) == [("leap", "leap.count", True)]


def test_a_restored_report_counts_again_and_its_retry_keeps_the_first_answer(site, match):
    first = play(site, match, c1=card("home:1", "red"))
    before, report = state(site, match), {"id": "c1", **card("home:1", "red")}
    site.correct(match, strike("c1"))
    assert site.post(f"{match}/events", report, status=200) == first
    assert counting(site, match) == ["k1"]
    site.correct(match, restore("c1"))
    assert site.post(f"{match}/events", report, status=200) == first
    assert state(site, match) == before


def test_a_restored_report_is_judged_again(site, match):
    play(site, match, fall=FALL, kick=KICK)
    site.correct(match, strike("fall"), strike("kick"))
    assert conflicts(site, match, restore("kick")) == [("kick", "kick.prone_target", True)]
    site.correct(match, restore("kick"), keep("kick"))
    assert counting(site, match) == ["k1", "kick"]


def test_corrections_of_corrections_keep_the_playing_order(site, match):
    play(site, match, a=NOTE, z=NOTE)
    site.correct(match, replace("a", "b", NOTE), insert("a", "x", NOTE), insert("a", "y", NOTE))
    assert counting(site, match) == ["k1", "b", "x", "y", "z"]
    site.correct(match, replace("b", "c", NOTE), insert(None, "first", NOTE))
    site.correct(match, insert("a", "w", NOTE), strike("x"))
    assert counting(site, match) == ["first", "k1", "c", "w", "y", "z"]
    site.correct(match, strike("c"), restore("a"), insert("a", "v", NOTE))
    assert counting(site, match) == ["first", "k1", "a", "v", "w", "y", "z"]


def test_a_correction_can_give_a_match_its_first_kick_off(site, scheduled):
    play(site, scheduled, wrong={"type": "forfeit", "team": "home"})
    site.correct(scheduled, replace("wrong", "k1", KICKOFF), insert("k1", "g1", goal("home:7")))
    assert (site.get(scheduled)["stage"], score(site, scheduled)) == ("break", (1, 0))


def test_a_change_that_cannot_be_made_has_its_own_refusal(site, match):
    play(site, match, note1=NOTE, gone=NOTE)
    earlier = site.correct(match, strike("gone"))["events"][0]["report"]
    refusals = [
        ([strike("note2")], 422, "unknown-report", "Did you mean 'note1'?"),
        ([insert("nowhere", "x", NOTE)], 422, "unknown-report", "'nowhere'"),
        ([insert("x", "x", NOTE)], 422, "unknown-report", "'x'"),
        ([strike(earlier)], 422, "unknown-report", earlier),
        ([strike("gone")], 422, "refusal", "is struck"),
        ([keep("gone")], 422, "refusal", "is struck"),
        ([restore("note1")], 422, "refusal", "is not struck"),
        ([insert("k1", "x", NOTE), strike("x")], 422, "refusal", "is new"),
        ([insert("k1", "x", KICKOFF)], 422, "refusal", "under way"),
        ([replace("note1", "note1", NOTE)], 409, "id-taken", "'note1'"),
        ([insert("k1", "gone", NOTE)], 409, "id-taken", "'gone'"),
        ([insert("k1", earlier, NOTE)], 409, "id-taken", earlier),
        ([{"op": "delete", "report": "k1"}], 422, "invalid", "changes[0].op"),
        ([{"op": "replace", "report": "k1"}], 422, "invalid", "changes[0].with"),
        ([], 422, "invalid", "changes"),
    ]
    with storing_nothing(site):
        for changes, status, name, words in refusals:
            problem = site.correct(match, *changes, status=status)
            assert kind(problem) == name
            assert words in problem["detail"]
        assert kind(site.correct(match, strike("note1"), expect=1, status=409)) == "stale"


def test_a_referee_corrects_until_the_finish(site, finished):
    with storing_nothing(site):
        for change in (disallow("g4"), strike("fin")):
            assert "finished" in site.correct(finished, change, by="referee", status=403)["detail"]
    site.correct(finished, strike("fin"))
    site.correct(finished, disallow("g4"), by="referee")
    assert score(site, finished) == (1, 1)


def test_a_referee_never_undoes_the_panel(site, match):
    decree = {"type": "decree", "player": "home:1", "stunned": True, "reason": "He was."}
    play(site, match, struck=NOTE, old=NOTE, kept=NOTE, own=NOTE)
    site.correct(match, strike("struck"), replace("old", "new", NOTE), keep("kept"))
    site.post(f"{match}/events", {"id": "decree", **decree}, by="commissioner")
    site.post(f"{match}/events", {"id": "sheet", **sheet("home:2", leaps=1)}, by="panel")
    with storing_nothing(site):
        for change in (
            *map(restore, ["struck", "old"]),
            *map(strike, ["new", "kept", "decree", "sheet"]),
            replace("new", "x", NOTE),
            insert("k1", "x", decree),
        ):
            assert site.correct(match, change, by="referee", status=403)["rule"] == "correction.who"
    site.correct(match, strike("own"), insert("new", "x", NOTE), by="referee")
    site.correct(match, restore("own"))
    assert counting(site, match) == ["k1", "new", "x", "kept", "own", "decree", "sheet"]
