"""Judging a recorded report again, after something before it has changed."""

from typing import NamedTuple

from pydantic import Field

from domain.errors import Invalid, Refusal
from domain.events import Event
from domain.match.docket import Entry
from domain.messages import Message, _
from domain.play.bench import ContestKey, Keep, outcomes_of
from domain.play.events import Outcome, contest_of, outcome_of
from domain.play.game import Game, parse_report
from domain.play.judge import judge
from domain.play.reports import Report
from domain.values import Model


class Conflict(Model):
    """A later report that a change upsets."""

    report: str
    rule: str
    detail: Message
    keepable: bool = Field(description="Whether `keep` would let it stand as it was played.")


class Rejudged(NamedTuple):
    events: list[Event]
    """After a conflict, those it would have if kept, so that one conflict causes no others."""
    conflict: Conflict | None = None


def rejudge(game: Game, entry: Entry) -> Rejudged:
    try:
        report = parse_report(game.ruleset, entry.body)
    except Invalid as invalid:
        return _upset(entry, Refusal("report.unreadable", invalid.detail))
    recorded = outcomes_of(entry.events)
    try:
        events = _judge_as(recorded, game, report)
        return Rejudged(entry.events if _was_decreed_for_the_living(entry) else events)
    except Refusal as refusal:
        upset = refusal
    keeper = entry.kept_by
    keep = Keep(keeper.actor, keeper.reason, recorded) if keeper else Keep("", "", recorded)
    try:
        events = _judge_as(recorded, game, report, keep)
    except Refusal as refusal:
        return _upset(entry, refusal if keeper else upset)
    return Rejudged(events) if keeper else _upset(entry, upset, kept=events)


def _was_decreed_for_the_living(entry: Entry) -> bool:
    """Made ahead of its match. Judged afresh, it would revive a man who has died meanwhile."""
    return any(getattr(event, "if_alive", False) for event in entry.events)


def _upset(entry: Entry, why: Refusal, kept: list[Event] | None = None) -> Rejudged:
    keepable = kept is not None
    conflict = Conflict(report=entry.id, rule=why.rule, detail=why.detail, keepable=keepable)
    return Rejudged(kept or [], conflict)


def _judge_as(
    recorded: dict[ContestKey, Outcome], game: Game, report: Report, keep: Keep | None = None
) -> list[Event]:
    """The report's events, provided that every contest ends as recorded."""
    events = judge(game, report, keep)
    outcomes = outcomes_of(events)
    for key in {**recorded, **outcomes}:
        if recorded.get(key) != outcomes.get(key):
            detail = _(
                "The {contest} ended {was} and would now end {now}.",
                contest=contest_of(key[0], key[1], str),
                was=_ending(recorded.get(key)),
                now=_ending(outcomes.get(key)),
            )
            raise Refusal("outcome.changed", detail)
    return events


def _ending(outcome: Outcome | None) -> str:
    if outcome is None:
        return _("unplayed")
    told = outcome_of(outcome, str)
    return _("with {fallen}", fallen=told) if isinstance(outcome, tuple) else told
