import csv
from contextlib import closing
from io import BytesIO

import pytest

from cli.common import OPERATOR
from domain.errors import IdTaken, Invalid
from formats.fumbbl import read_replay
from ledger.application import Ledger
from ledger.imports import import_replay
from ledger.store.migrations import open_store
from tests.formats.fumbbl.sample import packed, player, sample, sample_bytes
from tests.needs import shared
from tests.operating import command
from tests.processes import tuomari
from tests.site import on_both_stores

LEAGUE = "/v1/leagues/tabletop"


def imported(db, match, data=None, league="tabletop"):
    with closing(Ledger(open_store(db))) as ledger:
        replay = read_replay(BytesIO(data or sample_bytes()))
        return ledger.write(import_replay, league, match, replay, OPERATOR)


def recorded(name, match):
    with shared(f"data/fumbbl/{name}").open(newline="") as file:
        return {tuple(row[1:]) for row in csv.reader(file) if row[0] == match}


def served(site, league, match):
    stats = ("scores", "completions", "interceptions", "casualties")
    return {
        (line["side"], *(str(line[field]) for field in ("number", *stats)))
        for line in site.get(f"/v1/leagues/{league}/players", match=match)["rows"]
        if any(line[stat] for stat in stats)
    }


def test_a_league_that_a_replay_founds_takes_its_edition_teams_and_day(site, db):
    imported(db, "1902267", shared("data/fumbbl/modern/1902267.gz").read_bytes())
    assert site.get(LEAGUE)["settings"]["edition"] == "2025"
    assert site.get(f"{LEAGUE}/matches/1902267")["date"] == "2026-05-18"
    team = site.get(f"{LEAGUE}/teams/1270698")
    assert (team["race"], team["coach"]["name"]) == ("High Elf", "Coach A")
    assert team["players"][0]["position"] == "Phoenix Warrior"
    assert served(site, "tabletop", "1902267") == recorded("modern/players.csv", "1902267")


def test_a_team_gains_its_coach_outside_the_events_and_an_erased_one_stays_so(site, db):
    coached = sample()
    coached["game"]["teamHome"] |= {"coach": "Aino", "race": "Orc"}
    imported(db, "7")
    imported(db, "8", packed(coached))
    team = site.get(f"{LEAGUE}/teams/101")
    assert (team["race"], team["coach"]["name"]) == ("Orc", "Aino")
    assert "Aino" not in str(site.get("/v1/feed", limit=1000))

    site.http.delete(f"{LEAGUE}/teams/101/coach", headers=site.headers())
    imported(db, "9", packed(coached))
    assert site.get(f"{LEAGUE}/teams/101")["coach"] is None


def test_a_doubt_is_kept_as_a_note_of_the_finished_match(site, db):
    document = sample()
    document["game"]["gameResult"] = {"teamResultHome": {"score": 4, "playerResults": []}}
    imported(db, "7", packed(document))
    last = site.get(f"{LEAGUE}/matches/7/reports")["reports"][-1]["body"]
    assert last["text"] == "The log gives 1 for the home score, and FUMBBL's result 4."
    assert [row["played"] for row in site.get(f"{LEAGUE}/standings")["rows"]] == [1, 1]
    in_finnish = site.http.get(f"{LEAGUE}/matches/7/replay?lang=fi").text
    assert "Kotijoukkueen touchdownit: lokissa 1, FUMBBL:n tuloksessa 4." in in_finnish


def test_a_real_game_gives_the_recorded_figures_and_a_pass_can_be_ruled_on(site, db):
    files = [shared(f"data/fumbbl/{name}.gz") for name in ("replays/1005005", "modern/1902267")]
    done = command("import", "fumbbl", *files, "--league", "tabletop", "--db", db)
    assert (done.returncode, done.stdout) == (1, f"{files[0]}: imported as 1005005.\n")
    assert "of the 2025 edition, and the league tabletop plays that of 2010" in done.stderr
    assert served(site, "tabletop", "1005005") == recorded("players.csv", "1005005")

    # In this game the first pass was caught on a 5 where a 4 was needed. Say that it was a 4.
    match = f"{LEAGUE}/matches/1005005"
    thrown = next(r["body"] for r in site.get(f"{match}/reports")["reports"] if r["type"] == "pass")
    assert thrown["d6"] == 5
    site.post(f"{match}/disputes", {"id": "d1", "reports": [thrown["id"]], "reason": "Cocked die."})
    changes = [{"op": "replace", "report": thrown["id"], "with": thrown | {"id": "again", "d6": 4}}]
    preview = site.post(f"{match}/what-if", {"changes": changes}, by="panel", status=200)
    assert preview["conflicts"] == []
    ruling = {"id": "v1", "verdict": "upheld", "reason": "It was a 4.", "changes": changes}
    site.post(f"{match}/disputes/d1/ruling", ruling, by="panel", expect=preview["version"])
    assert site.get(match)["score"] == {"home": 1, "away": 1}
    assert site.get(f"{match}/replay", **{"from": "again", "to": "again"})["steps"][0]["counts"]


