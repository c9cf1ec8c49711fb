"""Who plays: a team's details, and a coach who can be erased."""

from pathlib import Path

import psycopg

from domain.parsing import digest
from tests.operating import command, serving, stored
from tests.season import column, csv_rows, file, played, whole_feed
from tests.site import LEAGUE, on_both_stores, on_postgres

COACH = {"name": "Zebulon Quirk", "naf_number": 987654321}
ANTS = {"id": "ants", "name": "Ants", "race": "Orc", "club": "Hill", "rating": 110, "coach": COACH}
TEAM = f"{LEAGUE}/teams/ants"


def found(site):
    site.post("/v1/leagues", {"id": LEAGUE.rpartition("/")[2], "name": "Cup", "ruleset": "classic"})
    site.post(f"{LEAGUE}/teams", {"id": "bees", "name": "Bees"})
    return site.post(f"{LEAGUE}/teams", ANTS)


def erase(site, by="commissioner"):
    return site.http.delete(f"{TEAM}/coach", headers=site.headers(by))


def test_details_are_listed_and_amended_one_by_one(site):
    found(site)
    assert site.get(f"{LEAGUE}/teams")["teams"][1] == ANTS
    file(site, "teams/ants/amendments", club=None, rating=115)
    file(site, "teams/ants/amendments", coach={"name": "Yara"})
    assert csv_rows(site, f"{LEAGUE}/teams")[1] == {
        "id": "ants",
        "name": "Ants",
        "race": "Orc",
        "club": "",
        "rating": "115",
        "coach": "Yara",
        "naf_number": "",
    }
    assert column(site, "coach") == {"ants": "Yara", "bees": None}
    assert column(site, "race") == {"ants": "Orc", "bees": None}


def test_a_position_is_given_and_cleared(site):
    found(site)
    grub = {"number": 1, "name": "Grub", "ma": 5, "st": 3, "ag": 3, "av": 9, "position": "Thrower"}
    file(site, "teams/ants/amendments", players=[grub])
    assert csv_rows(site, TEAM)[0]["position"] == "Thrower"
    site.report(site.match("m1", "ants", "bees"), "concede", team="away")
    file(site, "teams/ants/amendments", players=[{"number": 1, "position": None}])
    assert site.get(TEAM)["players"][0]["position"] is None


def test_a_match_has_a_date_and_a_table(site):
    found(site)
    match = site.match("m1", "ants", "bees", date="2026-05-01T19:00+02:00", table=4)
    assert (site.get(match)["date"], site.get(match)["table"]) == ("2026-05-01T19:00+02:00", 4)
    [row] = csv_rows(site, f"{LEAGUE}/matches")
    assert (row["date"], row["table"]) == ("2026-05-01T19:00+02:00", "4")
    naive = {"id": "m2", "home": "ants", "away": "bees", "date": "2026-05-01T19:00"}
    assert "offset" in site.post(f"{LEAGUE}/matches", naive, status=422)["detail"]


def test_no_event_holds_a_coach_or_a_digest_that_he_could_be_guessed_from(site):
    found(site)
    events = str(whole_feed(site))
    assert not any(trace in events for trace in ("Zebulon", "987654321", digest(ANTS)))
    site.post(f"{LEAGUE}/teams", ANTS, status=200)
    site.post(f"{LEAGUE}/teams", ANTS | {"coach": {"name": "Yara"}}, status=409)


@on_both_stores
def test_an_erased_coach_is_gone_for_good_and_results_stand(db, site):
    first = found(site)
    played(site, "ants", "bees", (2, 1))
    assert column(site, "coach")["ants"] == COACH["name"]
    assert erase(site, "referee").status_code == 403
    assert erase(site).json()["coach"] is None
    events = stored(db)
    assert erase(site).status_code == 200
    assert site.post(f"{LEAGUE}/teams", ANTS, status=200) == first
    assert stored(db) == events
    assert column(site, "coach") == {"ants": None, "bees": None}
    assert column(site, "points") == {"ants": 3, "bees": 0}
    assert command("verify", "--db", db).returncode == 0


def test_an_erased_coach_is_in_none_of_the_files_but_an_earlier_backup(db, site, tmp_path_factory):
    def on_disk():
        return any(b"Zebulon" in path.read_bytes() for path in Path(db).parent.iterdir())

    found(site)
    backup = str(tmp_path_factory.mktemp("elsewhere") / "backup.db")
    assert command("backup", backup, "--db", db).returncode == 0
    assert on_disk()
    erase(site)
    assert not on_disk()
    with serving(backup) as restored:
        assert restored.get(TEAM)["coach"] == COACH


@on_postgres
def test_an_erased_coach_is_in_none_of_the_databases_files(db, site, postgres):
    def on_disk():
        with psycopg.connect(db, autocommit=True) as connection:
            connection.execute("CHECKPOINT")
            [(table,)] = connection.execute("SELECT pg_relation_filepath('ledger_erasable')")
        return any(
            b"Zebulon" in file.read_bytes() for file in (postgres.data / table).parent.iterdir()
        )

    found(site)
    assert on_disk()
    erase(site)
    assert not on_disk()
