"""Writes that revise a match or ask for it, and the trial of one."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from domain.errors import IdTaken, quoted
from domain.events import Record
from domain.league.knock_on import Competition, KnockOn
from domain.match import corrections, reporting
from domain.match.aggregate import LineUp, Match, fold
from domain.match.events import Reported
from domain.match.revision import Revision
from domain.messages import _
from domain.parsing import stated_id
from domain.structs import replace
from domain.values import Actor
from ledger.commands.knock_on import LeagueChange
from ledger.commands.team import carry_over, line_up
from ledger.draft import Answer, Draft

Decide = Callable[[Match, LineUp], list[Record]]


class Preview(NamedTuple):
    """A what-if: the match as it would be after `version`, and its league before and after."""

    version: int
    after: Match
    league: tuple[Competition, Competition]
    revision: Revision
    knock_on: list[KnockOn]


def open_dispute(draft: Draft, stream: str, raw: object, actor: Actor) -> Answer:
    match = draft.match(stream)
    if earlier := draft.earlier(stream, stated_id(raw), raw):
        return draft.answer_again(stream, earlier)
    records = corrections.open_dispute(match, raw, actor)
    reporting.check_room(records[-1].seq, reserved=True)
    draft.extend(stream, records)
    return draft.answer(stream)


def rule(
    draft: Draft,
    stream: str,
    dispute: str,
    raw: object,
    actor: Actor,
    expect: int | None = None,
) -> Answer:
    def decide(match: Match, sheets: LineUp) -> list[Record]:
        return corrections.rule(match, dispute, raw, actor, sheets)

    return _revise(draft, stream, raw, actor, decide, expect, identity=[dispute, raw])


def correct(
    draft: Draft, stream: str, raw: object, actor: Actor, expect: int | None = None
) -> Answer:
    def decide(match: Match, sheets: LineUp) -> list[Record]:
        return corrections.correct(match, raw, actor, sheets)

    return _revise(draft, stream, raw, actor, decide, expect)


def reverse(
    draft: Draft,
    stream: str,
    raw: object,
    actor: Actor,
    expect: int | None = None,
    *,
    dry_run: bool = False,
) -> Answer:
    def decide(match: Match, sheets: LineUp) -> list[Record]:
        return corrections.reverse(match, raw, actor, sheets)

    draft.dry_run |= dry_run
    return _revise(draft, stream, raw, actor, decide, expect)


def what_if(draft: Draft, stream: str, raw: object, actor: Actor) -> Preview:
    """The very write that a ruling or a reversal makes, on a draft that is never saved."""
    draft.dry_run = True
    before = draft.match(stream)
    revision, records = corrections.what_if(before, raw, actor, partial(line_up, draft, stream))
    change, knock_on = _enact(draft, stream, records, actor)
    return Preview(before.version, draft.match(stream), change.competitions, revision, knock_on)


def _revise(
    draft: Draft,
    stream: str,
    raw: object,
    actor: Actor,
    decide: Decide,
    expect: int | None,
    identity: object = None,
) -> Answer:
    """`identity` is what a retry must equal, if not `raw`."""
    before, request = draft.match(stream), stated_id(raw)
    if earlier := draft.earlier(stream, request, identity or raw):
        return draft.answer_again(stream, earlier)
    draft.expect(stream, expect)
    head, *rest = records = decide(before, partial(line_up, draft, stream))
    known = before.docket()
    for new in (record.report for record in rest if isinstance(record.event, Reported)):
        if str(new) not in known and (new == request or draft.is_used(stream, new)):
            raise IdTaken(
                _("The id {new} is taken by a dispute or correction.", new=quoted(str(new))), id=new
            )
    reporting.check_room(records[-1].seq, reserved=actor.is_panel)
    table = LeagueChange(draft, stream, before, fold(before, records), actor).table_moves()
    head = replace(head, event=replace(head.event, table=table))
    _enact(draft, stream, [head, *rest], actor)
    return draft.answer(stream)


def _enact(
    draft: Draft, stream: str, records: list[Record], actor: Actor
) -> tuple[LeagueChange, list[KnockOn]]:
    """Append a revision to its match, and its consequences to the two teams and the league."""
    before, request = draft.match(stream), str(records[0].report)
    draft.extend(stream, records)
    in_teams = carry_over(draft, stream, before, request, actor, records[0].event)
    change = LeagueChange(draft, stream, before, draft.match(stream), actor)
    return change, change.enter(request) + in_teams
