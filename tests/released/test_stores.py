"""A store that a release wrote opens whole, and gives that release's answers."""

import pytest

from tests.operating import command, serving, stored
from tests.released.answers import changes, kept
from tests.released.season import play, send
from tests.released.stores import FORMATS, recorded, restore
from tests.site import on_both_stores

each_format = pytest.mark.parametrize("folder", FORMATS, ids=lambda folder: folder.name)

PROJECTED = ("standings", "history", "brackets", "players", "graveyard", "audit", "disputes")


def changed(site, exchanges, token):
    assert exchanges
    return [
        change
        for path, body, answer in exchanges
        for change in changes(answer, uncorrected(kept(send(site, path, body, token))), f"{path} ")
    ]


def uncorrected(answer):
    """Format 1's release left a coach's ban out of the audit trail."""
    for rows in (answer.get("rows", []), answer.get("json", {}).get("entries", [])):
        rows[:] = [row for row in rows if "coach_banned" not in row.values()]
    return answer


def about(exchanges, *subjects):
    return [x for x in exchanges if x[0].partition("?")[0].rpartition("/")[2] in subjects]


@each_format
@on_both_stores
def test_an_old_store_gives_its_old_answers_and_takes_new_reports(db, folder):
    old = recorded(folder)
    tokens = old["tokens"]
    restore(folder, db)
    with serving(db) as site:
        events = stored(db)
        assert changed(site, old["reads"] + old["retries"], tokens["commissioner"]) == []
        assert stored(db) == events
        for league, by, status in (
            ("mud", "revoked", 401),
            ("felt", "mud", 403),
            ("mud", "mud", 201),
            ("felt", "referee", 201),
        ):
            match = f"/v1/leagues/{league}/matches/open"
            site.report(match, "concede", team="home", by=tokens[by], status=status)
    assert command("verify", "--db", db).returncode == 0


@each_format
def test_projections_built_afresh_from_old_events_give_the_old_answers(db, folder):
    old = recorded(folder)
    restore(folder, db)
    assert command("rebuild", "--db", db).returncode == 0
    with serving(db) as site:
        reads = about(old["reads"], *PROJECTED, "leagues", "matches", "teams", "head-to-head")
        assert changed(site, reads, old["tokens"]["commissioner"]) == []


@each_format
def test_the_old_requests_make_the_same_season_in_a_new_store(site, folder):
    play(site)
    reads = about(recorded(folder)["reads"], "standings", "history", "brackets", "players")
    # A replay was imported there.
    reads = [read for read in reads if "/felt/" not in read[0] or "match=m1" in read[0]]
    # A new bye is a played win, where that release made it an adjustment.
    swiss = "/v1/leagues/swiss/standings"
    assert changed(site, [read for read in reads if swiss not in read[0]], "commissioner") == []
    [old] = [answer["json"] for path, _, answer in reads if path == swiss]
    then, now = (
        {r["team"]: r["points"] for r in table["rows"]} for table in (old, site.get(swiss))
    )
    assert now == then


@each_format
@pytest.mark.parametrize("match", ["mud/matches/m1", "felt/matches/m1"])
def test_an_old_export_verifies_against_an_old_receipt(folder, match, tmp_path):
    old = recorded(folder)
    export = next(answer["text"] for path, _, answer in old["reads"] if f"{match}/export" in path)
    first = next(answer["json"] for path, _, answer in old["retries"] if f"{match}/" in path)
    file = tmp_path / "match.jsonl"
    file.write_bytes(export.encode())
    assert (
        command("verify", file, "--receipt", f"{first['version']}:{first['hash']}").returncode == 0
    )


@pytest.mark.parametrize(
    ("rows", "found"),
    [
        ([{"a": 1, "b": 2}], []),
        ([{"a": 2}], ["[0].a was 1 and is 2"]),
        ([{"a": True}], ["[0].a was 1 and is true"]),
        ([{}], ["[0].a is gone"]),
        ([], [' was [{"a": 1}] and is []']),
    ],
)
def test_an_answer_may_gain_a_field_and_change_in_no_other_way(rows, found):
    assert list(changes([{"a": 1}], rows)) == found
