"""A league's matches: as a list, and as the season that tables and draws are made from."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from domain.league.competition import Season
from domain.league.fixtures import Fixture, Outcome
from domain.league.scoring import Bye
from domain.match.aggregate import Match
from domain.parsing import NUMBER_MAX
from domain.play.ruleset import Stage, Summary
from domain.values import SIDES, Json, Score, Side, opponent, side_of
from projections.entrants import Entrants
from projections.follower import Follower
from projections.match_state import Billing, MatchState, match_state, summary_of
from projections.mirrors import Mirrors
from projections.moves import Depth
from projections.projection import Projection, Source
from projections.reader import Page, Reader
from projections.revisions import Revisions
from projections.under_way import HAS_TEAM, IS_UNDER_WAY, UNDER_WAY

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


class Slot(NamedTuple):
    """A match's place in the programme, so light that all of a league's are kept in memory."""

    id: str
    home: str
    away: str
    league_round: int | None
    group: str | None
    table: int | None
    playoff: bool
    annulled: bool
    finished: bool
    under_way: bool

    @classmethod
    def of(cls, match: ListedMatch) -> "Slot":
        billed = (match.league_round, match.group, match.table, match.playoff, match.annulled)
        stage = (match.stage == "finished", match.stage in UNDER_WAY)
        return cls(match.id, match.home, match.away, *billed, *stage)


def _rows(source: Source) -> Iterator[Json]:
    if isinstance(source.state, Match):
        match = listed_match(source.state, source.match_state, source.match_summary)
        columns = match.model_dump(include={"home", "away", "league_round", "stage"})
        yield {"json": match.model_dump_json(), "group_name": match.group, **columns}


_FILTERED = ("home TEXT", "away TEXT", "league_round BIGINT", "group_name TEXT", "stage TEXT")
MATCHES = Projection(
    "projected_matches",
    _rows,
    ("revision BIGINT", *_FILTERED),
    ("league, revision", *(f"league, {column.split()[0]}, position" for column in _FILTERED)),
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


@dataclass
class _Schedule:
    """By match, in the order that they were scheduled."""

    fixtures: dict[str, Fixture | None] = field(default_factory=dict)
    slots: dict[str, Slot] = field(default_factory=dict)
    disputed_annulments: set[str] = field(default_factory=set)


class Fixtures(Reader):
    def __init__(self, follower: Follower, entrants: Entrants) -> None:
        super().__init__(follower)
        self.entrants = entrants
        self._mirrors = Mirrors(_Schedule, self._mended, _LEAGUES_CACHED_MAX)

    def page(self, league: str, after: int, limit: int, only: MatchFilter) -> Page[ListedMatch]:
        """As the results have them: of a match under way, the stage and the score may be old."""
        conditions: dict[str, Sequence[object]] = {}
        if only.team:
            conditions[HAS_TEAM] = [league, only.team] * 2
        if only.stage in UNDER_WAY:
            conditions[IS_UNDER_WAY], only = UNDER_WAY, only._replace(stage=None)
        return self._page(
            ListedMatch,
            MATCHES,
            after,
            limit,
            league,
            conditions=conditions,
            depth=Depth.RESULTS,
            league_round=only.league_round,
            group_name=only.group,
            stage=only.stage,
        )

    def season(self, league: str) -> Season:
        """Empty for a league yet to be founded. An unfinished match's version may be old."""
        with self._schedule(league) as schedule:
            fixtures = list(filter(None, schedule.fixtures.values()))
        # After the fixtures, so that each of their teams is here.
        entered = self.entrants.of(league)
        return Season(dict(entered.names), fixtures, dict(entered.profiles))

    def named(self, league: str, matches: Iterable[str]) -> list[Fixture]:
        """Those of these matches that are not annulled."""
        with self._schedule(league) as schedule:
            return list(filter(None, map(schedule.fixtures.get, matches)))

    def of_team(self, league: str, team: str) -> list[Fixture]:
        return list(filter(None, map(ListedMatch.fixture, self._played_by(league, team))))

    def slots(self, league: str, team: str | None = None) -> list[Slot]:
        if team:
            return list(map(Slot.of, self._played_by(league, team)))
        with self._schedule(league) as schedule:
            return list(schedule.slots.values())

    def disputing_annulment(self, league: str) -> set[str]:
        """Teams whose annulled match is no fixture, though an open dispute may bring it back."""
        with self._schedule(league) as schedule:
            slots = [schedule.slots[match] for match in schedule.disputed_annulments]
        return {team for slot in slots for team in (slot.home, slot.away)}

    def fixture_of(self, match_id: str, match: Match) -> Fixture | None:
        return listed_match(match, match_state(match_id, match), summary_of(match)).fixture()

    def _played_by(self, league: str, team: str) -> list[ListedMatch]:
        return self.page(league, 0, NUMBER_MAX, MatchFilter(team=team)).items

    def _schedule(self, league: str) -> AbstractContextManager[_Schedule]:
        return self._mirrors.of(league, self._ready(None, depth=Depth.RESULTS))

    def _mended(self, league: str, schedule: _Schedule, revision: int) -> _Schedule:
        for match in map(ListedMatch.model_validate_json, self._since(MATCHES, league, revision)):
            schedule.fixtures[match.id], schedule.slots[match.id] = match.fixture(), Slot.of(match)
            schedule.disputed_annulments.discard(match.id)
            if match.annulled and match.disputed:
                schedule.disputed_annulments.add(match.id)
        return schedule


class SeasonReader(Reader):
    """Works its answers out from a season when asked, and so has no table of its own."""

    def __init__(self, follower: Follower, fixtures: Fixtures, revisions: Revisions) -> None:
        super().__init__(follower)
        self._fixtures, self._shared = fixtures, revisions.shared
        self._season = partial(revisions.shared, fixtures.season)
