"""Writes to a team: the commissioner's, and what a match carries over into it."""

from collections.abc import Callable, Iterable
from functools import partial

from domain import penalties
from domain.errors import Refusal, quoted
from domain.events import Event, filed_by
from domain.league import rejoining, team_audit, transfers, withdrawals
from domain.league import team as teams
from domain.league.coaches import Coach, without_coach
from domain.league.knock_on import KnockOn
from domain.league.league import settings_with
from domain.league.team_events import CoachErased, TeamRemoved
from domain.match.aggregate import Match
from domain.match.events import RevisionReversed, SheetsFixed
from domain.match.forfeits import has_begun
from domain.messages import _
from domain.parsing import invalid, parse, stated_id
from domain.values import SIDES, Actor, Side
from ledger.coaches import coach_shelf, coaches_of
from ledger.draft import Answer, Draft, id_taken
from ledger.streams import Address, team_stream


def enter(draft: Draft, league: str, raw: object, actor: Actor) -> Answer:
    def decide() -> Event:
        return transfers.enter(draft.league(league), raw, actor)

    team = stated_id(raw)
    log = draft.team_log(league, team)
    removals = sum(isinstance(record.event, TeamRemoved) for record in log)
    # An entry that follows a removal is no retry of the first.
    return _with_coach(draft, league, team, f"entry/{removals}" if removals else None, raw, decide)


def amend(draft: Draft, league: str, team: str, raw: object, actor: Actor) -> Answer:
    state, rules = draft.team(league, team), draft.league(league)
    decide = partial(transfers.amend, rules, state, raw, actor)
    return _with_coach(draft, league, team, stated_id(raw), raw, decide)


def erase_coach(draft: Draft, league: str, team: str, actor: Actor) -> None:
    """Harmless to repeat. The store is to be scrubbed afterwards."""
    draft.team(league, team)
    if team in coaches_of(draft, league):
        draft.append(team_stream(league, team), None, [CoachErased(**filed_by(actor, None))])
        draft.keep(coach_shelf(league), team, None)


def _with_coach(
    draft: Draft,
    league: str,
    team: str,
    request: str | None,
    raw: object,
    decide: Callable[[], Event],
) -> Answer:
    """A request that may name a coach. Its retry keeps nothing, so it undoes no erasure."""
    stream = team_stream(league, team)
    if earlier := draft.earlier(stream, request, without_coach(raw)):
        if draft.team(league, team).coach_named_at in range(earlier.first, earlier.last + 1):
            named = _coach_in(raw)
            if named and coaches_of(draft, league).get(team, named) != named:
                raise id_taken(stated_id(raw))
        return draft.answer_again(stream, earlier)
    draft.append(stream, request, [decide()])
    if coach := _coach_in(raw):
        draft.keep(coach_shelf(league), team, coach.model_dump())
    return draft.answer(stream)


def _coach_in(raw: object) -> Coach | None:
    fields = raw.get("coach") if isinstance(raw, dict) else None
    return None if fields is None else parse(Coach, fields, ["coach"])


def raise_dead(draft: Draft, league: str, team: str, raw: object, actor: Actor) -> Answer:
    state, rules = draft.team(league, team), draft.league(league)
    return draft.once(
        team_stream(league, team),
        stated_id(raw),
        raw,
        lambda: [transfers.raise_dead(rules, state, raw, actor)],
    )


def rejoin(draft: Draft, league: str, team: str, raw: object, actor: Actor) -> Answer:
    state, stream = draft.team(league, team), team_stream(league, team)
    return draft.once(stream, stated_id(raw), raw, lambda: [rejoining.rejoin(state, raw, actor)])


def check_teams(draft: Draft, league: str, field: str, named: Iterable[str]) -> None:
    for team in named:
        if not draft.has_team(league, team):
            raise invalid(([field], _("The league has no team {team}", team=quoted(team))))


def forfeiting(draft: Draft, stream: str) -> tuple[Side, ...]:
    (_kind, league_id, match), game = Address.of(stream), draft.match(stream).scheduled
    league = draft.league(league_id)
    return withdrawals.forfeiting(league, match, game.home, game.away, playoff=game.playoff)


def check_not_forfeited(draft: Draft, stream: str) -> None:
    match = draft.match(stream)
    if not has_begun(match) and (sides := forfeiting(draft, stream)):
        team = match.scheduled.team(sides[0])
        detail = _(
            "{team} has withdrawn, so the match is forfeited. Reinstate the team first.", team=team
        )
        raise Refusal("team.withdrawn", detail)


def line_up(draft: Draft, stream: str) -> SheetsFixed:
    """The league's settings and both rosters."""
    (_kind, league_id, match), scheduled = Address.of(stream), draft.match(stream).scheduled
    league = draft.league(league_id)
    return SheetsFixed(
        settings=settings_with(league.ruleset, league.settings, scheduled.settings),
        sheets={
            side: teams.sheet_of(draft.team(league_id, scheduled.team(side)), match)
            for side in SIDES
        },
    )


def carry_over(
    draft: Draft,
    stream: str,
    before: Match,
    request: str,
    actor: Actor,
    revision: Event | None = None,
) -> list[KnockOn]:
    """Tell both teams of their sheets, the aftermath and their bans, and say what that upsets."""
    match = draft.match(stream)
    sheets_changed = match.fixed is not before.fixed
    if not (sheets_changed or revision or before.game.finished or match.game.finished):
        return []
    _kind, league_id, match_id = Address.of(stream)
    cause, knock_on = cause_of(match_id, request), []
    for side in SIDES:
        team_id = match.scheduled.team(side)
        name = team_stream(league_id, team_id)
        sheet = match.fixed.sheets[side] if match.fixed else None
        if sheets_changed:
            draft.append(name, cause, [teams.line_up(match_id, sheet)])
        was = draft.team(league_id, team_id)
        settled = teams.settle(
            was,
            match_id,
            sheet,
            match.aftermath(side),
            annulled=match.game.ending.annulled,
            played=match.played,
            resumes=isinstance(revision, RevisionReversed),
        )
        bans = penalties.bans(before, match, match_id, team_id, actor) if revision else ()
        draft.append(name, cause, [*settled, *bans])
        team = draft.team(league_id, team_id)
        draft.append(name, cause, found := teams.contradicted(was, team, match_id, actor))
        knock_on += [team_audit.knock_on(team, contradiction) for contradiction in found]
    return knock_on


def cause_of(match: str, request: str) -> str:
    """A match's request, in another stream. No client can choose this name, so it takes no id."""
    return f"{match}/{request}"
