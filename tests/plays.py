"""Short live matches, and changes to them, as JSON."""

from contextlib import contextmanager

KICKOFF = {"type": "kickoff", "team": "away"}
END = {"type": "end_round"}
WINS, LOSES, TIES = ["rock", "scissors"], ["rock", "paper"], ["rock", "rock"]
NOTE = {"type": "note", "text": "Rain."}


def note(id, text="Rain."):
    return {"id": id, "type": "note", "text": text}


def goal(player):
    return END | {"goal": player}


def card(player, colour="yellow"):
    return {"type": "card", "player": player, "colour": colour, "reason": "Biting"}


def blow(by="home:4", target="away:2", *, injury=None):
    """A blow that fells its target. His armour holds unless there is an `injury`."""
    harm = {"armour": [WINS], "injury": injury} if injury else {"armour": [LOSES]}
    return {
        "type": "brawl",
        "blows": [{"by": by, "target": target}],
        "throws": [{by: "rock", target: "scissors"}],
        "harm": [{"victim": target, **harm}],
    }


def kill(by="home:4", target="away:2"):
    return blow(by, target, injury=[WINS, WINS, WINS])


def with_ids(**reports):
    return [{"id": id, **report} for id, report in reports.items()]


def play(site, match, **reports):
    """Send the reports as one array. Each keyword is a report's id."""
    return site.post(f"{match}/events", with_ids(**reports), by="referee")


def two_one(site, id="m1", **fields):
    """A finished match of two rounds a half: home:4, away:1 and home:5 score, and away:2 dies."""
    match = site.match(id, settings={"rounds_per_half": 2, "overtime": "none"}, **fields)
    play(site, match, k1=KICKOFF, g1=goal("home:4"), k2=KICKOFF, g2=goal("away:1"))
    play(site, match, k3=KICKOFF, kill=kill(), e3=END, g4=goal("home:5"), fin={"type": "finish"})
    return match


def strike(report):
    return {"op": "strike", "report": report}


def keep(report):
    return {"op": "keep", "report": report}


def restore(report):
    return {"op": "restore", "report": report}


def replace(report, id, body):
    return {"op": "replace", "report": report, "with": {**body, "id": id}}


def insert(after, id, body):
    return {"op": "insert", "after": after, "with": {**body, "id": id}}


def disallow(report, id="no-goal"):
    """Take a goal away, and keep the break that followed it."""
    return replace(report, id, END | {"stoppage": True})


def dispute(site, match, *reports, id="d1", status=201):
    body = {"id": id, "reports": list(reports), "reason": "He stood outside."}
    return site.post(f"{match}/disputes", body, by="referee", status=status)


def rule(site, match, *changes, on="d1", id="v1", verdict="upheld", by="panel", **options):
    body = {"id": id, "verdict": verdict, "reason": "Seen on film.", "changes": list(changes)}
    return site.post(f"{match}/disputes/{on}/ruling", body, by=by, **options)


def what_if(site, match, *changes, status=200):
    return site.post(f"{match}/what-if", {"changes": list(changes)}, by="panel", status=status)


def every(site, path, key, **params):
    """The items of all pages."""
    items, page = [], site.get(path, **params)
    while page[key]:
        items += page[key]
        page = site.get(path, **params | {"after": page["next"]})
    return items


def counting(site, match):
    """The ids of the reports that count, in playing order."""
    reports = every(site, f"{match}/reports", "reports")
    return [report["id"] for report in reports if report["counts"]]


def standing_events(events):
    """What a reader keeps who knows only `seq` and `voided`."""
    voided = {seq for event in events if event["type"] == "voided" for seq in event["seqs"]}
    return [event for event in events if event["seq"] not in voided]


def state(site, match, **params):
    """The state of a match, apart from its version."""
    return site.get(match, **params) | {"version": None}


def score(site, match, **params):
    figures = site.get(match, **params)["score"]
    return figures["home"], figures["away"]


def projections(site, league):
    """All that a league derives from its matches, apart from its history."""
    teams = [f"/teams/{team['id']}" for team in site.get(f"{league}/teams")["teams"]]
    paths = ["/standings", "/standings/history", "/players", "/graveyard", *teams]
    read = {path: site.get(league + path) for path in paths}
    matches = [match | {"version": None} for match in site.get(f"{league}/matches")["matches"]]
    return read | {"/matches": matches}


def kind(problem):
    return problem["type"].removeprefix("urn:tuomari:problem:")


@contextmanager
def storing_nothing(site):
    head = site.get("/v1/feed/head")
    yield
    assert site.get("/v1/feed/head") == head
