"""What a live match leaves on a team, and what a late ruling does to that."""

import pytest

from tests.plays import restore, strike
from tests.season import (
    annul,
    audit,
    career,
    end,
    fatal,
    file,
    harm,
    kicked_off,
    played,
    player,
    scored,
)
from tests.site import LEAGUE, on_both_stores

ORCS = f"{LEAGUE}/teams/orcs"
MISSED_GAMES = {"serious_injury_misses_next_match": True}


def amend(site, status=201, **fields):
    return file(site, "teams/orcs/amendments", status, **fields)


def raise_five(site, status=201, **fields):
    return site.post(f"{ORCS}/raises", {"id": site.new_id(), "number": 5, **fields}, status=status)


def state(site, number=5):
    line = player(site, number)
    return line["health"], line["form"]


def contradictions(site):
    entries = audit(site, "contradiction")
    return [(e["match"], e["number"], e["was"], e["superseded"]) for e in entries]


def graves(site):
    found = site.get(f"{LEAGUE}/graveyard")["graves"]
    return [(grave["match"], grave["afterwards"], grave["when"]) for grave in found]


def raised_in_play(site, id):
    match = kicked_off(site, id)
    site.report(match, "end_round", stoppage=True)
    site.report(match, "raise", player="home:5", called="won")
    site.report(match, "kickoff", team="away")
    return match


@on_both_stores
def test_the_dead_stay_dead_and_an_entry_that_fields_them_says_so(site):
    site.league()
    fatal(site, "m1")
    second = kicked_off(site, "m2")
    refusal = site.report(second, "leap", player="home:5", status=422)
    assert "dead" in refusal["detail"]
    end(site, second)
    assert state(site) == ("dead", "living")
    assert career(site, 5)["total"]["appearances"] == 1


def test_a_death_reaches_the_roster_when_the_match_finishes(site):
    site.league()
    match = kicked_off(site, "m1")
    harm(site, match, "home:5")
    assert state(site) == ("healthy", "living")
    end(site, match)
    assert state(site) == ("dead", "living")


def test_injuries_and_cards_do_not_carry_by_default(site):
    site.league()
    match = kicked_off(site, "m1")
    harm(site, match, "home:5", "seriously_injured")
    site.report(match, "card", player="home:6", colour="red")
    end(site, match)
    players = site.get(kicked_off(site, "m2"))["players"]
    assert [players[who]["available"] for who in ("home:5", "home:6")] == [True, True]


def test_a_missed_game_adds_no_appearance_and_he_is_back_for_the_next(site):
    site.league(settings=MISSED_GAMES)
    fatal(site, "m1", called="seriously_injured")
    assert not player(site, 5)["available"]
    second = kicked_off(site, "m2")
    assert not site.get(second)["players"]["home:5"]["available"]
    end(site, second)
    assert career(site, 5)["total"]["appearances"] == 1
    assert site.get(kicked_off(site, "m3"))["players"]["home:5"]["available"]


def test_a_bare_result_is_a_game_missed_and_a_forfeit_is_not(site):
    site.league(settings=MISSED_GAMES)
    fatal(site, "m1", called="seriously_injured")
    site.report(site.match("m2"), "forfeit", team="away")
    assert not player(site, 5)["available"]
    played(site, "orcs", "elves", (1, 0))
    assert player(site, 5)["available"]


def test_a_number_has_one_living_wearer(site):
    site.league()
    twins = [{"number": 5, "name": "Castor"}, {"number": 5, "name": "Pollux"}]
    team = {"id": "twins", "name": "Twins", "players": twins}
    assert site.post(f"{LEAGUE}/teams", team, status=422)["rule"] == "roster.number"
    assert amend(site, 422, hires=twins[:1])["rule"] == "roster.number"
    assert player(site, 5)["name"] == "Player 5"


@on_both_stores
@pytest.mark.parametrize("gone", ["died", "left"])
def test_a_newcomer_on_a_freed_number_has_a_fresh_career(site, gone):
    site.league()
    match = kicked_off(site, "m1")
    scored(site, match, "home:5")
    if gone == "died":
        harm(site, match, "home:5")
    end(site, match)
    amend(site, departures=[5] if gone == "left" else [], players=[{"number": 5, "name": "Heir"}])

    assert (player(site, 5)["name"], *state(site)) == ("Heir", "healthy", "living")
    assert [line["name"] for line in site.get(ORCS)["former_players"]] == ["Player 5"]
    assert (career(site, 5)["total"]["scores"], career(site, 5)["matches"]) == (0, [])
    assert career(site, 5, career=1)["total"]["scores"] == 1


def test_an_amendment_changes_the_named_fields_and_no_match_that_has_begun(site):
    site.league()
    match = kicked_off(site, "m1")
    amend(site, name="Örkit", players=[{"number": 5, "traits": ["kynnet"]}])
    amend(site, players=[{"number": 5, "name": "Grub"}])
    assert site.get(ORCS)["name"] == "Örkit"
    assert (player(site, 5)["name"], player(site, 5)["traits"]) == ("Grub", ["claws"])
    assert site.get(match)["players"]["home:5"]["name"] == "Player 5"
    assert career(site, 5)["total"]["name"] == "Grub"


