"""In a strict match a play goes to its phase, and that is no correction."""

import pytest

from tests.plays import (
    END,
    KICKOFF,
    blow,
    card,
    counting,
    goal,
    insert,
    kind,
    play,
    replace,
    restore,
    standing_events,
    storing_nothing,
    strike,
    what_if,
    with_ids,
)
from tests.site import LEAGUE, plain_players

FIRST_ROUND = {"half": 1, "round": 1}
LEAP = {"type": "leap", "player": "home:7"}


def ball(player):
    return {"type": "ball", "player": player}


@pytest.fixture
def match(site):
    """Its first round has had the brawl `b1`, in which away:2 fell."""
    players = [player | {"leaps": 1} for player in plain_players()]
    site.league(players=players, settings={"strict": True})
    match = site.match()
    play(site, match, k1=KICKOFF, b1=blow())
    return match


def corrections(site):
    return [entry["report"] for entry in site.get(f"{LEAGUE}/audit", kind="correction")["entries"]]


def test_a_play_goes_before_later_phases_which_are_judged_again(site, match):
    play(site, match, c1=card("home:1"), leap=LEAP)
    version = site.get(match)["version"]
    [pick_up] = with_ids(up=ball("away:2"))
    with storing_nothing(site):
        site.post(f"{match}/events", pick_up, by="referee", dry_run=True, status=200)
    answer = site.post(f"{match}/events", pick_up, by="referee")
    types = [event["type"] for event in answer["events"]]
    assert types[:4] == ["reported", "match_corrected", "voided", "ball_held"]
    assert site.post(f"{match}/events", pick_up, by="referee", status=200) == answer

    steps = site.get(f"{match}/replay")["steps"]
    assert [(step["id"], step["phase"]) for step in steps] == [
        ("k1", None),
        ("up", "movement"),
        ("leap", "leap"),
        ("b1", "brawl"),
        ("c1", "brawl"),
    ]
    assert site.get(f"{match}/timeline")["steps"][-1]["phase"] == "brawl"
    now = site.get(match)
    assert (now["phase"], now["ball"], now["ball_dead"]) == ("brawl", None, True)
    assert not site.get(match, at=version)["ball_dead"]
    standing = standing_events(site.get(f"{match}/events")["events"])
    assert [event["type"] for event in standing].count("player_fell") == 1
    assert corrections(site) == site.get(f"{match}/versions")["versions"] == []
    site.post(
        f"{match}/reversals", {"id": "u", "of": "up", "reason": "No."}, by="panel", status=422
    )
    page = site.http.get(match.removeprefix("/v1")).text.partition("Round by round")[2]
    assert page.index("Movement phase") < page.index("Player 7 leaps") < page.index("Brawl phase")


def test_a_card_that_a_move_has_judged_again_is_in_the_audit_trail_once(site, match):
    play(site, match, c1=card("home:1"), up=ball("home:1"))
    entries = site.get(f"{LEAGUE}/audit", match="m1")["entries"]
    assert [(entry["report"], entry["superseded"]) for entry in entries] == [("c1", False)]
    assert site.get(match)["ball_dead"]


def test_a_moved_play_that_upsets_a_later_one_meets_the_conflict(site, match):
    with storing_nothing(site):
        problem = site.report(match, "leap", player="home:4", status=409)
        assert (
            site.report(match, "stand_up", player="home:9", status=422)["rule"] == "play.on_sheet"
        )
        site.report(match, **LEAP, by="panel", status=403)
    assert kind(problem) == "conflicts"
    assert [(each["report"], each["rule"]) for each in problem["conflicts"]] == [
        ("b1", "brawl.who")
    ]


def test_a_dropped_ball_is_not_picked_up_by_moving_the_report(site, match):
    play(site, match, up=ball("away:2"))
    assert site.report(match, **ball("home:1"), status=422)["rule"] == "ball.movement_only"
    play(site, match, e1=END)
    late = site.report(match, **ball("home:1"), **FIRST_ROUND, status=422)
    assert late["rule"] == "ball.movement_only"
    play(site, match, again=ball("home:1") | FIRST_ROUND | {"override": "It bounced to him."})
    assert counting(site, match) == ["k1", "up", "b1", "again", "e1"]
    assert site.get(match)["ball"] == "home:1"


def test_a_late_play_goes_to_its_phase_and_an_insert_stays_put(site, match):
    play(site, match, e1=END, leap=LEAP | FIRST_ROUND)
    change = insert("b1", "up", ball("home:1"))
    assert what_if(site, match, change)["conflicts"] == []
    body = {"id": "c1", "reason": "Seen.", "rule": "phase.order", "changes": [change]}
    site.post(f"{match}/corrections", body, by="panel")
    assert counting(site, match) == ["k1", "leap", "b1", "up", "e1"]
    assert sorted(corrections(site)) == ["c1", "leap"]


def test_a_play_goes_before_a_replaced_report_and_its_replacement(site, match):
    play(site, match, e1=END)
    site.correct(match, replace("b1", "b2", blow("home:5")), replace("e1", "g1", goal("home:1")))
    play(
        site,
        match,
        leap=LEAP | FIRST_ROUND,
        fall={"type": "fall", "player": "away:3"} | FIRST_ROUND,
    )
    assert counting(site, match) == ["k1", "leap", "b2", "fall", "g1"]
    site.correct(match, strike("b2"), restore("b1"), strike("g1"), restore("e1"))
    assert counting(site, match) == ["k1", "leap", "b1", "fall", "e1"]


def test_a_move_keeps_no_referee_from_undoing_the_play(site, match):
    site.report(match, **LEAP, id="leap", by="commissioner")
    site.correct(match, strike("leap"), by="referee")
    site.correct(match, strike("b1"), by="referee")
    assert site.get(match)["phase"] == "movement"


def test_a_late_card_for_an_offence_of_the_break_goes_into_that_break(site, match):
    scuffle = {"type": "card", "player": "home:2", "offence": "scuffle", **FIRST_ROUND}
    play(site, match, g1=goal("home:1"), k2=KICKOFF, red=scuffle)
    assert counting(site, match) == ["k1", "b1", "g1", "red", "k2"]


def test_one_correction_books_a_goal_in_the_round_that_another_referee_ended(site, match):
    play(site, match, up=ball("home:2"), e1=END | FIRST_ROUND)
    scored = replace("e1", "g1", goal("home:1") | FIRST_ROUND)
    assert site.correct(match, scored, by="referee", status=422)["holder"] == "home:2"
    site.correct(match, insert("b1", "held", ball("home:1")), scored, by="referee")
    now = site.get(match)
    assert (now["stage"], now["round"], now["score"]["home"]) == ("break", 1, 1)
