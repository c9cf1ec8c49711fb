"""A coach's word on a result, and the other side's agreement.

A `confirm` speaks for the result that it found. It upsets no correction, and lapses under one
that changes the result.
"""

from domain.errors import Forbidden, Refusal
from domain.match.aggregate import Match, fold
from domain.match.docket import Entry
from domain.messages import _
from domain.play.events import MatchFinished
from domain.values import Actor, Side

RULES = {
    "result.confirm": _(
        "A result that a coach gave is provisional until the other side's coach "
        "or an official confirms it."
    ),
}


def check_confirmer(match: Match, actor: Actor) -> None:
    if not match.game.finished or match.game.ending.annulled:
        raise Refusal("result.confirm", _("The match has no result to confirm."))
    sender = _from_the_last_word(match)[0].reported
    if actor.id == sender.actor or (actor.team and actor.team == sender.coach_of):
        why = _("Whoever gave a result cannot confirm it. The other coach or an official can.")
        raise Forbidden(why, rule="result.confirm")


def to_confirm(match: Match) -> Side | None:
    """The side whose coach has yet to agree."""
    ending = match.game.ending
    if not ending.finished or ending.annulled or ending.awarded or not _hears_coaches(match):
        return None
    given, *later = _from_the_last_word(match)
    team = given.reported.coach_of
    if team is None or any(_confirms(match, entry, team) for entry in later):
        return None
    return "away" if team == match.scheduled.home else "home"


def _hears_coaches(match: Match) -> bool:
    """Spares every other match the reading of its docket."""
    return any(getattr(record.event, "coach_of", None) for record in match.log)


def _from_the_last_word(match: Match) -> list[Entry]:
    """The reports from the finish on, or from a coach's last play after it, by override."""
    counted = [entry for entry in match.docket().entries if entry.counts]
    finish = next(
        index
        for index, entry in enumerate(counted)
        if any(isinstance(event, MatchFinished) for event in entry.events)
    )
    afterthoughts = (
        index
        for index, entry in enumerate(counted[finish:], finish)
        if entry.reported.coach_of and entry.body["type"] not in ("note", "confirm")
    )
    return counted[max(afterthoughts, default=finish) :]


def _confirms(match: Match, entry: Entry, against: str) -> bool:
    if entry.body["type"] != "confirm" or entry.reported.coach_of == against:
        return False
    assert entry.head is not None
    return _result(fold(None, match.log[: entry.head.seq])) == _result(match)


def _result(match: Match) -> object:
    view = match.game.view()
    return view.score, view.casualties, match.game.ending.finished
