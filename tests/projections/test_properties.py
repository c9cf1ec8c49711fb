"""Seeded seasons: order does not matter, and neither does a rebuild."""

import random
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from typing import get_args

from cli.common import open_ledger
from domain.league.scoring import TieBreak
from projections.catalogue import PROJECTIONS, Readers
from tests.plays import goal, replace, restore, strike
from tests.processes import tuomari
from tests.season import annul, end, harm, kicked_off, matches, player, scored, whole_feed
from tests.site import LEAGUE, on_both_stores, plain_players

TABLES = [projection.table for projection in PROJECTIONS]


def random_ending(rng):
    if rng.random() < 0.2:
        return {"type": "forfeit", "team": rng.choice(["home", "away", "both"])}
    score, casualties = ({"home": rng.randrange(2), "away": rng.randrange(2)} for _ in range(2))
    return {"type": "result", "score": score, "casualties": casualties}


def test_a_table_does_not_depend_on_the_order_in_which_results_came(site):
    rng = random.Random(5)
    for season in range(6):
        teams = list("abcde")
        games = [(*pair, random_ending(rng)) for pair in rng.sample([*permutations(teams, 2)], 8)]
        scoring = {"tie_breaks": rng.sample(get_args(TieBreak), 3), "narrow_loss": season % 2}
        tables = []
        for order in range(2):
            rng.shuffle(teams)
            league = site.league(teams, [], f"s{season}-{order}", scoring=scoring)
            for home, away, ending in rng.sample(games, len(games)):
                site.report(site.match(home + away, home, away, league), **ending)
                if rng.random() < 0.3:
                    site.get(f"{league}/standings")
            tables.append(site.get(f"{league}/standings"))
        assert tables[0] == tables[1]


def test_after_any_rulings_the_goals_that_stand_are_the_score_unless_it_was_awarded(site):
    rng = random.Random(7)
    site.league()
    match = kicked_off(site, "m1")
    site.report(match, "end_round", goal="home:1", id="goal0")
    standing, struck = "goal0", []
    for step in range(1, 25):
        if standing and rng.random() < 0.6:
            scorer = f"{rng.choice(['home', 'away'])}:{rng.randint(1, 7)}"
            change = replace(standing, f"goal{step}", goal(scorer))
            standing, struck = f"goal{step}", [*struck, standing]
        elif standing:
            change, standing, struck = strike(standing), None, [*struck, standing]
        else:
            change = restore(standing := struck.pop(rng.randrange(len(struck))))
        site.correct(match, change)
        events = [event for event in whole_feed(site) if event["match"]]
        voided = {seq for event in events if event["type"] == "voided" for seq in event["seqs"]}
        goals = [e["team"] for e in events if e["type"] == "goal_scored" and e["seq"] not in voided]
        played = {side: goals.count(side) for side in ("home", "away")}
        assert (site.get(match)["score"], len(goals)) == (played, int(bool(standing)))
    site.report(match, "award", by="panel", score={"home": 5, "away": 0}, reason="A ringer.")
    state = site.get(match)
    assert (state["awarded"], state["played_score"], state["score"]["home"]) == (True, played, 5)


def hold_season(site, rng):
    """Deaths, raises, disputes and late corrections, with reads between them."""
    site.league(players=plain_players(9))
    for number in range(1, 7):
        match = kicked_off(site, f"m{number}", league_round=number)
        scored(site, match, f"{rng.choice(['home', 'away'])}:9")
        harm(site, match, f"home:{number}", rng.choice(["dead", "dead", "stunned"]))
        end(site, match)
        if player(site, number)["health"] == "dead" and rng.random() < 0.5:
            site.post(f"{LEAGUE}/teams/orcs/raises", {"id": f"x{number}", "number": number})
        site.get(f"{LEAGUE}/standings")
    struck, disputed, annulled = (f"{LEAGUE}/matches/m{n}" for n in rng.sample(range(1, 7), 3))
    site.correct(struck, strike("harm"))
    site.post(f"{disputed}/disputes", {"id": "d", "reports": ["harm"], "reason": "A tie."})
    annul(site, annulled)


def answers(site):
    names = (
        *("teams", "matches", "standings", "standings/history", "players", "graveyard", "audit"),
        *("disputes", "teams/orcs/head-to-head", "teams/orcs/players/1", "matches/m1/summary"),
    )
    return {path: site.get(path) for path in ("/v1/leagues", *(f"{LEAGUE}/{n}" for n in names))}


@on_both_stores
def test_a_rebuild_changes_no_answer_and_mends_damaged_or_dropped_tables(site, db):
    hold_season(site, rng := random.Random(11))
    before = answers(site)
    assert before[f"{LEAGUE}/graveyard"]["graves"]
    damages = (
        [],
        [
            "UPDATE projected_lines SET scores = scores + 1",
            *(f"DELETE FROM {table}" for table in rng.sample(sorted(TABLES), 4)),
            "INSERT INTO projected_teams (stream, league, position, json) "
            """VALUES ('spring/teams/x', 'spring', 1, '{"id": "x", "name": "Ghosts"}')""",
        ],
        [f"DROP TABLE {rng.choice(sorted(TABLES))}"],
        [f"DROP TABLE {table}" for table in (*TABLES, "projected_position")],
    )
    for statements in damages:
        with open_ledger(db) as ledger:
            with ledger.store.transaction() as transaction:
                for statement in statements:
                    transaction.execute(statement)
            Readers(ledger).follower.rebuild()
        assert answers(site) == before


@on_both_stores
def test_the_command_rebuilds_beside_a_server_that_goes_on_reading_and_writing(site, db):
    hold_season(site, random.Random(13))
    before, league = site.get(f"{LEAGUE}/players"), site.league(id="autumn")
    with ThreadPoolExecutor(1) as pool:
        rebuild, count = pool.submit(tuomari, "rebuild", "--db", db), 0
        while not rebuild.done():
            count += 1
            site.report(site.match(f"m{count}", league=league), "forfeit", team="away")
            assert site.get(f"{league}/standings")["rows"][0]["won"] == count
            assert site.get(f"{LEAGUE}/players") == before
    assert rebuild.result().returncode == 0, rebuild.result().stderr
    assert rebuild.result().stdout.startswith("Rebuilt the projections")
    assert len(matches(site, league)) == count
