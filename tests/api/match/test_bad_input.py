"""Bad input gets a 4xx that names the field or the rule, and stores nothing."""

import json

import pytest

from domain import limits
from domain.match import reporting
from tests.plays import (
    END,
    NOTE,
    blow,
    card,
    dispute,
    insert,
    keep,
    kind,
    play,
    rule,
    storing_nothing,
    strike,
)
from tests.site import LEAGUE, plain_players


def refused(site, path, body):
    """The problem. Bytes go as they are."""
    content = body if isinstance(body, bytes) else json.dumps(body)
    with storing_nothing(site):
        answer = site.http.post(path, content=content, headers=site.headers())
    assert answer.status_code in (413, 422), answer.text
    return answer.json()


def test_what_is_not_json_is_refused_by_every_write(site, match):
    texts = {
        b"": "not JSON",
        b'{"id": "x",\n "type": }': "line 2, column 10",
        b'{"id": "x", "text": "\xe4"}': "not UTF-8",
        b'{"id": "x", "id": "y"}': "'id' is given twice",
        b'{"id": "x", "half": ' + b"9" * 5000 + b"}": "too many digits",
        b"[" * 100_000: "levels deep",
        b"null": "should be an object",
        b'"r1"': "should be an object",
    }
    writes = ["events", "disputes", "corrections", "what-if", "disputes/d1/ruling"]
    for path in ("/v1/leagues", f"{LEAGUE}/teams", *(f"{match}/{write}" for write in writes)):
        for text, words in texts.items():
            assert words in refused(site, path, text)["detail"], (path, text[:30])


def test_a_bad_report_is_refused_by_its_field(site, match):
    brawl = blow()
    faults = [
        ({"type": "tackel"}, "type", "Did you mean 'tackle'?"),
        ({}, "type", "required"),
        ({"type": ["note"]}, "type", "Unknown value"),
        (END | {"gaol": "home:1"}, "gaol", "Did you mean 'goal'?"),
        (END | {"goal": "home7"}, "goal", "like 'home:7'"),
        (END | {"stoppage": 1}, "stoppage", "boolean"),
        (END | {"half": "1"}, "half", "integer"),
        (END | {"round": -1}, "round", "greater than"),
        (END | {"round": 10**30}, "round", "out of range"),
        (END | {"round": float("nan")}, "round", "out of range"),
        (END | {"at": "2026-05-01T19:00:00"}, "at", "timezone"),
        (END | {"override": " "}, "override", "blank"),
        (END | {"id": "r 1"}, "id", "1 to 64"),
        (END | {"id": "r1\n"}, "id", "1 to 64"),
        (END | {"id": "r" * 65}, "id", "1 to 64"),
        (END | {"id": ""}, "id", "1 to 64"),
        (card("home:1", "yelow"), "colour", "Did you mean 'yellow'?"),
        (brawl | {"throws": [{"home:4": "lizard"}]}, "throws[0].home:4", "'scissors'"),
        (brawl | {"harm": [{"victim": "away:2", "armor": []}]}, "harm[0].armor", "'armour'?"),
        ({"type": "protest", "player": "home:1", "hands": ["rock"] * 3}, "hands", "at most 2"),
        ({"type": "sheet", "player": "home:1", "traits": ["doger"]}, "traits[0]", "'dodger'?"),
        ({"type": "result", "score": {"home": -1, "away": 0}}, "score.home", "greater than"),
    ]
    for fields, field, words in faults:
        report = {"id": "r1", **fields}
        correction = {"id": "c1", "reason": "Missed.", "changes": [insert("k1", "r1", {})]}
        correction["changes"][0]["with"] = report
        for path, body, within in [
            ("events", report, ""),
            ("events", [{"id": "n1", **NOTE}, report], "[1]."),
            ("corrections", correction, "changes[0].with."),
        ]:
            [error] = refused(site, f"{match}/{path}", body)["errors"]
            assert error["field"] == within + field
            assert words in error["message"]


def test_an_unknown_player_is_refused_with_the_nearest(site, match):
    problem = refused(site, f"{match}/events", {"id": "r1", **card("home:8")})
    assert (problem["rule"], problem["report"]) == ("play.on_sheet", "r1")
    assert "home:7" in problem["detail"]


def test_a_hand_of_someone_outside_the_contest_is_refused(site, match):
    throws = [{"home:4": "rock", "away:2": "scissors", "away:3": "paper"}]
    problem = refused(site, f"{match}/events", blow() | {"id": "r1", "throws": throws})
    assert problem["rule"] == "contest.throws"
    assert "away:3" in problem["detail"]


