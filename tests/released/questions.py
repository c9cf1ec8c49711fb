"""What a release is asked about the season, before its answers are frozen."""

_OF_A_LEAGUE = (
    *("teams", "matches", "standings", "standings/history", "brackets"),
    *("players", "graveyard", "audit", "disputes"),
)
_OF_A_PLAYED_MATCH = ("events", "reports", "replay", "timeline", "disputes", "export")
_PLAYED = ("mud/matches/m1", "mud/matches/kept", "felt/matches/m1")

_NARROWED = """
    mud/matches?after=2&limit=2 mud/teams?after=1&limit=1 mud/graveyard?limit=1
    mud/players?team=orcs&sort=scores&limit=2 mud/players?match=m1 felt/players?match=m1&format=csv
    mud/audit?match=m1&limit=3 mud/audit?kind=override mud/disputes?open=true felt/disputes?match=m1
    mud/teams/orcs?format=csv mud/teams/orcs/head-to-head mud/teams/orcs/head-to-head?format=csv
    mud/teams/elves/players/4 mud/teams/orcs/players/1?career=1&format=csv felt/teams/orcs/players/4
    swiss/standings?league_round=1 groups/standings?group=A groups/standings/history?group=B
    mud/matches/m1/events?after=20&limit=5 mud/matches/m1/reports?at=60&after=5&limit=5
    mud/matches/m1/replay?from=boot&to=goal&at=100 mud/matches/m1/disputes?format=csv
    mud/matches/cup/timeline mud/matches/back-1/timeline felt/matches/m2/timeline
    felt/matches/imported/reports felt/matches/imported/timeline felt/matches/imported/export
    mud/tokens nowhere mud/matches/nothing mud/teams/nobody
"""
_PAGES = """
    / /desk /docs /console-worker.js /leagues/mud /leagues/groups?group=A /leagues/swiss/brackets
    /leagues/swiss/fixtures?team=ants&round=1&page=1 /leagues/mud/matches/m1
    /leagues/felt/matches/m1 /leagues/mud/matches/m1/replay /leagues/felt/matches/m1/replay
    /leagues/mud/audit?kind=override&match=m1 /leagues/mud/disputes?open=true /leagues/mud/teams
    /leagues/mud/teams/orcs /leagues/mud/teams/orcs/against/elves /leagues/mud/leaders?by=kills
    /leagues/mud/teams/orcs/players/1?career=1 /leagues/mud/graveyard /leagues/mud/referee
    /leagues/mud/matches/open/referee /leagues/felt/matches/open/referee /leagues/mud/desk
"""
_STRIKE = {"changes": [{"op": "strike", "report": "boot"}]}
_POSTED = (
    ("/v1/leagues/mud/matches/kept/what-if", _STRIKE),
    ("/v1/leagues/mud/matches/m1/what-if", {"changes": [{"op": "strike", "report": "goal-2"}]}),
    ("/v1/leagues/felt/matches/m1/what-if", {"changes": [{"op": "strike", "report": "shove"}]}),
    ("/v1/leagues/mud/matches/open/events", {"id": "k1", "type": "finish"}),
    ("/v1/leagues/mud/matches/open/events", {"id": "k2", "type": "kickoff", "team": "home"}),
    ("/v1/rulesets/classic/pass", {"ag": 3, "d6": 4, "from": [10, 7], "to": [14, 7]}),
)


def questions(site):
    """Each as a path and a body, or None for a GET. None of them stores anything."""
    return [*((path, None) for path in _paths(site)), *_POSTED]


def _paths(site):
    yield from ("/v1/feed/head", "/v1/feed?limit=1000", "/v1/feed?league=felt&after=200&limit=9")
    yield from ("/v1/leagues", "/v1/leagues?format=csv", "/v1/leagues?after=1&limit=1")
    yield from ("/v1/token", "/v1/rulesets/classic/ranges", "/health/live")
    for listed in site.get("/v1/leagues")["leagues"]:
        league = f"/v1/leagues/{listed['id']}"
        yield league
        yield from (f"{league}/{part}{as_}" for part in _OF_A_LEAGUE for as_ in ("", "?format=csv"))
        yield from (f"{league}/teams/{team['id']}" for team in site.get(f"{league}/teams")["teams"])
        for match in site.get(f"{league}/matches")["matches"]:
            yield from (f"{league}/matches/{match['id']}{part}" for part in ("", "/summary"))
    for match in (f"/v1/leagues/{below}" for below in _PLAYED):
        yield from (f"{match}/{part}" for part in _OF_A_PLAYED_MATCH)
        yield from (f"{match}?at={at}" for at in range(10, site.get(match)["version"], 20))
    yield from (f"/v1/leagues/{below}" for below in _NARROWED.split())
    yield from _PAGES.split()
