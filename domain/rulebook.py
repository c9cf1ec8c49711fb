"""Every rule that an event or a refusal may cite."""

from typing import Any

from domain.league import competition, transfers
from domain.match import corrections
from domain.play import judge
from domain.play.ruleset import Ruleset

LEDGER_RULES = judge.RULES | corrections.RULES | transfers.RULES | competition.RULES
"""Those that hold under any ruleset."""


def rules_of(ruleset: Ruleset[Any]) -> dict[str, str]:
    return LEDGER_RULES | dict(ruleset.RULES)
