"""Writes to a league."""

from collections.abc import Callable, Sequence

from domain.errors import Refusal
from domain.events import Event
from domain.league import competition, transfers, withdrawals
from domain.league import league as leagues
from domain.league.league import League
from domain.league.league_events import FixturesDrawn
from domain.match.forfeits import has_begun
from domain.messages import _
from domain.parsing import stated_id
from domain.values import Actor
from ledger.coaches import coach_shelf
from ledger.commands.match import report, schedule
from ledger.commands.results import settle_forfeit
from ledger.commands.team import check_teams
from ledger.draft import Answer, Draft, id_taken
from ledger.streams import match_stream, team_stream


def found(draft: Draft, raw: object, actor: Actor) -> Answer:
    return draft.once(stated_id(raw), None, raw, lambda: [leagues.found(raw, actor)])


def amend(draft: Draft, league: str, raw: object, actor: Actor) -> Answer:
    def decide(state: League) -> list[Event]:
        amended = leagues.amend(state, raw, actor)
        if amended.settings != state.settings and draft.season(league).teams:
            leagues.check_rosters_fit(state, amended.settings)
        return [amended]

    return _request(draft, league, raw, decide)


def toss_coin(draft: Draft, league: str, raw: object, actor: Actor) -> Answer:
    def decide(_league: League) -> list[Event]:
        tossed = leagues.toss_coin(raw, actor)
        check_teams(draft, league, "order", tossed.order)
        return [tossed]

    return _request(draft, league, raw, decide)


def adjust_points(draft: Draft, league: str, raw: object, actor: Actor) -> Answer:
    def decide(_league: League) -> list[Event]:
        adjusted = leagues.adjust(raw, actor)
        check_teams(draft, league, "team", [adjusted.team])
        return [adjusted]

    return _request(draft, league, raw, decide)


def give_bye(draft: Draft, league: str, raw: object, actor: Actor) -> Answer:
    def decide(state: League) -> list[Event]:
        given = leagues.give_bye(state, draft.season(league).fixtures, raw, actor)
        check_teams(draft, league, "team", [given.team])
        return [given]

    return _request(draft, league, raw, decide)


def withdraw_team(draft: Draft, league: str, raw: object, actor: Actor) -> Answer:
    state, request = draft.league(league), stated_id(raw)
    if earlier := draft.earlier(league, request, raw):
        return draft.answer_again(league, earlier)
    fixtures = draft.season(league).fixtures
    withdrew = withdrawals.withdraw(state, fixtures, raw, actor)
    check_teams(draft, league, "team", [withdrew.team])
    draft.append(league, request, [withdrew])
    for fixture in fixtures:
        if withdrew.team in (fixture.home, fixture.away):
            settle_forfeit(draft, match_stream(league, fixture.id), withdrew.reason, actor)
    return draft.answer(league)


def remove_team(draft: Draft, league: str, team: str, raw: object, actor: Actor) -> Answer:
    state, stream = draft.league(league), team_stream(league, team)

    def decide() -> list[Event]:
        draft.team(league, team)
        draft.keep(coach_shelf(league), team, None)
        return [transfers.remove(state, draft.season(league).fixtures, team, raw, actor)]

    return draft.once(stream, stated_id(raw), raw, decide)


def draw(draft: Draft, league: str, raw: object, actor: Actor) -> Answer:
    def decide(state: League) -> Sequence[Event]:
        events = competition.draw(state, draft.season(league, relying=True), raw, actor)
        playoff = events[0].bracket is not None
        for drawn in events[0].matches:
            schedule(draft, league, drawn.as_json(without={"tie"}) | {"playoff": playoff}, actor)
        return events

    return _request(draft, league, raw, decide)


def preview_draw(draft: Draft, league: str, raw: object, actor: Actor) -> FixturesDrawn:
    draft.dry_run = True
    draw(draft, league, raw, actor)
    if (drawn := draft.league(league).draws.get(stated_id(raw))) is None:
        raise id_taken(stated_id(raw))  # By a draw that was cancelled.
    return drawn


def cancel_draw(draft: Draft, league: str, name: str, raw: object, actor: Actor) -> Answer:
    state, request = draft.league(league), stated_id(raw)

    def decide() -> list[Event]:
        cancelled = competition.cancel(state, name, raw, actor)
        for drawn in state.draws[name].matches if name in state.draws else ():
            match = draft.match(stream := match_stream(league, drawn.id))
            if match.game.ending.annulled:
                continue
            if has_begun(match):
                detail = _("The match {match} has begun, so the draw stands.", match=drawn.id)
                raise Refusal("draw.cancel", detail, match=drawn.id)
            annul = {"id": f"cancellation-{match.version}", "type": "annul"}
            report(draft, stream, annul | {"reason": cancelled.reason}, actor)
        return [cancelled]

    return draft.once(league, request, [name, raw], decide)


def _request(
    draft: Draft, league: str, raw: object, decide: Callable[[League], Sequence[Event]]
) -> Answer:
    state = draft.league(league)
    return draft.once(league, stated_id(raw), raw, lambda: decide(state))
