"""A coach's token, and the confirmation of what he reports."""

import re

import pytest
from fastapi.routing import iter_route_contexts

from ledger.store.tokens import Tokens
from tests.operating import command, serving
from tests.released.stores import FORMATS, restore
from tests.season import column
from tests.site import LEAGUE, on_both_stores

TWO_ONE = {"home": 2, "away": 1}
ONE_ALL = {"home": 1, "away": 1}


def coach_of(site, team, **fields):
    return site.post(f"{LEAGUE}/tokens", {"role": "coach", "team": team, **fields})["secret"]


@pytest.fixture
def match(site):
    """Orcs against elves, whose coaches send `by="orcs"` and `by="elves"`. The rats look on."""
    site.league(teams=("orcs", "elves", "rats"))
    site.tokens |= {team: coach_of(site, team) for team in ("orcs", "elves", "rats")}
    return site.match()


def provisional(site):
    return {team for team, is_so in column(site, "provisional").items() if is_so}


def result(site, match, by, score=TWO_ONE):
    return site.report(match, "result", by=by, score=score)["events"][0]["report"]


def test_a_coach_is_a_referee_in_his_own_matches_and_nobody_elsewhere(site, match):
    site.post(f"{match}/disputes", {"id": "x", "reason": "Too slow."}, by="orcs")
    guarded = [
        (method, path)
        for route in iter_route_contexts(site.http.app.routes)
        for method in route.methods or ()
        if (path := re.sub(r"{(?!league|match)\w+}", "x", route.path))
        and (method in ("POST", "DELETE") or path.endswith(("/evidence", "/tokens")))
        and "/rulesets/" not in path
    ]

    def admitted(by):
        def status(method, path):
            address = path.format(league="spring", match="m1")
            return site.http.request(method, address, json={}, headers=site.headers(by)).status_code

        return {route for route in guarded if status(*route) != 403}

    assert len(admitted("referee")) == 6
    assert admitted("orcs") == admitted("referee")
    assert admitted("rats") == set()
    site.league(id="autumn")
    site.report(
        site.match(league="/v1/leagues/autumn"), "kickoff", team="home", by="orcs", status=403
    )


def test_a_coach_has_none_of_a_panels_rights(site, match):
    kickoff = site.report(match, "kickoff", team="home", by="orcs")["events"][0]["report"]
    site.report(match, "annul", by="orcs", reason="Losing.", status=403)
    award = {"id": "a", "type": "award", "score": TWO_ONE, "reason": "Mine."}
    site.correct(match, {"op": "insert", "after": kickoff, "with": award}, by="orcs", status=403)
    site.correct(match, {"op": "strike", "report": kickoff}, by="elves")
    site.correct(match, {"op": "restore", "report": kickoff}, by="referee")
    site.report(match, "concede", by="elves", team="away")
    site.correct(match, {"op": "strike", "report": kickoff}, by="elves", status=403)


@pytest.mark.parametrize(
    "grant",
    [{"role": "coach"}, {"role": "coach", "team": "nobody"}, {"role": "panel", "team": "orcs"}],
)
def test_a_coach_and_only_a_coach_has_a_team(site, match, grant):
    site.post(f"{LEAGUE}/tokens", grant, status=422)


@pytest.mark.parametrize("confirmer", ["elves", "referee", "panel", "commissioner"])
def test_a_coachs_result_is_provisional_until_another_confirms_it(site, match, confirmer):
    site.report(match, "confirm", by=confirmer, status=422)
    result(site, match, "orcs")
    for own in ("orcs", coach_of(site, "orcs")):
        site.report(match, "confirm", by=own, status=403)
    assert (provisional(site), site.get(match)["to_confirm"]) == ({"orcs", "elves"}, "away")
    site.report(match, "confirm", by=confirmer)
    assert (provisional(site), site.get(match)["to_confirm"]) == (set(), None)


