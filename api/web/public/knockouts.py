"""What a league's knockouts add to its other pages: each tie's stage, and the champions."""

from collections.abc import Callable
from functools import cached_property

from api.web.public import wording
from domain.messages import Message
from projections.brackets import BracketView
from projections.fixtures import Slot
from projections.match_state import Billing


class Knockouts:
    """The brackets are read only for a page that asks about them."""

    def __init__(self, read: Callable[[], list[BracketView]]) -> None:
        self._read = read

    @cached_property
    def brackets(self) -> list[BracketView]:
        return self._read()

    @cached_property
    def _stages(self) -> dict[str | None, Message]:
        ties = (tie for bracket in self.brackets for stage in bracket.stages for tie in stage)
        return {tie.match: wording.knockout_tie(tie.stage_name) for tie in ties}

    def billing(self, match: Billing | Slot) -> Message:
        """Such as "Round 2" or "Semi-final"."""
        return (match.playoff and self._stages.get(match.id)) or wording.billing(match)
