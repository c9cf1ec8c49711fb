"""Over seeded seasons, a what-if foresees a ruling exactly, and its reversal leaves no trace."""

import random
from itertools import combinations

import pytest

from tests.api.match.revising import Account, enter, random_match
from tests.api.panel.acts import ban, contradictions, hear, reverse
from tests.api.panel.test_knock_on import draw
from tests.plays import card, counting, goal, insert, keep, projections, replace, state, strike
from tests.season import TEAMS, file, harm, head, player, result, scored
from tests.site import LEAGUE

SEEDS, RULINGS = (3, 4), 10
SIDES = ("home", "away")


def play(site, match, rng):
    if rng.random() < 0.3:
        result(site, match, *rng.sample(range(4), 2))
        return
    site.report(match, "kickoff", team="home")
    scored(site, match, f"{rng.choice(SIDES)}:7")
    seen = site.get(match)
    side, other = rng.sample(SIDES, 2)
    fit = [n for n in range(1, 7) if seen["players"][f"{side}:{n}"]["available"]]
    number, fate = rng.choice(fit), rng.choice(["dead", "dead", "seriously_injured"])
    harm(site, match, f"{side}:{number}", fate, by=f"{other}:7")
    site.report(match, "concede", team=rng.choice(SIDES))
    if player(site, number, seen[side])["health"] == "dead" and rng.random() < 0.6:
        hires = [{"number": number, "name": "Newcomer"}]
        file(site, f"teams/{seen[side]}/amendments", hires=hires)


def hold_season(site, rng):
    """A round robin, and the knockout that its table seeds."""
    site.league(TEAMS, settings={"serious_injury_misses_next_match": True})
    matches = [site.match(home + away, home, away) for home, away in combinations(TEAMS, 2)]
    for match in rng.sample(matches, len(matches)):
        play(site, match, rng)
    for stage in ({"type": "knockout"}, {"type": "next_ties", "bracket": "knockout"}):
        for match in draw(site, stage["type"], **stage):
            play(site, match, rng)
            matches.append(match)
    return matches


def random_ruling(site, match, rng, id):
    reports, seen = counting(site, match), site.get(match)
    man, last = f"{rng.choice(SIDES)}:{rng.randint(1, 7)}", reports[-1]
    why, score = {"reason": "On film."}, dict(zip(SIDES, rng.sample(range(4), 2), strict=True))
    options = [
        strike(last),
        insert(last, id, {"type": "decree", "player": man, "health": "dead", **why}),
        insert(last, id, {"type": "award", "score": score, **why}),
        insert(last, id, {"type": "annul", **why}),
    ]
    if "harm" in reports:
        options += [strike("harm")] * 2 + [insert(reports[0], id, card("home:7", "red"))]
        options += [replace(reports[1], id, goal(f"{rng.choice(SIDES)}:7"))]
    team = seen[rng.choice(SIDES)]
    sanctions = [ban(rng.randint(1, 6), rng.randint(1, 3), team), {"team": team, "points": -3}]
    return [rng.choice(options)], rng.sample(sanctions, rng.randint(0, 2))


def settled(site, match, changes, sanctions):
    """What the ruling would do, once `changes` has grown to settle its conflicts."""
    while True:
        body = {"changes": changes, "sanctions": sanctions}
        tried = site.post(f"{match}/what-if", body, status=200)
        if not tried["conflicts"]:
            return tried
        conflict = tried["conflicts"][0]
        changes.append((keep if conflict["keepable"] else strike)(conflict["report"]))


def everything(site, match):
    holding = sorted(contradictions(site), key=str)
    return projections(site, LEAGUE), site.get(f"{LEAGUE}/brackets"), state(site, match), holding


def entered_since(site, position):
    entries = site.get(f"{LEAGUE}/audit", kind="contradiction", after=position)["entries"]
    return [{"match": e["match"], "was": e["was"], "detail": e["account"]} for e in entries]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_ruling_enters_its_knock_on_and_its_reversal_leaves_every_projection_as_it_was(
    site, seed
):
    matches, kinds = hold_season(site, rng := random.Random(seed)), set()
    for number, match in enumerate(rng.choices(matches, k=RULINGS)):
        before, position = everything(site, match), head(site)
        changes, sanctions = random_ruling(site, match, rng, f"new{number}")
        knock_on = settled(site, match, changes, sanctions)["knock_on"]
        hear(site, match, *changes, sanctions=sanctions, id=f"v{number}")
        assert entered_since(site, position) == knock_on
        kinds |= {each["was"] for each in knock_on}
        # Some stand, so that later rulings meet a season that has contradictions already.
        if number % 4 == 3 and changes[0]["op"] != "strike":
            continue
        reverse(site, match, of=f"v{number}", id=f"x{number}")
        assert everything(site, match) == before
    assert len(kinds) >= 5


def test_reversing_random_rulings_newest_first_passes_through_each_earlier_match(site):
    teams, reports = random_match(rng := random.Random(1))
    league, match = enter(site, "random", teams, reports)
    account, earlier = Account(reports), []
    for number in range(6):
        changes = [account.draw_change(rng, f"new{number}")]
        if site.http.post(
            f"{match}/what-if", json={"changes": changes}, headers=site.headers()
        ).is_error:
            continue
        earlier.append(
            (number, state(site, match), counting(site, match), projections(site, league))
        )
        settled(site, match, changes, [])
        hear(site, match, *changes, id=f"v{number}")
        for change in changes:
            account.apply(change)
    assert len(earlier) >= 4
    for number, *was in reversed(earlier):
        reverse(site, match, of=f"v{number}", id=f"x{number}")
        assert [state(site, match), counting(site, match), projections(site, league)] == was
