"""Generated fixtures, from the first round to the final."""

from collections import Counter
from itertools import combinations, permutations

from tests.plays import replace
from tests.season import TEAMS, annul, column, csv_rows, file, head, matches, played, result
from tests.site import LEAGUE, on_both_stores


def draw(site, id, type, status=201, **fields):
    return site.post(f"{LEAGUE}/draws", {"id": id, "type": type, **fields}, status=status)


def waiting(site):
    return [match for match in matches(site) if match["stage"] == "scheduled"]


def pairs(found):
    return [match["home"] + match["away"] for match in found]


def play_all(site, margins=None):
    """The team that comes first in the alphabet wins."""
    for match in waiting(site):
        goals = (margins or {}).get(min(match["home"], match["away"]), 1)
        score = (goals, 0) if match["home"] < match["away"] else (0, goals)
        result(site, f"{LEAGUE}/matches/{match['id']}", *score, id="result")


def champion(site):
    return site.get(f"{LEAGUE}/brackets")["brackets"][0]["stages"][-1][0]["winner"]


def test_a_double_round_robin_has_each_pair_both_ways_and_a_retry_adds_nothing(site):
    site.league("abcde", [])
    first = draw(site, "season", "round_robin", double=True)
    assert draw(site, "season", "round_robin", 200, double=True) == first
    draw(site, "season", "round_robin", 409)
    found = matches(site)
    assert sorted(pairs(found)) == ["".join(pair) for pair in permutations("abcde", 2)]
    assert Counter(match["league_round"] for match in found) == dict.fromkeys(range(1, 11), 2)


def test_a_draw_that_cannot_be_made_whole_stores_nothing(site):
    site.league(TEAMS, [])
    site.match("season-4", "a", "b")
    before = head(site)
    assert draw(site, "season", "round_robin", 409)["id"] == "season-4"
    assert draw(site, "x", "round_robin", 422, groups=3)["rule"] == "draw.groups"
    assert draw(site, "x", "swiss", 422, teams=["a", "z"])["errors"][0]["field"] == "teams[1]"
    assert draw(site, "x", "knockout", 422, size=5)["rule"] == "draw.teams"
    assert draw(site, "x", "next_ties", 422, bracket="cup")["errors"][0]["field"] == "bracket"
    assert head(site) == before


@on_both_stores
def test_groups_lead_to_a_bracket_that_keeps_them_apart_and_on_to_a_final(site):
    site.league("abcdef", [])
    draw(site, "groups", "round_robin", groups=2, teams=list("adebcf"))
    assert draw(site, "cup", "knockout", 422, size=4)["rule"] == "draw.unfinished"
    play_all(site, margins={"a": 9, "e": 5})
    assert list(column(site, "rank", group="A")) == ["a", "b", "c"]
    assert list(column(site, "rank", group="B")) == ["d", "e", "f"]
    # By merit alone the seeds would be a, d, e, b, and each tie a repeat of a group match.
    draw(site, "cup", "knockout", size=4)
    assert pairs(waiting(site)) == ["ae", "db"]
    assert draw(site, "early", "next_ties", 422, bracket="cup")["rule"] == "draw.bracket"

    before = column(site, "points")
    play_all(site)
    draw(site, "final", "next_ties", bracket="cup")
    assert (pairs(waiting(site)), champion(site)) == (["ab"], None)
    result(site, f"{LEAGUE}/matches/final-1", 1, 1, winner="away")
    assert (champion(site), column(site, "points")) == ("b", before)
    final = csv_rows(site, f"{LEAGUE}/brackets")[-1]
    assert [final[name] for name in ("stage", "home_score", "winner")] == ["2", "1", "b"]


def test_a_group_winner_goes_through_before_a_runner_up_with_more_points(site):
    site.league("abcde", [])
    for home, away in "ab", "ac", "bc":
        played(site, home, away, (5, 0), group="A")
    played(site, "b", "c", (5, 0), group="A")
    played(site, "d", "e", (1, 0), group="B")
    draw(site, "cup", "knockout", size=2)
    assert waiting(site)[0]["away"] == "d"


def test_the_last_place_in_a_bracket_is_not_given_by_the_alphabet(site):
    site.league(TEAMS, [], scoring={"tie_breaks": ["coin_toss"]})
    played(site, "a", "d", (1, 0))
    played(site, "b", "c", (0, 0))
    assert draw(site, "cup", "knockout", 422, size=2)["rule"] == "draw.level"
    site.post(f"{LEAGUE}/coin-tosses", {"id": "toss", "order": ["c", "b"]})
    draw(site, "cup", "knockout", size=2)
    assert pairs(waiting(site)) == ["ac"]


def test_a_tie_against_a_team_that_withdrew_is_a_walkover(site):
    site.league("abcde", [])
    draw(site, "cup", "knockout", teams=list("abcde"))
    assert pairs(waiting(site)) == ["de", "bc"]
    play_all(site)
    file(site, "withdrawals", team="a", matches="forfeit")
    draw(site, "final", "next_ties", bracket="cup")
    assert pairs(waiting(site)) == ["db"]


def test_a_tie_is_drawn_again_after_a_correction_or_an_annulment(site):
    site.league(TEAMS, [])
    draw(site, "cup", "knockout", teams=TEAMS)
    play_all(site)
    draw(site, "final", "next_ties", bracket="cup")
    play_all(site)
    assert champion(site) == "a"
    upset = replace("result", "upset", {"type": "result", "score": {"home": 0, "away": 1}})
    site.correct(f"{LEAGUE}/matches/cup-1", upset)
    assert champion(site) is None
    draw(site, "again", "next_ties", bracket="cup")
    annul(site, f"{LEAGUE}/matches/again-1")
    draw(site, "once-more", "next_ties", bracket="cup")
    assert pairs(waiting(site)) == ["db"]


def test_swiss_rounds_have_no_rematch_and_give_each_team_one_bye(site):
    site.league("abcde", [])
    byes = []
    for number in range(1, 6):
        byes.append(draw(site, f"r{number}", "swiss")["events"][0]["bye"])
        assert {match["league_round"] for match in waiting(site)} == {number}
        assert draw(site, "early", "swiss", 422)["rule"] == "draw.unfinished"
        play_all(site)
    assert sorted(byes) == list("abcde")
    assert sorted(tuple(sorted(pair)) for pair in pairs(matches(site))) == [
        *combinations("abcde", 2)
    ]
    assert column(site, "points") == {"a": 15, "b": 12, "c": 9, "d": 6, "e": 3}
    assert draw(site, "r6", "swiss", 422)["rule"] == "draw.swiss"


def test_a_swiss_round_pairs_the_winners_and_leaves_out_the_withdrawn(site):
    site.league("abcdef", [])
    draw(site, "r1", "swiss")
    play_all(site)
    file(site, "withdrawals", team="e", matches="forfeit")
    bye = draw(site, "r2", "swiss", bye_points=1)["events"][0]["bye"]
    assert {"a", "c"} in map(set, pairs(waiting(site)))
    assert "e" not in "".join(pairs(waiting(site)))
    assert column(site, "points")[bye] == 1
