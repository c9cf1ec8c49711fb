"""The manual's JSON examples do what the text beside them says."""

from domain.league.scoring import Scoring
from domain.parsing import parse
from tests.domain.classic.match import Match as ClassicMatch
from tests.domain.live.pitch import given, refused, report
from tests.manual.pages import examples
from tests.plays import counting, keep, what_if
from tests.site import plain_players


def test_the_live_reports_end_as_they_are_told():
    brawl, awaiting, called, override = examples("programmers/live-reports.md")
    match = given(report("sheet", "home:9", name="Home 9"))
    with refused("contest.throws") as refusal:
        match.play(brawl | {"harm": []})
    assert refusal.value.facts["awaiting"] == awaiting
    assert match.play(brawl)["home:9"].health == "seriously_injured"
    assert match.play(called)["away:5"].stunned
    with refused("prone.down"):
        match.play(report("fall", "home:6"), override | {"override": None})
    assert not match.play(override)["home:6"].prone


def test_the_three_classic_passes_are_the_same_completion_and_the_block_fells():
    awaiting, *passes, block = examples("programmers/classic-reports.md")
    assert len(passes) == 3
    assert ClassicMatch().play(block.pop("type"), **block).player("away:2").prone
    for fields in passes:
        match = ClassicMatch().play("pass", **fields)
        assert (match.view.ball, match.count("home:1", "completions")) == ("home:2", 1)
    assert ClassicMatch().awaits("pass", **passes[0] | {"catches": []}) == awaiting


def test_a_pass_replaced_by_a_called_fumble_upsets_the_touchdown_after_it(site):
    [change] = examples("commissioners/fumbbl.md")
    site.league(
        ruleset="classic",
        players=[player | {"ma": 6, "st": 3, "ag": 3, "av": 8} for player in plain_players(9)],
    )
    match = site.match()
    site.report(match, "kickoff", team="away")
    site.report(match, "pass", id="r42", thrower="home:9", called="accurate", held_by="home:2")
    site.report(match, "touchdown", id="score", player="home:2")
    [conflict] = what_if(site, match, change)["conflicts"]
    assert (conflict["report"], conflict["keepable"]) == ("score", True)
    site.correct(match, change, keep("score"))
    assert counting(site, match)[1:] == ["r42b", "score"]


def test_the_scoring_example_is_taken_whole():
    [scoring] = examples("commissioners/standings.md")
    assert parse(Scoring, scoring).model_dump(mode="json", exclude_unset=True) == scoring
