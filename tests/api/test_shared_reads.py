"""An answer is made once for all its readers, and again exactly when what it shows has changed."""

import re
import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from api.http.flights import Flights
from api.web.public import story, visit
from benchmarks.matches import script
from cli.demo.teams import TEAMS
from projections.follower import Follower
from projections.graveyard import Graveyard
from projections.moves import Depth, moves
from projections.standings import Tables
from tests.operating import command, eventually, serving
from tests.plays import strike
from tests.season import end, file, harm, kicked_off, played, result
from tests.site import LEAGUE, on_both_stores

PAGES = LEAGUE.removeprefix("/v1")
TABLE, MATCH = f"{LEAGUE}/standings", f"{LEAGUE}/matches/m1"
GRUB = {"number": 1, "name": "Grub", "ma": 5, "st": 3, "ag": 3, "av": 9}
SIGHTS = {
    "table": TABLE,
    "front": PAGES,
    "list": f"{LEAGUE}/matches",
    "match": MATCH,
    "page": f"{PAGES}/matches/m1",
}


@pytest.fixture
def counts(monkeypatch):
    """How often the table was worked out, and each stream projected for a reader."""
    counted, table, project = Counter(), Tables._current, Follower._project
    monkeypatch.setattr(Follower, "run", lambda self, stop: None)
    monkeypatch.setattr(Tables, "_current", lambda *all: counted.update(["table"]) or table(*all))
    monkeypatch.setattr(
        Follower,
        "_project",
        lambda self, name, version: counted.update([name]) or project(self, name, version),
    )
    return counted


class Reader:
    def __init__(self, site):
        self._site, self._held = site, dict.fromkeys(SIGHTS, "")
        self.news()

    def news(self):
        """The sights that are not answered with 304."""
        fresh = set()
        for name, path in SIGHTS.items():
            answer = self._site.http.get(path, headers={"If-None-Match": self._held[name]})
            assert answer.status_code == (
                304 if answer.headers["etag"] == self._held[name] else 200
            )
            self._held[name] = answer.headers["etag"]
            fresh |= {name} if answer.content else set()
        return fresh


@on_both_stores
def test_an_etag_moves_with_what_it_shows_whichever_node_wrote(site, db):
    site.league("abcd")
    kicked_off(site, "m1", "a", "b")
    other = kicked_off(site, "m2", "c", "d")
    with serving(db) as node:
        reader = Reader(node)
        site.league(id="autumn")
        assert reader.news() == set()
        harm(site, other, "home:1", "stunned")
        assert reader.news() == {"list"}
        site.report(MATCH, "note", text="Rain.")
        assert reader.news() == {"list", "match", "page"}
        site.report(other, "end_round", goal="home:2", id="goal")
        assert reader.news() == {"list", "front"}
        ours = partial(node.http.get, f"{PAGES}/fixtures?team=a")
        held = ours().headers["etag"]
        site.report(other, "kickoff", team="home")
        assert ours().headers["etag"] == held
        site.report(MATCH, "end_round")
        assert ours().headers["etag"] != held
        reader.news()
        end(site, other)
        assert reader.news() - {"page"} == {"list", "front", "table"}
        site.post(f"{other}/disputes", {"id": "d", "reports": ["goal"], "reason": "Too late."})
        assert reader.news() - {"page"} == {"list", "front", "table"}
        file(site, "teams/a/amendments", coach={"name": "Zebulon"})
        assert reader.news() == {"front", "table", "page"}
        site.http.delete(f"{LEAGUE}/teams/a/coach", headers=site.headers())
        assert not any("Zebulon" in node.http.get(path).text for path in SIGHTS.values())


@on_both_stores
def test_play_costs_the_table_nothing_and_a_result_costs_it_one_match(counts, site):
    site.league("abcd")
    first, second = kicked_off(site, "m1", "a", "b"), kicked_off(site, "m2", "c", "d")
    site.get(TABLE)
    counts.clear()
    for match in (first, second):
        site.report(match, "end_round", goal="home:1")
        site.get(TABLE)
    assert not counts
    end(site, first)
    site.get(TABLE)
    site.http.get(TABLE, params={"format": "csv"})
    site.http.get(TABLE, params={"lang": "fi"})
    assert counts == dict.fromkeys(
        ["table", "spring/matches/m1", "spring/teams/a", "spring/teams/b"], 1
    )


def with_goals_unprojected(site, counts):
    """In m1 of a and b, in m2 of c and d, and in another league."""
    site.league("abcd")
    site.report(elsewhere := site.match(league=site.league(id="autumn")), "kickoff", team="home")
    matches = [kicked_off(site, "m1", "a", "b"), kicked_off(site, "m2", "c", "d"), elsewhere]
    site.get(TABLE)
    for match in matches:
        site.report(match, "end_round", goal="home:1")
    counts.clear()


