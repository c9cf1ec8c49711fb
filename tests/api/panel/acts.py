"""A panel's acts on a `Site`."""

from tests.season import audit
from tests.site import LEAGUE


def hear(site, match, *changes, sanctions=(), verdict="upheld", id="v1", status=201):
    """Open a dispute about the whole match, and rule on it."""
    site.post(f"{match}/disputes", {"id": f"on-{id}", "reason": "A complaint."}, by="referee")
    body = {"id": id, "verdict": verdict, "reason": "Seen on film."}
    body |= {"changes": list(changes), "sanctions": list(sanctions)}
    return site.post(f"{match}/disputes/on-{id}/ruling", body, by="panel", status=status)


def reverse(site, match, *changes, of="v1", id="x1", by="panel", **options):
    body = {"id": id, "of": of, "reason": "The wrong film.", "changes": list(changes)}
    return site.post(f"{match}/reversals", body, by=by, **options)


def foreseen(site, match, *changes, **fields):
    body = {"changes": list(changes), **fields}
    return site.post(f"{match}/what-if", body, by="panel", status=200)["knock_on"]


def contradictions(site, league=LEAGUE):
    """Those that hold, as a what-if lists them."""
    entries = site.get(f"{league}/audit", kind="contradiction")["entries"]
    return [
        {"match": entry["match"], "was": entry["was"], "detail": entry["account"]}
        for entry in entries
        if not entry["superseded"]
    ]


def upsets(knock_on):
    return [(each["match"], each["was"]) for each in knock_on]


def superseded(site, kind):
    return [entry["superseded"] for entry in audit(site, kind)]


def versions(site, match):
    return {version["id"]: version for version in site.get(f"{match}/versions")["versions"]}


def ban(number, matches=1, team="orcs"):
    return {"team": team, "number": number, "matches": matches}
