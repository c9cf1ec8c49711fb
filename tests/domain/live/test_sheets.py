import unicodedata

import pytest

from domain.errors import Invalid, Refusal
from domain.live import ruleset as live
from domain.live.roster import TRAITS
from domain.parsing import parse
from tests.domain.live.pitch import (
    A1,
    A2,
    A3,
    A7,
    BREAK,
    END,
    H1,
    H7,
    KICKOFF,
    LOSS,
    TIE,
    WIN,
    card,
    challenge,
    given,
    goal,
    has,
    hurt,
    refused,
    report,
    tackle,
)

CARRIES = {"serious_injury_misses_next_match": True}


def traits(*spellings):
    return parse(live.Player, {"number": 1, "name": "Urpo", "traits": list(spellings)}).traits


def decree(player, **facets):
    return report("decree", player, reason="The panel saw the film.", **facets)


def test_a_trait_is_stored_under_its_english_name_however_it_is_spelt():
    assert traits(*TRAITS.values()) == tuple(TRAITS)
    assert traits("Dirty Player", " LIKAINEN  pelaaja", "dirty-player") == ("dirty_player",)
    assert traits(unicodedata.normalize("NFD", "VÄISTÄJÄ")) == ("dodger",)


@pytest.mark.parametrize(
    ("spelling", "hint"),
    [("dodgr", "'dodger'"), ("kettera", "'ketterä'"), ("Voima 2", "'strength'"), ("xyz", "agile")],
)
def test_an_unknown_trait_is_refused_with_a_hint(spelling, hint):
    with pytest.raises(Invalid, match=hint):
        traits(spelling)


@pytest.mark.parametrize(
    ("raw", "message"),
    [
        (tackle(tacklers=[A1, A1]), "tacklers: The same one"),
        (tackle(["rock", "lizard"]), "throws"),
        (report("mutation", A1, target=H1, mutation="claws"), "mutation: A mutation is"),
        (report("sheet", A1, number=2), "not that of away:1"),
        (decree(A1), "at least one"),
    ],
)
def test_a_malformed_report_is_refused_before_the_rules_see_it(raw, message):
    with pytest.raises(Invalid, match=message):
        given(raw)


def test_a_sheet_report_changes_only_what_it_gives_and_only_for_this_match():
    match = given(has(H7, "agile"), report("sheet", H7, strength=1, form="mummy"))
    assert (match[H7].traits, match[H7].strength, match[H7].leaps) == (["agile"], 1, 2)
    assert match.aftermath("home") == []


def test_a_late_substitute_needs_a_name_and_can_then_play():
    with refused("play.on_sheet"):
        given(has("home:12"))
    match = given(has("home:12", name="Lasse"), goal("home:12"))
    assert match.summary.counts["home:12"] == {"appearances": 1, "scores": 1}


def test_a_sheet_holds_no_more_than_a_team():
    match = given(*(has(f"home:{number}", name="Extra") for number in range(9, 100)))
    with refused("play.on_sheet"):
        match.play(has("home:100", name="Extra"))


def test_a_decree_sets_the_facets_given_and_no_others():
    match = given(card(A1, "red"), decree(A1, form="vampire", stunned=True, prone=True))
    assert (match[A1].card, match[A1].stunned, match[A1].prone) == ("red", True, True)
    assert match.play(decree(A1, card=None), END, END)[A1].status == "ready"


def test_a_player_decreed_out_of_play_drops_the_ball():
    assert given(report("ball", A1), decree(A1, health="dead")).view.ball is None


def test_a_decree_after_the_finish_reaches_the_aftermath():
    match = given(hurt(A1, "dead"), report("concede", team="away"))
    match.play(decree(A1, health="healthy", form="mummy"), decree(A2, health="dead"))
    assert match.aftermath("away") == [
        {"number": 1, "dead": False, "form": "mummy"},
        {"number": 2, "dead": True},
    ]


def test_death_and_form_carry_but_cards_and_injuries_do_not():
    match = given(hurt(A1, "dead"), hurt(A2, "dead"), hurt(A3, "seriously_injured"))
    match.play(card(A7, "red"), BREAK, challenge("raise", A2))
    assert match.aftermath("away") == [
        {"number": 1, "dead": True},
        {"number": 2, "dead": False, "form": "zombie"},
    ]


def test_a_league_may_have_a_serious_injury_miss_one_match():
    match = given(hurt(A1, "seriously_injured"), **CARRIES)
    assert match.aftermath("away") == [{"number": 1, "misses_next": True}]
    following = given(has(A1, "regeneration"), BREAK, missing=[A1], **CARRIES)
    assert (following[A1].status, following.view.attempts) == ("seriously_injured", {})
    assert following.aftermath("away") == []
    assert following.summary.counts[A1] == {}


def test_one_who_comes_dead_cannot_play_until_he_is_raised():
    match = given(has(A1, "regeneration"), dead=[A1])
    with pytest.raises(Refusal, match="dead from an earlier match"):
        match.play(report("ball", A1))
    assert (match.aftermath("away"), match.summary.deaths) == ([], [])
    assert match.play(BREAK).view.attempts == {A1: ["raise"]}
    assert match.play(challenge("raise", A1)).summary.counts[A1] == {}
    assert match.play(KICKOFF).summary.counts[A1] == {"appearances": 1}
    assert match.aftermath("away") == [{"number": 1, "dead": False, "form": "zombie"}]


def test_a_player_is_credited_with_his_own_hands_and_not_his_assistants():
    match = given(tackle(TIE, WIN), card(A1, "yellow"), challenge("protest", A1, LOSS))
    assert match.summary.counts[A1] == {"appearances": 1, "rock": 1, "paper": 1, "yellow_cards": 1}
