"""Schemathesis against a real server that holds the demo league."""

import json
import os
import subprocess

from cli.demo.tournament import LEAGUE, LIVE_MATCH, TEAMS
from tests.operating import metrics
from tests.processes import TUOMARI, Node
from tests.site import issue_token

CHECKS = (
    "not_a_server_error",
    *(f"{part}_conformance" for part in ("status_code", "content_type", "response_schema")),
)
ENDLESS = "stream_of_feed"
# For a long hunt: FUZZ_EXAMPLES=200 pytest tests/ops/test_fuzzing.py
EXAMPLES = os.environ.get("FUZZ_EXAMPLES", "6")
REAL_IDS = {"league": LEAGUE, "match": LIVE_MATCH, "team": TEAMS[0]["id"], "dispute": "d1"}


def test_no_request_gets_a_500_or_an_answer_that_breaks_the_openapi_document(db, tmp_path):
    settings = tmp_path / "schemathesis.toml"
    ids = (f'"path.{name}" = {json.dumps(id)}' for name, id in REAL_IDS.items())
    settings.write_text("\n".join(["[parameters]", *ids]))
    with Node(db, "--demo") as node, node.client() as http:
        dispute = {"id": "d1", "reports": ["r1"], "reason": "A late hand."}
        token = f"Bearer {issue_token(db, 'commissioner')}"
        disputes = f"/v1/leagues/{LEAGUE}/matches/{LIVE_MATCH}/disputes"
        http.post(disputes, json=dispute, headers={"Authorization": token}).raise_for_status()

        fuzzed = subprocess.run(
            [
                *(TUOMARI.with_name("schemathesis"), "--config-file", settings, "run"),
                *(f"{node.url}/openapi.json", "--header", f"Authorization: {token}"),
                *("--checks", ",".join(CHECKS), "--exclude-operation-id", ENDLESS),
                *("--phases", "examples,fuzzing", "--max-examples", EXAMPLES, "--seed", "1"),
                *("--suppress-health-check", "all", "--generation-database", "none"),
                *("--request-timeout", "60", "--no-shrink"),
            ],
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env=os.environ | {"no_proxy": "127.0.0.1"},
        )

        assert fuzzed.returncode == 0, fuzzed.stdout + fuzzed.stderr + node.log()
        answers = {key[1:] for key in metrics(http) if key[0] == "tuomari_requests_total"}
    # It got past the guards.
    assert answers >= {("report", "201"), ("report", "422"), ("read_match", "200")}
