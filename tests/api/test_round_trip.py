"""What a league exports comes back, in another league, as the same table and players."""

from itertools import count

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.season import download, head, matches, table, upload

TEAMS = ("orcs", "bye", "T-3", "4")
NAMES = st.sampled_from(
    ["Örkit", "=1+1", "Bones, Inc.", "Team 2", 'The "Best"', "Round 1", "Total"]
)
COUNTS = st.fixed_dictionaries({"home": st.integers(0, 3), "away": st.integers(0, 3)})
SIDE = st.sampled_from(["home", "away"])
DETAILS = st.fixed_dictionaries(
    {"name": NAMES},
    optional={
        "race": st.sampled_from(["Orc", "Nurgle's Rotters"]),
        "club": NAMES,
        "rating": st.integers(0, 2000),
        "coach": st.fixed_dictionaries(
            {"name": NAMES}, optional={"naf_number": st.integers(10, 99_999)}
        ),
    },
)
BILLING = st.fixed_dictionaries(
    {"playoff": st.booleans()},
    optional={
        "league_round": st.integers(0, 3),
        "group": st.sampled_from(["A", "=B"]),
        "table": st.integers(0, 99),
        "date": st.sampled_from(["2026-03-04", "2026-04-03T00:30+02:00", "2026-04-03T19:00:00Z"]),
    },
)
ENDING = st.one_of(
    st.fixed_dictionaries(
        {"type": st.just("result"), "score": COUNTS, "casualties": COUNTS, "completions": COUNTS}
    ),
    st.fixed_dictionaries({"type": st.just("result"), "score": COUNTS, "conceded": SIDE}),
    st.fixed_dictionaries({"type": st.just("concede"), "team": SIDE}),
    st.fixed_dictionaries({"type": st.just("forfeit"), "team": SIDE | st.just("both")}),
    st.none(),
)
MATCH = st.tuples(st.permutations(TEAMS), BILLING, ENDING, st.none() | COUNTS, SIDE)
BYE = st.fixed_dictionaries(
    {"team": st.sampled_from(TEAMS)}, optional={"points": st.integers(0, 5)}
)
WITHDRAWALS = st.dictionaries(
    st.sampled_from(TEAMS), st.sampled_from(["forfeit", "expunge"]), max_size=2
)
SCORING = st.fixed_dictionaries(
    {"walkover_score": st.integers(0, 2), "concession_score": st.none() | st.just(2)},
    optional={
        "bye": st.just(1),
        "bonuses": st.just([{"stat": "completions", "at_least": 2, "points": 1}]),
    },
)
RULES = st.sampled_from(
    [
        {"ruleset": "live"},
        {"ruleset": "classic"},
        {"ruleset": "classic", "settings": {"edition": "2020"}},
    ]
)
BILLED = ("id", "home", "away", "league_round", "group", "playoff", "date", "table", "winner")
LEAGUES = (f"l{number}" for number in count())

in_one_site = settings(max_examples=10, suppress_health_check=list(HealthCheck))


@in_one_site
@given(
    RULES,
    SCORING,
    st.lists(DETAILS, min_size=4, max_size=4),
    st.lists(MATCH, max_size=5),
    st.lists(BYE, max_size=2),
    WITHDRAWALS,
)
def test_exported_matches_come_back_as_the_same_table(
    site, rules, scoring, teams, games, byes, gone
):
    league, copy = (site.league((), id=next(LEAGUES), scoring=scoring, **rules) for _ in "12")
    for id_, details in zip(TEAMS, teams, strict=True):
        site.post(f"{league}/teams", {"id": id_, **details})
    site.match("a", *TEAMS[:2], league), site.match("b", *TEAMS[2:], league)
    for (home, away, *_), billing, ending, award, winner in games:
        match = site.match(site.new_id(), home, away, league, **billing)
        if (
            ending
            and "casualties" in ending
            and billing["playoff"]
            and len({*ending["score"].values()}) == 1
        ):
            ending = ending | {"winner": winner}
        if ending:
            site.report(match, **ending)
        if award:
            site.report(match, "award", by="panel", score=award, reason="Agreed.")
    for league_round, bye in enumerate(byes):
        site.post(
            f"{league}/byes", {"id": site.new_id(), "league_round": league_round or None, **bye}
        )
    for team, rule in gone.items():
        body = {"id": site.new_id(), "team": team, "matches": rule, "reason": "Moved away."}
        site.post(f"{league}/withdrawals", body)

    exported = download(site, f"{league}/matches")
    upload(site, "results", exported, copy)
    for group in {"group": "A"}, {}:
        if not group or any(match["group"] == "A" for match in matches(site, league)):
            assert table(site, copy, **group) == table(site, league, **group)
    ours, theirs = (
        [[m[name] for name in BILLED] for m in matches(site, it)] for it in (league, copy)
    )
    assert theirs == ours
    assert site.get(f"{copy}/teams")["teams"] == site.get(f"{league}/teams")["teams"]
    before = head(site)
    upload(site, "results", exported, league), upload(site, "results", exported, copy)
    assert head(site) == before


FIGURES = {
    "ma": st.integers(1, 9),
    "st": st.integers(1, 5),
    "ag": st.integers(1, 5),
    "av": st.integers(7, 10),
}
SKILLS = st.lists(st.sampled_from(["Block", "Sure Hands", "Throw Team-Mate"]), unique=True)
FIELDS = {
    "live": {
        "traits": st.lists(st.sampled_from(["pro", "claws"]), unique=True),
        "leaps": st.integers(0, 2),
    },
    "2010": FIGURES | {"skills": SKILLS},
    "2020": FIGURES | {"skills": SKILLS, "pa": st.none() | st.integers(2, 6)},
}


@pytest.mark.parametrize("kind", FIELDS)
@settings(in_one_site, max_examples=4)
@given(details=DETAILS, data=st.data())
def test_an_exported_roster_comes_back_as_the_same_players(site, kind, details, data):
    rules = {} if kind == "live" else {"ruleset": "classic", "settings": {"edition": kind}}
    league, copy = (site.league((), id=next(LEAGUES), **rules) for _ in "12")
    line = st.fixed_dictionaries({"name": NAMES, **FIELDS[kind]}, optional={"position": NAMES})
    lines = data.draw(st.lists(line, min_size=1, max_size=3))
    players = [{"number": number, **fields} for number, fields in enumerate(lines)]
    site.post(f"{league}/teams", {"id": "orcs", **details, "name": "orcs", "players": players})
    upload(site, "roster", download(site, f"{league}/teams/orcs"), copy, team="orcs")
    assert site.get(f"{copy}/teams/orcs") == site.get(f"{league}/teams/orcs")
