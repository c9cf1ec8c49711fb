"""After each kind of write, a node answers as does a new one that has projected everything."""

import re

from fastapi.routing import iter_route_contexts

from projections.follower import Follower
from tests.api.panel.acts import ban, hear, reverse
from tests.operating import serving
from tests.plays import card, strike
from tests.season import annul, end, file, harm, result, upload
from tests.site import LEAGUE, plain_players

NAMES = {"league": "spring", "match": "r1-1", "team": "a", "opponent": "b", "number": 5}
QUERIES = {
    "audit": ["match=r1-1", "kind=contradiction"],
    "find": ["q=a"],
    "matches": ["format=csv"],
    "players": ["match=r1-1", "sort=scores"],
}


def hold_season(site):
    """It pauses after each kind of write."""
    site.post(f"{LEAGUE}/draws", {"id": "r1", "type": "swiss", "pairs": [["a", "b"]]})
    match, other = f"{LEAGUE}/matches/r1-1", f"{LEAGUE}/matches/r1-2"
    yield "a draw"
    site.report(match, "kickoff", team="home")
    yield "a kick-off"
    harm(site, match, "home:5")
    site.report(match, **card("away:2"))
    yield "a death and a card"
    site.report(match, "end_round", goal="home:1")
    yield "a goal"
    end(site, match)
    yield "a finish"
    hires = [{"number": 5, "name": "Newcomer"}]
    file(site, "teams/a/amendments", name="Aces", coach={"name": "Yara"}, race="Orc", hires=hires)
    yield "a team's amendment"
    hear(site, match, strike("harm"), sanctions=[ban(1, team="a"), {"team": "b", "points": -1}])
    yield "a ruling"
    site.post(f"{LEAGUE}/teams/a/rejoins", {"id": "back", "number": 5, "new_number": 9}, by="panel")
    yield "a rejoin"
    reverse(site, match)
    yield "a reversal"
    site.http.delete(f"{LEAGUE}/teams/a/coach", headers=site.headers()).raise_for_status()
    yield "an erasure"
    coach = site.post(f"{LEAGUE}/tokens", {"role": "coach", "team": site.get(other)["home"]})
    result(site, other, 2, 1, by=coach["secret"])
    yield "a coach's result"
    site.report(other, "confirm")
    yield "a confirmation"
    file(site, "amendments", name="Summer", scoring={"win": 5})
    yield "a league's amendment"
    annul(site, other)
    file(site, "teams/c/removal")
    yield "a removal"
    upload(site, "results", b"round,home,away,score,home coach\n2,Aces,Latecomers,1-0,Zed")
    yield "an import"


def addresses(app):
    for route in iter_route_contexts(app.routes):
        if "GET" in (route.methods or ()) and "{league}" in route.path:
            path = re.sub(r"{(\w+)}", lambda name: str(NAMES.get(name[1], "x")), route.path)
            yield path
            yield from (f"{path}?{query}" for query in QUERIES.get(path.rpartition("/")[2], ()))


def answers(node, paths):
    """But for where in the feed a page goes on from, which may well be an earlier place."""
    return {path: re.sub(r'data-position="\d+"', "", node.http.get(path).text) for path in paths}


def test_no_read_and_no_page_is_stale_after_any_write_on_another_node(site, db, monkeypatch):
    monkeypatch.setattr(Follower, "run", lambda self, stop: None)
    site.league("abcd", plain_players(6))
    stale = {}
    with serving(db) as warm:
        paths = list(addresses(warm.http.app))
        for write in hold_season(site):
            kept = answers(warm, paths)
            with serving(db) as new:
                new.http.app.state.languages = warm.http.app.state.languages
                new.http.app.state.services.read.follower.catch_up()
                stale[write] = [p for p, body in answers(new, paths).items() if body != kept[p]]
    assert {write: paths for write, paths in stale.items() if paths} == {}
