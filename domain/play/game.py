"""A game: a ruleset's state and the match's ending, folded from the events that count."""

from collections.abc import Iterable, Mapping
from functools import cache, reduce
from operator import or_
from typing import Annotated, Any

from pydantic import ConfigDict, Field, TypeAdapter

from domain.events import Event
from domain.parsing import Path, parse
from domain.play.events import MatchAnnulled, MatchFinished, ResultAwarded, ResultEntered
from domain.play.phases import Phase
from domain.play.reports import COMMON_REPORTS, Report
from domain.play.ruleset import PlayerView, Position, Ruleset, Stage
from domain.play.sheets import Sheet
from domain.structs import Struct, replace
from domain.values import Json, Model, Score, Side, opponent

_ENDINGS = frozenset({MatchFinished, ResultEntered, ResultAwarded, MatchAnnulled})


class Ending(Struct):
    finished: MatchFinished | None = None
    entered: ResultEntered | None = None
    awarded: Score | None = None
    awarded_tie: Side | None = None
    annulled: bool = False

    def evolve(self, event: Event) -> "Ending":
        match event:
            case MatchFinished():
                return replace(self, finished=event)
            case ResultEntered():
                return replace(self, entered=event)
            case ResultAwarded():
                return replace(self, awarded=event.score, awarded_tie=event.tie_winner)
            case _:
                return replace(self, annulled=True)

    @property
    def gave_up(self) -> tuple[Side, ...]:
        return self.finished.gave_up if self.finished else ()

    def winner(self, score: Score) -> Side | None:
        if self.finished is None or self.annulled:
            return None
        if self.gave_up and not self.awarded:
            return opponent(self.gave_up[0]) if len(self.gave_up) == 1 else None
        return score.leader or self.awarded_tie or self.finished.tie_winner


class GameView(Model):
    """The state of a match. A ruleset may add fields."""

    model_config = ConfigDict(extra="allow")

    stage: Stage
    half: int
    round: int
    phase: Phase | None = Field(None, description="The latest that a live round has reached.")
    score: Score
    played_score: Score = Field(
        description="Differs from `score` only when that was awarded or conceded."
    )
    casualties: Score = Field(description="Those that each side inflicted.")
    winner: Side | None
    ended_by: str | None
    gave_up: tuple[Side, ...] = Field(description="Who conceded or forfeited.")
    awarded: bool
    annulled: bool
    ball: str | None
    players: dict[str, PlayerView]


class Game(Struct):
    ruleset: Ruleset[Any]
    playoff: bool
    state: Any
    ending: Ending = Ending()

    @classmethod
    def start(
        cls,
        ruleset: Ruleset[Any],
        settings: Json,
        sheets: Mapping[Side, Sheet],
        playoff: bool = False,
    ) -> "Game":
        return cls(ruleset, playoff, ruleset.start(settings, sheets))

    def fold(self, events: Iterable[Event]) -> "Game":
        evolve, state, ending = self.ruleset.evolve, self.state, self.ending
        for event in events:
            state = evolve(state, event)
            if type(event) in _ENDINGS:
                ending = ending.evolve(event)
        return replace(self, state=state, ending=ending)

    @property
    def finished(self) -> bool:
        return self.ending.finished is not None

    @property
    def position(self) -> Position:
        """Where play stands, or stood when the match finished."""
        return self.ruleset.position(self.state)

    @property
    def phase(self) -> Phase | None:
        return None if self.finished else self.ruleset.phase_reached(self.state)

    def view(self) -> GameView:
        seen, position, ending = self.ruleset.view(self.state), self.position, self.ending
        figures = ending.entered or seen
        score = ending.awarded or seen.conceded_score or figures.score
        return GameView(
            stage="finished" if ending.finished else position.stage,
            half=position.half,
            round=position.round,
            score=score,
            played_score=figures.score,
            casualties=figures.casualties,
            winner=ending.winner(score),
            ended_by=ending.finished.ended_by if ending.finished else None,
            gave_up=ending.gave_up,
            awarded=ending.awarded is not None,
            annulled=ending.annulled,
            ball=seen.ball,
            players=seen.players,
            phase=self.phase,
            **seen.extra,
        )


def any_report(ruleset: Ruleset[Any]) -> Any:
    """Every report that a match under this ruleset takes, told apart by `type`."""
    union: Any = reduce(or_, (*ruleset.REPORTS, *COMMON_REPORTS))
    return Annotated[union, Field(discriminator="type")]


@cache
def report_union(ruleset: Ruleset[Any]) -> TypeAdapter[Report]:
    return TypeAdapter(any_report(ruleset))


def parse_report(ruleset: Ruleset[Any], raw: object, within: Path = ()) -> Report:
    return parse(report_union(ruleset), raw, within)
