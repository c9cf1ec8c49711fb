"""The guides, run as they are printed."""

import json
import os
import re
import shutil
import subprocess

from tests.manual.pages import page
from tests.needs import ROOT, missing
from tests.processes import TUOMARI, Node
from tests.season import column
from tests.site import Site

ADDRESS = "http://127.0.0.1:8000"
WEEKEND = "/v1/leagues/weekend"


def shows(answer, excerpt):
    """Whether the excerpt is the answer with some fields and items left out."""
    if isinstance(excerpt, dict):
        return all(key in answer and shows(answer[key], each) for key, each in excerpt.items())
    if isinstance(excerpt, list) and excerpt:
        items = iter(answer)
        return all(any(shows(item, each) for item in items) for each in excerpt)
    return answer == excerpt


def test_the_commissioners_guide_takes_a_weekend_from_sign_up_to_the_final(db):
    if not shutil.which("curl"):
        missing("curl")
    script = "".join(re.findall(r"```sh\n(.*?)```", page("commissioners/by-api.md"), re.DOTALL))
    path = f"{TUOMARI.parent}{os.pathsep}{os.environ['PATH']}"
    with Node(db) as node, node.client() as http:
        script, addresses = re.subn(r"http://\S+", node.url, script)
        assert addresses == 1
        run = subprocess.run(
            ["sh", "-e"],
            input=script.encode(),
            cwd=ROOT,
            env=os.environ | {"PATH": path, "TUOMARI_DB": db, "no_proxy": "*"},
            capture_output=True,
            timeout=120,
        )
        assert run.returncode == 0, run.stdout[-500:] + run.stderr
        site = Site(http, db)
        points = {"savon-haltiat": 7, "hameen-orkit": 7, "bones": 4, "trolls": -1}
        assert column(site, "points", WEEKEND) == points
        assert site.get(f"{WEEKEND}/teams/hameen-orkit")["players"][-1]["form"] == "mummy"
        [bracket] = site.get(f"{WEEKEND}/brackets")["brackets"]
        assert bracket["stages"][-1][0]["winner"] == "savon-haltiat"


def test_the_panels_guide_runs_as_it_is_written(db):
    if not (shutil.which("bash") and shutil.which("curl")):
        missing("bash or curl")
    steps = re.findall(
        r"```sh\n(.*?)```(?:\n```json\n(.*?)```)?", page("panels/by-api.md"), re.DOTALL
    )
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
