"""What a league really meets when it enters a match and mends a result."""

from tests.plays import (
    END,
    KICKOFF,
    blow,
    card,
    counting,
    disallow,
    dispute,
    every,
    goal,
    kind,
    play,
    projections,
    replace,
    restore,
    rule,
    score,
    standing_events,
    state,
    storing_nothing,
    strike,
    two_one,
    what_if,
    with_ids,
)
from tests.season import table
from tests.site import LEAGUE


def test_a_result_on_the_wrong_fixture_is_dropped_and_the_fixture_still_played(site, scheduled):
    untouched = projections(site, LEAGUE)
    play(site, scheduled, wrong={"type": "result", "score": {"home": 0, "away": 3}})
    assert table(site)["elves"]["points"] == 3
    site.correct(scheduled, strike("wrong"))
    assert projections(site, LEAGUE) == untouched
    play(site, scheduled, k1=KICKOFF, g1=goal("home:1"), end={"type": "concede", "team": "away"})
    assert [table(site)[team]["points"] for team in ("orcs", "elves")] == [3, 0]


def test_a_mistaken_ruling_is_reversed_and_all_three_versions_can_be_read(site, finished):
    played = site.get(finished)["version"]
    dispute(site, finished, "g4")
    mistaken = rule(site, finished, disallow("g4"))["version"]
    assert table(site)["orcs"]["drawn"] == 1
    dispute(site, finished, "no-goal", id="d2")
    last = rule(site, finished, strike("no-goal"), restore("g4"), on="d2", id="v2")["version"]
    assert [score(site, finished, at=at) for at in (played, mistaken, last)] == [
        (2, 1),
        (1, 1),
        (2, 1),
    ]
    assert table(site)["orcs"]["won"] == 1


def test_a_first_half_goal_struck_in_the_second_is_gone_from_the_next_read(site):
    site.league(settings={"rounds_per_half": 2})
    match = site.match()
    play(site, match, k1=KICKOFF, g1=goal("home:1"), k2=KICKOFF, g2=goal("home:2"), k3=KICKOFF)
    assert (site.get(match)["half"], score(site, match)) == (2, (2, 0))
    site.correct(match, disallow("g1"), by="referee")
    assert (site.get(match)["half"], score(site, match)) == (2, (1, 0))


def test_all_that_an_annulled_match_gave_is_gone_from_every_projection(site):
    site.league()
    untouched = projections(site, LEAGUE)
    match = two_one(site)
    assert site.get(f"{LEAGUE}/teams/elves")["players"][1]["health"] == "dead"
    site.report(match, "annul", reason="Wrong teams.", by="panel")
    after = projections(site, LEAGUE)
    assert [(card["annulled"], card["winner"]) for card in after.pop("/matches")] == [(True, None)]
    assert after | {"/matches": []} == untouched


def test_of_a_match_played_again_only_the_rematch_counts(site, finished):
    site.report(finished, "annul", reason="To be played again.", by="panel")
    assert table(site)["orcs"]["played"] == 0
    again = site.match("again")
    play(site, again, k1=KICKOFF, g1=goal("away:2"), end={"type": "concede", "team": "home"})
    orcs = table(site)["orcs"]
    assert [orcs[key] for key in ("played", "lost", "score_for", "score_against")] == [1, 1, 0, 1]


def test_a_goal_moved_to_a_team_mate_takes_its_credit_and_nothing_else(site, finished):
    expected, before = projections(site, LEAGUE), state(site, finished)
    site.correct(finished, replace("g1", "g1b", goal("home:7")))
    rows = {(row["team"], row["number"]): row for row in expected["/players"]["rows"]}
    four, seven = rows["orcs", 4], rows["orcs", 7]
    earned = four["star_player_points"] - rows["orcs", 5]["star_player_points"]
    seven.update(scores=1, star_player_points=rows["orcs", 5]["star_player_points"])
    four.update(scores=0, star_player_points=earned)
    assert projections(site, LEAGUE) == expected
    assert state(site, finished) == before
    feed = standing_events([e for e in every(site, "/v1/feed", "events") if e["match"] == "m1"])
    scorers = [event["player"] for event in feed if event["type"] == "goal_scored"]
    assert sorted(scorers) == ["away:1", "home:5", "home:7"]


def test_a_ruling_that_is_only_tried_leaves_ledger_feed_and_standings_alone(site, finished):
    before = site.get(finished), projections(site, LEAGUE), site.get(f"{LEAGUE}/audit")
    with storing_nothing(site):
        assert what_if(site, finished, disallow("g4"))["state"]["score"] == {"home": 1, "away": 1}
    assert (site.get(finished), projections(site, LEAGUE), site.get(f"{LEAGUE}/audit")) == before


def test_a_second_half_begun_by_mistake_is_taken_back_and_begun_again(site):
    site.league(settings={"rounds_per_half": 1})
    match = site.match()
    play(site, match, k1=KICKOFF, e1=END)
    half_time = state(site, match)
    assert (half_time["stage"], half_time["half"], half_time["round"]) == ("break", 1, 1)
    play(site, match, early=KICKOFF)
    site.correct(match, strike("early"), by="referee")
    assert state(site, match) == half_time
    play(site, match, k2=KICKOFF)
    assert [site.get(match)[key] for key in ("stage", "half", "round")] == ["drive", 2, 1]


def test_of_two_referees_at_one_version_the_second_is_told_and_catches_up(site, match):
    events, version = f"{match}/events", site.get(match)["version"]
    first, second = with_ids(a=card("home:1"), b=card("away:1"))
    site.post(events, first, by="referee", expect=version)
    told = site.post(events, second, by="referee", expect=version, status=409)
    missed = site.get(events, after=version)
    assert (kind(told), told["version"]) == ("stale", missed["next"])
    site.post(events, second, by="referee", expect=told["version"])
    assert counting(site, match) == ["k1", "a", "b"]


def test_a_device_still_in_the_first_half_is_told_where_the_match_is(site):
    site.league(settings={"rounds_per_half": 1})
    match = site.match()
    play(site, match, k1=KICKOFF, e1=END, k2=KICKOFF)
    with storing_nothing(site):
        for report in (END | {"half": 1, "round": 1}, card("home:1") | {"half": 1}):
            refusal = site.report(match, **report, status=422)
            assert refusal["rule"] == "time.round"
            assert refusal["position"] == {"stage": "drive", "half": 2, "round": 1}
            assert "half 2, round 1" in refusal["detail"]


def test_a_report_sent_again_after_a_lost_reply_exists_once(site, match):
    [report] = with_ids(g1=goal("home:1"))
    lost = site.post(f"{match}/events", report, by="referee")
    assert site.post(f"{match}/events", report, by="referee", status=200) == lost
    types = [event["type"] for event in site.get(f"{match}/events")["events"]]
    assert types.count("goal_scored") == 1


def test_a_half_kept_on_paper_equals_one_entered_live(site):
    half = with_ids(
        k1=KICKOFF,
        b1=blow() | {"half": 1, "round": 1},
        e1=END | {"half": 1, "round": 1},
        c1=card("away:3", "red"),
        g1=goal("home:1") | {"half": 1, "round": 2},
    )
    live, paper = (
        site.match(league=site.league(id=id, settings={"rounds_per_half": 2}))
        for id in ("live", "paper")
    )
    for report in half:
        site.post(f"{live}/events", report, by="referee")
    site.post(f"{paper}/events", half, by="referee")
    assert site.get(paper) == site.get(live)
    assert site.get(f"{paper}/replay") == site.get(f"{live}/replay")
    assert projections(site, "/v1/leagues/paper") == projections(site, "/v1/leagues/live")
