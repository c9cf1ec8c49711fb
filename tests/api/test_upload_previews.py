"""Uploads that show their work, and that never double or drop a match."""

import pytest

from tests.formats.tables.files import rows_of, xlsx
from tests.season import column, download, file, head, matches, player, table, upload, whole_feed
from tests.site import LEAGUE

HEADER = "home,away,home_score,away_score"


@pytest.fixture
def send(site):
    site.league(())

    def send(*rows, more="", **params):
        return upload(site, "results", "\n".join([HEADER + more, *rows]), **params)

    return send


def names(site):
    return [team["name"] for team in site.get(f"{LEAGUE}/teams")["teams"]]


def enter(site, id_, name, **fields):
    site.post(f"{LEAGUE}/teams", {"id": id_, "name": name, **fields})


@pytest.mark.parametrize("entered_first", [False, True])
def test_a_renamed_team_is_not_entered_again(site, send, entered_first):
    if entered_first:
        enter(site, "t1", "Ants")
    send("Ants,Bees,2,1")
    file(site, f"teams/{matches(site)[0]['home']}/amendments", name="Fire Ants")
    send("Ants,Bees,2,1")
    assert (names(site), len(matches(site))) == (["Fire Ants", "Bees"], 1)


def test_a_bye_is_given_once_and_is_no_team(site, send):
    assert [send("Ants,BYE,,,3", more=",round")["byes_given"] for _ in "12"] == [1, 0]
    assert (names(site), column(site, "byes"), matches(site)) == (["Ants"], {"Ants": 1}, [])
    assert column(site, "byes", league_round=2) == {"Ants": 0}


@pytest.mark.parametrize("dates", [("2025-03-04", "2025-04-03"), ("03/04/2025", "04/03/2025")])
def test_two_dates_with_the_same_numbers_are_two_matches(site, send, dates):
    for date in dates * 2:
        send(f"Ants,Bees,1,0,{date}", more=",date")
    assert [match["date"] for match in matches(site)] == [d if "-" in d else None for d in dates]


def test_a_file_that_grows_until_its_dates_are_plain_counts_once(site, send):
    assert "ambiguous" in send("a,b,1,0,03/04/2025", more=",date")["notes"][0]["message"]
    send("a,b,1,0,03/04/2025", "a,b,1,0,13/04/2025", more=",date")
    assert [match["date"] for match in matches(site)] == ["2025-04-03", "2025-04-13"]


@pytest.mark.parametrize("first", ["03/04/2025", "3 April"])
def test_a_date_that_is_written_again_as_advised_dates_the_same_match(site, send, first):
    for date in first, "2025-04-03", first, "2025-04-03":
        send(f"a,b,1,0,{date}", more=",date")
    assert [match["date"] for match in matches(site)] == ["2025-04-03"]


def test_a_preview_points_out_a_near_miss_and_stores_nothing(site, send):
    enter(site, "dogs", "Dogs")
    before, rows = head(site), {"more": ",is_playoff_match"}
    preview = send("Cats,Dog,1,0,no", **rows, dry_run=True)
    assert (preview["new_teams"], head(site)) == (["Cats", "Dog"], before)
    assert preview["near_misses"] == [{"name": "Dog", "like": "Dogs", "team": "dogs"}]
    assert preview["ignored_columns"] == ["is_playoff_match"]
    cells = {"home": "Cats", "away": "Dog", "score": "1–0"}
    assert preview["preview"] == [{"row": 2, "effect": "new", "cells": cells}]
    mistyped = send("Cats,Dogz,1,0,no", **rows, dry_run=True)
    assert [miss["like"] for miss in mistyped["near_misses"]] == ["Dogs"]
    assert send("Cats,Dog,1,0,no", **rows) == preview


def test_a_sender_names_the_columns_and_the_encoding(site, send):
    data = "Хозяева;Гости;Счёт\nМуравьи;Пчёлы;2:1".encode("cp1251")  # noqa: RUF001
    refusal = upload(site, "results", data, status=422, encoding="cp1251")
    assert refusal["headings"] == ["Хозяева", "Гости", "Счёт"]
    columns = ["home:Хозяева", "away:Гости", "score:Счёт"]
    upload(site, "results", data, encoding="cp1251", column=columns)
    assert (names(site), matches(site)[0]["score"]) == (
        ["Муравьи", "Пчёлы"],
        {"home": 2, "away": 1},
    )


@pytest.mark.parametrize("first_without", [False, True])
def test_the_winner_of_a_drawn_semi_final_goes_through(site, send, first_without):
    for name in "Ants", "Bees", "Cats", "Dogs":
        enter(site, name.lower(), name)
    site.post(
        f"{LEAGUE}/draws",
        {"id": "cup", "type": "knockout", "teams": ["ants", "bees", "cats", "dogs"]},
    )
    if first_without:
        assert "winner" in send("Ants,Dogs,1,1")["notes"][0]["message"]
    assert [send("Ants,Dogs,1,1,Dogs", more=",winner")["results_entered"] for _ in "12"] == [1, 0]
    [bracket] = site.get(f"{LEAGUE}/brackets")["brackets"]
    assert (bracket["stages"][0][0]["winner"], len(matches(site))) == ("dogs", 2)


