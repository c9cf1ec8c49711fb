"""Every way in which the ledger says no. Each kind has a problem type of its own."""

from collections.abc import Collection, Iterable
from difflib import get_close_matches
from typing import Any, ClassVar

from domain.messages import Message, _, joined, verbatim


class Problem(Exception):
    """A request that cannot be met. `facts` are its machine-readable particulars."""

    title: ClassVar[Message]

    def __init__(self, detail: Message, **facts: Any) -> None:
        super().__init__(detail)
        self.detail = detail
        self.facts = facts


class Invalid(Problem):
    title = _("The input is not well formed.")


class Refusal(Problem):
    title = _("The rules refuse it.")

    def __init__(self, rule: str, detail: Message, **facts: Any) -> None:
        super().__init__(detail, rule=rule, **facts)
        self.rule = rule


class Unauthorized(Problem):
    title = _("A valid token is needed.")


class Forbidden(Problem):
    title = _("This token may not do that.")


class NotFound(Problem):
    title = _("There is no such thing.")


class UnknownReport(Problem):
    title = _("The match has no such report.")


class IdTaken(Problem):
    title = _("The id was used for something else.")


class Stale(Problem):
    title = _("The match is not at the expected version.")


class AlreadyRuled(Problem):
    title = _("The dispute already has its ruling.")


class Conflicts(Problem):
    title = _("The change upsets later reports.")


class UnknownPosition(Problem):
    title = _("This store never reached that position.")


class TooLarge(Problem):
    title = _("A stated limit is exceeded.")


class Unavailable(Problem):
    title = _("The outcome is unknown: send it again with the same id.")


def suggestion(word: str, known: Iterable[str]) -> Message:
    """A space and a sentence that names the nearest known word; empty if none is near."""
    nearest = get_close_matches(word[:100], list(known), n=1)
    return joined(["", _("Did you mean {word}?", word=quoted(nearest[0]))] if nearest else [])


def advice(word: str, known: Collection[str]) -> Message:
    """A suggestion, or else all that is known."""
    return suggestion(word, known) or joined(
        ["", _("It is one of {known}.", known=", ".join(known))]
    )


def quoted(text: str) -> Message:
    """As `repr` has it, so that what cannot be printed shows, in the reader's quotation marks."""
    literal = repr(text)
    return (_("'{text}'") if literal[0] == "'" else _('"{text}"')).filled(text=literal[1:-1])


def as_sentence(message: Message) -> Message:
    return message if message.endswith((".", "?")) else joined([message, "."], "")


def among(messages: Iterable[Message], english: str) -> Message:
    """Ours for the English that came from elsewhere. Where we have none, it stays as it is."""
    return next((message for message in messages if message == english), verbatim(english))
