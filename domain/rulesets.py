"""The rulesets by name. No other module imports one."""

from collections.abc import Mapping
from typing import Any, Literal

from domain.classic import ruleset as classic
from domain.classic.calculator import PassAnswer, PassQuestion, calculate_pass, range_ruler
from domain.live import ruleset as live
from domain.play.ruleset import Ruleset

__all__ = ["RULESETS", "PassAnswer", "PassQuestion", "RulesetName", "calculate_pass", "range_ruler"]

RulesetName = Literal["live", "classic"]

RULESETS: Mapping[RulesetName, Ruleset[Any]] = {"live": live, "classic": classic}
