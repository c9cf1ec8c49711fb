"""Every rule that an event or a refusal may cite."""

from typing import Any

from domain.league import competition, knock_on, rejoining, transfers, withdrawals
from domain.match import amendments, confirmation, corrections
from domain.messages import Message
from domain.play import judge
from domain.play.ruleset import Ruleset
from domain.values import Json

LEDGER_RULES = (
    judge.RULES
    | corrections.RULES
    | transfers.RULES
    | rejoining.RULES
    | competition.RULES
    | knock_on.RULES
    | withdrawals.RULES
    | amendments.RULES
    | confirmation.RULES
)
"""Those that hold under any ruleset."""


def rules_of(ruleset: Ruleset[Any], settings: Json) -> dict[str, Message]:
    return LEDGER_RULES | dict(ruleset.RULES) | dict(ruleset.reworded_rules(settings))
