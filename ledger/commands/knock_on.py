"""What a write to a match carries over into its league: points, and ties that it upsets."""

from functools import cached_property

from domain import penalties
from domain.events import numbered
from domain.league import knock_on
from domain.league import league as leagues
from domain.league.fixtures import Fixture
from domain.league.knock_on import Competition, KnockOn
from domain.league.league_events import TieContradicted
from domain.match.aggregate import Match
from domain.values import Actor, Json
from ledger.commands.team import cause_of
from ledger.draft import Draft
from ledger.streams import Address


class LeagueChange:
    """A match's change as its league sees it. The season is read only if it matters."""

    def __init__(
        self, draft: Draft, stream: str, before: Match, after: Match, actor: Actor
    ) -> None:
        _, self._league_id, self._match_id = Address.of(stream)
        self._draft, self._actor, self._matches = draft, actor, (before, after)
        self._league, self._group = draft.league(self._league_id), after.scheduled.group
        self._points = list(penalties.points(self._league, self._match_id, before, after, actor))

    def table_moves(self) -> Json | None:
        return knock_on.table_moves(*self.competitions, self._group) if self._matters else None

    def enter(self, request: str) -> list[KnockOn]:
        found = []
        if self._league.brackets and self._matters:
            before, after = self.competitions
            found = list(knock_on.contradictions(before, after, self._match_id, self._actor))
        cause = cause_of(self._match_id, request)
        self._draft.append(self._league_id, cause, [*self._points, *found])
        return [knock_on.told(event) for event in found if isinstance(event, TieContradicted)]

    @property
    def _matters(self) -> bool:
        before, after = self._matches
        if self._points or before.played != after.played:
            return True
        if not (before.game.finished or after.game.finished):
            return False
        old, new = (fixture and (fixture.outcome,) for fixture in self._fixtures)
        return old != new

    @cached_property
    def _fixtures(self) -> list[Fixture | None]:
        return [self._draft.fixture_of(self._match_id, match) for match in self._matches]

    @cached_property
    def competitions(self) -> tuple[Competition, Competition]:
        """The league before the change, and after."""
        season = self._draft.season(self._league_id, relying=True)
        others = [fixture for fixture in season.fixtures if fixture.id != self._match_id]
        old, new = (season._replace(fixtures=[*others, *filter(None, [f])]) for f in self._fixtures)
        sanctioned = leagues.fold(self._league, numbered(0, None, self._points))
        return Competition(self._league, old), Competition(sanctioned, new)


def may_reach_a_bracket(draft: Draft, stream: str, before: Match, after: Match) -> bool:
    """Whether a report may upset a tie or set one right. A match that simply ends upsets none."""
    if not after.game.finished:
        return False
    league, ending = draft.league(Address.of(stream).league), after.game.ending
    by_a_panel = before.game.finished or after.revised or ending.annulled or ending.awarded
    return bool(league.brackets and (by_a_panel or knock_on.open_contradictions(league.log)))
