import random
from collections import Counter
from itertools import pairwise

import pytest

from cli.demo.play import play_match
from cli.demo.teams import TEAMS
from domain.parsing import parse
from domain.play.game import Game, parse_report
from domain.play.judge import judge
from domain.play.sheets import Sheet, SheetLine
from domain.rulesets import RULESETS

LIVE = RULESETS["live"]


def started(home=TEAMS[0], away=TEAMS[1], line=None, **settings):
    def sheet(team):
        players = [parse(LIVE.Player, raw).model_dump(mode="json") for raw in team["players"]]
        lines = tuple(SheetLine(player=player, **(line or {})) for player in players)
        return Sheet(name=team["name"], lines=lines)

    return Game.start(LIVE, settings, {"home": sheet(home), "away": sheet(away)})


def judged(game, reports):
    events = []
    for raw in reports:
        new = judge(game, parse_report(LIVE, raw))
        game = game.fold(new)
        events += new
    return game, events


def test_there_are_six_full_teams_with_valid_rosters():
    assert len({team["id"] for team in TEAMS}) == 6
    assert "Hämeen Örkit" in [team["name"] for team in TEAMS]
    for team in TEAMS:
        assert 8 <= len({parse(LIVE.Player, raw).number for raw in team["players"]}) <= 11


def test_a_seed_always_gives_the_same_match():
    assert play_match(started(), random.Random(1)) == play_match(started(), random.Random(1))
    assert play_match(started(), random.Random(1)) != play_match(started(), random.Random(2))


def test_a_few_matches_are_legal_and_show_everything_that_can_befall_a_player():
    rng, seen, goals = random.Random(7), Counter(), 0
    fixtures = list(pairwise(TEAMS * 2))
    for home, away in fixtures:
        game = started(home, away, raise_forms=["zombie", "mummy"])
        reports = play_match(game, rng)
        game, events = judged(game, reports)
        assert game.finished
        assert 150 < len(reports) < 600
        assert [raw["id"] for raw in reports] == [f"r{n + 1}" for n in range(len(reports))]
        assert not any("override" in raw for raw in reports)
        goals += game.view().score.home + game.view().score.away
        seen.update(raw["type"] for raw in reports)
        seen.update(getattr(event, facet, None) for event in events for facet in ("health", "form"))
        seen.update(event.type_name for event in events)
    assert 2 <= goals / len(fixtures) <= 5
    assert set(seen) >= {"stun_began", "lightly_injured", "seriously_injured", "dead"}
    assert set(seen) >= {"treat", "card", "protest", "loophole", "raise", "zombie", "mummy"}


def test_a_long_match_stays_lively_to_the_end():
    game = started(rounds_per_half=100)
    reports = play_match(game, random.Random(3))
    assert reports[-1]["type"] == "finish"
    assert Counter(raw["type"] for raw in reports[-500:])["brawl"] > 50


@pytest.mark.parametrize("line", [{"dead": True}, {"missing": True}])
@pytest.mark.parametrize("overtime", ["sudden_death", "until_goal", "none"])
def test_a_match_ends_even_if_nobody_comes_to_it_fit(line, overtime):
    game = started(line=line, overtime=overtime, rounds_per_half=2)
    assert judged(game, play_match(game, random.Random(5)))[0].finished
