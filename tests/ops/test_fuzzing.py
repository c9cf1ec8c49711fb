"""Schemathesis against a real server, with a token and the ids of a match under way."""

import json
import os
import subprocess
from contextlib import contextmanager

from tests.needs import ROOT
from tests.operating import metrics
from tests.processes import TUOMARI, Node
from tests.released.season import play
from tests.site import Site

CHECKS = (
    "not_a_server_error",
    *(f"{part}_conformance" for part in ("status_code", "content_type", "response_schema")),
)
ENDLESS = "stream_of_feed"
# For a long hunt: FUZZ_EXAMPLES=200 pytest tests/ops/test_fuzzing.py
EXAMPLES = os.environ.get("FUZZ_EXAMPLES", "5")
VARIABLES = {
    "no_proxy": "127.0.0.1",
    "SCHEMATHESIS_HOOKS": "tests.ops.second_store",
    # Hypothesis takes seconds to build its tables of Unicode, so it shares the other tests' copy.
    "HYPOTHESIS_STORAGE_DIRECTORY": str(ROOT / ".hypothesis"),
}


def with_whole_examples_only(document):
    """Around each example of one field, Schemathesis would invent all the others, for minutes."""
    for model in document["components"]["schemas"].values():
        if fields := model.get("properties"):
            model["properties"] = json.loads(json.dumps(fields), object_hook=without_examples)
    return document


def without_examples(schema):
    return {key: value for key, value in schema.items() if key != "examples"}


@contextmanager
def in_mid_season(db):
    with Node(db) as node, node.client() as http:
        play(site := Site(http, db))
        before = metrics(http)
        yield node, site
        answered = {key[1:] for key, _ in metrics(http).items() - before.items()}
    # It got past the guards.
    assert answered >= {("report", "422"), ("enter_team", "201"), ("read_match", "200")}


def test_no_request_gets_a_500_or_an_answer_that_breaks_the_openapi_document(
    db, postgres, tmp_path
):
    """A live league on SQLite gets the examples too. A classic one is on PostgreSQL."""
    ids = {"league": "mud", "match": "open", "team": "orcs", "number": 1, "dispute": "d1"}
    settings = tmp_path / "schemathesis.toml"
    settings.write_text("\n".join(["[parameters]", *(f'"path.{k}" = "{ids[k]}"' for k in ids)]))
    with (
        in_mid_season(db) as (node, site),
        in_mid_season(postgres.new_database()) as (second_node, second_site),
    ):
        document = tmp_path / "openapi.json"
        document.write_text(json.dumps(with_whole_examples_only(site.get("/openapi.json"))))
        second = {"url": second_node.url, "headers": second_site.headers(), "league": "felt"}

        fuzzed = subprocess.run(
            [
                *(TUOMARI.with_name("schemathesis"), "--config-file", settings, "run"),
                *(document, "--url", node.url),
                *("--header", f"Authorization: Bearer {site.tokens['commissioner']}"),
                *("--checks", ",".join(CHECKS), "--exclude-operation-id", ENDLESS),
                *("--phases", "examples,fuzzing", "--max-examples", EXAMPLES, "--seed", "1"),
                *("--suppress-health-check", "all", "--generation-database", "none"),
                *("--request-timeout", "60", "--no-shrink"),
            ],
            capture_output=True,
            text=True,
            cwd=tmp_path,
            env=os.environ | VARIABLES | {"SECOND_STORE": json.dumps(second | {"checks": CHECKS})},
        )

        logs = node.log() + second_node.log()
        assert fuzzed.returncode == 0, fuzzed.stdout + fuzzed.stderr + logs
