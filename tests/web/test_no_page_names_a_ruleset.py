"""A ruleset tells the pages its words. Only the scripts in its own folder may name it."""

import re
from pathlib import Path

import pytest

import api.web
from domain.rulesets import RULESETS

WEB = Path(api.web.__file__).parent
NAME = "|".join(RULESETS)
# "live" is also a match in progress, so a mere mention is no fault.
NAMING = re.compile(
    rf"""(==|!=|\bin|\bis|\bcase)\s*[(\[{{]?\s*["'`]({NAME})["'`]
      | ["'`]({NAME})["'`]\s*(==|!=|\]\.includes)
      | ["'`]({NAME})_
      | /({NAME})/
      | ["'`]classic["'`]""",
    re.VERBOSE,
)


def test_no_page_or_script_tests_for_a_ruleset():
    files = [
        path
        for path in WEB.rglob("*")
        if path.suffix in (".py", ".html", ".js") and path.parent.name not in RULESETS
    ]
    found = [
        f"{path.relative_to(WEB)}: {line.strip()}"
        for path in files
        for line in path.read_text(encoding="utf-8").splitlines()
        if NAMING.search(line)
    ]
    assert {path.suffix for path in files} == {".py", ".html", ".js"}
    assert found == []


@pytest.mark.parametrize(
    "line",
    [
        'state.ruleset === "live"',
        "{% if 'live' != league.ruleset %}",
        'ruleset in ("live",)',
        "event.type === `classic_${type}`",
        'get("/v1/rulesets/classic/ranges")',
        'import { live } from "./live/ruleset.js";',
    ],
)
def test_the_scan_knows_the_ways_to_name_one(line):
    assert NAMING.search(line)
