"""The manual's pages on the API, events and panels say what the code does."""

import json
import os
import re
import shutil
import subprocess

from api.problems import STATUSES, kind_of
from domain import limits
from domain.events import ENVELOPE_FIELDS, EVENT_TYPES, Filed
from domain.rulebook import LEDGER_RULES
from tests.needs import ROOT, missing
from tests.processes import TUOMARI, Node

ADDRESS = "http://127.0.0.1:8000"
PATHS = {"{T}": "{L}/teams/{team}", "{M}": "{L}/matches/{match}", "{L}": "/v1/leagues/{league}"}


def page(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def rows(name, *headings):
    """The cells of the tables under these headings, without the tables' own first two rows."""
    sections = dict(part.split("\n", 1) for part in page(name).split("\n## "))
    return [
        [cell.strip() for cell in line.split("|")[1:-1]]
        for heading in headings
        for line in re.findall(r"(?m)^\|.*", sections[heading])[2:]
    ]


def quoted(cell):
    return re.findall(r"`([^`]+)`", cell)


def shows(answer, excerpt):
    """Whether the excerpt is the answer with some fields and items left out."""
    if isinstance(excerpt, dict):
        return all(key in answer and shows(answer[key], each) for key, each in excerpt.items())
    if isinstance(excerpt, list) and excerpt:
        items = iter(answer)
        return all(any(shows(item, each) for item in items) for each in excerpt)
    return answer == excerpt


def test_every_event_type_is_listed_with_its_fields():
    streams = ("Any match", "Live matches", "Classic matches", "Leagues", "Teams")
    listed = {
        quoted(name)[0]: {"rule", *quoted(fields), *(Filed.model_fields if "†" in name else ())}
        for name, fields, _ in rows("events.md", *streams)
    }
    assert listed == {name: set(event.model_fields) for name, event in EVENT_TYPES.items()}


def test_every_field_of_the_envelope_is_listed():
    listed = {field for fields, _ in rows("events.md", "The envelope") for field in quoted(fields)}
    assert listed == {"rule", *ENVELOPE_FIELDS}


def test_every_rule_of_the_ledger_is_listed_in_its_words():
    listed = {quoted(rule)[0]: words for rule, words in rows("events.md", "Rules of the ledger")}
    assert listed == LEDGER_RULES


def test_every_route_is_listed_with_whether_it_needs_a_token(site):
    listed = {}
    for routes, needs, _ in rows("api.md", "Routes"):
        for short, path in PATHS.items():
            routes = routes.replace(short, path)
        listed |= dict.fromkeys(quoted(routes), bool(needs))
    assert listed == {
        f"{method.upper()} {path}": "security" in operation
        for path, methods in site.get("/openapi.json")["paths"].items()
        for method, operation in methods.items()
    }


def test_every_problem_type_is_listed_with_its_status():
    listed = {quoted(name)[0]: int(status) for name, status, *_ in rows("api.md", "Problems")}
    assert listed == {kind_of(problem): status for problem, status in STATUSES.items()}


def test_every_limit_is_stated():
    stated = [int(figure.replace(",", "")) for figure, _ in rows("api.md", "Limits")]
    assert sorted(stated) == sorted(value for name, value in vars(limits).items() if name.isupper())


def test_the_panels_guide_runs_as_it_is_written(db):
    if not (shutil.which("bash") and shutil.which("curl")):
        missing("bash or curl")
    steps = re.findall(r"```sh\n(.*?)```(?:\n```json\n(.*?)```)?", page("panel.md"), re.DOTALL)
    # Each answer on a line of its own, and an empty line after each step.
    script = 'curl() { command curl --noproxy "*" -w "\\n" "$@"; }\n'
    script += "echo\n".join(commands for commands, _ in steps)
    assert re.findall(r"https?://[^/]+", script) == [ADDRESS]
    variables = {"TUOMARI_DB": db, "PATH": f"{TUOMARI.parent}{os.pathsep}{os.environ['PATH']}"}
    with Node(db) as node:
        command = ["bash", "-euc", script.replace(ADDRESS, node.url)]
        output = subprocess.check_output(command, env=os.environ | variables, encoding="utf-8")
    for (_, excerpt), lines in zip(steps, output.split("\n\n"), strict=True):
        answers = [json.loads(line) for line in lines.splitlines()]
        assert [answer for answer in answers if "detail" in answer] == []
        assert shows(answers[-1], json.loads(excerpt or "{}")), answers[-1]
