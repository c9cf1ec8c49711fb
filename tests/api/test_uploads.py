"""Rosters and results from files, into a league that goes on living."""

import io
from concurrent.futures import ThreadPoolExecutor

import pytest
from openpyxl import Workbook

from tests.plays import replace
from tests.season import (
    annul,
    column,
    download,
    fatal,
    file,
    head,
    kicked_off,
    matches,
    played,
    player,
    result,
    scored,
    table,
    upload,
)
from tests.site import LEAGUE, on_both_stores

HEADER = "home,away,home_score,away_score"
WEEK = ("a,b,2,1", "c,d,0,0")


@pytest.fixture
def results(site):
    """Uploads rows into an empty league, and gives the answer."""
    site.league(())

    def send(*rows, more="", status=200):
        before = head(site)
        answer = upload(site, "results", "\n".join([HEADER + more, *rows]), status=status)
        assert status == 200 or head(site) == before
        return answer

    return send


def scores(site):
    return [(m["home"], m["away"], *m["score"].values()) for m in matches(site)]


def names(site):
    return [team["name"] for team in site.get(f"{LEAGUE}/teams")["teams"]]


@on_both_stores
def test_a_file_counts_once_however_it_is_saved_and_sorted(site, results):
    assert results(*WEEK, WEEK[0])["results_entered"] == 3
    before = head(site)
    book, data = Workbook(), io.BytesIO()
    for row in ["Away", "Home", "Away TD", "Home TD"], ["D", "C", 0, 0], *[["B", "A", 1, 2]] * 2:
        book.active.append(row)
    book.save(data)
    assert upload(site, "results", data.getvalue())["results_entered"] == 0
    assert head(site) == before


@on_both_stores
def test_a_file_sent_several_times_at_once_counts_once(site, results):
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: results(*WEEK), range(4)))
    assert sorted(answer["results_entered"] for answer in answers) == [0, 0, 0, 2]
    assert len(matches(site)) == 2


def test_a_grown_file_adds_its_new_rows_and_fills_its_open_ones(site, results):
    results(*WEEK, "a,c,,")
    answer = results("b,d,1,0", *WEEK, "a,c,3,0", WEEK[0])
    assert (answer["matches_scheduled"], answer["results_entered"]) == (2, 3)
    assert column(site, "played") == {"a": 3, "b": 3, "c": 2, "d": 2}


def test_weekly_files_all_count_and_each_only_once(site, results):
    weeks = WEEK, ("b,a,2,1", "d,c,0,0"), ("a,b,0,3", "c,d,1,0")
    for week in *weeks, *weeks, sum(weeks, ()):
        results(*week)
    assert column(site, "played") == dict.fromkeys("abcd", 3)


@pytest.mark.parametrize(
    ("more", "first", "resaved", "later"),
    [
        (",round", "1", "1.0", "2"),
        (",week", "1", "Week 1", "R2"),
        (",date", "2026-03-01", "1.3.26", "8.3.2026"),
        (",id", "x", "x", "y"),
    ],
)
def test_a_round_a_date_or_an_id_tells_a_rematch_with_the_same_score(
    site, results, more, first, resaved, later
):
    entered = [
        results(f"a,b,2,1,{cell}", more=more)["results_entered"] for cell in (first, resaved, later)
    ]
    assert entered == [1, 0, 1]


def test_a_changed_score_is_refused_and_not_counted_as_a_second_match(results):
    results(*WEEK)
    refusal = results(WEEK[1], "a,b,3,1", status=422)
    assert refusal["errors"][0]["row"] == 3
    assert "correction" in refusal["detail"]
    results("e,f,1,0,1", more=",round")
    assert "another result" in results("e,f,2,0,1", more=",round", status=422)["detail"]
    assert "another result" in results("f,e,1,0,1", more=",round", status=422)["detail"]


def test_a_row_that_may_be_a_repeat_or_a_rematch_is_refused(results):
    results(*WEEK)
    assert results("e,f,1,0", WEEK[0], status=422)["detail"].startswith("Row 3: An earlier file")


def test_a_file_undoes_no_correction_or_annulment(site, results):
    results(*WEEK)
    first, second = (f"{LEAGUE}/matches/{match['id']}" for match in matches(site))
    report = site.get(f"{first}/reports")["reports"][0]["id"]
    site.correct(first, replace(report, "r", {"type": "result", "score": {"home": 1, "away": 1}}))
    annul(site, second)
    before = head(site)
    results(*WEEK)
    results("a,b,1,1")
    assert head(site) == before


def test_rows_fill_drawn_fixtures_whichever_team_they_name_first(site):
    site.league("abc", [])
    for id_, (home, away) in enumerate(["ab", "bc", "ca"]):
        site.match(f"m{id_}", home, away, league_round=id_)
    result(site, f"{LEAGUE}/matches/m2", 1, 1)
    site.match("final", "a", "b", playoff=True)
    upload(site, "results", f"{HEADER}\nA,B,2,0\nc,b,3,1\nc,a,1,1\na,b,0,1")
    assert scores(site) == [("a", "b", 2, 0), ("b", "c", 1, 3), ("c", "a", 1, 1), ("a", "b", 0, 1)]
    assert "m2" in upload(site, "results", f"{HEADER}\nc,a,2,1", status=422)["detail"]


