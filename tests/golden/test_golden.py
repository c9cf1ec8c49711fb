"""Every release must pass these for every earlier format. Mend the code, never the files."""

import json

import pytest

from domain.events import EVENT_TYPES
from tests.golden.files import HERE, PRESENT, SCHEMAS, event_schemas, read, restore
from tests.golden.season import LEAGUES
from tests.operating import command, serving
from tests.site import on_both_stores

each_format = pytest.mark.parametrize("folder", sorted(HERE.glob("format-*")), ids=lambda f: f.name)


def within(answer, golden):
    """The answer without the fields that were added since."""
    if isinstance(answer, dict) and isinstance(golden, dict):
        return {key: within(answer[key], golden[key]) for key in golden if key in answer}
    if isinstance(answer, list) and isinstance(golden, list) and len(answer) == len(golden):
        return list(map(within, answer, golden))
    return answer


@pytest.mark.parametrize(
    ("rows", "passes"),
    [([{"a": 1, "b": 2}], True), ([{"a": 2}], False), ([{}], False), ([{"a": 1}] * 2, False)],
)
def test_an_answer_may_gain_a_field_and_change_in_no_other_way(rows, passes):
    golden = {"rows": [{"a": 1}]}
    assert (within({"rows": rows}, golden) == golden) is passes


def test_the_present_format_has_its_golden_files():
    assert PRESENT.is_dir(), "Run: python -m tests.golden.files"


@each_format
@on_both_stores
def test_an_old_store_gives_its_old_answers_and_takes_new_reports(db, folder):
    expected = json.loads(read(folder / "expected.json.gz"))
    restore(folder, db)
    with serving(db) as site:
        for path, golden in expected["reads"].items():
            assert within(site.http.get(path).json(), golden) == golden, path
        for write in expected["writes"]:
            again = site.post(write["path"], write["body"], by=expected["token"], status=200)
            assert within(again, write["answer"]) == write["answer"]
        for league in LEAGUES:
            matches = f"/v1/leagues/{league}/matches"
            export = site.http.get(f"{matches}/m1/export").content
            assert export == (folder / f"{league}.jsonl").read_bytes()
            site.post(f"{matches}/open/events", {"id": "new", "type": "concede", "team": "home"})
    assert command("verify", "--db", db).returncode == 0


@each_format
@pytest.mark.parametrize("league", LEAGUES)
def test_an_old_export_verifies_against_an_old_receipt(folder, league):
    writes = json.loads(read(folder / "expected.json.gz"))["writes"]
    answer = next(w["answer"] for w in writes if f"{league}/matches/m1/" in w["path"])
    receipt = f"{answer['version']}:{answer['hash']}"
    assert command("verify", folder / f"{league}.jsonl", "--receipt", receipt).returncode == 0


def test_an_event_type_changes_only_with_a_new_schema_number():
    frozen = json.loads(SCHEMAS.read_bytes())
    for topic, schema in event_schemas().items():
        assert topic in frozen, "Run: python -m tests.golden.files"
        assert schema == frozen[topic], f"Give {topic} a new schema number, and an upcast."


def test_every_schema_that_was_ever_stored_still_has_its_event_type():
    for topic in json.loads(SCHEMAS.read_bytes()):
        name, _, number = topic.partition("/")
        assert int(number) <= EVENT_TYPES[name].schema_number
