"""NAF reports: the real ones, and small ones written here."""

import json

from tests.needs import shared


def real(name):
    """The file's bytes, and what is expected of it."""
    lines = map(json.loads, shared("data/naf/expected.jsonl").read_text("utf-8").splitlines())
    [expected] = (line for line in lines if line["file"] == f"{name}.xml")
    return shared(f"data/naf/{name}.xml").read_bytes(), expected


def tags(**children):
    return "".join(f"<{tag}>{text}</{tag}>" for tag, text in children.items())


def report(coaches, *games):
    """`coaches` has (name, number, race) by a key; a game is (time, key, score, key, score)."""
    listed = (tags(coach=tags(name=c[0], number=c[1], team=c[2])) for c in coaches.values())

    def record(key, score):
        name, number, _ = coaches[key]
        fields = tags(name=name, number=number, teamRating=110, touchDowns=score, badlyHurt=1)
        return tags(playerRecord=fields)

    played = (tags(game=tags(timeStamp=g[0]) + record(*g[1:3]) + record(*g[3:])) for g in games)
    return tags(nafReport=tags(organiser="", coaches="".join(listed)) + "".join(played))
