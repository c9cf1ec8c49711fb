"""The commissioner's guide, run as it is printed."""

import os
import re
import shutil
import subprocess

from tests.needs import ROOT, missing
from tests.processes import TUOMARI, Node
from tests.season import column
from tests.site import Site

WEEKEND = "/v1/leagues/weekend"


def test_the_guide_takes_a_weekend_from_sign_up_to_the_final(db):
    if not shutil.which("curl"):
        missing("curl")
    guide = (ROOT / "docs/commissioner.md").read_text(encoding="utf-8")
    script = "".join(re.findall(r"```sh\n(.*?)```", guide, re.DOTALL))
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
