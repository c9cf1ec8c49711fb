"""Today's rules judge a release's stored reports as that release did."""

import pytest

from tests.operating import serving
from tests.plays import NOTE, insert
from tests.released.stores import FORMATS, restore


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_a_correction_before_an_old_matchs_first_report_upsets_none_of_them(db, folder):
    restore(folder, db)
    with serving(db) as site:
        matches = site.get("/v1/leagues/mud/matches")["matches"]
        assert matches
        for match in matches:
            answer = site.correct(f"/v1/leagues/mud/matches/{match['id']}", insert(None, "n", NOTE))
            types = [event["type"] for event in answer["events"]]
            assert types == ["match_corrected", "reported", "noted"]


@pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)
def test_old_hands_and_dice_have_their_luck(db, folder):
    restore(folder, db)
    with serving(db) as site:
        weighed = {
            league["ruleset"]
            for league in site.get("/v1/leagues")["leagues"]
            for match in site.get(f"/v1/leagues/{league['id']}/matches")["matches"]
            if site.get(f"/v1/leagues/{league['id']}/matches/{match['id']}/luck")["home"][
                "contests"
            ]
        }
    assert weighed == {"live", "classic"}
