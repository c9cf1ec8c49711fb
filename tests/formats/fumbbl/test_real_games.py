"""The importer on 36 real games, against the figures that FUMBBL recorded."""

import csv
import gzip
import re
from collections import Counter

import orjson
import pytest

from domain.classic.wounds import worst
from domain.errors import Invalid
from formats.fumbbl import read_replay
from tests.formats.fumbbl.played import Played
from tests.needs import ROOT, shared


def rows(name):
    with shared(f"data/fumbbl/{name}").open(newline="") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def games():
    files = sorted(shared("data/fumbbl/replays").glob("*.gz"))
    assert len(files) == 36
    return {file.stem: Played(file.read_bytes()) for file in files}


def test_scores_winners_and_casualties_are_those_recorded(games):
    for row in rows("results.csv"):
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
    for row in rows("players.csv"):
        stats = ("touchdowns", "completions", "interceptions", "casualties")
        recorded[row["replay"]][f"{row['side']}:{row['number']}"] = tuple(
            int(row[s]) for s in stats
        )
    assert {name: played.figures() for name, played in games.items()} == recorded


def test_no_game_differs_from_the_result_in_its_own_file(games):
    assert [doubt for played in games.values() for doubt in played.replay.doubts] == []


def suffered(played):
    """As FUMBBL counts: by an opponent's hand, after the apothecary and before Regeneration."""
    casualties, latest = [], {}
    for event in played.events:
        if event.type_name == "classic_casualty_suffered":
            latest[event.player] = his = [event.player[:4], worst(event.wounds)]
            by_opponent = event.by and event.by[:4] != event.player[:4]
            if by_opponent and event.cause in ("block", "foul", "stab", "chainsaw"):
                casualties.append(his)
        elif event.type_name == "classic_knocked_out":
            latest.pop(event.player, None)
        elif event.type_name == "classic_treated" and event.player in latest:
            latest[event.player][1] = worst(event.wounds) or "badly_hurt"
    return Counter(map(tuple, casualties))


def test_the_casualties_suffered_follow_from_the_events(games):
    columns = {"badly_hurt": "badly_hurt", "seriously_injured": "serious", "dead": "dead"}
    for row in rows("results.csv"):
        recorded = {
            (side, severity): int(row[f"{side}_{column}"])
            for side in ("home", "away")
            for severity, column in columns.items()
        }
        assert suffered(games[row["replay"]]) == +Counter(recorded), row["replay"]


def recorded_wounds(name):
    """The serious injury or death in FUMBBL's result. With Decay it holds only one of the two."""
    packed = shared(f"data/fumbbl/replays/{name}.gz").read_bytes()
    game = orjson.loads(gzip.decompress(packed))["game"]
    for side in ("Home", "Away"):
        numbers = {his["playerId"]: his["playerNr"] for his in game[f"team{side}"]["playerArray"]}
        for result in game["gameResult"][f"teamResult{side}"]["playerResults"]:
            wound = (result["seriousInjury"] or "").partition(" (")[0].lower().replace(" ", "_")
            yield f"{side.lower()}:{numbers[result['playerId']]}", wound


def test_every_casualty_ends_with_the_wound_that_fumbbl_recorded(games):
    for name, played in games.items():
        for player, wound in recorded_wounds(name):
            if his := played.view.players.get(player):
                ours = [one.replace("badly_hurt", "") for one in his.wounds] or [""]
                notes = " ".join(note["text"] for note in played.reports("note"))
                assert wound in ours or f"{wound} by a Weeping Dagger" in notes, (name, his)


def test_every_pass_keeps_its_squares_and_dice(games):
    passes = [report for played in games.values() for report in played.reports("pass")]
    assert all("from" in report and "held_by" not in report for report in passes)
    rolled = sum(
        1 + ("d6" in r.get("reroll", {})) for r in passes if "d6" in r and "hail_mary" not in r
    )
    assert rolled == sum(row["replay"] in games for row in rows("passes.csv")) == 104


def test_only_a_weapon_given_by_a_card_needs_an_override(games):
    overridden = [e.rule for played in games.values() for e in played.of_type("rule_set_aside")]
    assert overridden == ["foul.secret_weapon"]


def test_the_manual_states_the_measured_agreement(games):
    judged, differing = Counter(), Counter()
    for played in games.values():
        for _, _, events in played.judged:
            rolled = set()
            for event in events:
                if event.type_name == "classic_dice_rolled":
                    rolled.add(event.roll)
                elif event.type_name == "contest_settled" and event.contest in rolled:
                    judged[event.contest] += 1
                elif event.type_name == "discrepancy_noted":
                    differing[event.contest] += 1
    page = (ROOT / "docs/commissioners/fumbbl.md").read_text()
    stated = re.findall(r"^\| `(\w+)` \| ([\d,]+) \| ([\d,]+) \| ([\d.]+)% \|", page, re.MULTILINE)
    contests = ("pass", "catch", "interception", "pick_up", "armour", "injury", "casualty")
    agreed = judged - differing
    assert stated == [
        (c, f"{judged[c]:,}", f"{agreed[c]:,}", f"{100 * agreed[c] / judged[c]:.1f}")
        for c in contests
    ]
    assert f"{differing.total()} discrepancies" in page


def test_a_game_of_another_edition_is_refused():
    path = shared("data/fumbbl/other-edition/1548035.gz")
    with path.open("rb") as file, pytest.raises(Invalid, match="another edition, 'BB2020'"):
        read_replay(file)