def test_a_raise_between_matches_always_works_and_only_on_the_dead(site):
    site.league(settings={"raise_forms": ["zombie"]})
    assert "not dead" in raise_five(site, 422)["detail"]
    fatal(site, "m1")
    assert raise_five(site, 422, **{"as": "mummy"})["rule"] == "raise.form"
    file(site, "amendments", settings={"raise_forms": ["zombie", "mummy"]})
    raise_five(site, **{"as": "mummy"})
    assert site.get(kicked_off(site, "m2"))["players"]["home:5"]["status"] == "mummified"
    assert graves(site) == [("m1", "raised_as_mummy", "later")]


def test_a_raise_lapses_with_the_death_and_returns_with_it(site):
    site.league()
    match = fatal(site, "m1")
    raise_five(site)
    site.correct(match, strike("harm"))
    assert (state(site), graves(site)) == (("healthy", "living"), [])
    assert [entry["superseded"] for entry in audit(site, "raise")] == [True]
    site.correct(match, restore("harm"))
    assert state(site) == ("healthy", "zombie")
    assert [entry["superseded"] for entry in audit(site, "raise")] == [False]


def test_a_raise_in_a_later_match_lapses_too(site):
    site.league()
    first = fatal(site, "m1")
    end(site, raised_in_play(site, "m2"))
    assert (state(site), graves(site)) == (
        ("healthy", "zombie"),
        [("m1", "raised_as_zombie", "later")],
    )
    site.correct(first, strike("harm"))
    assert state(site) == ("healthy", "living")


def test_a_second_death_stands_when_the_first_is_overturned(site):
    site.league()
    first = fatal(site, "m1")
    second = raised_in_play(site, "m2")
    harm(site, second, "home:5")
    end(site, second)
    site.correct(first, strike("harm"))
    assert (state(site), graves(site)) == (("dead", "living"), [("m2", None, None)])


@on_both_stores
def test_a_late_death_contradicts_the_later_match_and_leaves_it_as_it_is(site):
    site.league()
    first = fatal(site, "m1")
    site.correct(first, strike("harm"))
    second = kicked_off(site, "m2")
    scored(site, second, "home:5")
    end(site, second)
    before = site.get(second)

    site.correct(first, restore("harm"))
    assert (state(site), site.get(second)) == (("dead", "living"), before)
    assert contradictions(site) == [("m2", 5, "dead", False)]
    site.correct(first, strike("harm"))
    assert contradictions(site) == [("m2", 5, "dead", True)]
    site.correct(first, restore("harm"))
    assert contradictions(site) == [("m2", 5, "dead", True), ("m2", 5, "dead", False)]


def test_a_contradiction_holds_in_a_reopened_match_and_not_in_an_annulled_one(site):
    site.league(settings=MISSED_GAMES)
    first = fatal(site, "m1", called="seriously_injured")
    site.correct(first, strike("harm"))
    second = kicked_off(site, "m2")
    end(site, second)
    site.correct(second, strike("end"))
    site.correct(first, restore("harm"))
    assert contradictions(site) == [("m2", 5, "injured", False)]
    annul(site, second)
    assert contradictions(site) == [("m2", 5, "injured", True)]


def test_a_death_overturned_after_his_number_was_given_away_is_a_contradiction(site):
    site.league()
    first = fatal(site, "m1")
    amend(site, hires=[{"number": 5, "name": "Heir"}])
    assert contradictions(site) == []
    site.correct(first, strike("harm"))
    assert contradictions(site) == [("m1", 5, "replaced", False)]
    assert player(site, 5)["name"] == "Heir"


def test_a_fixture_whose_result_was_struck_takes_its_place_when_it_is_played(site):
    site.league()
    last = played(site, "orcs", "elves", (1, 0), id="m2")
    site.correct(last, strike("result"))
    fatal(site, "m1")
    raise_five(site)
    site.report(last, "kickoff", team="home")
    harm(site, last, "home:5")
    end(site, last)
    assert (state(site), contradictions(site)) == (("dead", "zombie"), [])


def test_an_annulled_match_gives_back_its_dead(site):
    site.league()
    annul(site, fatal(site, "m1"))
    assert (state(site), graves(site)) == (("healthy", "living"), [])
    assert career(site, 1, "elves")["total"]["kills"] == 0


def test_a_late_substitute_belongs_to_his_match_alone(site):
    site.league()
    match = kicked_off(site, "m1")
    site.report(match, "sheet", player="home:20", name="Guest")
    harm(site, match, "home:20")
    end(site, match)
    assert [line["number"] for line in site.get(ORCS)["players"]] == list(range(1, 8))
    [grave] = site.get(f"{LEAGUE}/graveyard")["graves"]
    assert (grave["name"], grave["career"]) == ("Guest", 0)


def test_the_crowd_injures_and_credits_nobody(site):
    site.league()
    match = kicked_off(site, "m1")
    site.report(match, "crowd", player="home:5", called="seriously_injured")
    assert site.get(match)["players"]["home:5"]["health"] == "seriously_injured"
    assert site.get(match)["casualties"] == {"home": 0, "away": 0}
    assert {row["casualties"] for row in site.get(f"{LEAGUE}/players")["rows"]} == {0}
