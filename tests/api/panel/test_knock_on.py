"""What a ruling does to other matches is foreseen, entered, and superseded by its reversal."""

from tests.api.panel.acts import contradictions, foreseen, hear, reverse, upsets
from tests.plays import projections, replace, strike
from tests.season import TEAMS, annul, career, fatal, file, kicked_off, played, player, result
from tests.site import LEAGUE


def other_result(home, away, of="result"):
    return replace(of, "film", {"type": "result", "score": {"home": home, "away": away}})


def draw(site, id, **fields):
    drawn = site.post(f"{LEAGUE}/draws", {"id": id, **fields})["events"][0]["matches"]
    return [f"{LEAGUE}/matches/{match['id']}" for match in drawn]


def finals(site):
    [bracket] = site.get(f"{LEAGUE}/brackets")["brackets"]
    keys = ("match", "home", "score", "contradicted")
    return [tuple(tie[key] for key in keys) for tie in bracket["stages"][-1]]


def cup(site):
    """`a` beat `d` in the semi-final that this gives, and then `b` in the final."""
    site.league(TEAMS)
    semis = draw(site, "cup", type="knockout", teams=list(TEAMS))
    for match in semis:
        result(site, match, 1, 0, id="result")
    result(site, *draw(site, "final", type="next_ties", bracket="cup"), 2, 0)
    return semis[0]


def test_a_played_tie_stays_in_its_bracket_marked_until_it_is_annulled(site):
    semi = cup(site)
    knock_on = foreseen(site, semi, other_result(0, 1))
    hear(site, semi, other_result(0, 1))
    assert (upsets(knock_on), contradictions(site)) == ([("final-1", "bracket")], knock_on)
    stray = ("final-1", "a", [2, 0], True)
    assert finals(site) == [stray]
    reverse(site, semi)
    assert (finals(site), contradictions(site)) == ([("final-1", "a", [2, 0], False)], [])

    reverse(site, semi, of="x1", id="x2")
    draw(site, "again", type="next_ties", bracket="cup")
    assert finals(site) == [("again-1", "d", None, False), stray]
    annul(site, f"{LEAGUE}/matches/final-1")
    assert (finals(site), contradictions(site)) == ([("again-1", "d", None, False)], [])


def test_a_reversal_gives_a_tie_back_to_its_first_match_even_if_it_was_drawn_again(site):
    hear(site, semi := cup(site), other_result(0, 1))
    draw(site, "again", type="next_ties", bracket="cup")
    reverse(site, semi)
    assert (finals(site), contradictions(site)) == ([("final-1", "a", [2, 0], False)], [])


def test_an_award_upsets_a_bracket_as_a_ruling_does(site):
    site.report(cup(site), "award", by="panel", score={"home": 0, "away": 2}, reason="A ringer.")
    assert upsets(contradictions(site)) == [("final-1", "bracket")]


def test_a_knockout_from_a_table_that_has_changed_is_contradicted_and_a_named_one_is_not(site):
    site.league(TEAMS)
    first = played(site, "a", "d", (3, 0))
    played(site, "b", "c", (1, 0))
    draw(site, "cup", type="knockout", size=2)
    draw(site, "friendly", type="knockout", teams=["a", "b"])
    assert foreseen(site, first, other_result(2, 0)) == []
    docked = [{"team": "a", "points": -4}]
    assert upsets(foreseen(site, first, sanctions=docked)) == [("cup-1", "seeding")]
    knock_on = foreseen(site, first, other_result(0, 3))
    hear(site, first, other_result(0, 3))
    assert (upsets(knock_on), contradictions(site)) == ([("cup-1", "seeding")], knock_on)
    reverse(site, first)
    assert contradictions(site) == []


def test_a_reversal_puts_a_struck_result_back_in_its_place_in_the_season(site):
    site.league(settings={"serious_injury_misses_next_match": True})
    fatal(site, "m1", called="seriously_injured")
    missed = played(site, "orcs", "elves", (1, 0))
    kicked_off(site, "m3")
    before = projections(site, LEAGUE)
    hear(site, missed, strike("result"))
    assert upsets(contradictions(site)) == [("m3", "injured")]
    reverse(site, missed)
    assert (projections(site, LEAGUE), contradictions(site)) == (before, [])


def test_a_player_who_lives_after_all_rejoins_under_a_free_number(site):
    site.league()
    match = fatal(site, "m1")
    file(site, "teams/orcs/amendments", hires=[{"number": 5, "name": "Newcomer"}])

    def rejoin(number, **options):
        body = {"id": site.new_id(), "number": 5, "new_number": number}
        return site.post(f"{LEAGUE}/teams/orcs/rejoins", body, by="panel", **options)

    assert rejoin(12, status=422)["rule"] == "roster.rejoin"
    knock_on = foreseen(site, match, strike("harm"))
    hear(site, match, strike("harm"))
    assert (upsets(knock_on), contradictions(site)) == ([("m1", "replaced")], knock_on)
    assert rejoin(4, status=422)["rule"] == "roster.number"
    rejoin(12)
    back = player(site, 12)
    assert (back["name"], back["available"], back["formerly"]) == ("Player 5", True, [5, 1])
    assert career(site, 12)["total"]["appearances"] == 1
    leaders = site.get(f"{LEAGUE}/players", team="orcs", sort="appearances")["rows"]
    his = [(row["number"], row["appearances"]) for row in leaders if row["name"] == "Player 5"]
    assert his == [(12, 1)]
    assert (contradictions(site), rejoin(13, status=422)["rule"]) == ([], "roster.rejoin")

    kicked_off(site, "m2")
    reverse(site, match)
    assert (player(site, 12)["health"], upsets(contradictions(site))) == ("dead", [("m2", "dead")])
