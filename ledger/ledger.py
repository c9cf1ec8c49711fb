"""The ledger's writes, one method for each."""

from collections.abc import Callable, Sequence
from functools import partial

from domain.events import Event, Record
from domain.league import competition, transfers
from domain.league import league as leagues
from domain.league.competition import Season
from domain.match import corrections
from domain.match.aggregate import LineUp, Match
from domain.match.corrections import Preview
from domain.parsing import stated_id
from domain.values import Actor
from ledger import match_writes
from ledger.application import Answer, Journal
from ledger.draft import Draft
from ledger.streams import Used, match_stream, team_stream

Decision = Callable[[Draft], Sequence[Event]]


class Ledger(Journal):
    """Each write takes the request's JSON as it came, since a retry is known by that."""

    name = "ledger"

    def found_league(self, raw: object, actor: Actor) -> Answer:
        return self._once(stated_id(raw), None, raw, lambda _: [leagues.found(raw, actor)])

    def amend_league(self, league: str, raw: object, actor: Actor) -> Answer:
        return self._request(league, raw, lambda d: [leagues.amend(d.league(league), raw, actor)])

    def toss_coin(self, league: str, raw: object, actor: Actor) -> Answer:
        def decide(draft: Draft) -> list[Event]:
            tossed = leagues.toss_coin(raw, actor)
            match_writes.check_teams(draft, league, "order", tossed.order)
            return [tossed]

        return self._request(league, raw, decide)

    def adjust_points(self, league: str, raw: object, actor: Actor) -> Answer:
        def decide(draft: Draft) -> list[Event]:
            adjusted = leagues.adjust(raw, actor)
            match_writes.check_teams(draft, league, "team", [adjusted.team])
            return [adjusted]

        return self._request(league, raw, decide)

    def withdraw_team(self, league: str, raw: object, actor: Actor) -> Answer:
        def decide(draft: Draft) -> list[Event]:
            withdrew = leagues.withdraw(draft.league(league), raw, actor)
            match_writes.check_teams(draft, league, "team", [withdrew.team])
            return [withdrew]

        return self._request(league, raw, decide)

    def draw(self, league: str, raw: object, actor: Actor, season: Callable[[], Season]) -> Answer:
        def decide(draft: Draft) -> Sequence[Event]:
            # The league first: a draw that lands after it was read makes this one lose its race.
            events = competition.draw(draft.league(league), season(), raw, actor)
            playoff = events[0].bracket is not None
            for drawn in events[0].matches:
                match = drawn.as_json(without={"tie"}) | {"playoff": playoff}
                match_writes.schedule(draft, league, match, actor)
            return events

        return self._request(league, raw, decide)

    def enter_team(self, league: str, raw: object, actor: Actor) -> Answer:
        stream = team_stream(league, stated_id(raw))
        return self._once(
            stream, None, raw, lambda d: [transfers.enter(d.league(league), raw, actor)]
        )

    def amend_team(self, league: str, team: str, raw: object, actor: Actor) -> Answer:
        def decide(draft: Draft) -> list[Event]:
            return [transfers.amend(draft.league(league), draft.team(league, team), raw, actor)]

        return self._request(team_stream(league, team), raw, decide)

    def raise_player(self, league: str, team: str, raw: object, actor: Actor) -> Answer:
        def decide(draft: Draft) -> list[Event]:
            return [
                transfers.raise_dead(draft.league(league), draft.team(league, team), raw, actor)
            ]

        return self._request(team_stream(league, team), raw, decide)

    def schedule_match(self, league: str, raw: object, actor: Actor) -> Answer:
        stream = match_stream(league, stated_id(raw))
        return self.write(stream, lambda draft: match_writes.schedule(draft, league, raw, actor))

    def report(
        self,
        match: str,
        raw: object,
        actor: Actor,
        *,
        expect: int | None = None,
        dry_run: bool = False,
    ) -> Answer:
        plan = partial(match_writes.report, stream=match, raw=raw, actor=actor, expect=expect)
        return self.write(match, plan, dry_run=dry_run)

    def open_dispute(self, match: str, raw: object, actor: Actor) -> Answer:
        def decide(state: Match, _: LineUp) -> list[Record]:
            return corrections.open_dispute(state, raw, actor)

        return self.write(match, lambda d: match_writes.file(d, match, raw, actor, decide))

    def rule(
        self, match: str, dispute: str, raw: object, actor: Actor, *, expect: int | None = None
    ) -> Answer:
        def decide(state: Match, line_up: LineUp) -> list[Record]:
            return corrections.rule(state, dispute, raw, actor, line_up)

        file = partial(match_writes.file, expect=expect, identity=[dispute, raw])
        return self.write(match, lambda d: file(d, match, raw, actor, decide))

    def correct(
        self, match: str, raw: object, actor: Actor, *, expect: int | None = None
    ) -> Answer:
        def decide(state: Match, line_up: LineUp) -> list[Record]:
            return corrections.correct(state, raw, actor, line_up)

        file = partial(match_writes.file, expect=expect)
        return self.write(match, lambda d: file(d, match, raw, actor, decide))

    def what_if(self, match: str, raw: object, actor: Actor) -> Preview:
        """A correction without the append."""
        draft = Draft(self.load)
        line_up = partial(match_writes.line_up, draft, match)
        return corrections.what_if(draft.match(match), raw, actor, line_up)

    def _request(self, stream: str, raw: object, decide: Decision) -> Answer:
        self.check_exists(stream)
        return self._once(stream, stated_id(raw), raw, decide)

    def _once(self, stream: str, request: str | None, raw: object, decide: Decision) -> Answer:
        def plan(draft: Draft) -> Used | None:
            if earlier := draft.earlier(stream, request, raw):
                return earlier
            draft.append(stream, request, decide(draft))
            return None

        return self.write(stream, plan)
