"""Scheduling a match, and its reports."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from domain.errors import TooLarge
from domain.events import Event
from domain.league.league import check_rosters_fit
from domain.limits import BATCH_REPORTS_MAX, RULING_CHANGES_MAX
from domain.match import reporting
from domain.match.aggregate import LineUp
from domain.messages import _
from domain.parsing import invalid, stated_id
from domain.play.game import parse_report
from domain.values import SIDES, Actor, Json
from ledger.commands.knock_on import LeagueChange, may_reach_a_bracket
from ledger.commands.team import carry_over, check_not_forfeited, check_teams, line_up
from ledger.draft import Answer, Draft
from ledger.streams import match_stream


def schedule(draft: Draft, league_id: str, raw: object, actor: Actor) -> Answer:
    def decide() -> list[Event]:
        league = draft.league(league_id)
        scheduled = reporting.schedule(league.ruleset, raw, actor)
        check_rosters_fit(league, scheduled.settings)
        for side in SIDES:
            check_teams(draft, league_id, side, [scheduled.team(side)])
            league.check_not_withdrawn(scheduled.team(side))
        return [scheduled]

    return draft.once(match_stream(league_id, stated_id(raw)), None, raw, decide)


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
    draft.dry_run |= dry_run
    before = draft.match(stream)
    bodies: list[Any] = raw if isinstance(raw, list) else [raw]
    if len(bodies) > BATCH_REPORTS_MAX:
        raise TooLarge(_("An array holds {most:n} reports at most.", most=BATCH_REPORTS_MAX))
    if not bodies:
        raise invalid(([], _("The array is empty")))
    paths = [[index] if bodies is raw else [] for index in range(len(bodies))]
    stored = [
        draft.earlier(stream, stated_id(body, path), body)
        for body, path in zip(bodies, paths, strict=True)
    ]
    if all(stored):
        return draft.answer_again(stream, max(filter(None, stored), key=lambda used: used.last))
    draft.expect(stream, expect)
    take_all(draft, stream, bodies, actor, partial(line_up, draft, stream), paths)
    request, after = bodies[-1]["id"], draft.match(stream)
    carry_over(draft, stream, before, request, actor)
    if may_reach_a_bracket(draft, stream, before, after):
        LeagueChange(draft, stream, before, after, actor).enter(request)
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
            raise TooLarge(
                _(
                    "An array holds {most} late plays at most, counting those that come after a "
                    "later phase. Send the rest in another.",
                    most=RULING_CHANGES_MAX,
                )
            )
        records = reporting.take(match, parsed, body, actor, sheets)
        reporting.check_room(records[-1].seq, reserved=parsed.kind == "result" or parsed.panel_only)
        draft.extend(stream, records)