def test_a_bad_row_is_named_and_nothing_of_the_file_is_stored(results):
    assert results(*WEEK, "e,f,-1,0", status=422)["detail"].startswith("Row 4, home_score")
    assert results(*WEEK, "e,E,1,0", status=422)["detail"].startswith("Row 4")


def test_names_that_make_one_id_stay_two_teams(site, results):
    rows = "Örkit,Orkit,1,0", '"Bones, Inc.",Bones Inc,1,0', "Sää Team,Saa Team,1,0"
    assert results(*rows)["teams_entered"] == 6
    assert results(*rows[::-1], "ÖRKIT,bones  inc,0,0")["teams_entered"] == 0
    assert names(site) == ["Örkit", "Orkit", "Bones, Inc.", "Bones Inc", "Sää Team", "Saa Team"]


def test_a_renamed_team_is_still_found_by_the_name_that_made_it(site, results):
    results("Red Orcs,Elves,1,0")
    file(site, "teams/red-orcs/amendments", name="Green Orcs")
    results("Red Orcs,Elves,1,0", "Green Orcs,Elves,2,0")
    assert column(site, "points") == {"red-orcs": 6, "Elves": 0}


def test_a_name_that_two_teams_have_is_refused(site, results):
    for id_ in "xy":
        site.post(f"{LEAGUE}/teams", {"id": id_, "name": "Orcs"})
    assert "x or y" in results("Orcs,Elves,1,0", status=422)["detail"]


def test_exported_matches_read_back_as_the_same_season(site):
    site.league()
    played(site, "orcs", "elves", (0, 0), league_round=1, group="=A")
    result(site, site.match("won"), 2, 1, casualties={"home": 3, "away": 0})
    result(site, site.match("final", playoff=True), 1, 1, winner="away")
    site.report(site.match("forfeited"), "forfeit", team="home")
    site.report(site.match("deserted"), "forfeit", team="both")
    annul(site, played(site, "orcs", "elves", (5, 0)))
    scored(site, kicked_off(site, "live"), "home:1")
    site.match("unplayed")
    exported, before = download(site, f"{LEAGUE}/matches"), head(site)

    upload(site, "results", exported)
    assert head(site) == before
    copy = site.league(id="copy")
    upload(site, "results", exported, copy)
    assert table(site, copy) == table(site)
    assert table(site, copy, group="=A") == table(site, group="=A") != {}
    assert site.get(f"{copy}/matches/final")["winner"] == "away"
    assert [m["id"] for m in matches(site, copy) if m["stage"] != "finished"] == [
        "live",
        "unplayed",
    ]


def test_an_exported_roster_reads_back_without_its_dead(site):
    site.league()
    file(site, "teams/orcs/amendments", players=[{"number": 1, "name": "=1+1", "traits": ["pro"]}])
    fatal(site, "m1")
    exported, roster = download(site, f"{LEAGUE}/teams/orcs"), site.get(f"{LEAGUE}/teams/orcs")
    assert upload(site, "roster", exported, team="orcs")["teams_amended"] == 0
    upload(site, "roster", exported, team="Next Season")
    living = [line for line in roster["players"] if line["number"] != 5]
    assert site.get(f"{LEAGUE}/teams/next-season")["players"] == living


@on_both_stores
def test_a_roster_file_applies_only_the_rows_that_changed_since_last_time(site):
    site.league(("elves",))
    roster = "team,number,name,traits\norcs,5,Grub,kynnet\n"
    assert upload(site, "roster", roster)["teams_entered"] == 1
    fatal(site, "m1")
    file(site, "teams/orcs/amendments", hires=[{"number": 5, "name": "Heir"}])
    before = head(site)
    upload(site, "roster", roster)
    assert head(site) == before
    for trait in "pro", "slow", "pro":
        assert upload(site, "roster", f"{roster}orcs,6,Nub,{trait}")["teams_amended"] == 1
        assert (player(site, 5)["name"], player(site, 6)["traits"]) == ("Heir", [trait])


def test_a_roster_that_is_unclear_about_its_team_or_numbers_is_refused(site):
    site.league(())
    site.post(f"{LEAGUE}/teams", {"id": "x", "name": "Orcs"})
    before = head(site)
    twice = upload(site, "roster", "team,number,name\nx,1,A\nOrcs,1,B", status=422)
    assert twice["detail"] == "Row 3: Number 1 is on row 2 too."
    assert "which team" in upload(site, "roster", "number,name\n1,A", status=422)["detail"]
    upload(site, "roster", "team,number,name\nElves,1,A", status=422, team="x")
    assert head(site) == before
