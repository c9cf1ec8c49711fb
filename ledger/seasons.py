"""What a command may ask about a whole league, which no one stream can tell it."""

from typing import Protocol

from domain.league.competition import Season
from domain.league.fixtures import Fixture
from domain.match.aggregate import Match


class Seasons(Protocol):
    """The projections fulfil it: see `attach_readers`."""

    def season(self, league: str) -> Season: ...

    def fixture_of(self, match_id: str, match: Match) -> Fixture | None: ...
