"""A ledger as its users meet it: over HTTP, with a token for each role."""

import itertools
from contextlib import closing

import pytest

from ledger.store.migrations import open_store
from ledger.store.tokens import Grant, Tokens

LEAGUE = "/v1/leagues/spring"
ROLES = ("commissioner", "referee", "panel")

on_both_stores = pytest.mark.parametrize("db", ["sqlite", "postgres"], indirect=True)
on_postgres = pytest.mark.parametrize("db", ["postgres"], indirect=True)


def issue_token(db, role, league=None):
    with closing(open_store(db)) as store:
        return Tokens(store).create(Grant(role=role, league=league))[1]


def plain_players(count=7):
    return [{"number": number, "name": f"Player {number}"} for number in range(1, count + 1)]


class Site:
    """Wraps an httpx client, of a real server or of the application in this process."""

    def __init__(self, http, db):
        self.http, self.db = http, db
        with closing(open_store(db)) as store:
            self.tokens = {role: Tokens(store).create(Grant(role=role))[1] for role in ROLES}
        self._ids = itertools.count(1)

    def headers(self, by="commissioner"):
        return {"Authorization": f"Bearer {self.tokens.get(by, by)}"}

    def new_id(self):
        return f"id{next(self._ids)}"

    def post(self, path, body, *, by="commissioner", status=201, **params):
        """The answer's JSON, once its status is as expected. `by` is a role or a token."""
        answer = self.http.post(path, json=body, headers=self.headers(by), params=params)
        assert answer.status_code == status, answer.text
        return answer.json()

    def get(self, path, *, status=200, **params):
        answer = self.http.get(path, params=params)
        assert answer.status_code == status, answer.text
        return answer.json()

    def league(self, teams=("orcs", "elves"), players=None, id="spring", **fields):
        """Found a league with these teams, and give its path."""
        self.post("/v1/leagues", {"id": id, "name": id.title(), "ruleset": "live", **fields})
        for team in teams:
            roster = plain_players() if players is None else players
            body = {"id": team, "name": team.title(), "players": roster}
            self.post(f"/v1/leagues/{id}/teams", body)
        return f"/v1/leagues/{id}"

    def match(self, id="m1", home="orcs", away="elves", league=LEAGUE, **fields):
        """Schedule a match, and give its path."""
        self.post(f"{league}/matches", {"id": id, "home": home, "away": away, **fields})
        return f"{league}/matches/{id}"

    def report(self, match, type, *, by="referee", status=201, **fields):
        body = {"id": self.new_id(), "type": type, **fields}
        return self.post(f"{match}/events", body, by=by, status=status)

    def correct(self, match, *changes, by="panel", status=201, **params):
        body = {"id": self.new_id(), "reason": "Seen on film.", "changes": list(changes)}
        return self.post(f"{match}/corrections", body, by=by, status=status, **params)
