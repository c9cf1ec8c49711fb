"""Each team's matches, added up."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from domain.league.fixtures import Fixture, Outcome
from domain.league.scoring import Scoring
from domain.values import Side

Ending = Literal["win", "walkover", "draw", "loss", "narrow_loss", "concession", "forfeit"]
"""How a match ended for one team. A walkover is a win by the opponent's forfeit."""


@dataclass(slots=True)
class Tally:
    """One team's matches so far. `opponents` and `endings` have an entry for each."""

    opponents: list[str] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)
    score_for: int = 0
    score_against: int = 0
    casualties_for: int = 0
    casualties_against: int = 0
    counts: Counter[Ending] = field(default_factory=Counter)
    earned: int = 0
    """Points from matches, without adjustments."""

    @property
    def won(self) -> int:
        return self.counts["win"] + self.counts["walkover"]


class Tallies(dict[str, Tally]):
    """The tally of every team, under one scoring."""

    def __init__(self, teams: Iterable[str], scoring: Scoring) -> None:
        super().__init__((team, Tally()) for team in teams)
        self.scoring = scoring
        self.worth: dict[Ending, int] = {
            "win": scoring.win,
            "walkover": scoring.win,
            "draw": scoring.draw,
            "loss": scoring.loss,
            "narrow_loss": scoring.loss,
            "concession": scoring.loss if scoring.concession is None else scoring.concession,
            "forfeit": scoring.loss if scoring.forfeit is None else scoring.forfeit,
        }
        """The points for each ending, before bonuses."""

    def add(self, fixtures: Iterable[Fixture]) -> None:
        """Count those that are finished. A table's time goes here, so the loop is kept flat."""
        narrow_margin = self.scoring.narrow_margin
        for fixture in fixtures:
            if (outcome := fixture.outcome) is None:
                continue
            home_ending, away_ending = _endings(outcome, narrow_margin)

            home = self[fixture.home]
            home.opponents.append(fixture.away)
            home.endings.append(home_ending)
            home.score_for += outcome.home_score
            home.score_against += outcome.away_score
            home.casualties_for += outcome.home_casualties
            home.casualties_against += outcome.away_casualties

            away = self[fixture.away]
            away.opponents.append(fixture.home)
            away.endings.append(away_ending)
            away.score_for += outcome.away_score
            away.score_against += outcome.home_score
            away.casualties_for += outcome.away_casualties
            away.casualties_against += outcome.home_casualties

        for tally in self.values():
            tally.counts.update(tally.endings[tally.counts.total() :])
            tally.earned = self._earned(tally)

    def _earned(self, tally: Tally) -> int:
        return (
            sum(self.worth[ending] * count for ending, count in tally.counts.items())
            + self.scoring.narrow_loss * tally.counts["narrow_loss"]
            + self.scoring.per_score * tally.score_for
            + self.scoring.per_casualty * tally.casualties_for
        )


def _endings(outcome: Outcome, narrow_margin: int) -> tuple[Ending, Ending]:
    """The home side's ending and the away side's."""
    if outcome.forfeited:
        return _unplayed(outcome, "home"), _unplayed(outcome, "away")
    if outcome.winner is None:
        return "draw", "draw"
    defeat: Ending = "loss"
    if outcome.conceded:
        defeat = "concession"
    elif abs(outcome.home_score - outcome.away_score) <= narrow_margin:
        defeat = "narrow_loss"
    return ("win", defeat) if outcome.winner == "home" else (defeat, "win")


def _unplayed(outcome: Outcome, side: Side) -> Ending:
    return "forfeit" if side in outcome.forfeited else "walkover"
