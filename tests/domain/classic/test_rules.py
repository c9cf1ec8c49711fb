"""The rule ids, the manual and the examples keep step with the code."""

import pytest
import yaml

from domain.play.game import Game, parse_report
from domain.play.judge import RULES as COMMON_RULES
from domain.play.judge import judge
from domain.play.sheets import Sheet, SheetLine
from tests.domain.classic import (
    test_blocks,
    test_editions,
    test_harm,
    test_later_examples,
    test_movement,
    test_passing,
    test_turns,
    test_worked_examples,
)
from tests.domain.classic.match import CITED, CLASSIC, OVERRIDABLE
from tests.manual.pages import page, quoted
from tests.needs import ROOT


@pytest.fixture(scope="module")
def scenarios():
    """Played here again, since another process may have run them as tests."""
    CITED.clear()
    later = (test_blocks, test_editions, test_later_examples)
    for chapter in (
        test_harm,
        test_movement,
        test_passing,
        test_turns,
        test_worked_examples,
        *later,
    ):
        for name, scenario in vars(chapter).items():
            if name.startswith("test_"):
                for arguments in cases(scenario):
                    scenario(**arguments)


def cases(scenario):
    found = [{}]
    for mark in getattr(scenario, "pytestmark", ()):
        names, rows = mark.args
        own = [
            {names: row} if isinstance(names, str) else dict(zip(names, row, strict=True))
            for row in rows
        ]
        found = [earlier | one for earlier in found for one in own]
    return found


@pytest.mark.usefixtures("scenarios")
def test_the_scenarios_cite_every_rule_and_no_other():
    assert CITED - COMMON_RULES.keys() == CLASSIC.RULES.keys()


@pytest.mark.usefixtures("scenarios")
def test_the_manual_lists_the_rules_that_an_override_sets_aside():
    _, listed = page("referees/classic-rules.md").split("## What an override sets aside")
    assert set(quoted(listed)) == OVERRIDABLE


@pytest.mark.parametrize("report", CLASSIC.REPORTS)
def test_each_report_has_a_valid_example_and_a_description(report):
    schema = report.model_json_schema()
    assert isinstance(parse_report(CLASSIC, schema["examples"][0]), report)
    assert schema["description"]


def test_the_example_match_is_accepted():
    example = yaml.safe_load((ROOT / "examples/classic.yaml").read_text())
    sheets = {
        side: Sheet(
            name=example[side]["name"],
            lines=[SheetLine(player=player) for player in example[side]["players"]],
        )
        for side in ("home", "away")
    }
    game = Game.start(CLASSIC, example["settings"], sheets)
    for report in example["reports"]:
        game = game.fold(judge(game, parse_report(CLASSIC, {"id": "r"} | report)))
    assert (str(game.view().score), game.view().winner) == ("1–0", "home")
