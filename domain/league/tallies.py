"""Each team's matches, added up."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import mul
from typing import Literal, get_args

from domain.league.fixtures import Fixture, Outcome
from domain.league.scoring import Bye, Scoring
from domain.values import Side

Ending = Literal["win", "walkover", "draw", "loss", "narrow_loss", "concession", "forfeit"]
"""How a match ended for one team. A walkover is a win by the opponent's forfeit."""

_NO_ENDINGS: dict[Ending, int] = dict.fromkeys(get_args(Ending), 0)
_EARN_NO_BONUS: set[Ending] = {"walkover", "concession", "forfeit"}


@dataclass(slots=True)
class Tally:
    """One team's season so far. `opponents` and `endings` have an entry for each match."""

    opponents: list[str] = field(default_factory=list)
    endings: list[Ending] = field(default_factory=list)
    byes: int = 0
    score_for: int = 0
    score_against: int = 0
    casualties_for: int = 0
    casualties_against: int = 0
    counts: dict[Ending, int] = field(default_factory=_NO_ENDINGS.copy)
    extras: int = 0
    """Points from byes and from `bonuses`."""
    earned: int = 0
    """All its points but adjustments."""

    @property
    def played(self) -> int:
        return len(self.endings) + self.byes

    @property
    def won(self) -> int:
        return self.counts["win"] + self.counts["walkover"] + self.byes

    @property
    def score_difference(self) -> int:
        return self.score_for - self.score_against

    @property
    def casualty_difference(self) -> int:
        return self.casualties_for - self.casualties_against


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

    def add(self, fixtures: Iterable[Fixture], byes: Iterable[Bye]) -> None:
        """Count those that are finished. A table's time goes here, so the loop is kept flat."""
        scoring = self.scoring
        narrow_margin, has_bonuses = scoring.narrow_margin, bool(scoring.bonuses)
        for fixture in fixtures:
            if (outcome := fixture.outcome) is None:
                continue
            home_ending, away_ending = _endings(outcome, narrow_margin)
            home_score, away_score = _table_score(outcome, scoring)

            home = self[fixture.home]
            home.opponents.append(fixture.away)
            home.endings.append(home_ending)
            home.counts[home_ending] += 1
            home.score_for += home_score
            home.score_against += away_score
            home.casualties_for += outcome.home_casualties
            home.casualties_against += outcome.away_casualties

            away = self[fixture.away]
            away.opponents.append(fixture.home)
            away.endings.append(away_ending)
            away.counts[away_ending] += 1
            away.score_for += away_score
            away.score_against += home_score
            away.casualties_for += outcome.away_casualties
            away.casualties_against += outcome.home_casualties

            if has_bonuses and home_ending not in _EARN_NO_BONUS:
                deeds = outcome.home_casualties, outcome.completions[0]
                home.extras += scoring.bonus(home_score, away_score, *deeds)
            if has_bonuses and away_ending not in _EARN_NO_BONUS:
                deeds = outcome.away_casualties, outcome.completions[1]
                away.extras += scoring.bonus(away_score, home_score, *deeds)

        for bye in byes:
            self._rest(bye)
        for tally in self.values():
            tally.earned = self._earned(tally)

    def _rest(self, bye: Bye) -> None:
        tally, prices = self[bye.team], (bye.points, self.scoring.bye, self.scoring.win)
        tally.byes += 1
        tally.score_for += self.scoring.walkover_score
        tally.extras += next(points for points in prices if points is not None)

    def _earned(self, tally: Tally) -> int:
        return (
            sum(map(mul, map(self.worth.__getitem__, tally.counts), tally.counts.values()))
            + self.scoring.narrow_loss * tally.counts["narrow_loss"]
            + self.scoring.per_score * tally.score_for
            + self.scoring.per_casualty * tally.casualties_for
            + tally.extras
        )


def _table_score(outcome: Outcome, scoring: Scoring) -> tuple[int, int]:
    """The score as the table takes it, which for a match given up is the league's to say."""
    score = outcome.home_score, outcome.away_score
    if outcome.winner is None or outcome.awarded:
        return score
    if outcome.forfeited:
        credited = scoring.walkover_score
    elif outcome.conceded and scoring.concession_score is not None:
        home, away = outcome.played_score or score
        credited = max(scoring.concession_score, home if outcome.winner == "home" else away)
    else:
        return score
    return (credited, 0) if outcome.winner == "home" else (0, credited)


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
