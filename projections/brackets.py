"""A league's knockouts."""

from collections.abc import Iterable, Iterator

from domain.league import knockout
from domain.league.draws import Tie
from domain.league.fixtures import Fixture
from domain.values import Model
from projections.fixtures import SeasonReader


class BracketTie(Model):
    stage: int
    slot: int
    home: str | None
    away: str | None
    winner: str | None
    bye: bool
    match: str | None
    score: tuple[int, int] | None


class BracketView(Model):
    id: str
    seeds: tuple[str, ...]
    stages: list[list[BracketTie]]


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


def tie_lines(brackets: Iterable[BracketView]) -> Iterator[TieLine]:
    for bracket in brackets:
        for tie in (tie for stage in bracket.stages for tie in stage):
            home, away = tie.score or (None, None)
            fields = tie.model_dump(exclude={"score"})
            yield TieLine(**fields, bracket=bracket.id, home_score=home, away_score=away)


class Knockouts(SeasonReader):
    def of(self, league: str) -> list[BracketView]:
        state, fixtures = self._league(league), self._season(league).fixtures
        return [
            BracketView(
                id=name,
                seeds=bracket.seeds,
                stages=[
                    [_tie(tie, fixture) for tie, fixture in stage]
                    for stage in knockout.ties_of(bracket, fixtures, state.withdrawn)
                ],
            )
            for name, bracket in state.brackets.items()
        ]


def _tie(tie: Tie, fixture: Fixture | None) -> BracketTie:
    outcome = fixture.outcome if fixture else None
    return BracketTie(
        **tie._asdict(),
        match=fixture.id if fixture else None,
        score=(outcome.home_score, outcome.away_score) if outcome else None,
    )
