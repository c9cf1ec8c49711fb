"""The notes and reasons that our own imports and pages write into reports and amendments.

A report is stored and hashed as it was sent, so these stand there in English, and are known again
by their text when they are read. Never reword one.
"""

import re

from domain.messages import Message, _, slots, verbatim

ALLOWED = _("FUMBBL allowed it.")
FREE_TURN = _("{event}: a free turn.")
MOVED_BY_KICKOFF = _("The kick-off moved the markers.")
AS_ON_MARKERS = _("As on FUMBBL's markers.")
HALF_ENDED = _("FUMBBL ended the half here.")
TIMED_OUT = _("A turn is ended by the clock.")
CARD = _("A card is played: {card}.")
CARD_ON_PLAYER = _("A card is played on {player}: {card}.")
SPELL = _("A wizard casts a spell: {spell}.")
POISONED = _("The victim of {player} is poisoned by a Weeping Dagger.")
DEFECTED = _("{player} leaves the team after its concession.")
GAINED = _("{player} gains {gain}.")
NO_PASS_ROLL = _("An interception fails against {player}, but no pass roll follows.")
ROT = {
    "home": _("Nurgle's Rot gives the home side a player after the match."),
    "away": _("Nurgle's Rot gives the away side a player after the match."),
}
UNKNOWN_KIND = _("FUMBBL reports {kind}, which is not imported.")
UNREADABLE = _("FUMBBL's {kind} here could not be read.")
NOT_MADE = _("A {type} report could not be made from the replay. {why}")
DIFFERS = {
    "home": _("The log gives {ours} for the home score, and FUMBBL's result {theirs}."),
    "away": _("The log gives {ours} for the away score, and FUMBBL's result {theirs}."),
    "touchdowns": _(
        "The log gives {ours} for the touchdowns of {player}, and FUMBBL's result {theirs}."
    ),
    "completions": _(
        "The log gives {ours} for the completions of {player}, and FUMBBL's result {theirs}."
    ),
    "interceptions": _(
        "The log gives {ours} for the interceptions of {player}, and FUMBBL's result {theirs}."
    ),
    "casualties": _(
        "The log gives {ours} for the casualties of {player}, and FUMBBL's result {theirs}."
    ),
    "prayers": _(
        "The log gives {ours} for the points that prayers gave {player}, and FUMBBL's result "
        "{theirs}."
    ),
    "injury": _("The log gives {ours} for the injury of {player}, and FUMBBL's result {theirs}."),
}

AS_IN_REPLAY = _("As in the replay {match}.")
FROM_FILE = _("Imported from a file.")
FROM_RESULTS = _("Imported from a results file.")
FROM_ROSTER = _("Imported from a roster file.")
FROM_SHEETS = _("Imported from a file of players' figures.")
# What the desk sends for a reason that is left blank.
_USUAL_AT_THE_DESK = (
    _("Entered by mistake."),
    _("Entered on the wrong match."),
    _("Entered wrongly."),
    _("New details."),
    _("Rescheduled."),
    _("Roster change."),
    _("The tie was settled off the pitch."),
)
_AT_THE_CONSOLE = (
    _("Changed on the referee’s console."),
    _("Reported late."),
    _("The match was finished while these waited on a referee’s phone: {reports}."),
    _("Two referees reported it, and this is the one that holds."),
    _("Undone on the referee’s console."),
)

_SLOTS = {
    "match": r"[\w-]+",
    "player": r"(?:home|away):\d+",
    "event": r"\w+",
    "type": r"\w+",
    "kind": "'.+'",
    "ours": r"[\w ]+",
    "theirs": r"[^.]{1,24}",
}


def _pattern(phrase: Message) -> re.Pattern[str]:
    parts = (
        re.escape(text) + (f"(?P<{slot}>{_SLOTS.get(slot, '.+')})" if slot else "")
        for text, slot, _style in slots(phrase)
    )
    return re.compile("".join(parts))


_PATTERNS = {
    _pattern(phrase): phrase
    for phrase in (
        *(*_USUAL_AT_THE_DESK, *_AT_THE_CONSOLE),
        *(ALLOWED, FREE_TURN, MOVED_BY_KICKOFF, AS_ON_MARKERS, HALF_ENDED, TIMED_OUT, CARD),
        *(CARD_ON_PLAYER, SPELL, POISONED, DEFECTED, GAINED, NO_PASS_ROLL, *ROT.values()),
        *(UNKNOWN_KIND, UNREADABLE, NOT_MADE, *DIFFERS.values()),
        *(AS_IN_REPLAY, FROM_FILE, FROM_RESULTS, FROM_ROSTER, FROM_SHEETS),
    )
}


def recognised(text: str) -> Message:
    """A stock phrase as a message. Any other text is its writer's own."""
    for pattern, phrase in _PATTERNS.items():
        if found := pattern.fullmatch(text):
            return phrase.filled(**found.groupdict())
    return verbatim(text)
