"""A read that shows a little of a league takes the same work however large that is."""

from contextlib import closing
from itertools import count

import pytest

from benchmarks.matches import ACTOR, LEAGUE, Ground
from benchmarks.tournament import Tournament
from ledger.commands import league as leagues
from ledger.commands import team as teams
from ledger.store.sqlite import datastore
from projections.catalogue import Readers
from projections.fixtures import MatchFilter
from tests.work import lines_run

OWN = MatchFilter(team="t1")
READS = {
    "teams": lambda read: read.leagues.teams(LEAGUE, 0, 5),
    "names": lambda read: read.entrants.of(LEAGUE),
    "roster": lambda read: read.rosters.of(LEAGUE, "t1"),
    "head to head": lambda read: read.head_to_head.of(LEAGUE, "t1"),
    "programme": lambda read: read.programme.of(LEAGUE, "t1"),
    "byes": lambda read: read.draws.byes_of(LEAGUE, "t1"),
    "brackets": lambda read: read.brackets.of(LEAGUE),
    "players": lambda read: read.players.page(LEAGUE, 0, 10),
    "leaders": lambda read: read.players.page(LEAGUE, 0, 10, sort="scores"),
    "career": lambda read: read.players.career(LEAGUE, "t1", 1),
    "export": lambda read: list(
        read.exports.matches(LEAGUE, read.programme.page(LEAGUE, 0, 10, OWN).items, OWN)
    ),
}


class Held:
    """A tournament, with a count of the steps that SQLite takes for it."""

    def __init__(self, db, size, patch):
        self.steps, self._awards, connect = count(), count(), datastore._connect

        def counting(*arguments, **options):
            connection = connect(*arguments, **options)
            connection.set_progress_handler(lambda: next(self.steps) < 0, 10)
            return connection

        with patch.context() as patched:
            patched.setattr(datastore, "_connect", counting)
            self.ground = Ground(str(db))
            tournament = Tournament(self.ground, size)
            tournament.play(2)
        self.read, self.write = tournament.readers, self.ground.ledger.write
        self.write(
            leagues.draw, LEAGUE, {"id": "cup", "type": "knockout", "teams": ["t2", "t3"]}, ACTOR
        )

    def work(self, read):
        """After a result has changed."""
        read(self.read)
        award = {"type": "award", "reason": "So.", "score": {"home": 9, "away": 0}}
        self.ground.enter(f"{LEAGUE}/matches/r1-1", [award | {"id": f"a{next(self._awards)}"}])
        self.read.follower.catch_up()
        before = next(self.steps)
        return lines_run(read, self.read), next(self.steps) - before


@pytest.fixture(scope="module")
def held(tmp_path_factory):
    folder, patch = tmp_path_factory.mktemp("growth"), pytest.MonkeyPatch()
    small, large = (Held(folder / f"{size}.db", size, patch) for size in (8, 64))
    with closing(small.ground), closing(large.ground):
        yield small, large


@pytest.mark.parametrize("name", READS)
def test_eight_times_the_teams_take_no_more_work(held, name):
    (lines, steps), (more_lines, more_steps) = (each.work(READS[name]) for each in held)
    assert more_lines < 1.2 * lines
    assert steps > 1
    assert more_steps < 1.2 * steps + 25  # The teams are counted, in an index.


def test_a_mended_leaderboard_is_as_a_new_one(held):
    league = held[0]

    def boards(read):
        return [read.players.page(LEAGUE, 0, 1000, sort=by) for by in (None, "scores")]

    annul = {"id": "x", "type": "annul", "reason": "No."}
    renamed = {"id": "a", "reason": "So.", "players": [{"number": 1, "name": "New"}]}
    for change in (
        lambda: league.ground.enter(f"{LEAGUE}/matches/r2-2", [annul]),
        lambda: league.write(teams.amend, LEAGUE, "t5", renamed, ACTOR),
        lambda: league.write(
            teams.enter, LEAGUE, {"id": "new", "name": "N", "players": renamed["players"]}, ACTOR
        ),
        lambda: league.write(
            leagues.remove_team, LEAGUE, "new", {"id": "r", "reason": "So."}, ACTOR
        ),
    ):
        before = boards(league.read)
        change()
        assert before != boards(league.read) == boards(Readers(league.ground.ledger))
