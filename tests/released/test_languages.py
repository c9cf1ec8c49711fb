"""What a release stored is told in each language, and no language changes what is stored."""

import re

import pytest

from domain.wording import Wording
from tests.operating import serving, stored
from tests.released.stores import HERE, recorded, restore

FOLDER = HERE / "format-1"
LEAGUE = "/v1/leagues/mud"
MATCH, OPEN = f"{LEAGUE}/matches/m1", f"{LEAGUE}/matches/open"
PROSE = {"sentence", "account", "changes", "plays", "why_not"}
USERS = {"reason", "cause", "text", "override", "report", "team"}
ALSO_FINNISH = {"on", "touchdown"}
FRENCH = {"Accept-Language": "fr-CH, en;q=0.5"}
LATE = {"id": "late", "type": "card", "player": "home:1", "colour": "red", "half": 1, "round": 1}
LEAP = {"id": "leap", "type": "leap", "player": "away:2"}


@pytest.fixture(scope="module")
def old(tmp_path_factory):
    restore(FOLDER, db := str(tmp_path_factory.mktemp("released") / "ledger.db"))
    with serving(db) as site:
        yield site


def leaves(value, field=None):
    if isinstance(value, dict):
        for name, inner in value.items():
            yield from leaves(inner, name)
    elif isinstance(value, list):
        for inner in value:
            yield from leaves(inner, field)
    else:
        yield field, value


def in_french(site, id_, **values):
    english = Wording(id_, values).tell(lambda player: f"Elm ({player})")
    french = english.told(site.http.app.state.languages["fr"])
    assert french != english
    return french


def plain_words(text):
    """Names are capitalised, and most ids have a digit, a colon or a hyphen."""
    return set(re.findall(r"(?<![\w-])[a-z]+(?![\w-]|:\d)", text))


@pytest.mark.parametrize("league", ["mud", "felt"])
def test_an_old_store_is_told_in_finnish_with_no_english_left(old, league):
    feed = old.get("/v1/feed", league=league)["events"]
    typed = (event for event in feed if not event.get("wording") or "objection" in event)
    users = {text for field, text in leaves(list(typed)) if field in USERS and text}
    theirs = re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(users, reverse=True)))})(?!\w)")
    for told in ("audit", "disputes", "matches/m1/replay", "matches/m1/versions"):
        answers = (old.get(f"/v1/leagues/{league}/{told}", lang=code) for code in ("en", "fi"))
        for (field, english), (_, finnish) in zip(*map(leaves, answers), strict=True):
            if field in PROSE and english:
                left = plain_words(english) & plain_words(theirs.sub("", finnish))
                assert left <= ALSO_FINNISH, finnish
            elif field not in ("reason", "objection", "outcome"):
                assert finnish == english


def test_a_program_may_ask_by_its_header_and_for_a_table(old):
    late = in_french(old, "match.late", half=1, round=1)
    answer = old.http.get(f"{LEAGUE}/audit", headers=FRENCH)
    assert late in [entry["reason"] for entry in answer.json()["entries"]]
    table = old.http.get(f"{LEAGUE}/audit?format=csv", headers=FRENCH).text
    assert late in table
    assert in_french(old, "live.down", player="away:5") in table
    assert "Bit the referee" in table
    ruleset = old.get("/v1/rulesets/live", lang="fi")
    assert ruleset["rules"]["pass.thrower"] == "Vain heittäjä voi heittää."
    assert ruleset["presentation"]["stats"]["scores"] == "Maalit"


def test_a_refusal_and_a_conflict_come_in_the_readers_language(old):
    finish = {"id": "again", "type": "finish"}
    refused = old.post(f"{MATCH}/events", finish, status=422, lang="fi")
    assert (refused["rule"], refused["detail"]) == ("time.finish", "Ottelu on jo päättynyt.")
    kickoff = next(r for r in old.get(f"{MATCH}/reports")["reports"] if r["type"] == "kickoff")
    upset = old.correct(MATCH, {"op": "strike", "report": kickoff["id"]}, status=409, lang="fr")
    why = in_french(old, "live.drive_not_begun")
    assert upset["conflicts"][0]["detail"] == why
    assert upset["detail"].endswith(why)


def test_an_account_names_the_commissioner_where_the_released_sentence_has_the_panel(old):
    [entry] = old.get(f"{LEAGUE}/audit", kind="annul")["entries"]
    assert entry["role"] == "commissioner"
    assert entry["account"] == "The commissioner annuls the match: To be played again."


def test_each_language_stores_the_same_bytes_and_hashes(tmp_path, monkeypatch):
    """Both writes whose events hold a sentence of ours: an override, and a late play."""
    monkeypatch.setattr("ledger.mapper.now", lambda: "2030-01-01T00:00:00.000000Z")
    reports = [LEAP | {"override": "Seen."}, {"id": "end", "type": "end_round"}, LATE]
    token, outcomes = recorded(FOLDER)["tokens"]["commissioner"], []
    for code in ("en", "fi", "fr"):
        restore(FOLDER, db := str(tmp_path / f"{code}.db"))
        with serving(db) as site:
            answers = [site.post(f"{OPEN}/events", r, by=token, lang=code) for r in reports]
            outcomes.append((answers, site.get(f"{OPEN}/events", lang=code), stored(db)))
    assert outcomes[0] == outcomes[1] == outcomes[2]
    types = {event["type"] for event in outcomes[0][1]["events"]}
    assert {"rule_set_aside", "match_corrected"} <= types