@on_both_stores
def test_a_read_projects_only_the_plays_that_it_adds_up(counts, site):
    def projected_by(path):
        for match in (MATCH, f"{LEAGUE}/matches/m2"):
            site.report(match, "note", text="Rain.")
        counts.clear()
        site.http.get(path).raise_for_status()
        return " ".join(
            sorted(name.removeprefix("spring/matches/") for name in counts if "/" in name)
        )

    with_goals_unprojected(site, counts)
    expected = {
        **dict.fromkeys([f"{PAGES}/round", f"{PAGES}/coach/a", f"{PAGES}/fixtures"], ""),
        **dict.fromkeys([f"{LEAGUE}/matches", f"{LEAGUE}/matches?stage=break"], ""),
        **dict.fromkeys([f"{PAGES}/teams/a", f"{PAGES}/teams/b/players/1"], "m1"),
        **dict.fromkeys([f"{LEAGUE}/players?team=d", f"{PAGES}/audit?match=m2"], "m2"),
        **dict.fromkeys([f"{LEAGUE}/players", f"{LEAGUE}/audit", f"{PAGES}/leaders"], "m1 m2"),
    }
    assert {path: projected_by(path) for path in expected} == expected


@on_both_stores
def test_a_list_has_each_match_at_its_present_stage_and_fills_its_pages(counts, site):
    def listed(**only):
        page = site.get(f"{LEAGUE}/matches", **only)
        return [(it["id"], it["score"]["home"]) for it in page["matches"]], page["next"]

    with_goals_unprojected(site, counts)
    site.report(f"{LEAGUE}/matches/m2", "kickoff", team="home")

    assert listed(stage="break")[0] == [("m1", 1)]
    driving, after = listed(stage="drive", limit=1)
    assert driving == [("m2", 1)]
    assert listed(stage="drive", after=after) == ([], after)


def test_the_pages_of_a_crowded_league_leave_its_plays_to_the_follower(counts, site, monkeypatch):
    monkeypatch.setattr(visit, "CROWDED_TEAMS", 3)
    with_goals_unprojected(site, counts)

    pages = [site.http.get(f"{PAGES}/{page}").text for page in ("leaders", "graveyard", "audit")]

    assert not counts
    assert all("a few minutes late" in page for page in pages)
    assert "a few minutes late" not in site.http.get(f"{PAGES}/audit?match=m1").text
    assert site.get(f"{LEAGUE}/players", sort="scores")["rows"][0]["scores"] == 1


def test_reads_of_every_match_hold_up_no_other_read(site, monkeypatch):
    site.league()
    entered, gate, graves = threading.Event(), threading.Event(), Graveyard.page
    monkeypatch.setattr(
        Graveyard, "page", lambda *all: entered.set() or (gate.wait(30) and graves(*all))
    )

    with ThreadPoolExecutor(3) as pool:
        waiting = [pool.submit(site.get, f"{LEAGUE}/graveyard", limit=n) for n in (1, 2, 3)]
        entered.wait(30)
        for path in (TABLE, f"{LEAGUE}/players?team=orcs", f"{PAGES}/teams/orcs"):
            site.http.get(path).raise_for_status()
        assert not any(each.done() for each in waiting)
        gate.set()


def test_a_crowd_shares_an_answer_that_holds_up_no_console_and_hides_no_write(site, monkeypatch):
    site.league()
    kicked_off(site, "m1")
    made, joined, gate = [], [], threading.Event()
    table, join = Tables.of, Flights.join

    def slow(*asked):
        made.append(answer := table(*asked))
        gate.wait(30)
        return answer

    monkeypatch.setattr(Tables, "of", slow)
    monkeypatch.setattr(Flights, "join", lambda *all: joined.append(all[1]) or join(*all))

    def crowd(pool, in_all):
        readers = [pool.submit(site.get, TABLE) for _ in range(5)]
        eventually(lambda: made and sum(TABLE in (key or ()) for key in joined) == in_all)
        return readers

    with ThreadPoolExecutor(10) as pool:
        early = crowd(pool, 5)
        end(site, MATCH)
        assert (site.get(MATCH)["stage"], site.get(f"{MATCH}/reports")["next"]) == ("finished", 2)
        late = crowd(pool, 10)
        gate.set()
    assert [each.result()["rows"][0]["played"] for each in early + late] == [0] * 5 + [1] * 5
    assert len(made) == 2


