"""The NAF's report, in and out."""

from collections import Counter
from xml.etree.ElementTree import fromstring

import pytest

from tests.formats.naf.files import real, report
from tests.operating import command
from tests.season import annul, column, head, matches, played, table, upload, whole_feed
from tests.site import LEAGUE

WELL_FORMED = [
    *("january-2026", "melting-2015", "melting-2015-french", "bdv-2017-empty"),
    *(f"{name}-rebuilt" for name in ("melting-2015", "volcano-2017", "lutece-2017")),
    *(f"{name}-rebuilt" for name in ("phoenix-2018", "kalmet-2018")),
]
COUNTED = (
    "won",
    "drawn",
    "lost",
    "score_for",
    "score_against",
    "casualties_for",
    "casualties_against",
)


def totals(site, league=LEAGUE):
    return {
        row["coach"]: [row["race"], *(row[n] for n in COUNTED)]
        for row in table(site, league).values()
    }


def erase(site, team):
    site.http.delete(f"{LEAGUE}/teams/{team}/coach", headers=site.headers()).raise_for_status()


def exported(site):
    answer = site.http.get(f"{LEAGUE}/naf.xml")
    assert (answer.status_code, answer.headers["content-type"]) == (200, "application/xml")
    return answer.content


@pytest.mark.parametrize("name", WELL_FORMED)
def test_a_real_report_imports_to_its_totals_and_rounds_once(site, name):
    data, expected = real(name)
    site.league((), ruleset="classic")
    upload(site, "naf", data)
    assert totals(site) == {
        coach["name"]: [coach["race"], *(coach[n.replace("score", "touchdowns")] for n in COUNTED)]
        for coach in expected["totals"]
    }
    rounds = Counter(match["league_round"] for match in matches(site))
    assert rounds.total() == expected["games"]
    assert rounds == dict(enumerate(expected.get("rounds", rounds.values()), 1))
    before = head(site)
    upload(site, "naf", data)
    assert head(site) == before


def test_melting_bowl_gives_its_saved_points_and_order(site):
    data, expected = real("melting-2015-rebuilt")
    scoring = dict(expected["scoring"], tie_breaks=["strength_of_schedule"])
    scoring["per_score"] = scoring.pop("per_touchdown")
    site.league((), ruleset="classic", scoring=scoring)
    upload(site, "naf", data)
    ranking = [(row["rank"], row["coach"], row["points"]) for row in table(site).values()]
    assert ranking == [(row["rank"], row["name"], row["points"]) for row in expected["ranking"]]


def test_no_event_holds_a_coach_and_no_second_import_brings_one_back(site):
    data, _ = real("melting-2015")
    site.league((), ruleset="classic")
    upload(site, "naf", data)
    teams = list(table(site))
    annul(site, f"{LEAGUE}/matches/{matches(site)[0]['id']}")
    for erased in teams[:2], teams[2:]:
        for team in erased:
            erase(site, team)
        before, coaches = head(site), column(site, "coach")
        upload(site, "naf", data)
        assert (head(site), column(site, "coach")) == (before, coaches)
    assert "Coach 0" not in str(whole_feed(site))


def test_nothing_that_is_stored_depends_on_who_the_coaches_are(site):
    def stored(id_, *coaches):
        start, league = head(site), site.league((), id=id_)
        upload(
            site,
            "naf",
            report(dict(zip("ab", coaches, strict=True)), ("2026-03-01 12:00", "a", 2, "b", 1)),
            league,
        )
        varying = ("hash", "recorded_at", "position", "league", "stream", "prev")
        events = whole_feed(site, start)[1:]
        return [
            {name: value for name, value in event.items() if name not in varying}
            for event in events
        ]

    one = stored("one", ("Anu", 111, "Orc"), ("Bo", 222, "Norse"))
    assert one == stored("other", ("Cy", 333, "Orc"), ("Di", 444, "Norse")) != []


def test_a_league_is_reported_in_the_usual_form_and_comes_back_the_same(site):
    site.league(())
    coaches = {
        "a": {"name": "Anu & <Co>", "naf_number": 111},
        "b": {"name": "Bo", "naf_number": 222},
        "c": {"name": "Cy"},
    }
    for id_, coach in coaches.items():
        site.post(
            f"{LEAGUE}/teams",
            {"id": id_, "name": id_, "race": "Orc", "rating": 115, "coach": coach},
        )
    played(site, "b", "c", (0, 0), league_round=4)
    played(site, "a", "b", (2, 1), league_round=2, date="2026-01-17T13:01+02:00")
    annul(site, played(site, "a", "c", (5, 0)))
    site.report(site.match("walkover", "a", "c", playoff=True), "forfeit", team="away")
    site.match("unplayed", "c", "a")
    data = exported(site)

    root = fromstring(data)
    assert [child.tag for child in root] == ["organiser", "coaches", "game", "game"]
    assert [child.text for child in root[1][2]] == ["Non-NAF", "9", "Orc"]
    assert root[2][0].text == "2026-01-17 13:01"
    record = {
        "name": "Anu & <Co>",
        "number": "111",
        "teamRating": "115",
        "touchDowns": "2",
        "badlyHurt": "0",
    }
    assert [(child.tag, child.text) for child in root[2][1]] == list(record.items())

    before = head(site)
    upload(site, "naf", data)
    assert head(site) == before
    upload(site, "naf", data, copy := site.league((), id="copy"))
    ours = totals(site)
    ours["Non-NAF"] = ours.pop("Cy")
    assert totals(site, copy) == ours


def test_a_report_that_was_imported_is_exported_with_its_rounds(site):
    data, expected = real("kalmet-2018-rebuilt")
    site.league((), ruleset="classic")
    upload(site, "naf", data)
    upload(site, "naf", exported(site), copy := site.league((), id="copy"))
    assert totals(site, copy) == totals(site)
    assert (
        list(Counter(m["league_round"] for m in matches(site, copy)).values()) == expected["rounds"]
    )


def test_the_command_previews_a_report_and_then_founds_a_classic_league(site, db, tmp_path):
    (file := tmp_path / "report.xml").write_bytes(real("melting-2015-french")[0])
    line = "import", "naf", file, "--league", "spring", "--db", db
    assert "9 results entered" in command(*line, "--dry-run").stdout
    site.get(LEAGUE, status=404)
    assert "New teams: Team 1, Team 2" in command(*line).stdout
    assert site.get(LEAGUE)["ruleset"] == "classic"
