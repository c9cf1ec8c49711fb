"""Every projection and every reader, over one follower."""

from ledger.application import Ledger
from projections.audit import AUDIT, AuditTrail
from projections.brackets import Knockouts
from projections.disputes import DISPUTES, Disputes
from projections.draws import Draws
from projections.entrants import Entrants
from projections.exports import Exports
from projections.fixtures import MATCHES, Fixtures
from projections.follower import Follower
from projections.graveyard import DEATHS, Graveyard
from projections.head_to_head import Meetings
from projections.leagues import LEAGUES, TEAMS, Leagues
from projections.officials import OfficialsRounds
from projections.players import LINES, Players
from projections.programme import Programme
from projections.projection import VERSIONS
from projections.races import Races
from projections.revisions import Revisions
from projections.rosters import Rosters
from projections.standings import Tables
from projections.versions import MatchVersions

PROJECTIONS = (LEAGUES, TEAMS, MATCHES, DISPUTES, AUDIT, DEATHS, LINES, VERSIONS)


class Readers:
    def __init__(self, ledger: Ledger) -> None:
        self.follower = follower = Follower(ledger, PROJECTIONS)
        self.revisions = Revisions(follower)
        self.leagues = Leagues(follower)
        self.entrants = Entrants(follower)
        self.fixtures = Fixtures(follower, self.entrants)
        self.programme = Programme(follower, self.fixtures, self.revisions)
        self.standings = Tables(follower, self.fixtures, self.revisions)
        self.draws = Draws(follower, self.fixtures, self.revisions)
        self.brackets = Knockouts(follower, self.fixtures, self.revisions)
        self.head_to_head = Meetings(follower, self.fixtures, self.revisions)
        self.races = Races(follower, self.fixtures, self.revisions)
        self.exports = Exports(follower, self.fixtures, self.revisions)
        self.officials = OfficialsRounds(follower, self.fixtures, self.revisions, self.programme)
        self.rosters = Rosters(follower)
        self.players = Players(follower, self.entrants)
        self.graveyard = Graveyard(follower)
        self.disputes = Disputes(follower)
        self.versions = MatchVersions(follower)
        self.audit = AuditTrail(follower)


def attach_readers(ledger: Ledger) -> Readers:
    """For a ledger that takes writes: a draw, a ruling or an import reads its season from these."""
    readers = Readers(ledger)
    ledger.repository.seasons = readers.fixtures
    return readers
