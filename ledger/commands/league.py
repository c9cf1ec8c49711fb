"""Writes to a league."""

from collections.abc import Callable, Sequence

from domain.events import Event
from domain.league import competition
from domain.league import league as leagues
from domain.league.competition import Season
from domain.league.league import League
from domain.parsing import stated_id
from domain.values import Actor
from ledger.commands.match import schedule
from ledger.commands.team import check_teams
from ledger.draft import Answer, Draft
from ledger.streams import match_stream

SeasonOf = Callable[[str], Season]
"""Reads a league's teams and fixtures. Call it after reading the league, whose turn covers it."""


def found(draft: Draft, raw: object, actor: Actor) -> Answer:
    return draft.once(stated_id(raw), None, raw, lambda: [leagues.found(raw, actor)])


def amend(draft: Draft, league: str, season_of: SeasonOf, raw: object, actor: Actor) -> Answer:
    def decide(state: League) -> list[Event]:
        amended = leagues.amend(state, raw, actor)
        if amended.settings != state.settings and season_of(league).teams:
            leagues.check_rosters_fit(state, amended.settings)
        return [amended]

    return _request(draft, league, raw, decide)


def toss_coin(draft: Draft, league: str, raw: object, actor: Actor) -> Answer:
    def decide(_: League) -> list[Event]:
        tossed = leagues.toss_coin(raw, actor)
        check_teams(draft, league, "order", tossed.order)
        return [tossed]

    return _request(draft, league, raw, decide)


def adjust_points(draft: Draft, league: str, raw: object, actor: Actor) -> Answer:
    def decide(_: League) -> list[Event]:
        adjusted = leagues.adjust(raw, actor)
        check_teams(draft, league, "team", [adjusted.team])
        return [adjusted]

    return _request(draft, league, raw, decide)


def withdraw_team(draft: Draft, league: str, raw: object, actor: Actor) -> Answer:
    def decide(state: League) -> list[Event]:
        withdrew = leagues.withdraw(state, raw, actor)
        check_teams(draft, league, "team", [withdrew.team])
        return [withdrew]

    return _request(draft, league, raw, decide)


def draw(draft: Draft, league: str, season_of: SeasonOf, raw: object, actor: Actor) -> Answer:
    def decide(state: League) -> Sequence[Event]:
        season = season_of(league)
        for fixture in season.fixtures:
            if fixture.outcome:
                draft.rely_on(match_stream(league, fixture.id), fixture.version)
        events = competition.draw(state, season, raw, actor)
        playoff = events[0].bracket is not None
        for drawn in events[0].matches:
            schedule(draft, league, drawn.as_json(without={"tie"}) | {"playoff": playoff}, actor)
        return events

    return _request(draft, league, raw, decide)


def _request(
    draft: Draft, league: str, raw: object, decide: Callable[[League], Sequence[Event]]
) -> Answer:
    state = draft.league(league)
    return draft.once(league, stated_id(raw), raw, lambda: decide(state))
