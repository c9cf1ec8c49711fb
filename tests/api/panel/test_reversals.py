"""Reversals, and the versions that they leave."""

import pytest

from tests.api.panel.acts import hear, reverse, superseded, versions
from tests.plays import (
    KICKOFF,
    card,
    counting,
    disallow,
    dispute,
    goal,
    insert,
    keep,
    kind,
    projections,
    replace,
    restore,
    rule,
    score,
    state,
    storing_nothing,
    strike,
    two_one,
)
from tests.season import audit
from tests.site import LEAGUE


@pytest.fixture
def match(site):
    site.league()
    return two_one(site)


def statuses(site):
    return [case["status"] for case in site.get(f"{LEAGUE}/disputes")["disputes"]]


def test_a_ruling_is_reversed_and_brought_back_and_every_version_can_be_read(site, match):
    before = projections(site, LEAGUE)
    dispute(site, match, "g4")
    assert statuses(site) == ["open"]
    rule(site, match, disallow("g4"))
    ruled = projections(site, LEAGUE)
    assert (statuses(site), score(site, match)) == (["upheld"], (1, 1))

    first = reverse(site, match)
    assert (statuses(site), projections(site, LEAGUE)) == (["reversed"], before)
    assert reverse(site, match, status=200) == first
    [entry] = audit(site, "ruling")
    assert (entry["superseded"], entry["stands"], entry["undone_by"]) == (True, False, "x1")
    assert entry["why_not"] == "The panel reversed it: The wrong film."

    reverse(site, match, of="x1", id="x2")
    assert (statuses(site), projections(site, LEAGUE)) == (["upheld"], ruled)
    assert (superseded(site, "ruling"), superseded(site, "reversal")) == ([False], [True, False])
    assert [
        (
            each["kind"],
            each["dispute"],
            each["stands"],
            *(score(site, match, at=each[end]) for end in ("before", "version")),
        )
        for each in versions(site, match).values()
    ] == [
        ("ruling", "d1", True, (2, 1), (1, 1)),
        ("reversal", "d1", False, (1, 1), (2, 1)),
        ("reversal", "d1", True, (2, 1), (1, 1)),
    ]


def test_a_reversal_that_cannot_be_or_is_only_tried_stores_nothing(site, match):
    hear(site, match, disallow("g4"))
    reverse(site, match)
    with storing_nothing(site):
        refusals = [
            reverse(site, match, id="x2", status=409),
            reverse(site, match, of="g4", id="x2", status=422),
            reverse(site, match, of="x1", id="x2", by="referee", status=403),
            reverse(site, match, of="x1", id="x2", expect=3, status=409),
            reverse(site, match, of="x1", id="g1", status=409),
        ]
        tried = reverse(site, match, of="x1", id="x2", dry_run=True, status=200)
    assert list(map(kind, refusals)) == [
        "already-ruled",
        "invalid",
        "forbidden",
        "stale",
        "id-taken",
    ]
    assert tried["events"][0]["diff"]["score"]["after"] == {"home": 1, "away": 1}


def test_a_reversal_takes_back_a_keep_and_meets_conflicts_as_a_correction_does(site, match):
    before = state(site, match)
    hear(site, match, insert("k3", "red", card("home:5", "red")), keep("g4"))
    reverse(site, match)
    assert state(site, match) == before
    assert not any(report["kept"] for report in site.get(f"{match}/reports")["reports"])
    assert superseded(site, "override") == [True]

    hear(site, match, strike("kill"), id="v2")
    site.correct(match, replace("g4", "by-him", goal("away:2")))
    [conflict] = reverse(site, match, of="v2", id="x2", status=409)["conflicts"]
    assert (conflict["report"], "dead" in conflict["detail"]) == ("by-him", True)
    reverse(site, match, disallow("by-him"), of="v2", id="x2")
    assert (score(site, match), site.get(match)["players"]["away:2"]["health"]) == ((1, 1), "dead")


def test_what_was_changed_again_is_a_conflict_until_the_panel_says_what_becomes_of_it(site, match):
    before = counting(site, match)
    hear(site, match, replace("g4", "six", goal("home:6")))
    hear(site, match, replace("six", "seven", goal("home:7")), id="v2")
    assert versions(site, match)["v1"]["why_not"].startswith("A later ruling changed")
    assert statuses(site) == ["upheld", "upheld"]
    [conflict] = reverse(site, match, status=409)["conflicts"]
    assert conflict["report"] == "seven"
    reverse(site, match, strike("seven"))
    assert counting(site, match) == before
    assert [each["undone_by"] for each in versions(site, match).values()] == ["x1", "x1", None]


def test_a_ruling_that_a_correction_wholly_undid_shows_as_reversed(site, match):
    hear(site, match, disallow("g4"))
    site.correct(match, strike("no-goal"), restore("g4"))
    assert statuses(site) == ["reversed"]


def test_a_ruling_keeps_the_table_of_its_day_and_is_told_by_its_plays(site, match):
    dispute(site, match, "g4")
    rule(site, match, disallow("g4"))
    two_one(site, "m2", home="elves", away="orcs")
    version, [entry] = versions(site, match)["v1"], audit(site, "ruling")
    points = {
        when: {row["team"]: row["points"] for row in rows} for when, rows in entry["table"].items()
    }
    assert points == {"before": {"orcs": 3, "elves": 0}, "after": {"orcs": 1, "elves": 1}}
    assert all(entry[key] == version[key] for key in ("before", "version", "table", "dispute"))
    assert entry["account"].startswith(
        "The dispute is upheld: Seen on film. Replaced: the end of the round in half 2, round 2 "
        "(Player 5 scores for Orcs). In its place: the end of the round in half 2, round 2"
    )
    assert "g4" not in audit(site, "dispute")[0]["account"]


def test_a_struck_report_is_shown_with_the_state_of_its_own_time(site, match):
    struck_from = site.get(match)["version"]
    site.correct(match, disallow("g4"))
    site.correct(match, disallow("g1", id="none"))
    steps = {step["id"]: step for step in site.get(f"{match}/replay")["steps"]}
    then = steps["g4"]["then"]
    assert (then["version"], then["score"]) == (struck_from, {"home": 2, "away": 1})
    assert (steps["g4"]["score"], steps["kill"]["then"]) == ({"home": 0, "away": 1}, None)


def test_a_reversal_gives_back_the_sheets_that_its_ruling_fixed(site):
    site.league()
    before = state(site, match := site.match())
    hear(site, match, insert(None, "k1", KICKOFF))
    reverse(site, match)
    assert state(site, match) == before
    reverse(site, match, of="x1", id="x2")
    assert site.get(match)["players"]["home:1"]["available"]


def test_a_report_made_after_the_finish_is_told_with_no_clock(site):
    site.league()
    site.report(match := two_one(site), "note", id="late", text="Rain.")
    hear(site, match, strike("late"))
    assert versions(site, match)["v1"]["plays"][0].startswith("Struck: the note (")