def test_a_changed_result_needs_confirming_again(site, match):
    first = result(site, match, "orcs")
    site.report(match, "confirm", by="elves")
    site.correct(match, {"op": "strike", "report": first})
    second = result(site, match, "elves", ONE_ALL)
    assert site.get(match)["to_confirm"] == "home"
    official = {"id": "r", "type": "result", "score": TWO_ONE}
    site.correct(match, {"op": "replace", "report": second, "with": official})
    assert provisional(site) == set()


def test_a_confirmation_lapses_with_a_goal_and_returns_with_it(site, match):
    site.report(match, "kickoff", team="home", by="orcs")
    goal = site.report(match, "end_round", by="orcs", goal="home:1")["events"][0]["report"]
    site.report(match, "concede", by="elves", team="away")
    site.report(match, "confirm", by="orcs")
    struck = site.correct(match, {"op": "strike", "report": goal})["events"][0]["report"]
    assert provisional(site) == {"orcs", "elves"}
    site.post(f"{match}/reversals", {"id": "x", "of": struck, "reason": "It was good."})
    assert provisional(site) == set()


def test_a_coach_confirms_nothing_of_his_own_by_a_correction_or_an_override(site, match):
    own = [{"id": "r", "type": "result", "score": TWO_ONE}, {"id": "c", "type": "confirm"}]
    site.correct(match, *({"op": "insert", "after": None, "with": r} for r in own), by="orcs")
    assert site.get(match)["to_confirm"] == "away"
    site.report(match, "confirm", by="elves")
    site.report(match, "card", by="elves", player="home:1", colour="red", override="Afterwards.")
    site.report(match, "confirm", by="elves", status=403)
    assert site.get(match)["to_confirm"] == "home"


def test_a_coachs_tokens_go_with_his_name_and_with_his_team(site, match):
    named = coach_of(site, "elves", name="Zebulon Quirk")
    site.http.delete(f"{LEAGUE}/teams/elves/coach", headers=site.headers())
    assert "Zebulon" not in site.http.get(f"{LEAGUE}/tokens", headers=site.headers()).text
    site.report(match, "kickoff", team="home", by=named, status=401)
    site.post(f"{LEAGUE}/teams/rats/removal", {"id": "r", "reason": "Entered twice."})
    assert site.http.get("/v1/token", headers=site.headers("rats")).status_code == 401
    site.report(match, "kickoff", team="home", by="orcs")


def test_a_team_removed_while_its_token_is_made_gets_none(site, match, monkeypatch):
    create = Tokens.create

    def overtaken(tokens, grant):
        site.post(f"{LEAGUE}/teams/rats/removal", {"id": "r", "reason": "Entered twice."})
        return create(tokens, grant)

    monkeypatch.setattr(Tokens, "create", overtaken)
    site.post(f"{LEAGUE}/tokens", {"role": "coach", "team": "rats", "name": "Zed"}, status=422)

    listed = site.http.get(f"{LEAGUE}/tokens", headers=site.headers()).json()["tokens"]
    left = [(each["name"], bool(each["revoked_at"])) for each in listed if each["team"] == "rats"]
    assert left == [(None, True), (None, True)]


@on_both_stores
def test_the_command_makes_a_coachs_token_and_a_backup_carries_it(site, match, tmp_path):
    create = ("token", "create", "--role", "coach", "--league", "spring", "--db", site.db)
    assert command(*create, "--team", "nobody").returncode != 0
    secret = command(*create, "--team", "rats").stdout.strip()
    assert command("token", "list", "--db", site.db).stdout.endswith("\trats\n")
    command("backup", backup := str(tmp_path / "backup.db"), "--db", site.db)
    with serving(backup) as restored:
        restored.report(match, "kickoff", team="home", by=secret, status=403)
        restored.report(match, "kickoff", team="home", by=site.tokens["orcs"])


def test_a_backup_from_before_there_were_coaches_still_copies(tmp_path):
    old, new = str(tmp_path / "old.db"), str(tmp_path / "new.db")
    restore(FORMATS[0], old)
    assert command("copy", new, "--db", old).returncode == 0
    assert "\tcommissioner\t" in command("token", "list", "--db", new).stdout
