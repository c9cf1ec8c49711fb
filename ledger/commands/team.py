"""Writes to a team: the commissioner's, and what a match carries over into it."""

from collections.abc import Iterable

from domain.league import team as teams
from domain.league import transfers
from domain.league.league import settings_with
from domain.match.aggregate import Match
from domain.match.events import SheetsFixed
from domain.parsing import invalid, stated_id
from domain.values import SIDES, Actor
from ledger.draft import Answer, Draft
from ledger.streams import Address, team_stream


def enter(draft: Draft, league: str, raw: object, actor: Actor) -> Answer:
    stream = team_stream(league, stated_id(raw))
    return draft.once(
        stream, None, raw, lambda: [transfers.enter(draft.league(league), raw, actor)]
    )


def amend(draft: Draft, league: str, team: str, raw: object, actor: Actor) -> Answer:
    state, rules = draft.team(league, team), draft.league(league)
    return draft.once(
        team_stream(league, team),
        stated_id(raw),
        raw,
        lambda: [transfers.amend(rules, state, raw, actor)],
    )


def raise_dead(draft: Draft, league: str, team: str, raw: object, actor: Actor) -> Answer:
    state, rules = draft.team(league, team), draft.league(league)
    return draft.once(
        team_stream(league, team),
        stated_id(raw),
        raw,
        lambda: [transfers.raise_dead(rules, state, raw, actor)],
    )


def check_teams(draft: Draft, league: str, field: str, named: Iterable[str]) -> None:
    for team in named:
        if not draft.has_team(league, team):
            raise invalid(([field], f"The league has no team {team!r}"))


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
