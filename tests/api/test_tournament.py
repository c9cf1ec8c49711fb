"""Byes, previews, cancellations and withdrawals, as an organiser meets them."""

import pytest

from tests.api.test_draws import draw, pairs, play_all, waiting
from tests.season import (
    TEAMS,
    annul,
    column,
    download,
    file,
    head,
    kicked_off,
    matches,
    result,
    table,
    upload,
)
from tests.site import LEAGUE, on_both_stores


def enter(site, team, **fields):
    site.post(f"{LEAGUE}/teams", {"id": team, "name": team.title(), **fields})


def preview(site, type, **fields):
    body = {"id": "next", "type": type, **fields}
    return site.post(f"{LEAGUE}/draws", body, status=200, dry_run=True)


def bracket(site):
    return site.get(f"{LEAGUE}/brackets")["brackets"][0]


def at(match):
    return f"{LEAGUE}/matches/{match}"


def test_a_dry_run_stores_nothing_and_shows_what_the_same_body_schedules(site):
    site.league("abcde", [])
    for type, fields in ("swiss", {"seed": 7}), ("round_robin", {}), ("knockout", {"size": 5}):
        before = head(site)
        shown = preview(site, type, **fields, id=type)
        assert head(site) == before
        assert draw(site, type, type, **fields)["events"][0]["bye"] == shown["bye"]
        names = shown["matches"][0]
        assert [{name: match[name] for name in names} for match in waiting(site)] == shown[
            "matches"
        ]
        assert shown["matches"][0]["table"] == 1
        file(site, f"draws/{type}/cancellation")
    assert site.get(f"{LEAGUE}/brackets")["brackets"] == []


def test_clubs_are_kept_apart_around_pairs_fixed_by_hand(site):
    site.league("ef", [])
    for team, club in zip("abcd", ("Hill", "hill", "Dale", "Dale"), strict=True):
        enter(site, team, club=club)
    shown = preview(site, "swiss", keep_apart=["club"], pairs=[["f", "e"]])
    assert pairs(shown["matches"]) == ["ac", "bd", "fe"]
    for fixed in [["a", "a"]], [["a", "b"], ["c", "a"]], [["a", "z"]]:
        assert draw(site, "x", "swiss", 422, pairs=fixed)["errors"][0]["field"].startswith("pairs")


@on_both_stores
def test_a_cancelled_round_is_drawn_again_as_round_one_and_nobody_has_points(site):
    site.league("abcde", [])
    draw(site, "r1", "swiss")
    assert column(site, "points")["e"] == 3
    first = file(site, "draws/r1/cancellation", id="c")
    assert file(site, "draws/r1/cancellation", 200, id="c") == first
    assert file(site, "draws/r1/cancellation", 422)["rule"] == "draw.cancel"
    file(site, "draws/r2/cancellation", 404)
    assert all(match["annulled"] for match in matches(site))
    enter(site, "f")
    draw(site, "again", "swiss")
    assert [match["league_round"] for match in waiting(site)] == [1, 1, 1]
    assert set(column(site, "points").values()) == {0}
    assert [each["cancelled"] for each in site.get(f"{LEAGUE}/draws")["draws"]] == [True, False]

    site.report(at("again-3"), "kickoff", team="home")
    assert file(site, "draws/again/cancellation", 422)["match"] == "again-3"
    assert len(waiting(site)) == 2


def test_a_round_annulled_match_by_match_counts_as_cancelled(site):
    site.league("abcde", [])
    draw(site, "r1", "swiss")
    annul(site, at("r1-1"))
    assert column(site, "byes")["e"] == 1
    annul(site, at("r1-2"))
    assert set(column(site, "points").values()) == {0}
    shown = preview(site, "swiss")
    assert (shown["matches"][0]["league_round"], shown["bye"]) == (1, "e")


def test_a_bye_is_a_win_and_follows_the_scoring(site):
    site.league("abc", [])
    draw(site, "r1", "swiss")
    file(site, "amendments", scoring={"win": 2})
    row = table(site)["c"]
    assert [row[name] for name in ("points", "played", "won", "byes")] == [2, 1, 1, 1]
    assert row["adjustment"] == 0


def test_a_bye_given_ahead_keeps_its_team_out_of_that_round_until_taken_back(site):
    site.league("abc", [])
    site.post(f"{LEAGUE}/byes", {"id": "rest", "team": "a", "league_round": 1, "points": 1})
    site.post(f"{LEAGUE}/byes", {"id": "twice", "team": "a", "league_round": 1}, status=422)
    shown = preview(site, "swiss")
    assert (pairs(shown["matches"]), shown["bye"], column(site, "points")["a"]) == (["bc"], None, 1)
    file(site, "draws/rest/cancellation")
    assert site.get(f"{LEAGUE}/draws")["byes"] == []
    entries = site.get(f"{LEAGUE}/audit")["entries"]
    assert [entry["kind"] for entry in entries] == ["bye", "cancellation"]


def test_a_withdrawal_forfeits_a_drawn_match_until_the_team_is_reinstated(site):
    site.league(TEAMS, [], scoring={"walkover_score": 2})
    draw(site, "r1", "swiss")
    file(site, "withdrawals", team="b", matches="forfeit")
    state = site.get(at("r1-1"))
    assert (state["stage"], state["ended_by"], state["gave_up"]) == (
        "finished",
        "forfeit",
        ["away"],
    )
    assert result(site, at("r1-1"), 0, 1, status=422)["rule"] == "team.withdrawn"
    assert file(site, "matches/r1-1/amendments", 422, result=None)["rule"] == "team.withdrawn"
    assert (table(site)["a"]["points"], table(site)["a"]["score_for"]) == (3, 2)

    file(site, "withdrawals", team="a", matches="forfeit")
    assert site.get(at("r1-1"))["gave_up"] == ["home", "away"]
    for team in "ba":
        file(site, "withdrawals", team=team, matches="reinstate")
    result(site, at("r1-1"), 0, 1)
    assert column(site, "points")["b"] == 3