@on_both_stores
def test_a_ruling_that_spoils_an_imported_pass_takes_back_the_completion(site, db):
    imported(db, "7")
    match = f"{LEAGUE}/matches/7"
    thrown = next(r["body"] for r in site.get(f"{match}/reports")["reports"] if r["type"] == "pass")
    fumble = thrown | {"id": "fumble", "reroll": {"source": "skill", "d6": 1}, "called": None}
    changes = [
        {
            "op": "replace",
            "report": thrown["id"],
            "with": fumble | {"catches": [], "bounces": ["N"]},
        }
    ]
    conflicts = site.post(f"{match}/what-if", {"changes": changes}, status=200)["conflicts"]
    assert conflicts
    assert all(conflict["keepable"] for conflict in conflicts)

    site.correct(match, *changes, *({"op": "keep", "report": c["report"]} for c in conflicts))

    lines = site.get(f"{LEAGUE}/players", match="7")["rows"]
    assert sum(line["completions"] for line in lines) == 0
    assert site.get(match)["score"] == {"home": 1, "away": 0}


def test_one_bad_file_is_named_and_the_others_still_import(site, db, tmp_path):
    files = {"1.gz": sample_bytes()[:-40], "2.gz": sample_bytes(), "3.gz": b"plain text"}
    files["4 (copy).gz"] = sample_bytes()
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)

    done = tuomari(
        "import", "fumbbl", *files, "5.gz", "--league", "tabletop", "--db", db, cwd=tmp_path
    )

    assert (done.returncode, done.stdout) == (1, "2.gz: imported as 2.\n")
    named = [line.partition(":")[0] for line in done.stderr.splitlines()]
    assert named == ["1.gz", "3.gz", "4 (copy).gz", "5.gz", "tuomari"]
    assert [match["id"] for match in site.get(f"{LEAGUE}/matches")["matches"]] == ["2"]


def test_importing_a_replay_again_stores_nothing(site, db):
    assert imported(db, "7")
    head = site.get("/v1/feed/head")
    assert not imported(db, "7")
    assert site.get("/v1/feed/head") == head


def test_a_replay_does_not_pass_for_another_match_with_its_id(db):
    imported(db, "7")
    other = sample()
    other["game"]["teamHome"]["teamId"] = "303"
    with pytest.raises(IdTaken, match="another match"):
        imported(db, "7", packed(other))


def test_a_live_league_takes_no_replay(site, db):
    site.league()
    with pytest.raises(Invalid, match="plays live"):
        imported(db, "7", league="spring")


def test_a_team_seen_again_keeps_its_careers_and_a_new_name_starts_one(site, db):
    imported(db, "7")
    later = sample()
    later["game"]["teamHome"]["playerArray"][0]["playerName"] = "Newcomer"
    later["game"]["teamHome"]["playerArray"][1]["agility"] = 4
    imported(db, "8", packed(later))

    rows = site.get(f"{LEAGUE}/players", team="101")["rows"]
    careers = {
        (row["number"], row["name"]): row["appearances"] for row in rows if row["number"] < 3
    }
    assert careers == {(1, "Home 1"): 1, (1, "Newcomer"): 1, (2, "Home 2"): 2}
    assert site.get(f"{LEAGUE}/teams/101")["players"][1]["ag"] == 4


def test_a_lasting_injury_of_an_imported_game_reaches_the_roster(site, db):
    imported(db, "7")
    hurt = site.get(f"{LEAGUE}/teams/202")["players"][2]
    assert (hurt["ma"], hurt["injuries"], hurt["health"]) == (
        5,
        ["smashed_hip"],
        "seriously_injured",
    )


def test_the_absent_make_room_when_a_roster_would_pass_its_limit(site, db):
    for match, numbers in (("7", range(100, 160)), ("8", range(200, 260))):
        document = sample()
        document["game"]["teamHome"]["playerArray"] += [player("home", n) for n in numbers]
        imported(db, match, packed(document))
    roster = site.get(f"{LEAGUE}/teams/101")["players"]
    assert [his["number"] for his in roster] == [1, 2, 3, 4, *range(200, 260)]
