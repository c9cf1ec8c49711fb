"""Writes to a match, and what they carry over into the streams of its teams."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any

from domain.errors import IdTaken, Refusal, TooLarge
from domain.events import Record
from domain.league import team as teams
from domain.league.league import settings_with
from domain.limits import BATCH_REPORTS_MAX, RULING_CHANGES_MAX
from domain.match import reporting
from domain.match.aggregate import LineUp, Match
from domain.match.events import DisputeOpened, Reported, SheetsFixed
from domain.parsing import invalid, stated_id
from domain.play.game import parse_report
from domain.play.reports import Report
from domain.play.ruleset import Position
from domain.values import SIDES, Actor, Json
from ledger.draft import Draft
from ledger.streams import Address, Used, match_stream, team_stream


def schedule(draft: Draft, league_id: str, raw: object, actor: Actor) -> Used | None:
    league = draft.league(league_id)
    stream = match_stream(league_id, stated_id(raw))
    if earlier := draft.earlier(stream, None, raw):
        return earlier
    scheduled = reporting.schedule(league.ruleset, raw, actor)
    for side in SIDES:
        team = scheduled.team(side)
        check_teams(draft, league_id, side, [team])
        if team in league.withdrawn:
            raise Refusal("draw.teams", f"{team} has withdrawn.")
    draft.append(stream, None, [scheduled])
    return None


def check_teams(draft: Draft, league: str, field: str, teams: Iterable[str]) -> None:
    for team in teams:
        if not draft.has_team(league, team):
            raise invalid(([field], f"The league has no team {team!r}"))


def report(draft: Draft, stream: str, raw: object, actor: Actor, expect: int | None) -> Used | None:
    """One report or an array. Those that are stored already are skipped."""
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
        return max(filter(None, stored), key=lambda used: used.last)
    draft.expect(stream, expect)
    take_all(draft, stream, bodies, actor, partial(line_up, draft, stream), paths)
    carry_over(draft, stream, before, bodies[-1]["id"], actor)
    return None


def light_report(stream: str, raw: object, actor: Actor, expect: int | None, draft: Draft) -> None:
    """A plan that appends nothing unless this is one report, both light and new."""
    before = draft.match(stream)
    if isinstance(raw, dict) and _is_light(before, raw):
        request = stated_id(raw)
        if not draft.is_used(stream, request):
            draft.expect(stream, expect)
            parsed = parse_report(before.ruleset, raw)
            _take(draft, stream, parsed, raw, actor, partial(line_up, draft, stream))
            carry_over(draft, stream, before, request, actor)


def _is_light(match: Match, raw: Json) -> bool:
    """Whether the report is for the present round, and so judged in constant time."""
    if raw.get("round") is None:
        return True
    now = match.game.position
    # Where the sides take turns, even a report for the present round may be late.
    return now == Position("drive", raw.get("half", now.half), raw["round"], turn=None)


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
        late += reporting.is_late(match, parsed)
        if late > RULING_CHANGES_MAX:
            raise TooLarge(f"An array holds {RULING_CHANGES_MAX} late plays at most.")
        _take(draft, stream, parsed, body, actor, sheets)


def _take(
    draft: Draft, stream: str, parsed: Report, body: Json, actor: Actor, sheets: LineUp
) -> None:
    records = reporting.take(draft.match(stream), parsed, body, actor, sheets)
    reporting.check_room(records[-1].seq, reserved=parsed.kind == "result" or parsed.panel_only)
    draft.extend(stream, records)


def file(
    draft: Draft,
    stream: str,
    raw: object,
    actor: Actor,
    decide: Callable[[Match, LineUp], list[Record]],
    *,
    expect: int | None = None,
    identity: object = None,
) -> Used | None:
    """A dispute, ruling or correction. `identity` is what a retry must equal, if not `raw`."""
    before, request = draft.match(stream), stated_id(raw)
    if earlier := draft.earlier(stream, request, identity or raw):
        return earlier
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
    return None


def line_up(draft: Draft, stream: str) -> SheetsFixed:
    """The league's settings and both rosters, as they are now."""
    league_id, scheduled = Address.of(stream).league, draft.match(stream).scheduled
    league = draft.league(league_id)
    return SheetsFixed(
        settings=settings_with(league.ruleset, league.settings, scheduled.settings),
        sheets={
            side: teams.sheet_of(draft.team(league_id, scheduled.team(side))) for side in SIDES
        },
    )


def carry_over(draft: Draft, stream: str, before: Match, request: str, actor: Actor) -> None:
    """Tell both teams that their sheets were fixed, or that the match's aftermath has changed."""
    match = draft.match(stream)
    just_fixed = match.fixed is not before.fixed
    if not (just_fixed or before.game.finished or match.game.finished):
        return
    _, league_id, match_id = Address.of(stream)
    for side in SIDES:
        team_id = match.scheduled.team(side)
        name = team_stream(league_id, team_id)
        sheet = match.fixed.sheets[side] if match.fixed else None
        # Under a name that no client can choose, so that it takes none of the team's ids.
        cause = f"{match_id}/{request}"
        if sheet and just_fixed:
            draft.append(name, cause, [teams.line_up(match_id, sheet)])
        team = draft.team(league_id, team_id)
        fates, annulled = match.aftermath(side), match.game.ending.annulled
        settled = teams.settle(team, match_id, sheet, fates, actor, annulled=annulled)
        draft.append(name, cause, settled)
