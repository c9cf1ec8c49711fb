"""The sheet after the match."""

import pytest

from domain.errors import Invalid
from tests.domain.classic.match import Match

TOTALS = {"score": {"home": 2, "away": 1}, "casualties": {"home": 2, "away": 0}}


def entered(*players, edition="2010", conceded=None, **changes):
    match = Match(edition, kickoff=False, **changes)
    return match.play("result", **TOTALS, conceded=conceded, players=players)


@pytest.mark.parametrize(("edition", "points"), [("2010", 18), ("2020", 17), ("2025", 17)])
def test_figures_earn_the_editions_points_and_are_counted_once(edition, points):
    deeds = {"scores": 2, "casualties": 1, "completions": 3, "interceptions": 1}
    match = entered({"player": "home:1", "mvp": True, **deeds}, edition=edition)
    counts = {**deeds, "mvps": 1, "appearances": 1, "star_player_points": points}
    assert match.summary.counts["home:1"] == counts
    assert (dict(match.view.score), dict(match.view.casualties)) == tuple(TOTALS.values())


def test_harm_carries_as_a_plays_does():
    match = entered(
        {"player": "away:1", "health": "dead", "by": "home:1"},
        {"player": "away:2", "wound": "smashed_knee"},
        {"player": "away:3", "health": "seriously_injured"},
        {"player": "away:4", "health": "lightly_injured"},
        edition="2020",
    )
    assert match.fates("away") == {
        1: {"dead": True},
        2: {"misses_next": True, "injuries": ("smashed_knee",), "losses": {"ma": 1}},
        3: {"misses_next": True},
    }
    assert [(death.player, death.by) for death in match.summary.deaths] == [("away:1", "home:1")]
    assert match.count("home:1", "kills") == 1


@pytest.mark.parametrize(
    ("rule", "players"),
    [
        ("result.players", [{"player": "home:1", "scores": 2}, {"player": "home:2", "scores": 1}]),
        ("result.players", [{"player": "away:1", "casualties": 1}]),
        ("result.players", [{"player": "home:1"}, {"player": "home:1"}]),
        ("sheet.player", [{"player": "home:77"}]),
        ("sheet.available", [{"player": "home:6", "scores": 1}]),
        ("sheet.available", [{"player": "away:1", "health": "dead", "by": "home:6"}]),
        ("casualty.table", [{"player": "home:1", "wound": "head_injury"}]),
        ("spp.mvp", [{"player": "home:1", "mvp": True}, {"player": "home:2", "mvp": True}]),
    ],
)
def test_a_sheet_that_cannot_be_is_refused(rule, players):
    Match(kickoff=False, home6={"missing": True}).refuses(rule, "result", **TOTALS, players=players)


@pytest.mark.parametrize(
    "harm",
    [
        {"health": "dead", "wound": "broken_neck"},
        {"by": "away:1"},
        {"health": "dead", "by": "home:2"},
    ],
)
def test_a_line_tells_of_one_harm_by_an_opponent(harm):
    with pytest.raises(Invalid):
        entered({"player": "home:1", **harm})


def test_a_blank_line_may_be_of_a_player_who_missed_the_match():
    match = entered({"player": "home:6", "health": "healthy"}, home6={"missing": True})
    assert [match.count(f"home:{number}", "appearances") for number in (5, 6)] == [1, 0]


def test_a_concession_moves_the_awards_as_the_edition_says():
    both = [{"player": f"home:{number}", "mvp": True} for number in (1, 2)]
    assert entered(*both, conceded="away").count("home:2") == 5
    scorer = {"player": "away:1", "scores": 1}
    assert entered(scorer, conceded="away").count("away:1") == 3
    assert entered(scorer, conceded="away", edition="2025").count("away:1") == 0
