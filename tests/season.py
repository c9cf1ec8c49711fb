"""Short ways to play a season on a `Site`."""

import csv
import io

from tests.plays import every
from tests.site import LEAGUE

TEAMS = ("a", "b", "c", "d")


def result(site, match, home, away, **fields):
    return site.report(match, "result", score={"home": home, "away": away}, **fields)


def played(site, home, away, score, league=LEAGUE, **billing):
    """Schedule a match and enter its bare result, as the report `result`."""
    match = site.match(billing.pop("id", site.new_id()), home, away, league, **billing)
    result(site, match, *score, id="result")
    return match


def kicked_off(site, id, home="orcs", away="elves", **billing):
    match = site.match(id, home, away, **billing)
    site.report(match, "kickoff", team="home", id="kickoff")
    return match


def harm(site, match, victim, called="dead", by="away:1", **fields):
    """An armour test, by default under the id `harm`."""
    body = {"id": "harm", "type": "armour_test", "by": by, "victim": victim, "called": called}
    return site.post(f"{match}/events", body | fields, by="referee")


def scored(site, match, scorer, **fields):
    """A goal, and the kick-off after it."""
    site.report(match, "end_round", goal=scorer, **fields)
    site.report(match, "kickoff", team=scorer.partition(":")[0])


def end(site, match):
    site.report(match, "concede", team="away", id="end")


def fatal(site, id, victim="home:5", called="dead"):
    """A whole match of the orcs in which one thing happens."""
    match = kicked_off(site, id)
    harm(site, match, victim, called)
    end(site, match)
    return match


def annul(site, match, **fields):
    return site.report(match, "annul", by="panel", reason="To be played again.", **fields)


def file(site, path, status=201, **fields):
    """A commissioner's request that needs a reason."""
    body = {"id": site.new_id(), "reason": "Agreed at the meeting.", **fields}
    return site.post(f"{LEAGUE}/{path}", body, status=status)


def table(site, league=LEAGUE, **params):
    return {row["team"]: row for row in site.get(f"{league}/standings", **params)["rows"]}


def column(site, name, league=LEAGUE, **params):
    return {team: row[name] for team, row in table(site, league, **params).items()}


def player(site, number, team="orcs"):
    players = site.get(f"{LEAGUE}/teams/{team}")["players"]
    [found] = [line for line in players if line["number"] == number]
    return found


def career(site, number, team="orcs", **params):
    return site.get(f"{LEAGUE}/teams/{team}/players/{number}", **params)


def audit(site, kind, **params):
    return site.get(f"{LEAGUE}/audit", kind=kind, **params)["entries"]


def matches(site, league=LEAGUE):
    return site.get(f"{league}/matches")["matches"]


def whole_feed(site, after=0, **params):
    return every(site, "/v1/feed", "events", after=after, **params)


def head(site):
    return site.get("/v1/feed/head")["position"]


def download(site, path, **params):
    answer = site.http.get(path, params={"format": "csv", **params})
    assert (answer.status_code, answer.headers["content-type"]) == (200, "text/csv; charset=utf-8")
    return answer.content


def csv_rows(site, path, **params):
    return list(csv.DictReader(io.StringIO(download(site, path, **params).decode("utf-8-sig"))))


def upload(site, kind, data, league=LEAGUE, status=200, **params):
    answer = site.http.post(
        f"{league}/imports/{kind}", content=data, headers=site.headers(), params=params
    )
    assert answer.status_code == status, answer.text
    return answer.json()
