"""A play that names an earlier round is a correction by its sender."""

from tests.plays import (
    END,
    KICKOFF,
    NOTE,
    WINS,
    blow,
    card,
    counting,
    goal,
    kill,
    kind,
    play,
    storing_nothing,
    strike,
    with_ids,
)
from tests.site import LEAGUE

FIRST_ROUND = {"half": 1, "round": 1}


def test_a_late_play_goes_in_before_the_end_of_its_round(site, match):
    play(site, match, n1=NOTE, e1=END, e2=END)
    [late] = with_ids(late=kill() | FIRST_ROUND)
    answer = site.post(f"{match}/events", late, by="referee")
    assert [event["type"] for event in answer["events"][:2]] == ["reported", "match_corrected"]
    assert counting(site, match) == ["k1", "n1", "late", "e1", "e2"]
    assert site.get(match)["players"]["away:2"]["health"] == "dead"
    [entry] = site.get(f"{LEAGUE}/audit", kind="correction")["entries"]
    assert (entry["report"], entry["role"], entry["rule"]) == ("late", "referee", "time.round")
    assert site.post(f"{match}/events", late, by="referee", status=200) == answer
    site.correct(match, strike("late"), by="referee")
    assert site.get(match)["players"]["away:2"]["health"] == "healthy"


def test_in_a_break_a_play_of_the_round_just_ended_is_late_and_a_card_is_not(site, match):
    play(site, match, g1=goal("home:1"), b1=blow() | FIRST_ROUND, c1=card("home:2") | FIRST_ROUND)
    assert counting(site, match) == ["k1", "b1", "g1", "c1"]


def test_a_late_attempt_goes_into_the_break_after_its_round(site, match):
    play(site, match, kill=kill(), g1=goal("home:1"), k2=KICKOFF)
    play(site, match, up={"type": "raise", "player": "away:2", "hands": WINS, **FIRST_ROUND})
    assert counting(site, match) == ["k1", "kill", "g1", "up", "k2"]
    assert site.get(match)["players"]["away:2"]["form"] == "zombie"


def test_a_late_play_that_upsets_a_later_one_meets_the_conflict(site, match):
    play(site, match, e1=END, g2=goal("away:2"))
    with storing_nothing(site):
        problem = site.report(match, **kill(), **FIRST_ROUND, status=409)
    assert (kind(problem), problem["conflicts"][0]["report"]) == ("conflicts", "g2")


def test_a_late_play_is_judged_as_its_round_stood(site, match):
    play(site, match, c1=card("home:4"), g1=goal("home:1"), k2=KICKOFF)
    assert site.report(match, **blow(), **FIRST_ROUND, status=422)["rule"] == "play.available"
    site.report(match, **blow(), half=1, round=2)


def test_a_round_to_come_a_round_never_played_and_a_late_end_are_refused(site, match):
    play(site, match, e1=END)
    with storing_nothing(site):
        for report, round_ in [(blow(), 3), (blow(), 0), (END, 3), (END, 1), (KICKOFF, 1)]:
            refusal = site.report(match, **report, half=1, round=round_, status=422)
            assert (refusal["rule"], refusal["half"], refusal["round"]) == ("time.round", 1, 2)


def test_a_late_classic_play_goes_into_its_own_sides_turn(site):
    players = [{"number": 1, "name": "One", "ma": 6, "st": 3, "ag": 3, "av": 8}]
    site.league(ruleset="classic", players=players)
    match, end = site.match(), {"type": "end_turn"}
    block = {"type": "injury", "by": "home:1", "victim": "away:1", "called": "unhurt"}
    block |= FIRST_ROUND | {"turn": "home"}
    play(site, match, k1=KICKOFF, on_time=block, home_ends=end, same_round=block)
    play(site, match, away_ends=end, next_round=block)
    assert counting(site, match) == [
        *("k1", "on_time", "same_round", "next_round"),
        *("home_ends", "away_ends"),
    ]
    assert len(site.get(f"{LEAGUE}/audit", kind="correction")["entries"]) == 2


def test_after_the_finish_only_a_panel_adds_a_late_play(site, finished):
    late = blow("home:1", "away:7") | FIRST_ROUND
    site.report(finished, **late, status=403)
    site.report(finished, **late, by="panel", id="late")
    assert counting(site, finished)[:3] == ["k1", "late", "g1"]