def test_a_forfeit_by_withdrawal_does_not_stop_a_cancellation(site):
    site.league(TEAMS, [])
    draw(site, "r1", "swiss")
    file(site, "withdrawals", team="b", matches="forfeit")
    file(site, "draws/r1/cancellation")
    file(site, "withdrawals", team="b", matches="reinstate")
    assert all(match["annulled"] for match in matches(site))


def test_a_withdrawal_from_the_play_offs_leaves_the_table_and_earlier_ties_alone(site):
    site.league(TEAMS, [])
    draw(site, "season", "round_robin")
    play_all(site)
    before = column(site, "rank"), column(site, "points")
    draw(site, "cup", "knockout")
    for team in "ad":
        file(site, "withdrawals", team=team, matches="expunge")
    assert (column(site, "rank"), column(site, "points")) == before
    assert [(tie["winner"], tie["needs"]) for tie in bracket(site)["stages"][0]] == [
        ("d", None),
        (None, "result"),
    ]
    play_all(site)
    assert bracket(site)["champion"] == "b"


def test_a_match_against_an_expunged_team_does_not_keep_the_table_open(site):
    site.league(TEAMS, [])
    site.match("never", "a", "d")
    result(site, site.match("m", "a", "b"), 0, 1)
    file(site, "withdrawals", team="d", matches="expunge")
    draw(site, "cup", "knockout", teams=["a", "b"])
    file(site, "withdrawals", team="a", matches="expunge")
    assert column(site, "points")["b"] == 3


@pytest.mark.parametrize("second_stage", ["round_robin", "swiss"])
def test_a_withdrawal_leaves_an_earlier_stage_of_the_table_alone(site, second_stage):
    site.league(TEAMS, [])
    draw(site, "groups", "round_robin", groups=2)
    play_all(site, margins={"a": 5})
    points, group = column(site, "points"), column(site, "rank", group="A")
    draw(site, "second", second_stage, teams=["a", "b"])
    play_all(site)
    for team in "ac":
        file(site, "withdrawals", team=team, matches="expunge")
    assert (column(site, "points"), column(site, "rank", group="A")) == (points, group)
    assert list(table(site))[-1] == "a"

    exported, copy = download(site, f"{LEAGUE}/matches"), site.league([], id="copy")
    upload(site, "results", exported, copy)
    assert table(site, copy) == table(site)
    file(site, "withdrawals", team="a", matches="reinstate")
    upload(site, "results", exported)
    assert not table(site)["a"]["withdrawn"]


@pytest.mark.parametrize("kind", ["round_robin", "swiss"])
def test_a_second_leg_and_another_swiss_round_are_of_the_same_stage(site, kind):
    site.league(TEAMS, [])
    draw(site, "first", kind)
    play_all(site)
    draw(site, "second", kind)
    file(site, "withdrawals", team="a", matches="expunge")
    assert column(site, "played")["a"] == 0


def test_a_level_tie_asks_for_its_winner_and_a_double_forfeit_gives_a_walkover(site):
    site.league(TEAMS, [])
    draw(site, "cup", "knockout", teams=TEAMS)
    result(site, at("cup-1"), 1, 1)
    site.report(at("cup-2"), "forfeit", team="both")
    assert [tie["needs"] for tie in bracket(site)["stages"][0]] == ["winner", None]
    assert draw(site, "final", "next_ties", 422, bracket="cup")["match"] == "cup-1"
    file(site, "matches/cup-1/amendments", result={"winner": "away"})
    cup = bracket(site)
    assert (cup["champion"], cup["stages"][1][0]["walkover"]) == ("d", True)
    assert cup["stage_names"] == ["semi_final", "final"]


def test_the_toss_that_a_refusal_advises_works_under_the_default_tie_breaks(site):
    site.league("abc", [])
    result(site, site.match("m", "b", "c"), 0, 0)
    result(site, site.match("n", "a", "b"), 1, 0)
    result(site, site.match("o", "a", "c"), 1, 0)
    assert "Toss a coin" in draw(site, "cup", "knockout", 422, size=2)["detail"]
    site.post(f"{LEAGUE}/coin-tosses", {"id": "toss", "order": ["c", "b"]})
    assert pairs(preview(site, "knockout", size=2)["matches"]) == ["ac"]
    assert column(site, "separated_by")["c"] == "coin_toss"


def test_each_groups_winner_has_rank_one_in_it(site):
    site.league(TEAMS, [])
    draw(site, "groups", "round_robin", groups=2)
    play_all(site, margins={"a": 5})
    row = table(site)["b"]
    assert (row["rank"], row["group"], row["group_rank"]) == (2, "B", 1)


def test_every_preset_founds_a_league(site):
    presets = site.get("/v1/scoring-presets")["presets"]
    assert len(presets) > 2
    for preset in presets:
        league = site.league([], id=preset["id"], scoring=preset["scoring"])
        assert site.get(league)["scoring"] == preset["scoring"]


def test_a_completions_bonus_follows_the_passes_of_a_match(site):
    site.league(scoring={"bonuses": [{"stat": "completions", "at_least": 1, "points": 10}]})
    match = kicked_off(site, "m")
    site.report(
        match, "pass", thrower="home:1", result="caught", catcher="home:2", override="A gift."
    )
    site.report(match, "concede", team="away")
    assert column(site, "points") == {"orcs": 13, "elves": 0}
