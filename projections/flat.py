"""Flat rows, for the answers whose JSON would not do as a spreadsheet."""

from collections.abc import Iterable, Iterator
from typing import Literal

from domain.play.ruleset import Stage
from domain.structs import asdict
from domain.values import SIDES, Model, Side
from projections.models import Billing, ListedMatch
from projections.tables import BracketView, RankHistory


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


class RankLine(Model):
    league_round: int
    rank: int
    team: str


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


def match_line(match: ListedMatch) -> MatchLine:
    fields = match.model_dump(include=set(MatchLine.model_fields))
    if (fixture := match.fixture()) and (outcome := fixture.outcome):
        fields |= asdict(outcome)
        if forfeited := fields.pop("forfeited"):
            fields["forfeit"] = "both" if forfeited == SIDES else forfeited[0]
    return MatchLine(**fields)


def rank_lines(history: RankHistory) -> Iterator[RankLine]:
    for league_round, ranks in history.rounds.items():
        for team, rank in ranks.items():
            yield RankLine(league_round=league_round, rank=rank, team=team)


def tie_lines(brackets: Iterable[BracketView]) -> Iterator[TieLine]:
    for bracket in brackets:
        for tie in (tie for stage in bracket.stages for tie in stage):
            home, away = tie.score or (None, None)
            fields = tie.model_dump(exclude={"score"})
            yield TieLine(**fields, bracket=bracket.id, home_score=home, away_score=away)
