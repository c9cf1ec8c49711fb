"""Writes that decide on a whole season or on a shelf, with another write landing as they do."""

import pytest

from ledger.draft import Draft
from projections.fixtures import Fixtures
from tests.operating import serving
from tests.plays import dispute, kind, rule
from tests.site import LEAGUE, on_both_stores

pytestmark = on_both_stores

RESULTS = b"home,away,home_score,away_score\nOrcs,Elves,2,1\n"


@pytest.fixture
def meanwhile(db, monkeypatch):
    """Has another node act just after this one has next read a season or a shelf."""
    acts = []

    def overtaken(reading):
        def read(self, name):
            found = reading(self, name)
            while acts:
                acts.pop()(other)
            return found

        return read

    monkeypatch.setattr(Fixtures, "season", overtaken(Fixtures.season))
    monkeypatch.setattr(Draft, "kept", overtaken(Draft.kept))
    with serving(db) as other:
        yield acts.append


def upload(site):
    answer = site.http.post(f"{LEAGUE}/imports/results", content=RESULTS, headers=site.headers())
    assert answer.status_code == 200, answer.text
    return answer.json()["results_entered"]


def played(site):
    return [row["played"] for row in site.get(f"{LEAGUE}/standings")["rows"]]


def test_an_upload_that_races_its_twin_enters_its_matches_once(site, meanwhile):
    site.league()
    meanwhile(upload)
    assert (upload(site), played(site)) == (0, [1, 1])


def test_an_upload_that_races_the_referee_s_result_agrees_with_it(site, meanwhile):
    site.league()
    match = site.match()
    meanwhile(lambda other: other.report(match, "result", score={"home": 2, "away": 1}))
    assert (upload(site), played(site)) == (0, [1, 1])


def test_a_draw_is_seeded_from_the_table_as_a_racing_correction_left_it(site, meanwhile):
    site.league()
    match = site.match()
    site.report(match, "result", score={"home": 2, "away": 1})
    award = {"id": "a", "type": "award", "score": {"home": 0, "away": 3}, "reason": "A ringer."}
    meanwhile(lambda other: other.post(f"{match}/events", award, by="panel"))
    site.post(f"{LEAGUE}/draws", {"id": "cup", "type": "knockout"})
    assert site.get(f"{LEAGUE}/brackets")["brackets"][0]["seeds"] == ["elves", "orcs"]


def test_an_upload_fills_a_match_that_is_scheduled_meanwhile(site, meanwhile):
    site.league()
    meanwhile(lambda other: other.match())
    assert (upload(site), len(site.get(f"{LEAGUE}/matches")["matches"])) == (1, 1)


def test_evidence_undoes_no_racing_erasure_and_comes_after_no_racing_ruling(site, meanwhile):
    site.league()
    dispute(site, match := site.match())
    path, piece = f"{match}/disputes/d1/evidence", {"id": "e1", "text": "Seen from the stand."}

    def give_and_erase(other):
        other.post(path, piece)
        other.http.delete(f"{path}/e1", headers=other.headers())

    meanwhile(give_and_erase)
    assert "erased" in site.post(path, piece, status=409)["detail"]
    meanwhile(lambda other: rule(other, match, verdict="dismissed"))
    assert kind(site.post(path, piece | {"id": "e2"}, status=409)) == "already-ruled"
    assert site.http.get(path, headers=site.headers()).json() == {"evidence": []}
