"""Which streams have moved in a stretch of the log, and who could tell."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import IntEnum

from eventsourcing.persistence import Notification

from domain.events import EVENT_TYPES, Event
from domain.match import events as paperwork
from domain.match.aggregate import Match
from domain.play import events as plays
from domain.rulesets import RULESETS
from ledger.application import Ledger
from ledger.streams import Address


class Depth(IntEnum):
    """How closely a reader looks at the matches under way. All else is seen at every depth."""

    RESULTS = 0
    """Only that they are, as in the table."""
    SCORES = 1
    """Also their stage, half, round and score."""
    PLAYS = 2
    """Every report."""


_BEYOND_PLAY = (
    *(paperwork.MatchScheduled, paperwork.MatchAmended, paperwork.SheetsFixed),
    *(paperwork.DisputeOpened, paperwork.Revised),
    *(plays.MatchFinished, plays.ResultEntered, plays.ResultAwarded, plays.MatchAnnulled),
)


def _depth_of(event: type[Event]) -> Depth:
    if issubclass(event, _BEYOND_PLAY):
        return Depth.RESULTS
    on_a_scoreboard = any(event in ruleset.SCOREBOARD for ruleset in RULESETS.values())
    return Depth.SCORES if on_a_scoreboard else Depth.PLAYS


_DEPTHS = {event.topic: _depth_of(event) for event in EVENT_TYPES.values()}


@dataclass(slots=True)
class Move:
    stream: str
    position: int
    """With `seq`, of its first new event."""
    seq: int
    version: int = 0
    depth: Depth = Depth.PLAYS
    """The least at which it shows."""


def moves(ledger: Ledger, notifications: Iterable[Notification]) -> list[Move]:
    """One for each stream, in the order of first appearance."""
    moved: dict[str, Move] = {}
    for notification in notifications:
        name = str(notification.originator_id)
        seq = notification.originator_version
        move = moved.get(name) or moved.setdefault(name, Move(name, notification.id, seq))
        move.version = seq
        move.depth = min(move.depth, _DEPTHS.get(notification.topic, Depth.RESULTS))
    for move in moved.values():
        if move.depth is not Depth.RESULTS and not _is_mere_play(ledger, move):
            move.depth = Depth.RESULTS
    return list(moved.values())


def _is_mere_play(ledger: Ledger, move: Move) -> bool:
    if Address.of(move.stream).kind != "match":
        return False
    match: Match = ledger.repository.at_least(move.stream, move.version).state
    if match.game.finished or not match.played:
        return False
    if move.depth is Depth.PLAYS and match.version == move.version:
        return True
    return _was_under_way(match, move.seq)


def _was_under_way(match: Match, since: int) -> bool:
    """A first kick-off shows at every depth, and so does one that follows a correction."""
    for piece in match.newest_first:
        for record in reversed(list(piece)):
            if isinstance(record.event, _BEYOND_PLAY):
                return False
            if record.seq < since and type(record.event) in match.ruleset.SCOREBOARD:
                return True
    return False