def test_a_winner_with_the_lower_score_is_refused_unless_the_other_conceded(site, send):
    assert "lower score" in send("a,b,2,1,b", more=",winner", status=422)["detail"]
    send("a,b,2,1,b,a", more=",winner,conceded")
    assert (matches(site)[0]["ended_by"], column(site, "won")) == ("concede", {"b": 1, "a": 0})


def test_a_round_cell_merged_down_three_rows_puts_all_three_in_it(site, send):
    rows = rows_of(f"round,{HEADER}\n2,a,b,1,0\n,c,d,1,0\n,e,f,1,0")
    upload(site, "results", xlsx(rows, merged=["A2:A4"]))
    assert [match["league_round"] for match in matches(site)] == [2, 2, 2]


def test_a_bye_and_a_concession_are_exported_and_come_back(site):
    site.league("abc")
    site.post(f"{LEAGUE}/draws", {"id": "r1", "type": "swiss"})
    site.report(f"{LEAGUE}/matches/r1-1", "concede", team="home")
    exported, copy, before = (
        download(site, f"{LEAGUE}/matches"),
        site.league((), id="copy"),
        head(site),
    )
    upload(site, "results", exported)
    assert head(site) == before
    upload(site, "results", exported, copy)
    assert table(site, copy) == table(site)


def test_a_file_finds_a_team_by_its_coach(site, send):
    enter(site, "ants", "Ants", coach={"name": "Anu"})
    assert send("anu,Bees,1,0")["new_teams"] == ["Bees"]
    upload(site, "roster", "coach,number,name\nAnu,1,Grub")
    assert (column(site, "won")["ants"], player(site, 1, "ants")["name"]) == (1, "Grub")


def test_a_curly_apostrophe_makes_no_second_team(send):
    assert send("O'Neil,b,1,0", "b,O\u2019Neil,1,0")["new_teams"] == ["O'Neil", "b"]


def test_a_file_of_coaches_makes_neutral_teams_and_brings_back_no_erased_coach(site, send):
    data = "Round,Coach 1,Race 1,Result,Coach 2,Race 2\n1,Anu,Orc,2-1,Bertil,Norse"
    assert upload(site, "results", data)["new_teams"] == ["Team 1", "Team 2"]
    assert column(site, "coach") == {"team-1": "Anu", "team-2": "Bertil"}
    site.http.delete(f"{LEAGUE}/teams/team-2/coach", headers=site.headers())
    upload(site, "results", f"{data}\n2,Bertil,Norse,3-0,Anu,Orc")
    assert column(site, "coach") == {"team-1": "Anu", "team-2": None}
    assert column(site, "won") == {"team-1": 1, "team-2": 1}
    assert "Bertil" not in str(whole_feed(site))


def test_a_list_of_teams_enters_them_and_fills_in_what_they_lack(site, send):
    enter(site, "ants", "Ants", race="Orc")
    data = "#,Team,Coach,NAF #,Race\n1,Ants,Anu,12 345,Norse\n2,,Bertil,n/a,Skaven"
    answer = upload(site, "roster", data)
    teams = [
        (t["name"], t["race"], *t["coach"].values()) for t in site.get(f"{LEAGUE}/teams")["teams"]
    ]
    assert teams == [("Ants", "Orc", "Anu", 12345), ("Team 2", "Skaven", "Bertil", None)]
    assert "another race" in answer["notes"][0]["message"]
    site.http.delete(f"{LEAGUE}/teams/team-2/coach", headers=site.headers())
    before = head(site)
    upload(site, "roster", data)
    assert head(site) == before


def test_an_old_roster_file_renames_no_newer_hire(site):
    site.league(("orcs",))
    old = download(site, f"{LEAGUE}/teams/orcs")
    file(site, "teams/orcs/amendments", departures=[5, 6], hires=[{"number": 5, "name": "Heir"}])
    before = site.get(f"{LEAGUE}/teams/orcs")
    assert [note["row"] for note in upload(site, "roster", old, team="orcs")["notes"]] == [6, 7]
    assert (player(site, 5)["name"], site.get(f"{LEAGUE}/teams/orcs")) == ("Heir", before)


def test_a_row_fills_the_fixture_of_its_round_though_an_older_match_had_that_score(site, send):
    send("a,b,2,1")
    site.match("return", "a", "b", league_round=5)
    assert send("a,b,2,1,5", more=",round")["results_entered"] == 1
    assert column(site, "won") == {"a": 2, "b": 0}


def test_a_file_that_gains_ids_or_numbers_drawn_matches_doubles_none(site, send):
    send("a,b,2,1", "c,d,0,0")
    site.match("drawn", "a", "c", league_round=2)
    send("a,b,2,1,1,", "c,d,0,0,2,", "c,a,1,0,3,2", more=",match,round")
    assert [match["stage"] for match in matches(site)] == ["finished"] * 3


def test_what_may_be_a_second_match_or_a_slip_is_refused(send):
    assert "same as row 2" in send("a,b,1,0,1", "a,b,1,0,1", more=",round", status=422)["detail"]
    send("a,b,1,0,1,1", more=",match,round")
    assert "another time" in send("a,b,1,0,1,2", more=",match,round", status=422)["detail"]


def test_a_later_version_of_a_file_may_move_a_numbered_match(site, send):
    send("a,b,1,0,1,2026-03-04", "c,d,1,0,2,2026-03-04", more=",match,date")
    send("a,b,1,0,1,2026-03-05", "c,d,1,0,2,2026-03-04", more=",match,date")
    assert len(matches(site)) == 2