def test_a_bad_fixture_is_refused_by_its_field(site, match):
    fixture = {"id": "m2", "home": "orcs", "away": "elves"}
    for field, fields in {
        "away": {"away": "orcs"},
        "home": {"home": "rats"},
        "settings.rounds": {"settings": {"rounds": 4}},
        "league_round": {"league_round": -1},
    }.items():
        [error] = refused(site, f"{LEAGUE}/matches", fixture | fields)["errors"]
        assert error["field"] == field


def texts_in(match, text):
    """Each (path, body, field) with this text where a write takes free text."""
    player = {"number": 1, "name": text}
    return [
        ("/v1/leagues", {"name": text, "ruleset": "live"}, "name"),
        (f"{LEAGUE}/teams", {"name": "Rats", "players": [player]}, "players[0].name"),
        (f"{LEAGUE}/matches", {"home": "orcs", "away": "elves", "group": text}, "group"),
        (f"{match}/events", NOTE | {"text": text}, "text"),
        (f"{match}/events", END | {"override": text}, "override"),
        (f"{match}/disputes", {"reports": ["k1"], "reason": text}, "reason"),
        (f"{match}/corrections", {"changes": [keep("k1")], "reason": text}, "reason"),
        (f"{match}/disputes/d1/ruling", {"verdict": "upheld", "reason": text}, "reason"),
    ]


@pytest.mark.parametrize("text", ["a\0b", "a\ud800b", "a" * 2001], ids=["nul", "surrogate", "long"])
def test_text_that_cannot_be_kept_is_refused_by_its_field(site, match, text):
    dispute(site, match, "k1")
    for path, body, field in texts_in(match, text):
        assert refused(site, path, {"id": "x", **body})["errors"][0]["field"] == field
    assert kind(refused(site, f"{match}/events", {"id": "x", **NOTE, text: 1})) == "invalid"


def test_a_request_holds_a_mebibyte(site, match):
    body = json.dumps({"id": "n1", **NOTE}).encode().ljust(1024 * 1024)
    assert refused(site, f"{match}/events", body + b" ")["status"] == 413
    undeclared = site.http.post(
        f"{match}/events", content=iter([body, b" "]), headers=site.headers()
    )
    assert undeclared.status_code == 413
    assert (
        site.http.post(f"{match}/events", content=body, headers=site.headers()).status_code == 201
    )


def test_an_array_holds_one_to_a_thousand_reports(site, match):
    notes = [{"id": f"n{number}", **NOTE} for number in range(1001)]
    assert "1,000" in refused(site, f"{match}/events", notes)["detail"]
    assert "empty" in refused(site, f"{match}/events", [])["detail"]
    assert len(site.post(f"{match}/events", notes[:1000])["events"]) == 2000


def test_a_correction_holds_a_hundred_changes_and_an_array_as_many_late_plays(site, match):
    play(site, match, e1=END)
    changes = [insert("k1", f"n{number}", NOTE) for number in range(101)]
    correction = {"id": "c1", "reason": "Missed.", "changes": changes}
    assert "at most 100" in refused(site, f"{match}/corrections", correction)["detail"]
    late = [change["with"] | {"half": 1, "round": 1} for change in changes]
    assert "100 late plays" in refused(site, f"{match}/events", late)["detail"]
    site.correct(match, *changes[:100])


def test_a_team_holds_99_players_and_a_note_2000_characters(site, match):
    team = {"id": "rats", "name": "Rats", "players": plain_players(100)}
    assert "at most 99" in refused(site, f"{LEAGUE}/teams", team)["detail"]
    site.post(f"{LEAGUE}/teams", team | {"players": plain_players(99)})
    assert site.report(match, "note", text="ä" * 2000)["events"][1]["text"] == "ä" * 2000


def test_json_nests_sixteen_levels(site, match):
    for depth in (17, 300):
        body = b'{"id": "x", "type": "note", "text": %s}' % (b"[" * depth + b"]" * depth)
        assert "16 levels" in refused(site, f"{match}/events", body)["detail"]


def test_a_full_match_keeps_room_for_its_finish_and_the_panel(site, match, monkeypatch):
    assert limits.MATCH_EVENTS_MAX == 100_000
    monkeypatch.setattr(reporting, "MATCH_EVENTS_MAX", site.get(match)["version"] + 2)
    monkeypatch.setattr(reporting, "MATCH_EVENTS_RESERVED", 12)
    play(site, match, n1=NOTE)
    with storing_nothing(site):
        assert "can still be finished" in site.report(match, **NOTE, status=413)["detail"]
        site.correct(match, strike("n1"), by="referee", status=413)
    site.report(match, "finish", override="The ledger is full.")
    dispute(site, match, "n1")
    rule(site, match, strike("n1"))
    site.report(match, "annul", reason="Too long.", by="panel")
    with storing_nothing(site):
        site.correct(match, *(insert("k1", f"x{number}", NOTE) for number in range(3)), status=413)
