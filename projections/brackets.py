"""A league's knockouts."""

import threading
from collections.abc import Iterable, Iterator
from itertools import chain

from cachetools import LRUCache, cached
from pydantic import Field

from domain.league import knock_on, knockout
from domain.league.draws import Tie
from domain.league.fixtures import Fixture
from domain.league.league import League
from domain.values import Model
from ledger.streams import Stream
from projections.fixtures import SeasonReader

_LEAGUES_CACHED_MAX = 8


class BracketTie(Model):
    stage: int
    slot: int
    home: str | None
    away: str | None
    winner: str | None
    bye: bool
    match: str | None
    score: tuple[int, int] | None
    stage_name: str
    walkover: bool = Field(description="A side withdrew or forfeited, or nobody is left to meet.")
    needs: knockout.Need | None = Field(description="What it waits for; if level, a `winner`.")
    contradicted: bool = Field(
        False, description="It was played by a team that no longer goes through."
    )


class BracketView(Model):
    id: str
    seeds: tuple[str, ...]
    stages: list[list[BracketTie]]
    stage_names: list[str] = Field(description="Such as `round_of_16`, `semi_final` and `final`.")
    champion: str | None


class TieLine(Model):
    bracket: str
    stage: int
    slot: int
    match: str | None
    home: str | None
    away: str | None
    home_score: int | None
    away_score: int | None
    winner: str | None
    bye: bool
    stage_name: str
    walkover: bool
    needs: knockout.Need | None
    contradicted: bool


def tie_lines(brackets: Iterable[BracketView]) -> Iterator[TieLine]:
    for bracket in brackets:
        for tie in (tie for stage in bracket.stages for tie in stage):
            home, away = tie.score or (None, None)
            fields = tie.model_dump(exclude={"score"})
            yield TieLine(**fields, bracket=bracket.id, home_score=home, away_score=away)


class Knockouts(SeasonReader):
    def of(self, league: str) -> list[BracketView]:
        stream = self._ledger.read(league)
        drawn = (draw.matches for draw in stream.state.draws.values() if draw.bracket is not None)
        return _views(stream, self._fixtures.named(league, (tie.id for tie in chain(*drawn))))


# Kept, since most pages ask for the champions, and most results are in no bracket.
@cached(
    LRUCache(_LEAGUES_CACHED_MAX),
    key=lambda league, ties: (league.hash, *ties),
    lock=threading.Lock(),
)
def _views(league: Stream, ties: list[Fixture]) -> list[BracketView]:
    state: League = league.state
    views = []
    for name, bracket in state.brackets.items():
        view = _view(name, bracket.seeds, knockout.ties_of(bracket, ties, state.withdrawn))
        for (stage, slot), fixture in knock_on.stray_ties(state, name, ties):
            _keep_in_sight(view.stages[stage - 1], slot, fixture)
        views.append(view)
    return views


def _keep_in_sight(ties: list[BracketTie], slot: int, stray: Fixture) -> None:
    """In its slot while that has no other match or winner, and else after the stage's ties."""
    due = ties[slot - 1]
    tie = _tie(Tie(due.stage, slot, stray.home, stray.away, None, False), stray, due.stage_name)
    marked = tie.model_copy(update={"contradicted": True, "needs": due.needs})
    if due.match or due.winner:
        ties.append(marked.model_copy(update={"needs": None}))
    else:
        ties[slot - 1] = marked


def _view(
    name: str, seeds: tuple[str, ...], ties: list[list[tuple[Tie, Fixture | None]]]
) -> BracketView:
    names = [knockout.stage_name(len(stage)) for stage in ties]
    stages = [[_tie(*tie, names[index]) for tie in stage] for index, stage in enumerate(ties)]
    champion = stages[-1][0].winner
    return BracketView(id=name, seeds=seeds, stages=stages, stage_names=names, champion=champion)


def _tie(tie: Tie, fixture: Fixture | None, stage_name: str) -> BracketTie:
    outcome = fixture.outcome if fixture else None
    return BracketTie(
        **tie._asdict(),
        match=fixture.id if fixture else None,
        score=(outcome.home_score, outcome.away_score) if outcome else None,
        stage_name=stage_name,
        needs=knockout.need_of(tie, fixture),
    )