def test_a_rebuild_ends_the_answers_of_damaged_tables(site, db):
    site.league()
    played(site, "orcs", "elves", (1, 0))
    site.get(f"{LEAGUE}/teams")
    with site.http.app.state.services.ledger.store.transaction() as transaction:
        transaction.execute("DELETE FROM projected_matches")
    assert site.get(TABLE)["rows"][0]["played"] == 0
    assert command("rebuild", "--db", db).returncode == 0
    assert site.get(TABLE)["rows"][0]["played"] == 1


def test_a_store_that_went_back_gets_no_answer_of_the_lost_history(site):
    site.league()
    kicked_off(site, "m1")
    store = site.http.app.state.services.ledger.store
    head, streams = store.head(), store.query("SELECT * FROM ledger_streams")
    site.report(MATCH, "note", text="Lost.")
    assert "Lost." in site.http.get(SIGHTS["page"]).text
    with store.transaction() as transaction:
        transaction.execute("DROP TRIGGER no_delete")
        transaction.execute("DELETE FROM ledger_events WHERE rowid > ?", [head])
        transaction.execute("DELETE FROM ledger_streams")
        transaction.insert("ledger_streams", ["stream", "version"], streams)
    site.report(MATCH, "note", text="Found.")
    page = site.http.get(SIGHTS["page"]).text
    assert ("Lost." in page, "Found." in page) == (False, True)


def test_a_match_page_that_was_added_to_is_the_one_told_at_once(site):
    def page(**params):
        return re.sub(r'data-position="\d+"', "", site.http.get(SIGHTS["page"], params=params).text)

    def check():
        added_to = page()
        story._bookmarks.clear()
        site.http.app.state.services.sharing._kept.clear()
        assert page() == added_to

    whole = script(1, rounds_per_half=3, mirrored=True)
    site.league(players=TEAMS[0]["players"], settings=whole.settings)
    site.match()
    for start in range(0, len(whole.reports), 9):
        site.post(f"{MATCH}/events", whole.reports[start : start + 9], by="referee")
        page()
    check()
    site.report(MATCH, "note", text="Rain.", id="rain")
    assert "Rain." in page()
    site.correct(MATCH, strike("rain"))
    check()


def test_the_ranks_after_an_earlier_round_move_with_its_results_alone(site):
    def leaders():
        rounds = site.get(f"{TABLE}/history")["rounds"]
        return [min(ranks, key=ranks.get) for ranks in rounds.values()]

    site.league("abcd")
    first = played(site, "a", "b", (1, 0), league_round=1)
    last = site.match("last", "d", "b", league_round=2)
    played(site, "c", "a", (3, 0), league_round=2)
    assert leaders() == ["a", "c"]
    result(site, last, 5, 0)
    assert leaders() == ["a", "d"]
    site.report(first, "award", by="panel", score={"home": 0, "away": 1}, reason="A ringer.")
    assert leaders() == ["b", "d"]


def test_a_kick_off_shows_at_once_though_the_sheets_were_fixed_before_it(site):
    site.league(players=[GRUB], ruleset="classic")
    site.report(site.match(), "weather", called="nice")
    assert "On the pitch" not in site.http.get(PAGES).text
    site.report(MATCH, "kickoff", team="home")
    assert "On the pitch" in site.http.get(PAGES).text


def test_a_kick_off_shows_at_once_though_an_earlier_one_was_struck(counts, site):
    def stages():
        return [match["stage"] for match in site.get(f"{LEAGUE}/matches")["matches"]]

    site.league()
    site.report(site.match(), "kickoff", team="home", id="wrong")
    site.correct(MATCH, strike("wrong"))
    assert stages() == ["scheduled"]
    site.report(MATCH, "kickoff", team="away")
    assert stages() == ["drive"]


def test_a_report_before_the_kick_off_is_no_mere_play_once_that_has_come(site):
    ledger = site.http.app.state.services.ledger
    site.league()
    site.report(site.match(), "note", text="Rain.")
    head = ledger.store.head()
    site.report(MATCH, "note", text="Still rain.")
    early = ledger.notification_log.select(head + 1, 10)
    site.report(MATCH, "kickoff", team="home")
    assert [move.depth for move in moves(ledger, early)] == [Depth.RESULTS]


def test_a_coach_banned_in_play_is_among_the_sanctions_at_once(counts, site):
    def sanctions():
        return [it["outcome"] for it in site.get(f"{LEAGUE}/audit", kind="sanction")["entries"]]

    site.league(players=[GRUB], ruleset="classic", settings={"argue_the_call": True})
    kicked_off(site, "m1")
    assert sanctions() == []
    site.report(MATCH, "send_off", player="home:1", cause="other", argue=1)
    assert sanctions() == ["coach_banned"]
