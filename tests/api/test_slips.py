"""Mending what was entered by mistake: a result, a match's place, a team, a roster."""

from tests.season import (
    TEAMS,
    annul,
    audit,
    column,
    fatal,
    file,
    kicked_off,
    played,
    player,
    result,
    table,
)
from tests.site import LEAGUE


def amend(site, match, status=201, **fields):
    return file(site, f"matches/{match}/amendments", status, **fields)


def test_a_result_is_mended_and_taken_off_and_a_retry_changes_nothing(site):
    site.league(TEAMS, [])
    match = site.match("m", "a", "b")
    result(site, match, 2, 1, casualties={"home": 3, "away": 0})
    mend = {"id": "mend", "result": {"score": {"home": 1, "away": 2}}}
    first = amend(site, "m", **mend)
    assert (column(site, "points")["b"], column(site, "casualties_for")["a"]) == (3, 3)
    amend(site, "m", result=None)
    assert amend(site, "m", 200, **mend) == first
    assert site.get(match)["stage"] == "scheduled"
    stale = {"id": "late", "reason": "A slip.", "table": 1}
    site.post(f"{match}/amendments", stale, status=409, expect=first["version"])
    site.post(f"{match}/amendments", stale, status=403, by="referee")


def test_a_match_is_moved_to_another_round_table_and_date(site):
    site.league(TEAMS, [])
    match = played(site, "a", "b", (1, 0), id="m", league_round=1, table=2, date="2026-05-01")
    amend(site, "m", league_round=2, date=None)
    assert [site.get(match)[name] for name in ("league_round", "table", "date")] == [2, 2, None]
    assert [column(site, "points", league_round=number)["a"] for number in (1, 2)] == [0, 3]
    assert [entry["match"] for entry in audit(site, "amendment")] == ["m"]
    amend(site, "m", 422)


def test_a_result_moves_to_the_return_match_with_its_teams_or_not_at_all(site):
    site.league(TEAMS, [])
    first, second = played(site, "a", "b", (2, 0), id="m"), site.match("n", "b", "a")
    played(site, "c", "d", (0, 0), id="done")
    for wrong in "done", "m", "nowhere":
        amend(site, "m", 422, move_result_to=wrong)
    amend(site, "m", move_result_to="n")
    assert site.get(first)["stage"] == "scheduled"
    assert site.get(second)["score"] == {"home": 0, "away": 2}


def test_a_played_tie_has_its_winner_named_but_keeps_its_score(site):
    site.league()
    match = kicked_off(site, "m", playoff=True)
    site.report(match, "finish", override="The light failed.")
    refusal = amend(site, "m", 422, result={"score": {"home": 1, "away": 0}})
    assert refusal["rule"] == "result.amend"
    amend(site, "m", result={"score": {"home": 0, "away": 0}, "winner": "away"})
    assert site.get(match)["winner"] == "away"


def test_a_tie_that_was_awarded_level_has_its_winner_named_and_keeps_the_award(site):
    site.league()
    for match in site.match("m", playoff=True), played(site, "orcs", "elves", (2, 0), playoff=True):
        site.report(match, "award", by="panel", score={"home": 1, "away": 1}, reason="Agreed.")
        amend(site, match.rpartition("/")[2], result={"winner": "away"})
        state = site.get(match)
        assert (state["winner"], state["awarded"], state["score"]["home"]) == ("away", True, 1)


def test_a_team_entered_by_mistake_is_removed_and_can_be_entered_afresh(site):
    site.league("ab", [])
    entry = {"id": "c", "name": "C", "coach": {"name": "Yara"}}
    site.post(f"{LEAGUE}/teams", entry)
    match = site.match("m", "a", "c")
    assert file(site, "teams/c/removal", 422)["rule"] == "team.played"
    annul(site, match)
    file(site, "teams/c/removal", id="gone")
    file(site, "teams/c/removal", 200, id="gone")
    assert list(table(site)) == [team["id"] for team in site.get(f"{LEAGUE}/teams")["teams"]]
    assert list(table(site)) == ["a", "b"]
    site.get(f"{LEAGUE}/teams/c", status=404)
    site.post(f"{LEAGUE}/matches", {"id": "n", "home": "a", "away": "c"}, status=422)
    for page in "", "/fixtures", "/matches/m", "/audit", "/teams/a":
        assert site.http.get(f"/leagues/spring{page}").status_code == 200, page

    for status in 201, 200:
        site.post(f"{LEAGUE}/teams", {"id": "c", "name": "Sea"}, status=status)
    assert (table(site)["c"]["name"], table(site)["c"]["coach"]) == ("Sea", None)


def test_a_dead_man_named_by_his_career_is_renamed_and_nobody_is_hired(site):
    site.league()
    fatal(site, "m")
    file(site, "teams/orcs/amendments", players=[{"number": 5, "name": "Grub", "career": 1}])
    file(site, "teams/orcs/amendments", players=[{"number": 5, "name": "Grubb"}], careers={"5": 1})
    assert [player(site, 5)[name] for name in ("name", "health", "career")] == ["Grubb", "dead", 1]


def test_a_stale_roster_page_drops_no_newcomer(site):
    site.league()
    file(site, "teams/orcs/amendments", departures=[5], hires=[{"number": 5, "name": "New"}])
    file(site, "teams/orcs/amendments", 409, departures=[5], careers={"5": 1})
    file(site, "teams/orcs/amendments", 409, players=[{"number": 5, "career": [2]}])
    assert player(site, 5)["name"] == "New"


def test_under_resurrection_a_death_ends_with_its_match(site):
    site.league(settings={"resurrection": True})
    match = fatal(site, "m")
    assert site.get(match)["players"]["home:5"]["health"] == "dead"
    assert (player(site, 5)["health"], player(site, 5)["available"]) == ("healthy", True)
    assert site.get(f"{LEAGUE}/graveyard")["graves"][0]["afterwards"] == "revived"
