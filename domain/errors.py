"""Every way in which the ledger says no. Each kind has a problem type of its own."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Any


class Problem(Exception):
    """A request that cannot be met. `facts` are its machine-readable particulars."""

    def __init__(self, detail: str, **facts: Any) -> None:
        super().__init__(detail)
        self.detail = detail
        self.facts = facts


class Invalid(Problem):
    """The input is not well formed."""


class Refusal(Problem):
    """The rules refuse it."""

    def __init__(self, rule: str, detail: str, **facts: Any) -> None:
        super().__init__(detail, rule=rule, **facts)
        self.rule = rule


class Unauthorized(Problem):
    """A valid token is needed."""


class Forbidden(Problem):
    """This token may not do that."""


class NotFound(Problem):
    """There is no such thing."""


class UnknownReport(Problem):
    """The match has no such report."""


class IdTaken(Problem):
    """The id was used for something else."""


class Stale(Problem):
    """The match is not at the expected version."""


class AlreadyRuled(Problem):
    """The dispute already has its ruling."""


class Conflicts(Problem):
    """The change upsets later reports."""


class UnknownPosition(Problem):
    """This store never reached that position."""


class TooLarge(Problem):
    """A stated limit is exceeded."""


class Unavailable(Problem):
    """The outcome is unknown: send it again with the same id."""


def suggestion(word: str, known: Iterable[str]) -> str:
    """A sentence naming the nearest known word, to append to a message; empty if none is near."""
    nearest = get_close_matches(word[:100], list(known), n=1)
    return f" Did you mean {nearest[0]!r}?" if nearest else ""
