"""Writes to a match."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from domain.errors import IdTaken, Refusal, TooLarge
from domain.events import Record
from domain.league.league import check_rosters_fit
from domain.limits import BATCH_REPORTS_MAX, RULING_CHANGES_MAX
from domain.match import corrections, reporting
from domain.match.aggregate import LineUp, Match
from domain.match.events import DisputeOpened, Reported
from domain.parsing import invalid, stated_id
from domain.play.game import parse_report
from domain.values import SIDES, Actor, Json
from ledger.commands.team import carry_over, check_not_forfeited, check_teams, line_up
from ledger.draft import Answer, Draft
from ledger.streams import match_stream


def schedule(draft: Draft, league_id: str, raw: object, actor: Actor) -> Answer:
    stream = match_stream(league_id, stated_id(raw))
    if earlier := draft.earlier(stream, None, raw):
        return draft.answer_again(stream, earlier)
    league = draft.league(league_id)
    scheduled = reporting.schedule(league.ruleset, raw, actor)
    check_rosters_fit(league, scheduled.settings)
    for side in SIDES:
        team = scheduled.team(side)
        check_teams(draft, league_id, side, [team])
        if team in league.withdrawn:
            raise Refusal("draw.teams", f"{team} has withdrawn.")
    draft.append(stream, None, [scheduled])
    return draft.answer(stream)


def report(
    draft: Draft,
    stream: str,
    raw: object,
    actor: Actor,
    expect: int | None = None,
    *,
    dry_run: bool = False,
) -> Answer:
    """One report or an array. Those that are stored already are skipped."""
    draft.dry_run = dry_run
    before = draft.match(stream)
    bodies: list[Any] = raw if isinstance(raw, list) else [raw]
    if len(bodies) > BATCH_REPORTS_MAX:
        raise TooLarge(f"An array holds {BATCH_REPORTS_MAX:,} reports at most.")
    if not bodies:
        raise invalid(([], "The array is empty"))
    paths = [[index] if bodies is raw else [] for index in range(len(bodies))]
    stored = [
        draft.earlier(stream, stated_id(body, path), body)
        for body, path in zip(bodies, paths, strict=True)
    ]
    if all(stored):
        return draft.answer_again(stream, max(filter(None, stored), key=lambda used: used.last))
    draft.expect(stream, expect)
    take_all(draft, stream, bodies, actor, partial(line_up, draft, stream), paths)
    carry_over(draft, stream, before, bodies[-1]["id"], actor)
    return draft.answer(stream)


def take_all(
    draft: Draft,
    stream: str,
    bodies: Sequence[Json],
    actor: Actor,
    sheets: LineUp,
    paths: Sequence[Sequence[int]] = (),
) -> None:
    late = 0
    for index, body in enumerate(bodies):
        if draft.earlier(stream, body["id"], body):
            continue
        match = draft.match(stream)
        parsed = parse_report(match.ruleset, body, paths[index] if paths else ())
        if parsed.kind in ("play", "result") and not (
            parsed.panel_only or parsed.type == "forfeit"
        ):
            check_not_forfeited(draft, stream)
        late += reporting.goes_back(match, parsed)
        if late > RULING_CHANGES_MAX:
            raise TooLarge(f"An array holds {RULING_CHANGES_MAX} late plays at most.")
        records = reporting.take(match, parsed, body, actor, sheets)
        reporting.check_room(records[-1].seq, reserved=parsed.kind == "result" or parsed.panel_only)
        draft.extend(stream, records)


def open_dispute(draft: Draft, stream: str, raw: object, actor: Actor) -> Answer:
    return _file(
        draft, stream, raw, actor, lambda match, _: corrections.open_dispute(match, raw, actor)
    )


def rule(
    draft: Draft, stream: str, dispute: str, raw: object, actor: Actor, expect: int | None = None
) -> Answer:
    def decide(match: Match, sheets: LineUp) -> list[Record]:
        return corrections.rule(match, dispute, raw, actor, sheets)

    return _file(draft, stream, raw, actor, decide, expect, identity=[dispute, raw])


def correct(
    draft: Draft, stream: str, raw: object, actor: Actor, expect: int | None = None
) -> Answer:
    def decide(match: Match, sheets: LineUp) -> list[Record]:
        return corrections.correct(match, raw, actor, sheets)

    return _file(draft, stream, raw, actor, decide, expect)


def what_if(draft: Draft, stream: str, raw: object, actor: Actor) -> corrections.Preview:
    """A correction without the append."""
    return corrections.what_if(draft.match(stream), raw, actor, partial(line_up, draft, stream))


def _file(
    draft: Draft,
    stream: str,
    raw: object,
    actor: Actor,
    decide: Callable[[Match, LineUp], list[Record]],
    expect: int | None = None,
    identity: object = None,
) -> Answer:
    """A dispute, ruling or correction. `identity` is what a retry must equal, if not `raw`."""
    before, request = draft.match(stream), stated_id(raw)
    if earlier := draft.earlier(stream, request, identity or raw):
        return draft.answer_again(stream, earlier)
    draft.expect(stream, expect)
    records = decide(before, partial(line_up, draft, stream))
    known = before.docket()
    for new in (record.report for record in records if isinstance(record.event, Reported)):
        if str(new) not in known and (new == request or draft.is_used(stream, new)):
            raise IdTaken(f"The id {new!r} is taken by a dispute or correction.", id=new)
    is_dispute = isinstance(records[0].event, DisputeOpened)
    reporting.check_room(records[-1].seq, reserved=actor.is_panel or is_dispute)
    draft.extend(stream, records)
    carry_over(draft, stream, before, request, actor)
    return draft.answer(stream)
