"""The importer on 42 real games, against the figures that FUMBBL recorded."""

import csv
import re
from collections import Counter

import pytest

from domain.classic.wounds import worst
from tests.domain.classic.told import english_in
from tests.formats.fumbbl.played import Played
from tests.needs import ROOT, shared

EDITIONS = ("2010", "2020", "2025")


def rows(*names):
    for name in names:
        with shared(f"data/fumbbl/{name}").open(newline="") as file:
            yield from csv.DictReader(file)


def results():
    return rows("results.csv", "modern/results.csv")


@pytest.fixture(scope="module")
def games():
    folders = (shared(f"data/fumbbl/{name}") for name in ("replays", "modern"))
    files = (file for folder in folders for file in sorted(folder.glob("*.gz")))
    return {file.stem: Played(file.read_bytes()) for file in files}


def edition_of(played):
    return played.replay.settings["edition"]


def test_each_game_is_of_its_edition_and_has_a_day_races_coaches_and_positions(games):
    assert Counter(map(edition_of, games.values())) == {"2010": 36, "2020": 5, "2025": 1}
    replay = games["1902267"].replay
    assert (replay.date, replay.home["race"]) == ("2026-05-18", "High Elf")
    for replay in (played.replay for played in games.values()):
        assert (replay.home["coach"], replay.away["coach"]) == (
            {"name": "Coach A"},
            {"name": "Coach B"},
        )
        assert all(his["position"] for his in replay.home["players"] + replay.away["players"])
        assert "Coach " not in str(replay.reports)


def test_scores_winners_and_casualties_are_those_recorded(games):
    for row in results():
        view = games[row["replay"]].view
        assert str(view.casualties) == f"{row['home_casualties']}–{row['away_casualties']}"
        if row["conceded"]:
            assert view.gave_up == (row["conceded"],)
            assert view.winner not in (None, row["conceded"])
        else:
            assert (str(view.score), view.ended_by) == (
                f"{row['home_score']}–{row['away_score']}",
                "finish",
            )


def test_every_players_figures_are_those_recorded(games):
    recorded = {name: {} for name in games}
    for row in rows("players.csv", "modern/players.csv"):
        stats = ("touchdowns", "completions", "interceptions", "casualties")
        recorded[row["replay"]][f"{row['side']}:{row['number']}"] = tuple(
            int(row[s]) for s in stats
        )
    assert {name: played.figures() for name, played in games.items()} == recorded


def test_no_score_figure_or_wound_differs_from_the_result_in_the_games_own_file(games):
    assert [doubt for played in games.values() for doubt in played.replay.doubts] == []


def suffered(played):
    """As FUMBBL counts: by an opponent's hand, after the apothecary and before Regeneration."""
    casualties, latest = [], {}
    causes = ("block", "stab", "chainsaw", *([] if edition_of(played) == "2025" else ["foul"]))
    for event in played.events:
        if event.type_name == "classic_casualty_suffered":
            latest[event.player] = his = [event.player[:4], worst(event.wounds)]
            by_opponent = event.by and event.by[:4] != event.player[:4]
            if by_opponent and event.cause in causes:
                casualties.append(his)
        elif event.type_name == "classic_knocked_out":
            latest.pop(event.player, None)
        elif event.type_name == "classic_treated" and event.player in latest:
            latest[event.player][1] = worst(event.wounds) or "badly_hurt"
    return Counter(map(tuple, casualties))


def test_the_casualties_suffered_follow_from_the_events(games):
    columns = {"badly_hurt": "badly_hurt", "seriously_injured": "serious", "dead": "dead"}
    for row in results():
        recorded = {
            (side, severity): int(row[f"{side}_{column}"])
            for side in ("home", "away")
            for severity, column in columns.items()
        }
        assert suffered(games[row["replay"]]) == +Counter(recorded), row["replay"]


def test_every_pass_keeps_its_squares_and_dice(games):
    passes = [report for played in games.values() for report in played.reports("pass")]
    assert all("from" in report and "held_by" not in report for report in passes)
    passes = [
        r for game in games.values() if edition_of(game) == "2010" for r in game.reports("pass")
    ]
    rolled = sum(
        1 + ("d6" in r.get("reroll", {})) for r in passes if "d6" in r and "hail_mary" not in r
    )
    assert rolled == sum(row["replay"] in games for row in rows("passes.csv")) == 104


def test_every_block_keeps_its_dice(games):
    blocks = [report for played in games.values() for report in played.reports("block")]
    assert len(blocks) == sum("faces" in block for block in blocks) == 2501 + 439


def test_only_the_overrides_that_the_manual_explains_are_needed(games):
    overridden = [e.rule for played in games.values() for e in played.of_type("rule_set_aside")]
    assert overridden == ["foul.secret_weapon", "foul.bribe", "turnover.list"]


def test_the_manual_states_the_measured_agreement(games):
    judged, differing = Counter(), Counter()
    for played in games.values():
        for _, _, events in played.judged:
            rolled = set()
            for event in events:
                if event.type_name == "classic_dice_rolled":
                    rolled.add(event.roll)
                elif event.type_name == "classic_block_face_chosen":
                    rolled.add("block")
                elif event.type_name == "contest_settled" and event.contest in rolled:
                    judged[event.contest, edition_of(played)] += 1
                elif event.type_name == "discrepancy_noted":
                    differing[event.contest, edition_of(played)] += 1
    agreed = judged - differing

    def cell(*key):
        return f"{agreed[key]:,} of {judged[key]:,}" if judged[key] else "none"

    contests = ("block", "pass", "catch", "interception", "pick_up", "armour", "injury", "casualty")
    page = (ROOT / "docs/commissioners/fumbbl.md").read_text()
    assert re.findall(r"^\| `\w+` \|.*", page, re.MULTILINE) == [
        f"| `{contest}` | {' | '.join(cell(contest, name) for name in EDITIONS)} |"
        for contest in contests
    ]
    assert {edition for _, edition in differing} == {"2010"}
    assert f"{differing.total()} discrepancies" in page


def test_only_fumbbls_names_for_cards_spells_and_events_are_left_in_english(games):
    names = """Blitz, fireball, Pro, Strip Ball, Beguiling Bracers, Blatant Foul, Custard Pie,
        Distract, Force Shield, Gikta's Strength of da Bear, Gloves of Holding, Pit Trap,
        Gromskull's Exploding Runes, Rabbit's Foot, Stolen Playbook, Witch's Brew"""
    events = [event for played in games.values() for event in played.events]
    assert english_in(events, *map(str.strip, names.split(","))) == set()
