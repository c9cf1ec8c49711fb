"""A league's matches: as a list, and as the season that tables and draws are made from."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Literal, NamedTuple

from cachetools import LRUCache

from domain.league.competition import Season
from domain.league.fixtures import Fixture, Outcome
from domain.league.scoring import Bye
from domain.match.aggregate import Match
from domain.parsing import NUMBER_MAX
from domain.play.ruleset import Stage, Summary
from domain.structs import asdict
from domain.values import SIDES, Json, Score, Side, opponent, side_of
from projections.entrants import Entrants
from projections.follower import Follower, Progress
from projections.match_state import Billing, MatchState, match_state, summary_of
from projections.moves import Depth
from projections.projection import Projection, Source
from projections.reader import Page, Reader
from projections.revisions import Revisions

_LEAGUES_CACHED_MAX = 32


class ListedMatch(Billing):
    """A match in a list."""

    stage: Stage
    half: int
    round: int
    score: Score
    casualties: Score
    winner: Side | None
    ended_by: str | None
    gave_up: tuple[Side, ...]
    awarded: bool
    annulled: bool
    date: str | None
    table: int | None
    played_score: Score
    completions: Score
    to_confirm: Side | None

    def fixture(self) -> Fixture | None:
        if self.annulled:
            return None
        outcome = None
        if self.stage == "finished":
            # An award excuses a side that gave up, unless it leaves that side beaten.
            gave_up = tuple(
                s for s in self.gave_up if not self.awarded or self.winner == opponent(s)
            )
            forfeited = gave_up if self.ended_by == "forfeit" else ()
            conceded = gave_up[0] if gave_up and not forfeited else None
            figures = (self.score.home, self.score.away, self.casualties.home, self.casualties.away)
            outcome = Outcome(
                *figures,
                self.winner,
                conceded,
                forfeited,
                completions=(self.completions.home, self.completions.away),
                played_score=(self.played_score.home, self.played_score.away),
                awarded=self.awarded,
            )
        provisional = self.disputed or self.to_confirm is not None
        billed = (self.league_round, self.group, self.playoff, provisional, self.version)
        return Fixture(self.id, self.home, self.away, outcome, *billed, self.stage != "scheduled")


def listed_match(match: Match, state: MatchState, summary: Summary | None) -> ListedMatch:
    fields = {name: value for name, value in state if name in ListedMatch.model_fields}
    entered = match.game.ending.entered
    return ListedMatch(**fields, completions=(entered and entered.completions) or _thrown(summary))


def _thrown(summary: Summary | None) -> Score:
    completions = dict.fromkeys(SIDES, 0)
    for player, counts in summary.counts.items() if summary else ():
        completions[side_of(player)] += counts["completions"]
    return Score(**completions)


class MatchLine(Billing):
    """A match as a results file has it. Its counts are empty unless it has a result."""

    home_score: int | None = None
    away_score: int | None = None
    home_casualties: int | None = None
    away_casualties: int | None = None
    forfeit: Side | Literal["both"] | None = None
    conceded: Side | None = None
    winner: Side | None
    stage: Stage
    ended_by: str | None
    awarded: bool
    annulled: bool
    date: str | None
    table: int | None


def match_line(match: ListedMatch) -> MatchLine:
    fields = match.model_dump(include=set(MatchLine.model_fields))
    if (fixture := match.fixture()) and (outcome := fixture.outcome):
        fields |= {name: v for name, v in asdict(outcome).items() if name in MatchLine.model_fields}
        if forfeited := outcome.forfeited:
            fields["forfeit"] = "both" if forfeited == SIDES else forfeited[0]
    return MatchLine(**fields)


def _rows(source: Source) -> Iterator[Json]:
    if isinstance(source.state, Match):
        match = listed_match(source.state, source.match_state, source.match_summary)
        columns = match.model_dump(include={"id", "home", "away", "league_round", "stage"})
        columns |= {"playoff": int(match.playoff), "annulled": int(match.annulled)}
        columns |= {"group_name": match.group, "table_number": match.table}
        yield {"json": match.model_dump_json(), **columns}


_FILTERED = ("home TEXT", "away TEXT", "league_round BIGINT", "group_name TEXT", "stage TEXT")
_OF_THE_PROGRAMME = ("id TEXT", "table_number BIGINT", "playoff BIGINT", "annulled BIGINT")
MATCHES = Projection(
    "projected_matches",
    _rows,
    ("revision BIGINT", *_FILTERED, *_OF_THE_PROGRAMME),
    ("league, revision", *(f"league, {column.split()[0]}, position" for column in _FILTERED)),
)
# A union, so that each side is found by its own index.
HAS_TEAM = (
    "position IN (SELECT position FROM projected_matches WHERE league = ? AND home = ? "
    "UNION ALL SELECT position FROM projected_matches WHERE league = ? AND away = ?)"
)


class MatchFilter(NamedTuple):
    """Which matches are wanted. None is any."""

    league_round: int | None = None
    team: str | None = None
    group: str | None = None
    stage: Stage | None = None

    def takes(self, bye: Bye) -> bool:
        """A bye is a finished match of one team, in no group."""
        its = MatchFilter(bye.league_round, bye.team, None, "finished")
        return all(wanted in (None, value) for wanted, value in zip(self, its, strict=True))


EVERY_MATCH = MatchFilter()


class _Known(NamedTuple):
    progress: Progress
    fixtures: dict[str, Fixture | None]


class Fixtures(Reader):
    def __init__(self, follower: Follower, entrants: Entrants) -> None:
        super().__init__(follower)
        self.entrants = entrants
        self._known: LRUCache[str, _Known] = LRUCache(_LEAGUES_CACHED_MAX)
        self._lock = threading.Lock()

    def page(
        self,
        league: str,
        after: int,
        limit: int,
        only: MatchFilter = EVERY_MATCH,
        depth: Depth = Depth.PLAYS,
    ) -> Page[ListedMatch]:
        return self._page(
            ListedMatch,
            MATCHES,
            after,
            limit,
            league,
            conditions={HAS_TEAM: [league, only.team] * 2} if only.team else None,
            depth=depth,
            league_round=only.league_round,
            group_name=only.group,
            stage=only.stage,
        )

    def season(self, league: str) -> Season:
        """Empty for a league yet to be founded. An unfinished match's version may be old."""
        with self._fixtures(league) as known:
            fixtures = list(filter(None, known.values()))
        # After the fixtures, so that each of their teams is here.
        entered = self.entrants.of(league)
        return Season(dict(entered.names), fixtures, dict(entered.profiles))

    def named(self, league: str, matches: Iterable[str]) -> list[Fixture]:
        """Those of these matches that are not annulled."""
        with self._fixtures(league) as known:
            return list(filter(None, map(known.get, matches)))

    def of_team(self, league: str, team: str) -> list[Fixture]:
        listed, _after = self.page(league, 0, NUMBER_MAX, MatchFilter(team=team), Depth.RESULTS)
        return list(filter(None, map(ListedMatch.fixture, listed)))

    def fixture_of(self, match_id: str, match: Match) -> Fixture | None:
        return listed_match(match, match_state(match_id, match), summary_of(match)).fixture()

    @contextmanager
    def _fixtures(self, league: str) -> Iterator[dict[str, Fixture | None]]:
        """Only the matches that changed since the last read are fetched."""
        progress = self._ready(None, depth=Depth.RESULTS)
        with self._lock:
            known = self._known.get(league)
            if known is None or known.progress.era != progress.era:
                known = _Known(Progress(0, 0, progress.era), {})
            if known.progress.revision < progress.revision:
                for (json,) in self._store.query(
                    "SELECT json FROM projected_matches WHERE league = ? AND revision > ? "
                    "ORDER BY position + 0",  # The sum steers the planner to the other index.
                    [league, known.progress.revision],
                ):
                    match = ListedMatch.model_validate_json(json)
                    known.fixtures[match.id] = match.fixture()
                self._known[league] = _Known(progress, known.fixtures)
            yield known.fixtures


class SeasonReader(Reader):
    """Works its answers out from a season when asked, and so has no table of its own."""

    def __init__(self, follower: Follower, fixtures: Fixtures, revisions: Revisions) -> None:
        super().__init__(follower)
        self._fixtures, self._shared = fixtures, revisions.shared
        self._season = partial(revisions.shared, fixtures.season)
